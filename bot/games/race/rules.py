"""The rules of each way to race, with a worked example."""

from bot.cogs.sets import rule_words as set_rules
from bot.games.race.words import MODE_NAMES
from bot.locales import _, pgettext, say
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply
from solvers.sets.cards import Card
from solvers.sets.modes import JUNIOR, Mode
from solvers.sets.names import name
from solvers.sets.solve import third_card


def of_race(mode: Mode) -> Reply:
    how = _(
        "Tap the letters of {cards} cards to claim them. A wrong claim makes you wait "
        "{seconds:g} s, and whoever has the most sets wins.",
        cards=mode.claim_size,
        seconds=mode.lockout,
    )
    return explained(_("The rules of {mode}", mode=MODE_NAMES[mode.name]), mode, how)


def explained(headline: str, mode: Mode, how_to_play: str) -> Reply:
    if mode.chained:
        lines, picture = _chain()
    elif mode.claim_size == 4:
        lines, picture = _ultra()
    else:
        lines, picture = set_rules.worked_example(all_solid=mode is JUNIOR)
    if mode.fixed:
        goal = _("There are six sets, and a card can be in several of them.")
        how_to_play = f"{goal} {how_to_play}"
    reason = (say(set_rules.WHAT_A_SET_IS), *lines, how_to_play)
    return Reply(headline, reason, picture, (_("`/learn` has practice questions."),))


def _chain() -> tuple[tuple[str, ...], SetPicture]:
    found, missed = set_rules.example()
    link, other = found[0], Card.of((0, 1, 2, 2))
    lines = (
        _(
            "The first set is free. It then stays on show as X, Y and Z, and the next set has to "
            "use exactly one of those, with two cards of the table."
        ),
        _("✓ **X, A and B** go on with the chain. {reason}", reason=set_rules.why_a_set(found)),
        _("✗ **X, A and C** do not. {reason}", reason=set_rules.what_fails(missed)),
    )
    return lines, SetPicture(
        (*found[1:], missed[-1]),
        framed=frozenset({0, 3, 4}),
        links=(link, other, third_card(link, other)),
        captions=(pgettext("picture", "The set before"), pgettext("picture", "The table")),
    )


def _ultra() -> tuple[tuple[str, ...], SetPicture]:
    (*pair, needed), missed = set_rules.example()
    other = Card.of((0, 1, 2, 2))
    partner, near = third_card(other, needed), third_card(other, missed[-1])
    lines = (
        _(
            "Here you claim four cards: two pairs that the same card would make into sets. That "
            "card need not be on the table."
        ),
        _("✓ **A and B** need {card}, and so do **D and E**.", card=name(needed)),
        _(
            "✗ **G and H** need {card}, so they don't go with A and B.",
            card=name(third_card(other, near)),
        ),
    )
    return lines, SetPicture(
        (*pair, needed, other, partner, needed, other, near, third_card(other, near)),
        framed=frozenset({2, 5}),
        captions=(
            pgettext("picture", "A pair, and the card that it needs"),
            pgettext("picture", "The same card: a claim"),
            pgettext("picture", "Another card: no claim"),
        ),
    )
