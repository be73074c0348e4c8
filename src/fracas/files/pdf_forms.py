"""The form fields of a PDF."""

import io
import logging
from typing import Any

from fracas.engine.errors import FracasError

MOST_FIELDS = 5000
PUSH_BUTTON = 1 << 16
AS_TEXT = "copy the character's figures out as text"
LOCKED = f"this PDF is locked. Save a copy without its password or security settings, or {AS_TEXT}."
NO_FIELDS = (
    "this PDF has no form fields, so it was flattened, printed to a file or scanned. "
    "Use the fillable sheet as it was saved, or the JSON of the tool that made it, or type the figures as text."
)

# Otherwise pypdf prints each flaw that it works round.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def fields(data: bytes) -> dict[str, str | bool]:
    """By name: a text field's text, whether a box is ticked, or a push button's caption. Never empty."""
    import pypdf  # slow to import

    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        form: Any = reader.root_object.get("/AcroForm")
        listed = form.get_object().get("/Fields") if form else None
        if listed is not None and len(listed.get_object()) > MOST_FIELDS:
            raise FracasError(f"more than the limit of {MOST_FIELDS:,} form fields.")
        found = {name: _value(field) for name, field in (reader.get_fields() or {}).items()}
    except FracasError:
        raise
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise FracasError(LOCKED) from None
    except Exception as error:
        # A damaged PDF can fail anywhere in pypdf, with any error.
        problem = f"this PDF is damaged ({type(error).__name__}). Save or download it again, or {AS_TEXT}."
        raise FracasError(problem) from None
    if not found:
        raise FracasError(NO_FIELDS)
    return found


def _value(field: Any) -> str | bool:
    if field.field_type != "/Btn":
        return field.value if isinstance(field.value, str) else ""
    widget = field.indirect_reference.get_object() if field.indirect_reference else {}
    if (field.flags or 0) & PUSH_BUTTON:
        return str(widget["/MK"].get("/CA", "")) if "/MK" in widget else ""
    # Some viewers save only how a box looks.
    return str(field.value or widget.get("/AS", "")).lstrip("/") not in ("", "Off")
