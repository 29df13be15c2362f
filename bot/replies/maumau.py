"""The words for "may I play?"."""

from collections.abc import Iterable

from bot.replies.pictures import HandPicture, demands
from bot.replies.reply import Reply, Tone
from solvers.errors import listing
from solvers.maumau.cards import Card
from solvers.maumau.solve import Check, Position, Reason
from solvers.maumau.strategy import Advice, Motive, advise

_MOTIVES = {
    Motive.ONLY_CARD: "it is the only card that fits",
    Motive.NO_DIFFERENCE: "it is as good as any other",
    Motive.SAVES_WILD: "that saves the wild card for when nothing fits",
    Motive.USES_WILD: "a wild card is better spent now than left over",
    Motive.KEEPS_OPTIONS: "that leaves the best chance to play again next turn",
    Motive.HARD_TO_FOLLOW: "it is the hardest for the next player to follow",
    Motive.SKIPS: "the next player then misses a turn",
    Motive.SAVES_SKIP: "that saves the skip for when it can be followed up",
    Motive.ATTACKS: "the next player then has to draw",
    Motive.SAVES_ATTACK: "that saves the draw-two as a defence",
}


def check(result: Check) -> Reply:
    position = result.position
    by_reason: dict[Reason, dict[Card, None]] = {}
    for card, reason in zip(result.hand, result.reasons, strict=True):
        by_reason.setdefault(reason, {})[card] = None

    lines = [
        f"**{cards(group)}**: {why(reason, position)}"
        for reason, group in sorted(by_reason.items(), key=lambda item: item[0].value)
        if reason.allows or reason is Reason.WILD_ON_WILD
    ]
    if not result.answer:
        lines.insert(0, _what_is_missing(position))
    elif position.rules.skip:
        lines += _effects(result)
    if advice := advise(position, result.hand):
        lines.append(_advice(advice))
    return Reply(
        "YES" if result.answer else "NO",
        tuple(lines),
        HandPicture(position, result.hand, frozenset(result.playable)),
        (f"Read as table {situation(position)}; hand {cards(result.hand)}", *_notes(result)),
        Tone.YES if result.answer else Tone.NO,
    )


def cards(hand: Iterable[Card]) -> str:
    # The selector asks for the plain suit sign; as an emoji, a black suit vanishes on a dark theme.
    return " ".join(f"{card.short}\ufe0e" for card in hand)


def situation(position: Position) -> str:
    return cards([position.top]) + demands(position)


def why(reason: Reason, position: Position) -> str:
    rank, suit = position.top.rank.label, (position.wish or position.top.suit).label
    return {
        Reason.SAME_RANK: f"same rank ({rank})",
        Reason.SAME_SUIT: f"same suit ({suit})",
        Reason.WISHED_SUIT: f"the wished suit ({suit})",
        Reason.WILD: "wild, and you name a suit",
        Reason.STACKS_PENALTY: f"passes the penalty on, as {position.penalty + 2} cards",
        Reason.NO_MATCH: f"neither {_a(rank)} nor {suit}",
        Reason.NOT_WISHED: f"not the wished suit ({suit})",
        Reason.WILD_ON_WILD: f"{_a(rank)} may not go on {_a(rank)}",
        Reason.PENALTY_PENDING: f"only {_a(rank)} answers the penalty",
    }[reason]


def _advice(advice: Advice) -> str:
    card, wish = advice.play
    wishing = f" and wish for {wish.label}" if wish else ""
    return f"I would play **{cards([card])}**{wishing}: {_MOTIVES[advice.motive]}."


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'ae' else 'a'} {noun}"


def _what_is_missing(position: Position) -> str:
    top, rules = position.top, position.rules
    if position.penalty:
        return f"Only {_a(top.rank.label)} passes the penalty on, so draw {position.penalty} cards."
    wanted = [_a((position.wish or top.suit).label.removesuffix("s"))]
    if top.rank is not rules.wild:
        wanted.insert(0, _a(top.rank.label))
    if rules.wild and (top.rank is not rules.wild or rules.wild_on_wild):
        wanted.append(_a(rules.wild.label))
    return f"You need {listing(wanted, 'or')}. Draw a card."


def _effects(result: Check) -> list[str]:
    rules, ranks = result.position.rules, {card.rank for card in result.playable}
    effects = ((rules.draw_two, "draw two"), (rules.skip, "miss a turn"))
    return [
        f"{_a(rank.label).capitalize()} makes the next player {effect}."
        for rank, effect in effects
        if rank and rank in ranks and not result.position.penalty
    ]


def _notes(result: Check) -> list[str]:
    position, rules = result.position, result.position.rules
    notes = [f"{rules.title} rules."]
    if position.top.rank is rules.wild and not position.wish:
        notes.append("No wish was given, so the table card's own suit counts.")
    if position.top.rank is rules.draw_two and not position.penalty:
        notes.append("No penalty was given, so it counts as drawn already.")
    if foreign := [
        card for card in dict.fromkeys((position.top, *result.hand)) if card not in rules.deck
    ]:
        notes.append(f"The usual {len(rules.deck)}-card deck has no {cards(foreign)}.")
    return [" ".join(notes)]
