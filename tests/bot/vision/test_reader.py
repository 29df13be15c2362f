import math
import random

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFilter, features

from bot.render.outlines import CIRCLE, DIAMOND, HEART, OVAL, RECTANGLE, SQUIGGLE
from bot.render.pictures import HandPicture
from bot.render.png import render
from bot.vision import files, reader
from bot.vision.errors import NoCardsError
from solvers.errors import TooLargeError, UnreadableError
from solvers.maumau.solve import Position
from solvers.sets.arrangement import Arrangement, Layout
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary
from tests.support.maumau import cards as playing_cards
from tests.support.photos import jpeg, photographed, printed, saved, screenshot, table

CARDS = tuple(random.Random(1).sample(DECK, 12))
EVERY_SHAPE = DECK[::7]
GRID = Layout(3, tuple(range(12)))
KINDS = ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP"]
RECTANGLES = CIRCLE, SQUIGGLE, RECTANGLE

TRIANGLE = [(0, -1), (1, 1), (-1, 1)]
STAR = [
    (math.sin(step * math.pi / 5) * reach, -math.cos(step * math.pi / 5) * reach)
    for step, reach in enumerate([1, 0.45] * 5)
]
CROSS = [
    point
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for point in ((x + y / 3, y - x / 3), (x - y / 3, y + x / 3), ((x - y) / 3, (x + y) / 3))
]
# Training draws none of the next two, nor a heart as a SET symbol.
ARROW = [(0, -1), (1, -0.1), (0.4, -0.1), (0.4, 1), (-0.4, 1), (-0.4, -0.1), (-1, -0.1)]
MOON = [(1 - 2 * x, y) for x, y in CIRCLE[54:] + CIRCLE[:19]] + [
    (1 + x, y) for x, y in CIRCLE[18:55]
]


def on_its_side(kind):
    """The table of CARDS, with a note in the file on how to turn it."""
    if kind in ("GIF", "BMP"):  # they have no such note
        return saved(table(CARDS), kind)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(table(CARDS).rotate(90, expand=True), kind, exif=exif.tobytes())


@pytest.mark.parametrize(
    ("seed", "conditions"),
    list(
        enumerate(
            [
                {},
                {"turn": 20},
                {"turn": -30, "blur": 1.6},
                {"light": "#ffc080"},
                {"light": "#6070a0"},
                {"columns": 4, "upright": True},
                {"columns": 6, "turn": 8},
            ]
        )
    ),
)
def test_a_table_is_read_in_its_own_rows_and_columns(seed, conditions):
    cards = tuple((random.Random(0).sample(DECK, 81) * 2)[seed * 12 : seed * 12 + 12])
    layout = Layout(conditions.get("columns", 3), GRID.cells, conditions.get("upright", False))
    assert reader.read(jpeg(table(cards, **conditions))) == Arrangement(cards, layout)


@pytest.mark.parametrize("kind", KINDS)
def test_each_format_is_read_the_right_way_up(kind):
    assert reader.read(on_its_side(kind)) == Arrangement(CARDS, GRID)


def test_a_format_that_this_pillow_lacks_is_named(monkeypatch):
    data = on_its_side("AVIF")
    monkeypatch.setattr(features, "check_module", lambda name: name != "avif")
    with pytest.raises(UnreadableError, match="can't read AVIF"):
        reader.read(data)


def test_avif_in_the_general_container_is_not_taken_for_heic():
    data = on_its_side("AVIF").replace(b"ftypavif", b"ftypmif1", 1)
    assert reader.read(data).cards == CARDS


@pytest.mark.parametrize("conditions", [{}, {"turn": 25, "blur": 1.2}, {"light": "#585048"}])
def test_the_deck_with_rectangles_is_read_and_named(conditions):
    photo = photographed(printed(EVERY_SHAPE, RECTANGLES, speckled=True), **conditions)
    expected = Arrangement(EVERY_SHAPE, GRID, vocabulary=Vocabulary.RECTANGLES)
    assert reader.read(jpeg(photo)) == expected


@pytest.mark.parametrize(
    ("speckled", "vocabulary"), [(True, Vocabulary.RECTANGLES), (False, Vocabulary.RETAIL)]
)
def test_without_the_third_shape_the_shading_tells_the_deck(speckled, vocabulary):
    cards = tuple(card for card in DECK if card.features[2:] in ((1, 0), (1, 1)))[::3]
    seen = reader.read(jpeg(photographed(printed(cards, RECTANGLES, speckled=speckled))))
    assert (seen.cards, seen.vocabulary) == (cards, vocabulary)


