"""The words for the card-flipping puzzle."""

from bot.locales import listing
from bot.render.pictures import FlipPicture
from bot.ui.reply import Reply, Tone, count
from solvers.flip.solve import Row, Solution

MAX_PICTURED = 24
MAX_LISTED = 1000
"""The most cards that a reply names one by one: as many as the judge allows."""


def solution(result: Solution) -> Reply:
    row = result.row
    blocked = (
        f"**{number}** is on both sides of card {place + 1}, so it always shows."
        for number, place in result.blockers[:MAX_LISTED]
    )
    reason = [_what_to_flip(result), *blocked]
    unlisted = len(result.blockers) - MAX_LISTED
    if unlisted > 0:
        reason.append(f"The same holds for {count(unlisted, 'more number')}.")
    smaller_numbers = result.answer - 1
    if smaller_numbers > len(result.blockers):
        if result.blockers:
            reason.append("No other smaller number is on any card.")
        else:
            reason.append("No smaller number is on any card.")
    return Reply(
        str(result.answer),
        tuple(reason),
        FlipPicture.solved(result) if len(row.fronts) <= MAX_PICTURED else None,
        (f"Read as fronts {list(row.fronts)}, backs {list(row.backs)}",),
        Tone.YES if result.answer else Tone.NO,
    )


def _what_to_flip(result: Solution) -> str:
    answer, flips = result.answer, result.flips
    if not answer:
        return "No number can be made good: each is on both sides of some card."
    if not flips:
        place = result.row.backs.index(answer)
        return (
            f"Flip nothing: {answer} is already face down on card {place + 1}, and face up on none."
        )
    if len(flips) > MAX_LISTED:
        return f"Flip **all {len(flips):,} cards that show {answer}**. Then it is face up on none."
    places = listing(str(place + 1) for place in flips)
    if len(flips) == 1:
        return f"Flip **card {places}**. Then {answer} is face down there, and face up on no card."
    return f"Flip **cards {places}**. Then {answer} is face down there, and face up on no card."


def cards_read(row: Row) -> list[str]:
    return [f"**Fronts:** {list(row.fronts)}", f"**Backs:** {list(row.backs)}"]
