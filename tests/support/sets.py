"""Playing SET from what a player can see: the picture's alt text, or the board as text."""

import re
from functools import cache
from itertools import combinations

from bot.locales import current_language, say, speaking
from solvers.sets.cards import DECK
from solvers.sets.names import name
from solvers.sets.solve import is_set


@cache
def _by_name(language):
    with speaking(language):
        return {say(name(card)): card for card in DECK}


def cards_on(shown):
    if shown.alt is None:  # the board is text
        entries = re.findall(r"^([A-Z]), (.+)$", shown.text, re.MULTILINE)
    else:
        entries = (entry.split(": ") for entry in shown.alt.split(". ")[0].split("; "))
    return {letter: _by_name(current_language.get())[card] for letter, card in entries}


def sets_on(shown):
    cards = cards_on(shown)
    return [letters for letters in combinations(cards, 3) if is_set(*map(cards.get, letters))]


def no_set_on(shown):
    return next(
        letters for letters in combinations(cards_on(shown), 3) if letters not in sets_on(shown)
    )
