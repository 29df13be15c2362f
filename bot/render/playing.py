"""Playing cards: the table card, and beside it the hand with its playable cards raised."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PIL.Image import Image

from bot.locales import pgettext, say
from bot.render import brush, outlines
from bot.render.palette import Ink
from bot.render.pictures import HandPicture, RulesPicture, TablePicture
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary, index
from solvers.maumau.solve import Position


class _Pip(NamedTuple):
    outlines: list[outlines.Outline]
    ink: Ink


_PIPS = {
    Suit.HEARTS: _Pip(outlines.HEART, Ink.CRIMSON),
    Suit.SPADES: _Pip(outlines.SPADE, Ink.BLACK),
    Suit.CLUBS: _Pip(outlines.CLUB, Ink.BLACK),
    Suit.DIAMONDS: _Pip(outlines.LOZENGE, Ink.CRIMSON),
}
_GERMAN_PIPS = _PIPS | {
    Suit.SPADES: _Pip(outlines.LEAF, Ink.GREEN),
    Suit.CLUBS: _Pip(outlines.ACORN, Ink.BLACK),
    Suit.DIAMONDS: _Pip(outlines.BELL, Ink.CRIMSON),
}
_MARGIN = 14
_CAPTION = 34
_TABLE_WIDTH = 94
_HAND_LEFT = 150
_CARD_WIDTHS = {5: 94, 6: 76, 14: 63, 104: 46}
"""Up to how many cards a hand is drawn at which width."""
_RULES_IN_A_ROW = 4


def draw_hand(picture: HandPicture) -> Image:
    width = next(width for most, width in _CARD_WIDTHS.items() if len(picture.hand) <= most)
    cell_width, cell_height = (side + 2 * brush.FRAME for side in _size(width))
    lift = width // 4
    columns = (brush.WIDTH - _HAND_LEFT - _MARGIN) // cell_width
    rows = math.ceil(len(picture.hand) / columns)
    table_top = _MARGIN + _CAPTION + 10
    table_bottom = table_top + _size(_TABLE_WIDTH)[1] + 2 * brush.FRAME
    vocabulary = picture.vocabulary
    badges = _badges(picture.position, 34, vocabulary)
    hand_top = table_top - _TABLE_WIDTH // 4 + (10 if rows > 1 else 0)
    bottom = max(hand_top + rows * (cell_height + lift), table_bottom + 40 * len(badges))

    image = brush.blank((brush.WIDTH, bottom + _MARGIN))
    image.paste(Ink.SHADOW, (_HAND_LEFT - 15, _MARGIN, _HAND_LEFT - 12, bottom))
    table_centre = _MARGIN + brush.FRAME + _TABLE_WIDTH // 2
    caption = brush.label(pgettext("picture", "TABLE"), 22, Ink.CHALK, Ink.FELT)
    brush.centre(image, caption, table_centre, _MARGIN + 20)
    top, has_suit = picture.position.top, picture.top_has_suit
    _draw_card(image, top, (_MARGIN, table_top), _TABLE_WIDTH, vocabulary, has_suit=has_suit)
    for line, badge in enumerate(badges):
        brush.centre(image, badge, table_centre, table_bottom + 22 + 40 * line)
    for place, card in enumerate(picture.hand):
        row, column = divmod(place, columns)
        raised = card in (picture.raised or ())
        y = hand_top + row * (cell_height + lift) + (0 if raised else lift)
        paper = Ink.PAPER if raised or picture.raised is None else Ink.DULL
        corner = (_HAND_LEFT + column * cell_width, y)
        _draw_card(image, card, corner, width, vocabulary, paper, framed=raised)
    return image


def draw_table(picture: TablePicture) -> Image:
    """The stock on the left, the table card in the middle, and what it demands on the right."""
    width = 140
    height = _size(width)[1] + 2 * (brush.FRAME + _MARGIN)
    image, middle = brush.blank((brush.WIDTH, height)), height // 2
    _draw_card(
        image, picture.position.top, ((brush.WIDTH - width) // 2 - brush.FRAME, _MARGIN), width
    )
    brush.centre(image, _back(120) if picture.stock else brush.gap(_size(120)), 150, middle)
    if picture.stock:
        brush.centre(image, brush.number(picture.stock, 38, Ink.CRIMSON, Ink.PAPER), 150, middle)
    for badge in _badges(picture.position, 64):
        brush.centre(image, badge, 562, middle)
    return image


def draw_rules(picture: RulesPicture) -> Image:
    """The special ranks in centred rows of even length, each above its captions."""
    ranks = picture.rules.special
    rows = math.ceil(len(ranks) / _RULES_IN_A_ROW)
    columns = math.ceil(len(ranks) / rows)
    cell_width, line_height = (brush.WIDTH - _MARGIN) // max(columns, 3), 38
    card_height = _size(_TABLE_WIDTH)[1] + 2 * brush.FRAME
    lines = max(len(picture.captions(rank)) for rank in ranks)
    cell_height = card_height + lines * line_height + _MARGIN
    image = brush.blank((brush.WIDTH, _MARGIN + rows * cell_height))
    for place, rank in enumerate(ranks):
        row, column = divmod(place, columns)
        in_this_row = min(columns, len(ranks) - row * columns)
        x = (brush.WIDTH + (2 * column + 1 - in_this_row) * cell_width) // 2
        top = _MARGIN + row * cell_height
        brush.centre(image, _any_suit(rank), x, top + card_height // 2)
        for line, caption in enumerate(picture.captions(rank)):
            y = top + card_height + line * line_height + line_height // 2
            brush.centre(image, brush.label(caption, 28, Ink.PAPER, Ink.FELT), x, y)
    return image


def _any_suit(rank: Rank) -> Image:
    """A card with all four pips, since a rule holds for every suit."""
    card = brush.card(_size(_TABLE_WIDTH)).copy()
    x, y = card.width // 2, card.height // 2
    brush.centre(card, brush.label(say(index(rank)), 58, Ink.BLACK, Ink.PAPER), x, y)
    corners = ((-28, -47), (28, -47), (-28, 47), (28, 47))
    for suit, (right, down) in zip(_PIPS, corners, strict=True):
        brush.centre(card, _pip(suit, 22, Ink.PAPER, False), x + right, y + down)
    return card


@cache
def _back(width: int) -> Image:
    back, height = brush.card(_size(width)).copy(), _size(width)[1]
    inset = brush.FRAME + 8
    panel = brush.rounded((width - 16, height - 16), 7)
    brush.paint(back, panel, (inset, inset), Ink.CRIMSON, on=Ink.PAPER)
    star = brush.sprite(brush.shape(outlines.LOZENGE, (14, 18)), Ink.PAPER, on=Ink.CRIMSON)
    for row in range(-3, 4):
        for column in range(-2 + row % 2, 3, 2):
            brush.centre(back, star, back.width // 2 + column * 18, back.height // 2 + row * 20)
    disc = brush.rounded((76, 76), 38)
    brush.paint(
        back, disc, ((back.width - 76) // 2, (back.height - 76) // 2), Ink.PAPER, on=Ink.CRIMSON
    )
    return back


def _size(width: int) -> brush.Size:
    return width, width * 7 // 5


def _draw_card(
    image: Image,
    card: PlayingCard,
    corner: brush.Size,
    width: int,
    vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH,
    paper: Ink = Ink.PAPER,
    *,
    framed: bool = False,
    has_suit: bool = True,
) -> None:
    """A large index over a large pip: a real card's rows of pips would not read on a phone."""
    image.paste(brush.card(_size(width), framed=framed, paper=paper), corner)
    left, top = corner[0] + brush.FRAME, corner[1] + brush.FRAME
    inset, is_german = width // 11, PlayingVocabulary.GERMAN_SUITS in vocabulary
    ink = (_GERMAN_PIPS if is_german else _PIPS)[card.suit].ink if has_suit else Ink.BLACK
    rank = brush.label(say(index(card.rank, vocabulary)), width * 45 // 100, ink, paper)
    image.paste(rank, (left + inset, top + inset))
    if not has_suit:
        return
    pip = _pip(card.suit, width * 60 // 100, paper, is_german)
    image.paste(pip, (left + width - inset - pip.width, top + _size(width)[1] - inset - pip.height))
    small = _pip(card.suit, width * 22 // 100, paper, is_german)
    image.paste(small, (left + width - inset - small.width, top + inset + width // 24))


@cache
def _pip(suit: Suit, side: int, paper: Ink, is_german: bool) -> Image:
    parts, ink = (_GERMAN_PIPS if is_german else _PIPS)[suit]
    return brush.sprite(brush.shape(parts, (side, side)), ink, on=paper)


def _badges(
    position: Position, height: int, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> list[Image]:
    if position.wish:
        is_german = PlayingVocabulary.GERMAN_SUITS in vocabulary
        return [_wish_badge(pgettext("picture", "wish"), position.wish, height, is_german)]
    if position.penalty:
        demand = pgettext("picture", "draw {penalty}").format(penalty=position.penalty)
        return [brush.chip(demand, height - 2, Ink.CRIMSON)]
    return []


@lru_cache(maxsize=8)
def _wish_badge(caption: str, suit: Suit, height: int, is_german: bool) -> Image:
    word = brush.label(caption, height * 2 // 3, Ink.BLACK, Ink.PAPER)
    pip = _pip(suit, height * 7 // 10, Ink.PAPER, is_german)
    size = (word.width + pip.width + height * 9 // 10, height)
    badge = brush.sprite(brush.rounded(size, height // 2), Ink.PAPER, on=Ink.FELT)
    brush.centre(badge, word, height * 4 // 10 + word.width // 2, height // 2)
    brush.centre(badge, pip, size[0] - height * 3 // 10 - pip.width // 2, height // 2)
    return badge
