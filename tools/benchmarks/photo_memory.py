"""A worker's peak memory on the largest pictures that each format may have. This needs Linux."""

import math
import multiprocessing
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image

from bot.vision import files, worker
from solvers.sets.cards import DECK
from tests.support.photos import saved, table
from tools.benchmarks.measure import print_table, verdict

MOST_MB = 650
CARDS = DECK[::7]


def largest(megapixels: int, mode: str) -> Image.Image:
    """A table on its side, a little under the next whole megapixel."""
    width = math.isqrt((megapixels + 1) * 10**6 * 3 // 4) // 2 * 2
    height = ((megapixels + 1) * 10**6 - 1) // width // 2 * 2
    picture = table(CARDS).rotate(90, expand=True).convert(mode)
    if mode == "RGBA":
        picture.putalpha(250)  # an encoder would leave out a channel that is all opaque
    return picture.resize((width, height), Image.Resampling.NEAREST)


def deep_heif(picture: Image.Image, **options: object) -> bytes:
    import numpy as np
    import pillow_heif

    pixels = (np.asarray(picture).astype("<u2") * 257).tobytes()
    pillow_heif.encode(f"{picture.mode};16", picture.size, pixels, file := BytesIO(), **options)
    return file.getvalue()


def pictures() -> Iterator[tuple[str, bytes]]:
    """Of each format, the kinds that cost its decoder most."""
    from bot.vision.loading import COSTLY_MEGAPIXELS, MEGAPIXELS  # a worker loads it by itself

    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    turned = {"exif": exif.tobytes()}

    opaque = largest(MEGAPIXELS, "RGB")
    progressive = {"progressive": True, "subsampling": 0, **turned}
    yield "JPEG", saved(opaque, "JPEG", **turned)
    yield "JPEG, progressive 4:4:4 with no end marker", saved(opaque, "JPEG", **progressive)[:-2]
    inks = largest(COSTLY_MEGAPIXELS, "CMYK")
    yield "JPEG, progressive CMYK", saved(inks, "JPEG", **progressive)

    clear = largest(MEGAPIXELS, "RGBA")
    frames = {"save_all": True, "append_images": [clear.rotate(180)], "disposal": 1}
    yield "PNG, transparent", saved(clear, "PNG", **turned)
    yield "PNG, transparent and animated", saved(clear, "PNG", **frames, **turned)

    indexed = largest(MEGAPIXELS, "P")
    yield "GIF, transparent", saved(indexed, "GIF", transparency=255, disposal=2)
    # The limit on bytes comes first here.
    yield "BMP", saved(largest(files.MAX_BYTES // 10**6 - 1, "P"), "BMP")

    clear = largest(COSTLY_MEGAPIXELS, "RGBA")
    yield "WebP, transparent", saved(clear, "WEBP", method=0, **turned)
    yield "WebP, transparent and lossless", saved(clear, "WEBP", lossless=True, method=0, **turned)

    yield "AVIF, transparent 4:4:4", saved(clear, "AVIF", speed=10, subsampling="4:4:4", **turned)

    heif = {"quality": 30, "enc_params": {"preset": "ultrafast"}, **turned}
    yield "HEIC, in tiles", saved(opaque, "HEIF", tile_size=512, **heif)
    yield "HEIC, 10 bits in one piece", deep_heif(opaque, **heif)
    yield "HEIC, 10 bits, transparent 4:4:4", deep_heif(clear, chroma=444, **heif)


def peak_mb(data: bytes) -> int:
    """In a new process, and with the file padded to the limit, as decoders copy it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        arrangement = pool.submit(worker.read_photo, data.ljust(files.MAX_BYTES, b"\0")).result()
        status = pool.submit(Path("/proc/self/status").read_text).result()
    assert len(arrangement.cards) == len(CARDS)
    (kibibytes,) = re.findall(r"VmHWM:\s+(\d+)", status)
    return int(kibibytes) // 1024


def main() -> None:
    peaks = {title: peak_mb(data) for title, data in pictures()}
    rows = [(title, f"{peak} MB", verdict(peak <= MOST_MB)) for title, peak in peaks.items()]
    print_table(("Picture", "Peak", f"{MOST_MB} MB"), rows)
    if max(peaks.values()) > MOST_MB:
        sys.exit("A target is missed.")


if __name__ == "__main__":
    main()
