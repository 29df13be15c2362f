"""Flip cards as they lie in the end: the face-up number large, the face-down one beneath it."""

import math
from functools import cache

from PIL.Image import Image

from bot.locales import pgettext
from bot.render import brush
from bot.render.palette import Ink
from bot.render.pictures import FlipPicture

_MARGIN = 10
_LEGEND = 74
_CAPTION = 32
_FACE = 84
_UNDERSIDE = 44
_ROW_GAP = 22


def draw(picture: FlipPicture) -> Image:
    cards = picture.row.cards
    digits = len(str(max(*picture.row.fronts, *picture.row.backs)))
    columns = min(_most_columns(digits), max(len(cards), 5))
    cell_width = (brush.WIDTH - _LEGEND - _MARGIN) // columns
    width = cell_width - 2 * brush.FRAME
    font = _font_size(width, digits)
    row_height = _CAPTION + _FACE + _UNDERSIDE + 2 * brush.FRAME + _ROW_GAP
    rows = math.ceil(len(cards) / columns)

    image = brush.blank((brush.WIDTH, rows * row_height - _ROW_GAP + 3 * _MARGIN))
    for place, (front, back) in enumerate(cards):
        row, column = divmod(place, columns)
        x, top = _LEGEND + column * cell_width, _MARGIN + row * row_height
        middle = x + cell_width // 2
        up_y = top + _CAPTION + brush.FRAME + _FACE // 2
        down_y = up_y + (_FACE + _UNDERSIDE) // 2 + 5
        flipped = place in picture.flips
        up, down = (back, front) if flipped else (front, back)
        is_answer = down == picture.answer
        image.paste(_card(width, flipped, is_answer), (x, top + _CAPTION))
        brush.centre(image, brush.number(up, font, Ink.BLACK, Ink.PAPER), middle, up_y)
        inks = (Ink.BLACK, Ink.GOLD) if is_answer else (Ink.CHALK, Ink.SHADOW)
        brush.centre(image, brush.number(down, min(font, 32), *inks), middle, down_y)
        brush.centre(image, _caption(place + 1, flipped), middle, top + 14)
        if column == 0:
            _draw_legend(image, top + 14, up_y, down_y)
    return image


def _caption(number: int, flipped: bool) -> Image:
    if flipped:
        return brush.chip(pgettext("picture", "flip {number}").format(number=number), 30)
    return brush.label(str(number), 22, Ink.CHALK, Ink.FELT)


def _draw_legend(image: Image, caption_y: int, up_y: int, down_y: int) -> None:
    for word, y in (
        # Translators: this and the faces "up" and "down" have room for five letters.
        (pgettext("picture", "card"), caption_y),
        (pgettext("picture", "up"), up_y),
        (pgettext("picture", "down"), down_y),
    ):
        brush.centre(image, brush.label(word, 22, Ink.CHALK, Ink.FELT), _LEGEND // 2 + 3, y)


def _most_columns(digits: int) -> int:
    if digits <= 4:
        return 6
    return 4 if digits <= 7 else 3


def _font_size(card_width: int, digits: int) -> int:
    """A digit is about 0.6 of the size wide. Sizes go in steps of 4, so that few are cached."""
    fitting = (card_width - 22) * 10 // (digits * 6)
    return min(52, fitting - fitting % 4)


@cache
def _card(width: int, flipped: bool, hides_answer: bool) -> Image:
    face = brush.card((width, _FACE), framed=flipped)
    tile = brush.blank((face.width, face.height + _UNDERSIDE))
    tile.paste(face, (0, 0))
    underside = brush.rounded((width - 8, _UNDERSIDE - 4), 8)
    ink = Ink.GOLD if hides_answer else Ink.SHADOW
    brush.paint(tile, underside, (brush.FRAME + 4, face.height + 2), ink, on=Ink.FELT)
    return tile
