"""A photo's bytes as pixels, the right way up and no larger than is of use."""

import math
import re
import warnings
from contextlib import suppress
from io import BytesIO

import numpy as np
import pillow_heif
from PIL import AvifImagePlugin, ExifTags, Image, features

from bot.vision import files, jpeg, memory
from bot.vision.frames import Array
from solvers.errors import TooLargeError, UnreadableError
from solvers.messages import Message

MEGAPIXELS = 64
COSTLY_MEGAPIXELS = 24
"""For the kinds whose pixels take more memory to decode, so that all fit in the same."""
LONGEST_SIDE = 65_535
"""Every row and column takes memory too, however few pixels it has."""

_DECODING_MB = 550
_LONG_SIDE = 1600
_BAND_ROWS = 64
_TOO_MANY_PIXELS = Message(
    "That picture is too large: the limit is {most} megapixels.", most=MEGAPIXELS
)
_AVIF_EXIF = re.compile(rb"(?<=infe.{8})Exif", re.DOTALL)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

pillow_heif.register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False)
AvifImagePlugin.DEFAULT_MAX_THREADS = 1  # or its memory would grow with the number of cores


def load(data: bytes) -> Array:
    files.check_size(len(data))
    if not data:
        raise UnreadableError(Message("That file is empty."))
    kind = files.format_of(data)
    if kind is None:
        raise UnreadableError(Message("That file is no {formats} picture.", formats=files.FORMATS))
    if kind.lower() in features.modules and not features.check_module(kind.lower()):
        raise UnreadableError(
            Message("I can't read {kind} pictures here. Send it as JPEG or PNG.", kind=kind)
        )
    try:
        # The warnings are about odd metadata, which we do not use.
        with memory.at_most(_DECODING_MB), warnings.catch_warnings(action="ignore"):
            return np.asarray(_upright(_decode_despite_metadata(data, kind)))
    except TooLargeError:
        raise
    except Image.DecompressionBombError:
        raise TooLargeError(_TOO_MANY_PIXELS) from None
    except MemoryError:
        raise TooLargeError(
            Message("That picture takes too much memory. Send a smaller copy.")
        ) from None
    except Exception as error:  # the decoders raise errors of every kind on a broken file
        raise UnreadableError(
            Message(
                "That {kind} picture is damaged or cut short, or of a rare kind. "
                "Send it again, or as a new screenshot.",
                kind=kind,
            )
        ) from error


def _decode_despite_metadata(data: bytes, kind: str) -> Image.Image:
    """Two decoders refuse a good picture over a fault in its metadata, so they are shown none."""
    if kind == "JPEG":
        data, metadata = jpeg.split(data)
        picture = _decode_jpeg(data)
        picture.info.update(metadata.items())
        return picture
    if kind == "AVIF":  # it says which way is up outside its EXIF
        data = _AVIF_EXIF.sub(b"skip", data)
    return _decode(data, kind)


def _decode_jpeg(data: bytes) -> Image.Image:
    """A JPEG that lacks only its end marker looks the same whatever is put before a new one."""
    with suppress(OSError):
        return _decode(data, "JPEG")
    data = data.removesuffix(jpeg.END[:1])
    picture = _decode(data + jpeg.END, "JPEG")
    if picture != _decode(data + jpeg.FILLER + jpeg.END, "JPEG"):
        raise EOFError
    return picture


def _decode(data: bytes, kind: str) -> Image.Image:
    image = Image.open(BytesIO(data), formats=[kind])
    _check_header(image, kind)
    shrink = max(1, max(image.size) // _LONG_SIDE)
    image.draft("RGB", (max(1, image.width // shrink), max(1, image.height // shrink)))
    picture = _shrunk(image)
    picture.info = image.info
    return picture


def _check_header(image: Image.Image, kind: str) -> None:
    megapixels = image.width * image.height // 10**6  # as cameras count: 9248×6936 is 64
    if megapixels > COSTLY_MEGAPIXELS and _is_costly(image, kind):
        raise TooLargeError(
            Message(
                "That {kind} picture is too large: the limit for its kind is {most} "
                "megapixels. Send a smaller copy, or a screenshot of it.",
                kind=kind,
                most=COSTLY_MEGAPIXELS,
            )
        )
    if megapixels > MEGAPIXELS:
        raise TooLargeError(_TOO_MANY_PIXELS)
    if max(image.size) > LONGEST_SIDE:
        raise TooLargeError(
            Message("That picture is too long: a side may have {most:,} pixels.", most=LONGEST_SIDE)
        )


def _is_costly(image: Image.Image, kind: str) -> bool:
    if kind == "HEIF":  # a phone's has no transparency, and colour at half the resolution
        return image.has_transparency_data or image.info.get("chroma") != 420
    return kind in ("WEBP", "AVIF") or image.mode == "CMYK"


def _shrunk(image: Image.Image) -> Image.Image:
    """On white, and band by band, since converting the whole picture would copy it twice."""
    factor = max(1, max(image.size) // _LONG_SIDE)
    size = math.ceil(image.width / factor), math.ceil(image.height / factor)
    picture = Image.new("RGB", size, "white")
    for row in range(0, picture.height, _BAND_ROWS):
        bottom = min((row + _BAND_ROWS) * factor, image.height)
        band = image.crop((0, row * factor, image.width, bottom))
        if image.has_transparency_data:
            band = band.convert("RGBA").reduce(factor)
            picture.paste(band, (0, row), mask=band)
        else:
            picture.paste(band.convert("RGB").reduce(factor), (0, row))
    return picture


def _upright(picture: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` also writes every tag back, and fails on a mistyped one."""
    try:
        turn = _TURNS[picture.getexif()[ExifTags.Base.Orientation]]
    except Exception:  # cards are read at any angle, so no fault in the metadata is fatal
        return picture
    return picture.transpose(turn)
