"""SET cards, in a lettered grid."""

import math
from functools import cache

from PIL import ImageChops, ImageDraw
from PIL.Image import Image, Transpose

from bot.locales import say
from bot.render import brush, outlines
from bot.render.palette import Ink
from bot.render.pictures import SetPicture, Shelf
from solvers.messages import Term
from solvers.sets.cards import Card, Feature
from solvers.sets.names import Vocabulary

CARD = (214, 136)

_SMALL_CARD = (94, 62)
_SMALL_CELL = tuple(side + 2 * brush.FRAME for side in _SMALL_CARD)
_MARGIN = 10
_DIVIDER = 20
_CAPTION = 38
_TAG = 32
_SOLID, _STRIPED, _OPEN = range(3)
_DRAWN_OTHERWISE = Vocabulary.CIRCLE | Vocabulary.RECTANGLE | Vocabulary.SPECKLED | Vocabulary.HALF
_INITIALS = {
    # Translators: the initial of red. The four colours' letters have to differ.
    Ink.RED: Term("picture", "r"),
    # Translators: the initial of green.
    Ink.GREEN: Term("picture", "g"),
    # Translators: the initial of purple.
    Ink.PURPLE: Term("picture", "p"),
    # Translators: the initial of blue.
    Ink.BLUE: Term("picture", "b"),
}


