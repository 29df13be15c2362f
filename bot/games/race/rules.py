"""The rules of each way to race, with a worked example."""

from bot.cogs.sets import rule_words as set_rules
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply
from solvers.sets.cards import Card
from solvers.sets.modes import JUNIOR, Mode
from solvers.sets.names import name
from solvers.sets.solve import third_card

SUMMARIES = {
    "classic": "find sets among 12 cards, until all 81 are gone",
    "junior": "for beginners, with 9 cards that are all solid",
    "puzzle": "find all six sets in 12 cards that stay",
    "chain": "each set has to use one card of the set before",
    "ultra": "find two pairs that the same card would complete",
}


def of_race(mode: Mode) -> Reply:
    how = (
        f"Tap the letters of {mode.claim_size} cards to claim them. A wrong claim makes you wait "
        f"{mode.lockout:g} s, and whoever has the most sets wins."
    )
    return explained(f"The rules of {mode.name}", mode, how)


def explained(headline: str, mode: Mode, how_to_play: str) -> Reply:
    if mode.chained:
        lines, picture = _chain()
    elif mode.claim_size == 4:
        lines, picture = _ultra()
    else:
        lines, picture = set_rules.worked_example(all_solid=mode is JUNIOR)
    if mode.fixed:
        how_to_play = f"There are six sets, and a card can be in several of them. {how_to_play}"
    reason = (set_rules.WHAT_A_SET_IS, *lines, how_to_play)
    return Reply(headline, reason, picture, ("`/learn` has practice questions.",))


def _chain() -> tuple[tuple[str, ...], SetPicture]:
    found, missed = set_rules.example()
    link, other = found[0], Card.of((0, 1, 2, 2))
    lines = (
        "The first set is free. It then stays on show as X, Y and Z, and the next set has to use "
        "exactly one of those, with two cards of the table.",
        f"✓ **X, A and B** go on with the chain. {set_rules.why_a_set(found)}",
        f"✗ **X, A and C** do not. {set_rules.what_fails(missed)}",
    )
    return lines, SetPicture(
        (*found[1:], missed[-1]),
        framed=frozenset({0, 3, 4}),
        links=(link, other, third_card(link, other)),
        captions=("The set before", "The table"),
    )


def _ultra() -> tuple[tuple[str, ...], SetPicture]:
    (*pair, needed), missed = set_rules.example()
    other = Card.of((0, 1, 2, 2))
    partner, near = third_card(other, needed), third_card(other, missed[-1])
    lines = (
        "Here you claim four cards: two pairs that the same card would make into sets. That card "
        "need not be on the table.",
        f"✓ **A and B** need {name(needed)}, and so do **D and E**.",
        f"✗ **G and H** need {name(third_card(other, near))}, so they don't go with A and B.",
    )
    return lines, SetPicture(
        (*pair, needed, other, partner, needed, other, near, third_card(other, near)),
        framed=frozenset({2, 5}),
        captions=("A pair, and the card that it needs", "The same card: a claim", "Another card"),
    )
