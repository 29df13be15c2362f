"""What a question about a hand may leave open: the table card, the rules, a wish or a penalty."""

from dataclasses import replace
from typing import NamedTuple

from solvers.errors import IllegalError
from solvers.maumau import names
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.rules import BASIC, REAL_GAMES, Rules
from solvers.maumau.solve import Check, Turn, check
from solvers.messages import Message


class TableQuestion(NamedTuple):
    """All that is needed to ask "Which card is on the table?", and to answer after the tap."""

    cards: tuple[PlayingCard, ...]
    """Each card once, in the order that they were written."""
    turn: Turn
    """The game, the wish and the penalty that the text gives."""
    usual: Rules
    """The asker's rules, for a text that names no game."""
    doubts: tuple[str, ...]
    """Sentences to show with the question, such as the one that quotes the unknown words."""

    def with_top(self, top: PlayingCard) -> tuple[Turn, list[str]]:
        """The other cards are the hand. If there are none, the card was written twice."""
        hand = tuple(card for card in self.cards if card != top) or (top,)
        return with_rules(replace(self.turn, top=top, hand=hand), self.usual)


def rules_in_force(named: Rules | None, usual: Rules) -> Rules | None:
    """The asker's rules, unless the text names another game. None if there are neither."""
    if usual != BASIC and (named is None or named.name == usual.base):
        return usual
    return named


def with_rules(asked: Turn, usual: Rules) -> tuple[Turn, list[str]]:
    """Give the turn its rules. A wish or a penalty that cannot arise is left out, with a doubt."""
    doubts: list[str] = []
    turn = replace(asked, rules=rules_in_force(asked.rules, usual))
    if turn.wish and not _can_arise(replace(turn, penalty=None)):
        doubts.append(
            Message(
                "I left out the wish for {suit}: {card} is not a wild card.",
                suit=names.word(turn.wish),
                card=names.code(turn.top),
            )
        )
        turn = replace(turn, wish=None)
    if not _can_arise(turn):
        doubts.append(
            Message(
                "I left out drawing {number}: {card} does not ask for that.",
                number=turn.penalty,
                card=names.code(turn.top),
            )
        )
        turn = replace(turn, penalty=None)
    return turn, doubts


def checks_by_missing_fact(result: Check) -> list[Check]:
    """A check for each wish or penalty that the asker may have left unsaid.

    Empty if the same cards fit in all of them.
    """
    rules = result.position.rules
    turn = replace(result.turn, rules=rules)
    turns = []
    if turn.top.rank is rules.wild and turn.wish is None:
        turns = [replace(turn, wish=suit) for suit in Suit]
    elif (penalty := rules.penalty(turn.top.rank)) and turn.penalty is None:
        most_stacked = len(Suit) if rules.stacking else 1
        turns = [replace(turn, penalty=count * penalty) for count in range(most_stacked + 1)]
    checks = [check(each) for each in turns]
    return checks if any(each.playable != result.playable for each in checks) else []


def checks_by_game(result: Check) -> list[Check]:
    """For an answer under the judge's rules, the same question in each real game."""
    if result.position.rules != BASIC:
        return []
    return [check(replace(result.turn, rules=rules)) for rules in REAL_GAMES]


def depends_on_the_game(result: Check) -> bool:
    """Whether the asker has given no rules, and a real game could answer otherwise."""
    checks = (
        each for game in checks_by_game(result) for each in checks_by_missing_fact(game) or [game]
    )
    return result.turn.rules is None and any(each.answer != result.answer for each in checks)


def _can_arise(turn: Turn) -> bool:
    try:
        turn.position()
    except IllegalError:
        return False
    return True
