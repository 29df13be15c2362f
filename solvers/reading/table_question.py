"""Playing cards in none of the known layouts, where the asker has to say which is on the table."""

from dataclasses import replace
from typing import NamedTuple

from solvers.errors import IllegalError
from solvers.maumau import names
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.names import PlayingVocabulary
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message


class TableQuestion(NamedTuple):
    """All that is needed to ask "Which card is on the table?", and to answer after the tap."""

    cards: tuple[PlayingCard, ...]
    """Each card once, in the order that they were written."""
    likeliest: PlayingCard
    """The card that is labelled as the table's, or else the first."""
    doubts: tuple[str, ...]
    """Sentences to show with the question, such as the one that quotes the unknown words."""
    rules: Rules | None
    """The game that the text names."""
    usual: Rules
    """The asker's rules, for a text that names no game."""
    wish: Suit | None
    penalty: int
    vocabulary: PlayingVocabulary
    suitless: PlayingCard | None = None
    """The one of `cards` that stands in for a wild card whose suit was not given."""

    def hand(self, top: PlayingCard) -> tuple[PlayingCard, ...]:
        """The other cards. If there are none, the card was written twice, as two decks allow."""
        return tuple(card for card in self.cards if card not in (top, self.suitless)) or (top,)

    def turn(self, top: PlayingCard) -> tuple[Turn, list[str]]:
        """The turn with this card on the table, and a sentence on each thing left out."""
        turn = Turn(top, self.hand(top), self.rules, self.wish, self.penalty, self.vocabulary)
        turn, doubts = with_rules(replace(turn, top_has_suit=top != self.suitless), self.usual)
        if self.suitless and top != self.suitless:
            wild = names.one(self.suitless.rank)
            doubts.append(Message("I left out {card}, since I don't know its suit.", card=wild))
        return turn, doubts


def with_rules(asked: Turn, usual: Rules) -> tuple[Turn, list[str]]:
    """Decide the turn's rules. A wish or a penalty that cannot arise is left out, with a doubt."""
    doubts: list[str] = []
    turn = replace(asked, rules=rules_in_force(asked.rules, usual), wish=None, penalty=0)
    if _can_arise(wished := replace(turn, wish=asked.wish), usual):
        turn = wished
    elif asked.wish:
        doubts.append(
            Message(
                "I left out the wish for {suit}: {card} is not a wild card.",
                suit=names.word(asked.wish),
                card=names.code(asked.top),
            )
        )
    if _can_arise(pending := replace(turn, penalty=asked.penalty), usual):
        turn = pending
    else:
        doubts.append(
            Message(
                "I left out drawing {number}: {card} does not ask for that.",
                number=asked.penalty,
                card=names.code(asked.top),
            )
        )
    rules = turn.position(usual).rules
    # The judge's problem is called Mau-Mau too, and its cards give it away.
    has_foreign_cards = any(card not in rules.deck for card in (turn.top, *turn.hand))
    if turn.rules and has_foreign_cards and not (rules.owner or turn.wish or turn.penalty):
        rules = BASIC
    return replace(turn, rules=rules), doubts


def rules_in_force(named: Rules | None, usual: Rules) -> Rules | None:
    """The asker's house rules, unless the text names another game. None if there are neither."""
    if usual.owner and (named is None or named.name == usual.base):
        return usual
    return named


def _can_arise(turn: Turn, usual: Rules) -> bool:
    try:
        turn.position(usual)
    except IllegalError:
        return False
    return True
