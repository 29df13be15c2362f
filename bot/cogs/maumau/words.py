"""The words for "may I play?"."""

from collections.abc import Iterable, Iterator

from bot.cogs.maumau.rule_words import effects, title
from bot.locales import listing
from bot.render.pictures import HandPicture, demands
from bot.ui.reply import Reply, Tone
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary, name, one, word
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Check, Position, Reason, other_answers
from solvers.maumau.strategy import Motive, advise

_PLAIN_MATCHES = (Reason.SAME_RANK, Reason.SAME_SUIT, Reason.WISHED_SUIT)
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
    position, vocabulary = result.position, result.vocabulary
    lines = reasons(position, result.hand, vocabulary)
    if not result.answer:
        lines.insert(0, _what_is_missing(position, vocabulary))
    if position.rules != BASIC:  # the judge asks only whether a card fits
        lines += (*_effects(result), _advice(result))
    tone = Tone.YES if result.answer else Tone.NO
    if others := other_answers(result):
        tone = Tone.NEUTRAL
        lines.insert(0, " ".join(_elsewhere(other) for other in others))
    table, hand = situation(position, vocabulary), cards(result.hand, vocabulary)
    return Reply(
        "YES" if result.answer else "NO",
        tuple(lines),
        HandPicture(position, result.hand, frozenset(result.playable), vocabulary),
        (f"Read as table {table}; hand {hand}", " ".join(_notes(result))),
        tone,
    )


def cards_read(result: Check) -> list[str]:
    return [
        f"**Table:** {situation(result.position, result.vocabulary)}",
        f"**Hand:** {cards(result.hand, result.vocabulary)}",
    ]


def worked_example(rules: Rules) -> Reply:
    """A hand on a plain card, or where the rules have a wild one, on that with a wish."""
    rank, other, third = [each for each in reversed(Rank) if each not in rules.special][:3]
    top = PlayingCard(rules.wild or rank, Suit.HEARTS)
    wish = Suit.SPADES if rules.wild else None
    hand = (
        PlayingCard(top.rank, Suit.CLUBS),
        PlayingCard(other, Suit.HEARTS),
        PlayingCard(third, Suit.SPADES),
        PlayingCard(other, Suit.DIAMONDS),
    )
    position = Position(top, rules, wish)
    playable = frozenset(card for card in hand if position.judge(card).allows)
    lines = (f"For example, on **{situation(position)}**:", *reasons(position, hand))
    return Reply(rules.title, lines, HandPicture(position, hand, playable))


def cards(
    hand: Iterable[PlayingCard], vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> str:
    if vocabulary:
        return ", ".join(name(card, vocabulary) for card in hand)
    # The selector asks for the plain suit sign; as an emoji, a black suit vanishes on a dark theme.
    return " ".join(f"{card.short}\ufe0e" for card in hand)


def situation(position: Position, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    return cards([position.top], vocabulary) + demands(position, vocabulary)


def reasons(
    position: Position,
    hand: Iterable[PlayingCard],
    vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH,
) -> list[str]:
    """A line for the cards that share a reason, those that may be played first."""
    judged = {card: position.judge(card) for card in hand}
    lines = []
    for reason in Reason:
        group = [card for card in judged if judged[card] is reason]
        if group:
            mark = "✓" if reason.allows else "✗"
            lines.append(
                f"{mark} **{cards(group, vocabulary)}**: {why(reason, position, vocabulary)}"
            )
    return lines


def why(
    reason: Reason, position: Position, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> str:
    rules, wanted = position.rules, position.wish or position.top.suit
    rank, suit = word(position.top.rank, vocabulary), word(wanted, vocabulary)
    a_rank, passed_on = one(position.top.rank, vocabulary), position.penalty + rules.penalty
    if reason is Reason.PENALTY_PENDING and not rules.stacking:
        return "no card answers a penalty"
    return {
        Reason.SAME_RANK: f"same rank ({rank})",
        Reason.SAME_SUIT: f"same suit ({suit})",
        Reason.WISHED_SUIT: f"the wished suit ({suit})",
        Reason.WILD: "wild, and you name a suit",
        Reason.STACKS_PENALTY: f"passes the penalty on, as {passed_on} cards",
        Reason.NO_MATCH: f"neither {a_rank} nor {one(wanted, vocabulary)}",
        Reason.NOT_WISHED: f"not the wished suit ({suit})",
        Reason.WILD_ON_WILD: f"{a_rank} may not go on {a_rank}",
        Reason.PENALTY_PENDING: f"only {a_rank} answers the penalty",
    }[reason]


def _advice(result: Check) -> str:
    position, vocabulary = result.position, result.vocabulary
    advice = advise(position, result.hand)
    if advice is None:
        return f"So draw {position.penalty} cards." if position.penalty else "So draw a card."
    card, wish = advice.play
    played, motive = cards([card], vocabulary), _MOTIVES[advice.motive]
    if wish:
        return f"I would play **{played}** and wish for {word(wish, vocabulary)}: {motive}."
    return f"I would play **{played}**: {motive}."


def _what_is_missing(position: Position, vocabulary: PlayingVocabulary) -> str:
    top, rules = position.top, position.rules
    if position.penalty:
        return f"A penalty of {position.penalty} cards is pending."
    wanted: list[Rank | Suit] = [position.wish or top.suit]
    if top.rank is not rules.wild:
        wanted.insert(0, top.rank)
    if rules.wild and (top.rank is not rules.wild or rules.wild_on_wild):
        wanted.append(rules.wild)
    return f"You need {listing((one(each, vocabulary) for each in wanted), 'or')}."


def _effects(result: Check) -> list[str]:
    """What the playable cards would do, unless their reason says it already."""
    pairs = zip(result.hand, result.reasons, strict=True)
    ranks = {card.rank for card, reason in pairs if reason in _PLAIN_MATCHES}
    known = effects(result.position.rules, result.vocabulary)
    return [sentence for rank, sentence in known.items() if rank in ranks]


def _elsewhere(other: Check) -> str:
    """Only its wild card can make a real game answer otherwise than the judge."""
    rules = other.position.rules
    assert rules.wild is not None
    game, a_wild = rules.title, one(rules.wild, other.vocabulary)
    if other.answer:
        return f"It would be YES under {game} rules, where {a_wild} is wild."
    return f"It would be NO under {game} rules, where {a_wild} may not go on {a_wild}."


def _notes(result: Check) -> Iterator[str]:
    position, rules, vocabulary = result.position, result.position.rules, result.vocabulary
    yield f"{title(rules)}."
    if position.top.rank is rules.wild and not position.wish:
        yield "No wish was given, so the table card's own suit counts."
    if position.top.rank is rules.draw_two and not position.penalty:
        yield "No penalty was given, so it counts as drawn already."
    seen = dict.fromkeys((position.top, *result.hand))
    if foreign := [card for card in seen if card.rank < rules.lowest]:
        yield f"The usual {len(rules.deck)}-card deck has no {cards(foreign, vocabulary)}."
    if other_answers(result):
        yield "`/maumau rules` saves the rules of your own table."
