"""The parts of a JPEG file."""

import re

END = b"\xff\xd9"
FILLER = b"".join(bytes([*range(0x55, 0xFF), 0xFF, restart]) for restart in range(0xD0, 0xD8))
"""Bytes that a decoder takes for more of the picture, wherever that broke off."""

_START = b"\xff\xd8"
_SEGMENT = re.compile(rb"\xff+([\xc0-\xcf\xdb-\xfe])(..)", re.DOTALL)  # any before the pixels
_METADATA = (*range(0xE1, 0xEE), 0xEF, 0xFE)  # 0xE0 and 0xEE say how the colours are coded
_EXIF = b"Exif\0\0"
_XMP = b"http://ns.adobe.com/xap/1.0/\0"


def split(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    """The file without its metadata, and what may say which way is up, by Pillow's names."""
    picture = bytearray(_START)
    metadata: dict[str, bytes] = {}
    position = len(_START)
    while segment := _SEGMENT.match(data, position):
        position = segment.start(2) + int.from_bytes(segment[2])
        content = data[segment.end() : position]
        if ord(segment[1]) not in _METADATA:
            picture += segment[0] + content
        elif content.startswith(_EXIF):
            metadata.setdefault("exif", content)
        elif content.startswith(_XMP):
            metadata.setdefault("xmp", content)
    return bytes(picture) + data[position:], metadata
