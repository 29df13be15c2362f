"""A photo's bytes as pixels, the right way up and no larger than is of use."""

import warnings
from io import BytesIO

import numpy as np
import pi_heif
from PIL import Image, ImageOps

from bot.vision import files
from bot.vision.frames import Array
from solvers.errors import TooLargeError, UnreadableError

_LONG_SIDE = 1600
_TOO_MANY_PIXELS = (
    f"That picture is too large: the limit is {files.MAX_PIXELS // 10**6} megapixels."
)

pi_heif.register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False)


def load(data: bytes) -> Array:
    files.check_size(len(data))
    if not files.is_photo(data):
        kind = "empty" if not data else f"no {files.FORMATS} picture"
        raise UnreadableError(f"That file is {kind}.")
    try:
        with warnings.catch_warnings(action="ignore"):  # about odd metadata, which we do not use
            return np.asarray(_decode(data))
    except TooLargeError:
        raise
    except Image.DecompressionBombError:
        raise TooLargeError(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise UnreadableError("That picture is damaged or cut short. Send it again.") from None


def _decode(data: bytes) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(data), formats=("JPEG", "PNG", "WEBP", "HEIF"))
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
