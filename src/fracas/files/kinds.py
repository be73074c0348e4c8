"""What kind of file this is, told from what it holds and never from its name."""

import re

from fracas.files.text import MEGABYTE

IMPORT_MEGABYTES = 5
SIGNATURES = {
    rb"(?s)..GVB[EG]": "a binary Grapevine file. In Grapevine, export it again as XML",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Excel or Word file. Save it as xlsx, CSV or text",
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP": "a picture. Type the character's figures as text",
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb"SQLite format": "a database. Export the character from the tool that made it",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive. Unpack it first",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)": "a web page. Copy the character's figures out as text",
}


def unreadable(data: bytes) -> str:
    """If Fracas reads no file of this kind: what it is, and what to do."""
    if is_chronicle(data):
        return "a chronicle. Open it from the front page of `fracas serve`"
    return next((what for signature, what in SIGNATURES.items() if re.match(signature, data)), "")


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def is_pdf(data: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*%PDF-", data))


def is_xml(data: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*<[?!a-zA-Z]", data))


def is_save(data: bytes) -> bool:
    return _format(data) == b"fight"


def is_chronicle(data: bytes) -> bool:
    return _format(data) == b"chronicle"


def _format(data: bytes) -> bytes:
    """A chronicle holds fights, so that name outranks the other."""
    # Dropping NULs makes UTF-16 searchable. A tool that sorts keys moves this one from the top.
    ends = (data[: 2 * MEGABYTE] + data[-2 * MEGABYTE :]).replace(b"\0", b"")
    found = re.findall(rb'"format"\s*:\s*"fracas-(fight|chronicle)"', ends)
    return b"chronicle" if b"chronicle" in found else b"fight" if found else b""


def is_ours(data: bytes) -> bool:
    """Whether this is an encounter or a saved fight, and not a character from elsewhere."""
    head = data[:MEGABYTE].replace(b"\0", b"").replace(b"\r", b"\n")
    keys = re.findall(rb"""(?im)(?:^\W{0,4}|[{,]\s*)["']?(rules|combatants)["']?\s*:""", head)
    return is_save(data) or len({key.lower() for key in keys}) == 2
