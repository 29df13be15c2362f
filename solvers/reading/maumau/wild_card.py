"""A wild card without a suit. Once a suit is wished, its own changes no answer."""

from collections.abc import Sequence

from solvers.maumau.cards import Rank, Suit
from solvers.maumau.rules import REAL_GAMES, Rules
from solvers.reading.assembler import Assembly, Piece
from solvers.reading.maumau.cards import card_of
from solvers.reading.maumau.layouts import CardList
from solvers.reading.maumau.lexicon import RANK, Label


def find_wild_card(
    found: Assembly, wish: Suit | None, rules: Rules | None
) -> tuple[Assembly, Piece | None]:
    """With a wish, the first lone rank that can be wild becomes a card. It is returned too."""
    wild_ranks = _wild_ranks(rules)
    part = next((part for part in found.parts if part.values[RANK] in wild_ranks), None)
    if not (wish and part):
        return found, None
    wild = stand_in(part, found.cards, wish, rules)
    cards = sorted([*found.cards, wild], key=lambda card: card.first)
    return found._replace(cards=cards, parts=[each for each in found.parts if each != part]), wild


def has_a_wild_card(lists: Sequence[CardList], rules: Rules | None) -> bool:
    """Whether a card that is not labelled as the hand's could be the wild one on the table."""
    cards = (card for each in lists if each.label is not Label.HAND for card in each.cards)
    return any(card.values[RANK] in _wild_ranks(rules) for card in cards)


def stand_in(part: Piece, others: Sequence[Piece], wish: Suit, rules: Rules | None) -> Piece:
    """A wild card at the place of `part`, in a suit that keeps it apart from the other cards."""
    rank = part.values[RANK] if part.values else (rules and rules.wild) or REAL_GAMES[0].wild
    taken = {card_of(card) for card in others}
    suit = next((suit for suit in (wish, *Suit) if (rank, suit) not in taken), wish)
    return part._replace(values=(rank, suit))


def _wild_ranks(rules: Rules | None) -> list[Rank]:
    return [game.wild for game in ([rules] if rules else REAL_GAMES) if game.wild]
