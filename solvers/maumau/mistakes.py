"""What solutions to "may I play?" usually get wrong, under the judge's rules."""

from itertools import takewhile

from solvers.maumau.cards import Rank
from solvers.maumau.solve import Turn, check
from solvers.messages import Message
from solvers.practice import Condition, Mistake


def _fits(turn: Turn) -> list[bool]:
    """For each card of the hand, whether it may be played."""
    return [reason.allows for reason in check(turn).reasons]


def _has_the_rank(turn: Turn) -> bool:
    return any(card.rank is turn.top.rank for card in turn.hand)


def _has_the_suit(turn: Turn) -> bool:
    return any(card.suit is turn.top.suit for card in turn.hand)


def _no_until_a_card_fits(turn: Turn) -> list[bool]:
    misses = list(takewhile(lambda fits: not fits, _fits(turn)))
    return [*misses, True] if any(_fits(turn)) else misses


def _yes_for_each_that_fits(turn: Turn) -> list[bool]:
    return [fits for fits in _fits(turn) if fits]


def _printed(verdicts: list[bool]) -> bool | list[bool]:
    """A single verdict is an answer like any other."""
    return verdicts[0] if len(verdicts) == 1 else verdicts


MISTAKES: list[Mistake[Turn]] = [
    Mistake(
        Message("never finding a card that fits"),
        Message(
            "Perhaps it wants both the rank and the suit, compares whole cards, reads the hand "
            "wrongly, or loses its result before it prints."
        ),
        [lambda _: False],
    ),
    Mistake(
        Message("finding a card that fits in every hand"),
        Message(
            "Perhaps a test is always true, as `card[0] == t[0] or t[1]` is. Or the table card "
            "may be compared with itself, or the result may start as YES."
        ),
        [lambda _: True],
    ),
    Mistake(
        Message("checking only the rank"),
        Message("The same suit is enough too. Check how the second characters are compared."),
        [_has_the_rank],
    ),
    Mistake(
        Message("checking only the suit"),
        Message("The same rank is enough too. Check how the first characters are compared."),
        [_has_the_suit],
    ),
    Mistake(
        Message("wanting both the rank and the suit in the hand"),
        Message("Either of them is enough. Perhaps two tests are joined with “and”."),
        [lambda turn: _has_the_rank(turn) and _has_the_suit(turn)],
    ),
    Mistake(
        Message("overlooking the first card"),
        Message("Perhaps a loop starts at index 1, or runs backwards and stops before index 0."),
        [lambda turn: any(_fits(turn)[1:])],
    ),
    Mistake(
        Message("overlooking the last card"),
        Message("Perhaps a loop ends one card too early."),
        [lambda turn: any(_fits(turn)[:-1])],
    ),
    Mistake(
        Message("stopping at the first card"),
        Message(
            "One card that does not fit proves nothing. Perhaps it answers NO inside the loop, or "
            "reads only one card of the hand."
        ),
        [lambda turn: any(_fits(turn)[:1])],
    ),
    Mistake(
        Message("letting the last card decide"),
        Message(
            "Perhaps a later card overwrites an earlier YES, or the test stands after the loop."
        ),
        [lambda turn: any(_fits(turn)[-1:])],
    ),
    Mistake(
        Message("wanting exactly one card to fit"),
        Message("Several cards may fit. Perhaps a count is compared with == 1."),
        [lambda turn: _fits(turn).count(True) == 1],
    ),
    Mistake(
        Message("wanting several cards to fit"),
        Message("One fitting card is enough for a YES."),
        [lambda turn: _fits(turn).count(True) > 1, lambda turn: all(_fits(turn))],
    ),
    Mistake(
        Message("taking a jack for wild"),
        Message("The judge has no special cards. A jack fits only by its rank or its suit."),
        [lambda turn: any(_fits(turn)) or any(card.rank is Rank.JACK for card in turn.hand)],
    ),
    Mistake(
        Message("swapping YES and NO"),
        Message("The answer is YES if some card fits, and NO if none does."),
        [lambda turn: not any(_fits(turn))],
    ),
    Mistake(
        Message("printing a verdict for each card"),
        Message("The judge wants one for the whole hand. Perhaps it prints inside the loop."),
        [
            lambda turn: _printed(_fits(turn)),
            lambda turn: _printed(_no_until_a_card_fits(turn)),
            lambda turn: _printed(_yes_for_each_that_fits(turn) or [False]),
        ],
    ),
    Mistake(
        Message("printing NO after a YES"),
        Message("Perhaps it only leaves the loop where it should end the program."),
        [
            lambda turn: _printed([*_yes_for_each_that_fits(turn), False]),
            lambda turn: _printed([*_yes_for_each_that_fits(turn)[:1], False]),
        ],
    ),
]

CONDITIONS: list[Condition[Turn]] = [
    Condition(Message("It is wrong only where the answer is YES."), lambda turn: any(_fits(turn))),
    Condition(
        Message("It is wrong only where the answer is NO."), lambda turn: not any(_fits(turn))
    ),
    Condition(
        Message("It is wrong only where nothing but the rank fits."),
        lambda turn: _has_the_rank(turn) and not _has_the_suit(turn),
    ),
    Condition(
        Message("It is wrong only where nothing but the suit fits."),
        lambda turn: _has_the_suit(turn) and not _has_the_rank(turn),
    ),
    Condition(
        Message("It is wrong only where exactly one card fits."),
        lambda turn: _fits(turn).count(True) == 1,
    ),
    Condition(
        Message("It is wrong only where several cards fit."),
        lambda turn: _fits(turn).count(True) > 1,
    ),
]
