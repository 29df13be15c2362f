"""A small bar chart."""

from PIL.Image import Image

from bot.render import brush
from bot.render.palette import Ink
from bot.render.pictures import ChartPicture

_HEIGHT, _TALLEST, _BASELINE = 300, 160, 250
_MARGIN = 16
_WIDEST_STEP = 96


def draw(picture: ChartPicture) -> Image:
    image = brush.blank((brush.WIDTH, _HEIGHT))
    image.paste(brush.label(picture.title, 26, Ink.CHALK, Ink.FELT), (_MARGIN + 4, _MARGIN))
    step = min((brush.WIDTH - 2 * _MARGIN) // len(picture.bars), _WIDEST_STEP)
    highest = max(bar.height for bar in picture.bars) or 1
    for place, bar in enumerate(picture.bars):
        x, height = _MARGIN + place * step + step // 2, 10 + int(bar.height / highest * _TALLEST)
        column = brush.rounded((step * 2 // 3, height), 5)
        corner = (x - column.width // 2, _BASELINE - height)
        brush.paint(image, column, corner, Ink.DULL if bar.is_dim else Ink.GOLD, on=Ink.FELT)
        brush.centre(image, brush.label(bar.text, 24, Ink.PAPER, Ink.FELT), x, corner[1] - 16)
        brush.centre(image, brush.label(bar.label, 22, Ink.CHALK, Ink.FELT), x, _BASELINE + 24)
    return image
