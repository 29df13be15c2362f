"""A file's bytes as text, in whichever encoding an editor or a spreadsheet saved it."""

import codecs
import re

from solvers.errors import TooLargeError, UnreadableError

MAX_BYTES = 256 * 1024

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_KNOWN_BINARIES = {
    b"PK\x03\x04": "a workbook or an archive. Save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document. Save it as CSV or plain text",
    b"%PDF": "a PDF. Copy the cards out of it as text",
    **dict.fromkeys(
        (b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), "a GIF or TIFF picture. Save it as JPEG or PNG"
    ),
}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(f"That is too long: the limit is {MAX_BYTES // 1024} KiB of text.")


def check_is_text(text: str) -> None:
    if _CONTROL.search(text):
        raise UnreadableError("That is binary data, not text. Send plain text, CSV or JSON.")


def decode(data: bytes) -> str:
    for signature, description in _KNOWN_BINARIES.items():
        if data.startswith(signature):
            raise UnreadableError(f"That file is binary, not text: it is {description}.")
    check_size(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        check_is_text(text)
        return text
    raise UnreadableError("That file is binary, or not text in UTF-8, UTF-16 or Windows-1252.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows by the zero byte beside each Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 5:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")
