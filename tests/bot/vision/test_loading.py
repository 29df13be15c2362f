"""Files as phones make them: large, with odd metadata, or with something amiss at the end."""

import random
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from bot.vision import loading, reader
from solvers.errors import TooLargeError, UnreadableError
from solvers.sets.cards import DECK
from tests.support.photos import jpeg, saved, table

CARDS = DECK[::7]
NOISE = Image.frombytes("RGB", (64, 48), random.Random(0).randbytes(64 * 48 * 3))
WITH_EXIF = ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"]
CODINGS = [{}, {"progressive": True}, {"restart_marker_blocks": 1}]
SHORT = 3
ON_ITS_SIDE = (ExifTags.Base.Orientation, SHORT, 1, b"\6")


def exif(*entries):
    """Each is a tag, its type, its count and its value. Pillow would write no wrong one."""
    packed = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(entries)) + packed + bytes(12)


def with_segment(data, marker, content):
    return data[:2] + struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content + data[2:]


def with_exif(kind, block):
    """Saved with a sound block that says to turn it, which is then swapped for this one."""
    if kind == "PNG":  # which has a checksum, and saves any block
        return saved(NOISE, kind, exif=block)
    sound = Image.Exif()
    sound[ExifTags.Base.Orientation] = 6
    sound[ExifTags.Base.Make] = "x" * 80
    data = saved(NOISE, kind, exif=sound.tobytes())
    start = data.index(b"MM\0*")
    block = block.removeprefix(b"Exif\0\0").ljust(80, b"\0")
    return data[:start] + block + data[start + len(block) :]


def png_header(width, height):
    tiny = saved(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + tiny[24:29]
    return tiny[:12] + header + struct.pack(">I", zlib.crc32(header)) + tiny[33:]


def test_the_usual_frame_of_64_megapixels_is_read():
    frame = table(CARDS).resize((9248, 6936), Image.Resampling.NEAREST)
    assert reader.read(jpeg(frame)).cards == CARDS


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        ((10_000, 6500), "64 megapixels"),
        ((60_000, 60_000), "64 megapixels"),
        ((1, 60_000_000), "too long"),
        ((60_000_000, 1), "too long"),
    ],
)
def test_too_many_pixels_are_refused_from_the_header_alone(size, cause):
    with pytest.raises(TooLargeError, match=cause):
        loading.load(png_header(*size))


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("WEBP", "L", {"lossless": True, "method": 0}),
        ("AVIF", "L", {"speed": 10}),
        ("JPEG", "CMYK", {}),
    ],
)
def test_a_kind_that_cannot_be_decoded_small_is_refused_earlier(kind, mode, options):
    with pytest.raises(TooLargeError, match=f"{kind} picture .* 24 megapixels"):
        loading.load(saved(Image.new(mode, (5000, 5000)), kind, **options))


@pytest.mark.parametrize(("mode", "chroma"), [("RGBA", 420), ("RGB", 444)])
def test_only_a_heic_that_is_richer_than_a_phones_has_the_lower_limit(monkeypatch, mode, chroma):
    monkeypatch.setattr(loading, "COSTLY_MEGAPIXELS", 0)
    picture, fast = Image.new("RGB", (1000, 1000)), {"preset": "ultrafast"}
    assert loading.load(saved(picture, "HEIF", enc_params=fast)).shape == (1000, 1000, 3)
    with pytest.raises(TooLargeError, match="megapixels"):
        loading.load(saved(picture.convert(mode), "HEIF", chroma=chroma, enc_params=fast))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the ceiling")
def test_a_picture_that_gets_past_the_limits_meets_the_ceiling_on_memory(monkeypatch):
    monkeypatch.setattr(loading, "MEGAPIXELS", 200)
    monkeypatch.setattr(loading, "_DECODING_MB", 50)
    with pytest.raises(TooLargeError, match="too much memory"):
        loading.load(png_header(13_000, 13_000))
    assert Image.new("RGB", (13_000, 13_000), None).width == 13_000  # it is lifted again


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_shrinking_in_bands_gives_what_shrinking_the_whole_would(mode):
    picture = NOISE.resize((4801, 500)).convert(mode)
    if mode == "RGBA":
        picture.putalpha(picture.getchannel("R"))
    small = picture.convert("RGBA").reduce(3)
    expected = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    difference = loading.load(saved(picture, "PNG")).astype(int) - np.asarray(expected)
    assert np.abs(difference).max() <= 1


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_turned_as_pillow_turns_it(orientation):
    picture = NOISE.copy()
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    data = saved(NOISE, "PNG", exif=picture.getexif())
    assert np.array_equal(loading.load(data), ImageOps.exif_transpose(picture))


def test_a_jpeg_is_also_turned_by_its_xmp():
    assert loading.load(jpeg(NOISE, xmp=b'<a tiff:Orientation="6"/>')).shape == (64, 48, 3)


@pytest.mark.parametrize("kind", WITH_EXIF)
@pytest.mark.parametrize("tag", ["Make", "XResolution", "ExifOffset", "GPSInfo"])
def test_a_tag_of_any_wrong_type_changes_nothing(kind, tag):
    expected = loading.load(with_exif(kind, exif(ON_ITS_SIDE)))
    assert expected.shape == (64, 48, 3)
    unit = (ExifTags.Base.ResolutionUnit, SHORT, 1, b"\2")
    for wrong_type in range(14):
        block = exif(ON_ITS_SIDE, unit, (ExifTags.Base[tag], wrong_type, 1, b"\x08"))
        assert np.array_equal(loading.load(with_exif(kind, block)), expected), wrong_type


@pytest.mark.parametrize("kind", WITH_EXIF)
def test_garbled_exif_never_costs_the_picture(kind):
    rng = random.Random(0)
    for _ in range(20):
        block = bytearray(exif(ON_ITS_SIDE, (ExifTags.Base.XResolution, SHORT, 1, b"H")))
        for _ in range(3):
            block[rng.randrange(6, len(block))] = rng.randrange(16)
        assert loading.load(with_exif(kind, bytes(block))).size == 64 * 48 * 3


@pytest.mark.parametrize(
    ("marker", "content"),
    [
        (0xE1, b"Exif\0\0"),
        (0xE2, b"ICC_PROFILE\0"),
        (0xE2, b"MPF\0II*\0"),
        (0xED, b"Photoshop 3.0\08BIM\4\4"),
    ],
)
def test_other_broken_metadata_of_a_jpeg_changes_nothing(marker, content):
    data = jpeg(NOISE)
    assert np.array_equal(loading.load(with_segment(data, marker, content)), loading.load(data))


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("end", [b"", b"\xff", b"\0\0", b"\xff\xd9 and a motion photo's video"])
def test_a_whole_jpeg_is_read_however_it_ends(coding, end):
    data = jpeg(NOISE, **coding)
    assert np.array_equal(loading.load(data[:-2] + end), loading.load(data))


@pytest.mark.parametrize("coding", [{}, {"restart_marker_blocks": 1}])
def test_a_jpeg_that_lacks_pixels_is_refused_wherever_it_breaks_off(coding):
    data = jpeg(NOISE, **coding)
    for length in range(3, len(data) - 40):  # after that, only part of one block is missing
        with pytest.raises(UnreadableError, match="cut short"):
            loading.load(data[:length])


@pytest.mark.parametrize("share", [0.1, 0.3, 0.6, 0.9])
def test_a_progressive_jpeg_that_breaks_off_is_not_read_blurred(share):
    data = jpeg(table(CARDS), progressive=True)
    with pytest.raises(UnreadableError, match="cut short"):
        loading.load(data[: int(len(data) * share)])
