"""The functions that `solvers` exports. Each raises `PuzzleError` for bad input."""

from collections.abc import Sequence
from dataclasses import replace

from solvers import solve
from solvers.errors import UnreadableError
from solvers.flip import solve as flip
from solvers.maumau.rules import RULE_SETS, Rules
from solvers.maumau.solve import check
from solvers.messages import Listing, Message, quote
from solvers.reading import Cells, read_cards, read_pair, read_suit, read_turn
from solvers.results import Result, results
from solvers.sets.names import judge_words
from solvers.sets.solve import search, third_card


def solve_text(text: str, rules: str = "basic") -> list[Result]:
    """A result for each puzzle in the text, be it a few cards, a problem page or a judge's log.

    `rules` is the rule set for a Mau-Mau question that names none. Unlike the other functions,
    this one answers where it has to guess, and lists each guess in the result's `doubts`.
    """
    return results(solve.solve_samples(text, _rule_set(rules)))


def find_match(first: Cells, second: Cells) -> list[str]:
    """The card that completes a set, as shape, colour, shading, number (TopCoder "Matching").

    Its words are in capitals, and come from the same deck as the words of the two cards.
    """
    board = read_pair(first, second).exactly()
    return judge_words(third_card(*board.cards), board.vocabulary)


def is_set(first: Cells, second: Cells, third: Cells) -> bool:
    """Whether each feature is the same on all three cards, or different on all three."""
    return bool(find_sets([first, second, third]))


def find_sets(cards: Sequence[Cells]) -> list[tuple[int, int, int]]:
    """The indices of the three cards of each set, in a list of cards or a text that names them."""
    return search(read_cards(cards).exactly()).sets if cards else []


def flipgame(fronts: Sequence[int], backs: Sequence[int]) -> int:
    """The smallest number that flipping can make good, or 0 (LeetCode 822)."""
    return flip.solve(flip.Row(tuple(fronts), tuple(backs))).answer


def can_play(
    table: str,
    hand: Sequence[str],
    rules: str | None = None,
    wish: str | None = None,
    penalty: int = 0,
) -> bool:
    """Whether a card in the hand may be played on the table card (Codeforces 1097A).

    `rules` is "basic", "maumau" or "crazy8". `wish` is the suit that was named with the wild card
    on the table, and `penalty` is how many cards the table card makes the player draw. Without
    `rules`, those of the judge hold, unless a wish or a penalty needs one of the real games.
    """
    turn = read_turn(table, hand or [], read_suit(wish) if wish else None).exactly()
    named = _rule_set(rules) if rules else turn.rules
    return check(replace(turn, rules=named, penalty=penalty or turn.penalty)).answer


def _rule_set(name: str) -> Rules:
    if name not in RULE_SETS:
        raise UnreadableError(
            Message(
                "{name} is no rule set. Use {names}.",
                name=quote(name),
                names=Listing(map(quote, RULE_SETS), "or"),
            )
        )
    return RULE_SETS[name]
