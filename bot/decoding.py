"""A file's bytes as text."""

from charset_normalizer import from_bytes

from solvers.errors import UnreadableError
from solvers.reading.clean import NOT_TEXT, check_size

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    check_size(len(data))
    # Card text is mostly signs and digits, which the default threshold takes for garbage.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if match is None:
        raise UnreadableError(NOT_TEXT)
    return str(match)
