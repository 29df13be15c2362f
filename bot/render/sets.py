"""SET cards, lying on their sides in a lettered grid."""

from functools import cache

from PIL import ImageChops, ImageDraw
from PIL.Image import Image

from bot.render import brush, outlines
from bot.render.palette import Ink
from bot.replies.pictures import SetPicture
from solvers.sets.board import letter
from solvers.sets.cards import Card
from solvers.sets.vocabulary import Vocabulary

CARD = (214, 136)

_MARGIN = 10
_CELL = (CARD[0] + 2 * brush.FRAME, CARD[1] + 2 * brush.FRAME)
_SYMBOL = (46, 96)
_PITCH = 53
_STROKE = 3.5
_TAG = 32
_SOLID, _STRIPED, _OPEN = range(3)


def draw(picture: SetPicture) -> Image:
    rows = -(-len(picture.cards) // picture.columns)
    row_height = _CELL[1] + (_TAG + 10 if picture.tags else 0)
    size = (picture.columns * _CELL[0] + 2 * _MARGIN, rows * row_height + 2 * _MARGIN)
    image = brush.blank(size)
    for place, card in enumerate(picture.cards):
        if card is None:
            continue
        row, column = divmod(place, picture.columns)
        x, y = _MARGIN + column * _CELL[0], _MARGIN + row * row_height
        image.paste(brush.card(CARD, framed=place in picture.framed), (x, y))
        _draw_symbols(image, card, picture.vocabulary, x + _CELL[0] // 2, y + _CELL[1] // 2)
        image.paste(brush.label(letter(place), 28, Ink.GREY, Ink.PAPER), (x + 13, y + 12))
        _draw_tags(image, picture.tags.get(place, ()), x + _CELL[0] // 2, y + _CELL[1] + 2)
    return image


def _draw_symbols(image: Image, card: Card, vocabulary: Vocabulary, x: int, y: int) -> None:
    extra, colour, shading, shape = card.features
    third_ink = Ink.BLUE if Vocabulary.BLUE in vocabulary else Ink.PURPLE
    is_circle = shape == 0 and Vocabulary.CIRCLE in vocabulary
    symbol = _symbol(shape, shading, (Ink.RED, Ink.GREEN, third_ink)[colour], is_circle)
    pitch = symbol.width + 6 if is_circle else _PITCH
    for index in range(extra + 1):
        brush.centre(image, symbol, x + (2 * index - extra) * pitch // 2, y)


@cache
def _symbol(shape: int, shading: int, ink: Ink, is_circle: bool) -> Image:
    outline = [
        outlines.CIRCLE
        if is_circle
        else (outlines.OVAL, outlines.SQUIGGLE, outlines.DIAMOND)[shape]
    ]
    size = (54, 54) if is_circle else _SYMBOL
    mask = brush.shape(outline, size, stroke=_STROKE, filled=shading == _SOLID)
    if shading == _STRIPED:
        stripes = brush.shape(outline, size, stroke=_STROKE)
        pen = ImageDraw.Draw(stripes)
        for top in range(0, size[1], 6):  # on whole pixels, and still so at half the size
            pen.rectangle((0, top, size[0], top + 3), fill=0)
        mask = ImageChops.lighter(mask, stripes)
    return brush.sprite(mask, ink, on=Ink.PAPER)


def _draw_tags(image: Image, numbers: tuple[int, ...], centre_x: int, y: int) -> None:
    texts = [str(number) for number in numbers]
    chips = [brush.chip(text, _TAG) for text in (texts if len(texts) <= 5 else [*texts[:4], "+"])]
    x = centre_x - sum(chip.width + 3 for chip in chips) // 2
    for chip in chips:
        image.paste(chip, (x, y))
        x += chip.width + 3
