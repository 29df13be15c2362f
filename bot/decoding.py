"""A file's bytes as text."""

from charset_normalizer import from_bytes

from bot.vision.files import FORMATS
from solvers.errors import TooLargeError, UnreadableError
from solvers.reading.clean import MAX_BYTES, NOT_TEXT

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise TooLargeError(
            f"That file is no {FORMATS} picture, and as text it is too long: the limit is "
            f"{MAX_BYTES // 1024} KiB of text."
        )
    # Card text is mostly signs and digits, which the default threshold takes for garbage.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if match is None:
        raise UnreadableError(NOT_TEXT)
    return str(match)
