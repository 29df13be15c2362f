"""Which files are photos. Judged by their first bytes, since a name says nothing."""

import re

from solvers.errors import TooLargeError

MAX_BYTES = 25 * 2**20
MAX_PIXELS = 64_000_000
FORMATS = "JPEG, PNG, WebP or HEIC"

_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(hei[cxms]|hev[cxms]|m[is]f1)", re.DOTALL
)


def is_photo(start: bytes) -> bool:
    return _SIGNATURE.match(start) is not None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(f"That file is too large: a photo may have {MAX_BYTES // 2**20} MB.")
