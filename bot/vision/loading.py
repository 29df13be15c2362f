"""A photo's bytes as pixels, the right way up and no larger than is of use."""

import warnings
from io import BytesIO

import numpy as np
import pillow_heif
from PIL import Image, ImageOps, features

from bot.vision import files
from bot.vision.frames import Array
from solvers.errors import TooLargeError, UnreadableError

_LONG_SIDE = 1600
_TOO_MANY_PIXELS = (
    f"That picture is too large: the limit is {files.MAX_PIXELS // 10**6} megapixels."
)

pillow_heif.register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False)


def load(data: bytes) -> Array:
    files.check_size(len(data))
    if not (kind := files.format_of(data)):
        cause = f"no {files.FORMATS} picture" if data else "empty"
        raise UnreadableError(f"That file is {cause}.")
    if kind.lower() in features.modules and not features.check_module(kind.lower()):
        raise UnreadableError(f"I can't read {kind} pictures here. Send it as JPEG or PNG.")
    try:
        with warnings.catch_warnings(action="ignore"):  # about odd metadata, which we do not use
            return np.asarray(_decode(data, kind))
    except TooLargeError:
        raise
    except Image.DecompressionBombError:
        raise TooLargeError(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise UnreadableError(
            f"That {kind} picture is damaged or cut short, or of a rare kind. "
            "Send it again, or as a new screenshot."
        ) from None


def _decode(data: bytes, kind: str) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(data), formats=[kind])
    if image.width * image.height > files.MAX_PIXELS:  # known from the header alone
        raise TooLargeError(_TOO_MANY_PIXELS)
    shrink = max(1, max(image.size) // _LONG_SIDE)
    image.draft("RGB", (max(1, image.width // shrink), max(1, image.height // shrink)))
    if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    image = image.reduce(max(1, max(image.size) // _LONG_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new(mode, image.size, "white"), image).convert("RGB")
    return image
