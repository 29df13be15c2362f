"""A file's bytes as text."""

from bot.vision.files import FORMATS
from solvers.errors import TooLargeError, UnreadableError
from solvers.messages import Message
from solvers.reading.clean import MAX_BYTES, NOT_TEXT

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def check_text_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise TooLargeError(
            Message(
                "That file is no {formats} picture, and as text it is too long: the limit is "
                "{most} KiB of text.",
                formats=FORMATS,
                most=MAX_BYTES // 1024,
            )
        )


def decode(data: bytes) -> str:
    check_text_size(data)
    import chardet  # slow to load, and only a file or a pipe needs it

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise UnreadableError(NOT_TEXT)
    return data.decode(encoding, errors="replace")