def draw(picture: SetPicture) -> Image:
    places, shelf = picture.lettered, picture.shelf
    cells = picture.cells or range(len(places))
    size = (CARD[1], CARD[0]) if picture.upright else CARD
    cell_width, cell_height = (side + 2 * brush.FRAME for side in size)
    row_height = cell_height + (_TAG + 10 if picture.tags else 0)
    rows = cells[-1] // picture.columns + 1
    tops = [_row_top(picture, row, row_height) for row in range(rows)]
    bottom = tops[-1] + row_height
    shelf_height = _DIVIDER + math.ceil(shelf.room / 2) * _SMALL_CELL[1] if shelf else 0
    width = picture.columns * cell_width + 2 * _MARGIN
    image = brush.blank((width, bottom + shelf_height + _MARGIN))

    for place, (letter, card) in enumerate(places):
        row, column = divmod(cells[place], picture.columns)
        x, y = _MARGIN + column * cell_width, tops[row]
        if card is None:
            image.paste(brush.gap(size), (x, y))
            continue
        right, middle = x + cell_width, (x + cell_width // 2, y + cell_height // 2)
        image.paste(brush.card(size, framed=place in picture.framed), (x, y))
        _draw_marks(image, letter, _ink(card, picture.vocabulary), (x, y, right, y + cell_height))
        _draw_symbols(image, card, picture.vocabulary, middle, upright=picture.upright)
        _draw_tags(image, picture.tags.get(place, ()), (middle[0], y + cell_height + 2), cell_width)
        if place in picture.doubted:
            _draw_doubt(image, right - 48, y + 11)
    for caption, top in zip(picture.captions, tops, strict=False):
        label = brush.label(caption, 26, Ink.CHALK, Ink.FELT)
        image.paste(label, (_MARGIN + brush.FRAME + 2, top - _CAPTION + 9))
    if picture.links:
        _draw_divider(image, tops[0] + row_height)
    if shelf:
        _draw_divider(image, bottom)
        _draw_shelf(image, shelf, bottom + _DIVIDER)
    return image


def _row_top(picture: SetPicture, row: int, row_height: int) -> int:
    captions = _CAPTION * min(len(picture.captions), row + 1)
    return _MARGIN + row * row_height + captions + (_DIVIDER if picture.links and row else 0)


def _ink(card: Card, vocabulary: Vocabulary) -> Ink:
    third = Ink.BLUE if Vocabulary.BLUE in vocabulary else Ink.PURPLE
    inks = (Ink.RED, Ink.GREEN, third)
    return inks[card.features[Feature.COLOUR]]


def _draw_marks(image: Image, letter: str, ink: Ink, box: tuple[int, int, int, int]) -> None:
    """The card's letter, and its colour's initial for eyes that the ink does not tell."""
    left, top, right, bottom = box
    image.paste(brush.label(letter, 28, Ink.GREY, Ink.PAPER), (left + 13, top + 12))
    initial = brush.label(say(_INITIALS[ink]), 20, ink, Ink.PAPER)
    image.paste(initial, (right - 27, bottom - 36))


def _draw_doubt(image: Image, x: int, y: int) -> None:
    brush.paint(image, brush.rounded((38, 38), 19), (x, y), Ink.GOLD, on=Ink.PAPER)
    brush.centre(image, brush.label("?", 28, Ink.BLACK, Ink.GOLD), x + 19, y + 19)


def _draw_symbols(
    image: Image,
    card: Card,
    vocabulary: Vocabulary,
    centre: brush.Size,
    *,
    small: bool = False,
    upright: bool = False,
) -> None:
    number, _, shading, shape = card.features
    count = number + 1
    symbol = _symbol(shape, shading, _ink(card, vocabulary), vocabulary & _DRAWN_OTHERWISE, small)
    pitch = symbol.width + (4 if small else 7)
    if upright:
        symbol = symbol.transpose(Transpose.ROTATE_90)
    for index in range(count):
        shift = (2 * index - (count - 1)) * pitch // 2  # from the middle of the card
        x, y = (0, shift) if upright else (shift, 0)
        brush.centre(image, symbol, centre[0] + x, centre[1] + y)


@cache
def _symbol(shape: int, shading: int, ink: Ink, deck: Vocabulary, small: bool) -> Image:
    outline = _outlines_of(deck)[shape]
    is_circle = outline is outlines.CIRCLE and Vocabulary.CIRCLE in deck
    if small:
        size, stroke = (23, 46), 2.5
    else:
        size, stroke = (52, 52) if is_circle else (46, 96), 3.5
    mask = brush.shape([outline], size, stroke=stroke, filled=shading == _SOLID)
    if shading == _STRIPED:
        filling = brush.shape([outline], size, stroke=stroke)
        for box in _gaps_in_the_filling(size, deck):
            ImageDraw.Draw(filling).rectangle(box, fill=0)
        mask = ImageChops.lighter(mask, filling)
    return brush.sprite(mask, ink, on=Ink.PAPER)


def _outlines_of(deck: Vocabulary) -> list[outlines.Outline]:
    if Vocabulary.RECTANGLE in deck:  # stretched, a circle is that deck's pointed oval
        return [outlines.CIRCLE, outlines.SQUIGGLE, outlines.RECTANGLE]
    oval = outlines.CIRCLE if Vocabulary.CIRCLE in deck else outlines.OVAL
    return [oval, outlines.SQUIGGLE, outlines.DIAMOND]


def _gaps_in_the_filling(size: brush.Size, deck: Vocabulary) -> list[tuple[int, int, int, int]]:
    """Their edges are on even pixels, so that they stay sharp when a phone halves the picture."""
    width, height = size
    if Vocabulary.HALF in deck:
        return [(0, 0, width, height // 2)]
    if Vocabulary.SPECKLED in deck:
        across = [(0, top, width, top + 1) for top in range(0, height, 6)]
        return across + [
            (left, top, left + 5, top + 5)
            for top in range(0, height, 6)
            for left in range(-(top // 6 * 4 % 10), width, 10)
        ]
    return [(0, top, width, top + 3) for top in range(0, height, 6)]


def _draw_tags(image: Image, numbers: tuple[int, ...], top: brush.Size, room: int) -> None:
    chips = [brush.chip(str(number), _TAG) for number in numbers]
    while (width := sum(chip.width + 3 for chip in chips)) > room:
        chips[-2:] = [brush.chip("+", _TAG)]
    x, y = top[0] - width // 2, top[1]
    for chip in chips:
        image.paste(chip, (x, y))
        x += chip.width + 3


def _draw_divider(image: Image, top: int) -> None:
    inset, middle = _MARGIN + brush.FRAME, top + _DIVIDER // 2
    image.paste(Ink.SHADOW, (inset, middle - 1, image.width - inset, middle + 2))


def _draw_shelf(image: Image, shelf: Shelf, top: int) -> None:
    """Two sets to a row. A single one stands on the right, with the title on its left."""
    left, right = _MARGIN, image.width - _MARGIN - shelf.size * _SMALL_CELL[0]
    if shelf.room == 1:
        title = brush.label(shelf.title, 26, Ink.CHALK, Ink.FELT)
        brush.centre(image, title, right - title.width // 2 - 12, top + _SMALL_CELL[1] // 2)
    for slot in range(shelf.room):
        y = top + slot // 2 * _SMALL_CELL[1]
        for index in range(shelf.size):
            x = (right if slot % 2 or shelf.room == 1 else left) + index * _SMALL_CELL[0]
            if slot >= len(shelf.sets):
                image.paste(brush.gap(_SMALL_CARD), (x, y))
                continue
            image.paste(brush.card(_SMALL_CARD, framed=index == shelf.framed), (x, y))
            centre = (x + _SMALL_CELL[0] // 2, y + _SMALL_CELL[1] // 2)
            _draw_symbols(image, shelf.sets[slot][index], Vocabulary.RETAIL, centre, small=True)
