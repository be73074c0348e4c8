"""Bytes as people save them, turned into text."""

import codecs
import os
from pathlib import Path

from fracas.engine.errors import FracasError

MEGABYTE = 1 << 20
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
CODE_PAGES = [
    "cp1252",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp1255",
    "cp1256",
    "cp932",
    "gbk",
    "cp949",
    "cp950",
]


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


def decode(data: bytes, source: str) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeError:
        raise FracasError(f"{source}: its encoding is damaged or unknown. Save it as UTF-8.") from None
    if "\0" in text:
        raise FracasError(f"{source}: this is not a text file.")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    if head.count(0) * 4 > len(head):
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeError:
        return _code_page(data)
    return "utf-8"


def _code_page(data: bytes) -> str:
    """Western text has an accent here and there. Whole words of high bytes are another script."""
    foreign = [word for word in data.split() if sum(byte > 127 for byte in word) > max(2, len(word) // 2)]
    if not foreign:
        return "cp1252"
    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    best = from_bytes(b" ".join(foreign[:2000]), cp_isolation=CODE_PAGES[1:]).best()
    return best.encoding if best else "cp1252"


def write_whole(path: Path, text: str) -> None:
    """Replace a file at one stroke, so that a crash or a full disk leaves the old one as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise FracasError(f"{path}: cannot be written ({error.strerror}).") from None
    finally:
        if draft.is_file():
            draft.unlink()