@pytest.mark.parametrize("size", [(21, 44), (24, 26)])
@pytest.mark.parametrize(
    "outlines",
    [
        pytest.param((TRIANGLE, STAR, CROSS), id="triangles, stars and crosses"),
        pytest.param((HEART[0], MOON, ARROW), id="hearts, moons and arrows"),
        pytest.param((OVAL, SQUIGGLE, TRIANGLE), id="triangles for diamonds"),
        pytest.param((OVAL, ARROW, DIAMOND), id="arrows for squiggles"),
        pytest.param((CIRCLE, STAR, RECTANGLE), id="stars beside rectangles"),
        pytest.param((OVAL, RECTANGLE, DIAMOND), id="rectangles beside diamonds"),
    ],
)
def test_other_shapes_make_the_deck_unknown_and_not_each_card(outlines, size):
    seen = reader.read(jpeg(photographed(printed(EVERY_SHAPE, outlines, size=size))))
    assert (seen.is_unknown_deck, seen.unsure, seen.vocabulary) == (True, (), Vocabulary.RETAIL)
    assert [each.features[:3] for each in seen.cards] == [each.features[:3] for each in EVERY_SHAPE]


def test_one_odd_card_is_only_doubted():
    photo = printed(EVERY_SHAPE, (OVAL, SQUIGGLE, DIAMOND))
    photo.paste(printed(EVERY_SHAPE, [STAR] * 3).crop((0, 0, 250, 170)))
    seen = reader.read(jpeg(photographed(photo)))
    assert (seen.is_unknown_deck, seen.unsure) == (False, (0,))


def test_a_gap_keeps_its_place_and_is_warned_of():
    seen = reader.read(jpeg(table([*CARDS[:4], None, *CARDS[5:]])))
    assert seen.cards == CARDS[:4] + CARDS[5:]
    assert (seen.layout.cells, seen.may_lack) == ((0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11), True)


@pytest.mark.parametrize("harm", ["covered", "smeared", "cut off", "twice"])
def test_a_card_that_cannot_be_read_is_never_misread_in_silence(harm):
    photo, last = (
        screenshot([*CARDS[:11], CARDS[0 if harm == "twice" else 11]]),
        (470, 465, 690, 605),
    )
    if harm == "covered":
        ImageDraw.Draw(photo).rectangle(last, "tan")
    elif harm == "smeared":
        photo.paste(photo.crop(last).filter(ImageFilter.GaussianBlur(25)), last)
    elif harm == "cut off":
        photo = photo.crop((0, 0, 600, photo.height))
    assert reader.read(jpeg(photo)).has_doubts


def test_one_card_that_fills_the_picture():
    assert reader.read(jpeg(screenshot(CARDS[:1]).crop((24, 22, 224, 148)))).cards == CARDS[:1]


def test_a_picture_without_set_cards_is_refused():
    top, *hand = playing_cards("9H 2C KD 3D AS TH")
    for data in (
        render(HandPicture(Position(top), tuple(hand), frozenset(hand))),
        jpeg(Image.effect_mandelbrot((800, 600), (-2, -1, 1, 1), 50)),
        jpeg(Image.new("RGB", (640, 480), "white")),
        saved(Image.new("RGBA", (1, 1)), "PNG"),
        saved(Image.new("RGB", (9000, 2)), "PNG"),
    ):
        with pytest.raises(NoCardsError, match="Shoot from above"):
            reader.read(data)


def test_the_same_table_twice_is_refused():
    with pytest.raises(UnreadableError, match="twice"):
        reader.read(jpeg(screenshot(CARDS * 2, columns=6)))


def test_a_picture_without_colour_is_refused():
    with pytest.raises(UnreadableError, match="black and white"):
        reader.read(jpeg(table(CARDS).convert("L")))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.002, 0.6])
def test_a_truncated_file_is_refused(kind, share):
    data = on_its_side(kind)
    with pytest.raises(UnreadableError, match="cut short"):
        reader.read(data[: 20 + int(len(data) * share)])


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "empty"), (b"BMW drivers play SET too", "no JPEG")]
)
def test_what_is_no_photo_is_refused(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        reader.read(data)


def test_too_many_bytes_are_refused():
    with pytest.raises(TooLargeError, match="25 MB"):
        reader.read(b"\xff\xd8\xff" + bytes(files.MAX_BYTES))


def test_cards_that_are_left_out_for_being_small_are_a_doubt():
    near, far = screenshot(CARDS[:9]), screenshot(CARDS[9:])
    far = far.resize((far.width // 2, far.height // 2), Image.Resampling.LANCZOS)
    photo = Image.new("RGB", (near.width, near.height + far.height), near.getpixel((0, 0)))
    photo.paste(far, (near.width // 4, 0))
    photo.paste(near, (0, far.height))
    seen = reader.read(jpeg(photo))
    assert (seen.cards, seen.may_lack) == (CARDS[:9], True)
