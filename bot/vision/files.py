"""Which files are photos. Judged by their first bytes, since a name says nothing."""

import re

from solvers.errors import TooLargeError
from solvers.messages import Listing, Message

MAX_BYTES = 25 * 2**20
FORMATS = Listing(["JPEG", "PNG", "WebP", "HEIC", "AVIF", "GIF", "BMP"], "or")

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1(....){1,6}avi[fs])",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",  # with its header's length, as a text may start with BM
}


def format_of(start: bytes) -> str | None:
    """Pillow's name for the file's format, or None if it is no picture."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return name
    return None


def is_photo(start: bytes) -> bool:
    return format_of(start) is not None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(
            Message("That file is too large: a photo may have {most} MB.", most=MAX_BYTES // 2**20)
        )
