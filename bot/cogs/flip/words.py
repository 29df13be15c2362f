"""The words for the card-flipping puzzle."""

from dataclasses import replace

from bot.locales import _, listing, ngettext
from bot.render.pictures import FlipPicture
from bot.ui.reply import Reply, Tone
from solvers.flip.solve import Row, Solution

MAX_PICTURED = 24
MAX_LISTED = 1000
"""The most cards that a reply names one by one: as many as the judge allows."""


def solution(result: Solution) -> Reply:
    row = result.row
    blocked = (
        _(
            "**{number}** is on both sides of card {place}, so it always shows.",
            number=number,
            place=place + 1,
        )
        for number, place in result.blockers[:MAX_LISTED]
    )
    reason = [_what_to_flip(result), *blocked]
    unlisted = len(result.blockers) - MAX_LISTED
    if unlisted > 0:
        reason.append(
            ngettext(
                "The same holds for {count:,} more number.",
                "The same holds for {count:,} more numbers.",
                unlisted,
            )
        )
    smaller_numbers = result.answer - 1
    if smaller_numbers > len(result.blockers):
        if result.blockers:
            reason.append(_("No other smaller number is on any card."))
        else:
            reason.append(_("No smaller number is on any card."))
    read = _(
        "Read as fronts {fronts}, backs {backs}", fronts=list(row.fronts), backs=list(row.backs)
    )
    reply = Reply(str(result.answer), tuple(reason), tone=Tone.YES if result.answer else Tone.NO)
    if len(row.fronts) > MAX_PICTURED:
        return replace(reply, footer=(read,))
    return replace(reply, picture=FlipPicture.solved(result), read_as=read)


def _what_to_flip(result: Solution) -> str:
    answer, flips = result.answer, result.flips
    if not answer:
        return _("No number can be made good: each is on both sides of some card.")
    if not flips:
        return _(
            "Flip nothing: {answer} is already face down on card {place}, and face up on none.",
            answer=answer,
            place=result.row.backs.index(answer) + 1,
        )
    if len(flips) > MAX_LISTED:
        return ngettext(
            "Flip **the {count:,} card that shows {answer}**. Then it is face up on none.",
            "Flip **all {count:,} cards that show {answer}**. Then it is face up on none.",
            len(flips),
            answer=answer,
        )
    return ngettext(
        "Flip **card {places}**. Then {answer} is face down there, and face up on no card.",
        "Flip **cards {places}**. Then {answer} is face down there, and face up on no card.",
        len(flips),
        places=listing(str(place + 1) for place in flips),
        answer=answer,
    )


def cards_read(row: Row) -> list[str]:
    return [
        _("**Fronts:** {numbers}", numbers=list(row.fronts)),
        _("**Backs:** {numbers}", numbers=list(row.backs)),
    ]
