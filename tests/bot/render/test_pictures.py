import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.render.palette import Ink
from bot.render.pictures import FlipPicture, HandPicture, SetPicture
from bot.render.png import draw, render
from solvers.flip.solve import Row, solve
from solvers.maumau import cards as playing
from solvers.maumau.solve import Position
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name


def where(image, ink):
    return image.point(lambda index: 255 * (index == ink)).getbbox()


def test_every_set_card_looks_different():
    assert len({render(SetPicture((card,))) for card in DECK}) == 81


def test_every_playing_card_looks_different():
    position = Position(playing.DECK[0])
    assert len({render(HandPicture(position, (card,), frozenset())) for card in playing.DECK}) == 52


def test_the_judges_cards_are_blue_circles():
    image = draw(SetPicture((DECK[18],), Vocabulary.JUDGE))
    left, top, right, bottom = where(image.crop((0, 0, 180, 170)), Ink.BLUE)
    assert abs((right - left) - (bottom - top)) <= 1
    assert where(image, Ink.PURPLE) is None


def test_a_frame_changes_only_its_own_card():
    plain, framed = (draw(SetPicture(DECK[:9], framed=frozenset(places))) for places in ((), (4,)))
    left, top, right, bottom = ImageChops.difference(plain, framed).getbbox()
    assert plain.width / 3 < left < right < plain.width * 2 / 3
    assert plain.height / 3 < top < bottom < plain.height * 2 / 3


def test_a_playable_card_is_raised():
    first, second = playing.DECK[1:3]
    image = draw(HandPicture(Position(playing.DECK[0]), (first, second), frozenset({first})))
    assert where(image, Ink.GOLD)[3] < where(image, Ink.DULL)[3]


def test_only_a_flip_with_an_answer_is_marked():
    assert where(draw(FlipPicture.solved(solve(Row((1,), (2,))))), Ink.GOLD)
    assert where(draw(FlipPicture.solved(solve(Row((1,), (1,))))), Ink.GOLD) is None


def test_twelve_cards_make_a_small_png():
    for seed in range(20):
        png = render(SetPicture(tuple(random.Random(seed).sample(DECK, 12))))
        assert Image.open(BytesIO(png)).mode == "P"
        assert len(png) < 30_000


@pytest.mark.parametrize("card", DECK[:9], ids=name)
def test_the_deck_with_rectangles_differs_in_all_but_plain_squiggles(card):
    retail, other = (
        draw(SetPicture((card,), deck)).tobytes()
        for deck in (Vocabulary.RETAIL, Vocabulary.RECTANGLES)
    )
    assert (retail == other) == (name(card) in ("1 red solid squiggle", "1 red open squiggle"))
