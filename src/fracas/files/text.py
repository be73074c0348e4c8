"""Bytes as people save them, turned into text."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from fracas.engine.errors import FracasError
from fracas.files import code_pages

MEGABYTE = 1 << 20
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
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
    encoding, sure = _encoding(data)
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
    doubt = f"It is not UTF-8, and was read as {encoding}. If a name looks wrong, save the file as UTF-8."
    return _unfenced(TERMINAL_COLOURS.sub("", text)), "" if sure else doubt


def _encoding(data: bytes) -> tuple[str, bool]:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding, True
    head = data[:200]
    if head.count(0) * 4 > len(head):
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be", True
    try:
        data.decode("utf-8")
    except UnicodeError:
        return code_pages.guess(data)
    return "utf-8", True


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
    except OSError as error:
        raise FracasError(f"{path}: cannot be written ({error.strerror}).") from None
    finally:
        with suppress(OSError):
            draft.unlink()
