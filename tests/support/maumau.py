"""Mau-Mau tables with chosen cards, and playing from what a player can see."""

from solvers.maumau.cards import Card
from solvers.maumau.game import Deal
from solvers.maumau.rules import MAUMAU


def cards(codes):
    return tuple(map(Card.from_code, codes.split()))


def rigged(top, *hands, stock="", rules=MAUMAU, **state):
    return Deal(rules, tuple(map(cards, hands)), cards(stock), cards(top), **state)


def next_tap(hand):
    """The label of a button that gets on with the game."""
    return "Mau" if "Mau" in hand.buttons else next(iter(hand.buttons))


def label(code):
    return Card.from_code(code).short + "\ufe0e"
