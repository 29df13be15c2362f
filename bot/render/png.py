"""A picture as a PNG file, put together from sprites that are drawn once."""

from PIL.Image import Image

from bot.render import chart, flip, playing, sets
from bot.render.palette import encode
from bot.render.pictures import (
    ChartPicture,
    FlipPicture,
    HandPicture,
    Picture,
    RulesPicture,
    SetPicture,
    TablePicture,
)


def render(picture: Picture, *, colour_blind: bool = False) -> bytes:
    """The picture as a PNG file."""
    return encode(draw(picture), colour_blind=colour_blind)


def draw(picture: Picture) -> Image:
    match picture:
        case SetPicture():
            return sets.draw(picture)
        case HandPicture():
            return playing.draw_hand(picture)
        case TablePicture():
            return playing.draw_table(picture)
        case RulesPicture():
            return playing.draw_rules(picture)
        case FlipPicture():
            return flip.draw(picture)
        case ChartPicture():
            return chart.draw(picture)
