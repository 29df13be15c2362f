"""What solutions to "may I play?" usually get wrong, and the inputs that tell which it is."""

from collections.abc import Sequence

from solvers.maumau.cards import PlayingCard, Rank
from solvers.maumau.solve import Turn, check
from solvers.messages import Message
from solvers.practice import Mistake, explaining


def turn_of(codes: str) -> Turn:
    """The table card comes first."""
    top, *hand = (PlayingCard.from_code(code) for code in codes.split())
    return Turn(top, tuple(hand))


def _fits(turn: Turn) -> list[bool]:
    """For each card of the hand, whether it may be played."""
    return [reason.allows for reason in check(turn).reasons]


MISTAKES: list[Mistake[Turn]] = [
    Mistake(
        Message("wanting both the rank and the suit"),
        Message("No card has both, so your answer is always NO. Join the two tests with “or”."),
        [lambda turn: turn.top in turn.hand],
    ),
    Mistake(
        Message("checking only the rank"),
        Message("The same suit is enough too. Compare the second characters as well as the first."),
        [lambda turn: any(card.rank is turn.top.rank for card in turn.hand)],
    ),
    Mistake(
        Message("checking only the suit"),
        Message("The same rank is enough too. Compare the first characters as well as the second."),
        [lambda turn: any(card.suit is turn.top.suit for card in turn.hand)],
    ),
    Mistake(
        Message("a loop that skips the first card"),
        Message("Start the loop over the hand at index 0."),
        [lambda turn: any(_fits(turn)[1:])],
    ),
    Mistake(
        Message("a loop that skips the last card"),
        Message("The hand has five cards, so the loop has to include index 4."),
        [lambda turn: any(_fits(turn)[:-1])],
    ),
    Mistake(
        Message("stopping at the first card"),
        Message("One card that does not fit proves nothing. Answer NO only after the last card."),
        [lambda turn: any(_fits(turn)[:1])],
    ),
    Mistake(
        Message("letting the last card decide"),
        Message("A later card overwrites an earlier YES. Once a card fits, keep that result."),
        [lambda turn: any(_fits(turn)[-1:])],
    ),
    Mistake(
        Message("wanting exactly one card to fit"),
        Message("Several cards may fit. Answer YES if at least one does."),
        [lambda turn: _fits(turn).count(True) == 1],
    ),
    Mistake(
        Message("wanting every card to fit"),
        Message("One fitting card is enough for a YES."),
        [lambda turn: all(_fits(turn))],
    ),
    Mistake(
        Message("counting the table card as part of the hand"),
        Message(
            "It matches itself, so your answer is always YES. Compare the table card with the five "
            "hand cards only, and those never with each other."
        ),
        [lambda _: True],
    ),
    Mistake(
        Message("taking a jack for wild"),
        Message("The judge has no special cards. A jack fits only by its rank or its suit."),
        [lambda turn: any(_fits(turn)) or any(card.rank is Rank.JACK for card in turn.hand)],
    ),
    Mistake(
        Message("swapping YES and NO"),
        Message("Print YES if some card fits, and NO if none does."),
        [lambda turn: not any(_fits(turn))],
    ),
]

TELLING_INPUTS = (
    turn_of("9H 9C 2D 4S KC 7D"),
    turn_of("8D 7H 9H 2C AS KS"),
    turn_of("AS 2H 4C TH QD 3S"),
    turn_of("4C 7D KC 2H 9S 5H"),
    turn_of("TD 3S 8C TH 6H AC"),
    turn_of("5H 6C JS 6D 3C QS"),
    turn_of("QC QD 2C QH AC 7C"),
    turn_of("2S 5D KH 8C 2H 9D"),
)
"""No two mistakes give the same outputs for these. Posted messages show them, so they stay."""


def mistakes_behind(outputs: Sequence[tuple[Turn, object]]) -> list[Mistake[Turn]]:
    """Under the judge's rules."""
    return explaining(MISTAKES, outputs, lambda _, output: output)
