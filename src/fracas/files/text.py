"""Bytes as people save them, turned into text."""

import os
import re
from contextlib import suppress
from pathlib import Path

from fracas.engine.errors import FracasError

MEGABYTE = 1 << 20
ENCODINGS = [
    *["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
    *["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp850", "mac-roman"],
    *["cp932", "cp949", "cp950", "gb18030"],
]
SURE = 0.5
# Text may hold a terminal's colours, page breaks or a closing Ctrl-Z, for which chardet would call it binary.
CONTROLS_AS_SPACES = bytes.maketrans(b"\x0b\x0c\x1a\x1b", b"    ")
TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]{0,20}m")


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise FracasError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error}).") from None
    check_size(data, str(path), megabytes)
    return data


def check_size(data: bytes, source: str, megabytes: int) -> None:
    if len(data) > megabytes * MEGABYTE:
        raise FracasError(f"{source}: larger than the limit of {megabytes} MB.")


def decode(data: bytes, source: str) -> tuple[str, str]:
    """The text, and a warning if its encoding had to be guessed."""
    import chardet  # slow to import, and many commands read no file

    found = chardet.detect(
        data.translate(CONTROLS_AS_SPACES),
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=ENCODINGS,
        no_match_encoding=None,
    )
    encoding = found["encoding"]
    if encoding is None:
        raise FracasError(f"{source}: this is damaged or is not a text file. Save it as UTF-8 text.")
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise FracasError(f"{source}: its encoding is damaged or unknown. Save it as UTF-8.") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FracasError(
            f"{source}: line {line} holds a NUL byte, so this is damaged or is not a text file."
        )
    sure = found["confidence"] >= SURE or text.isascii()
    doubt = f"It is not UTF-8, and was read as {encoding}. If anything looks wrong, save the file as UTF-8."
    return _unfenced(TERMINAL_COLOURS.sub("", text)), "" if sure else doubt


def _unfenced(text: str) -> str:
    """Without the Markdown fence that comes with text copied from a chat. Lines keep their numbers."""
    return re.sub(r"(?m)^```\w*$", "", text) if text.lstrip().startswith("```") else text


def write_whole(path: Path, text: str) -> None:
    """Replace a file at one stroke, so that a crash or a full disk leaves the old one as it was."""
    draft = path.parent / f".{path.name[:40]}.{os.getpid()}.tmp"
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise FracasError(
            f"{path}: cannot be written ({getattr(error, 'strerror', None) or error})."
        ) from None
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()
