"""The words for "may I play?"."""

from collections.abc import Iterable, Iterator

from bot.cogs.maumau.rule_words import effects, no_finishing, title
from bot.locales import _, listing, ngettext, say
from bot.render.pictures import HandPicture, with_demands
from bot.ui.reply import Reply, Tone
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary, name, one, short, word
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Check, Position, Reason, other_answers
from solvers.maumau.strategy import Motive, advise
from solvers.messages import Message

_PLAIN_MATCHES = (Reason.SAME_RANK, Reason.SAME_SUIT, Reason.WISHED_SUIT)
_MOTIVES = {
    Motive.ONLY_CARD: Message("It is the only card that fits."),
    Motive.NO_DIFFERENCE: Message("It is as good as any other."),
    Motive.SAVES_WILD: Message("That saves the wild card for when nothing fits."),
    Motive.USES_WILD: Message("A wild card is better spent now than left over."),
    Motive.KEEPS_OPTIONS: Message("That leaves the best chance to play again next turn."),
    Motive.HARD_TO_FOLLOW: Message("It is the hardest for the next player to follow."),
    Motive.SKIPS: Message("The next player then misses a turn."),
    Motive.PLAYS_AGAIN: Message("You then play again."),
    Motive.SAVES_SKIP: Message("That saves a special card for when it can be followed up."),
    Motive.ATTACKS: Message("The next player then has to draw."),
    Motive.SAVES_ATTACK: Message("That saves a card that makes others draw for later."),
    Motive.KEEPS_LAST_CARD: Message("That leaves a card on which you may finish."),
}


def check(result: Check) -> Reply:
    position, vocabulary = result.position, result.vocabulary
    lines = reasons(position, result.hand, vocabulary)
    if Reason.NOT_AS_LAST_CARD in result.reasons:
        lines.insert(0, no_finishing(result.hand[0].rank, vocabulary))
    elif not result.answer:
        lines.insert(0, _what_is_missing(position, vocabulary))
    if position.rules != BASIC:  # the judge asks only whether a card fits
        lines += (*_effects(result), _advice(result))
    tone = Tone.YES if result.answer else Tone.NO
    if others := other_answers(result):
        tone = Tone.NEUTRAL
        lines.insert(0, " ".join(_elsewhere(other) for other in others))
    table, hand = situation(position, vocabulary), cards(result.hand, vocabulary)
    return Reply(
        _verdict(result),
        tuple(lines),
        HandPicture(position, result.hand, frozenset(result.playable), vocabulary),
        (_("Read as table {table}; hand {hand}", table=table, hand=hand), " ".join(_notes(result))),
        tone,
    )


def cards_read(result: Check) -> list[str]:
    return [
        _("**Table:** {top}", top=situation(result.position, result.vocabulary)),
        _("**Hand:** {cards}", cards=cards(result.hand, result.vocabulary)),
    ]


def worked_example(rules: Rules) -> Reply:
    """A hand on a plain card, or where the rules have a wild one, on that with a wish."""
    ranks = [each for each in reversed(rules.ranks) if each is not rules.wild]
    rank, other, third = sorted(ranks, key=lambda each: each in rules.special)[:3]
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
    lines = (_("For example, on **{top}**:", top=situation(position)), *reasons(position, hand))
    return Reply(say(rules.title), lines, HandPicture(position, hand, playable))


def cards(
    hand: Iterable[PlayingCard], vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> str:
    if vocabulary:
        return ", ".join(say(name(card, vocabulary)) for card in hand)
    # The selector asks for the plain suit sign; as an emoji, a black suit vanishes on a dark theme.
    return " ".join(say(short(card)) + "\ufe0e" for card in hand)


def situation(position: Position, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    return with_demands(cards([position.top], vocabulary), position, vocabulary)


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
    a_rank = one(position.top.rank, vocabulary)
    match reason:
        case Reason.SAME_RANK:
            return _("same rank ({rank})", rank=rank)
        case Reason.SAME_SUIT:
            return _("same suit ({suit})", suit=suit)
        case Reason.WISHED_SUIT:
            return _("the wished suit ({suit})", suit=suit)
        case Reason.WILD:
            return _("wild, and you name a suit")
        case Reason.STACKS_PENALTY:
            passed_on = position.penalty + rules.penalty(position.top.rank)
            return _("passes the penalty on, as {penalty} cards", penalty=passed_on)
        case Reason.NO_MATCH:
            return _("neither {a_rank} nor {a_suit}", a_rank=a_rank, a_suit=one(wanted, vocabulary))
        case Reason.NOT_WISHED:
            return _("not the wished suit ({suit})", suit=suit)
        case Reason.WILD_ON_WILD:
            return _("{a_rank} may not go on {a_rank}", a_rank=a_rank)
        case Reason.PENALTY_PENDING if rules.stacking:
            return _("only {a_rank} answers the penalty", a_rank=a_rank)
        case Reason.PENALTY_PENDING:
            return _("no card answers a penalty")
        case Reason.NOT_AS_LAST_CARD:
            return _("fits, but may not be played as your last card")


def _verdict(result: Check) -> str:
    """The judge's own output, in every language, unless the rules or the words are a table's."""
    if result.position.rules == BASIC and not result.vocabulary:
        return "YES" if result.answer else "NO"
    return _("YES") if result.answer else _("NO")


def _advice(result: Check) -> str:
    position, vocabulary = result.position, result.vocabulary
    advice = advise(position, result.hand)
    if advice is None:
        return _what_to_draw(position)
    card, wish = advice.play
    played = cards([card], vocabulary)
    if wish:
        suit = word(wish, vocabulary)
        move = _("I would play **{card}** and wish for {suit}.", card=played, suit=suit)
    else:
        move = _("I would play **{card}**.", card=played)
    return f"{move} {say(_MOTIVES[advice.motive])}"


def _what_to_draw(position: Position) -> str:
    if position.penalty and position.rules.play_after_penalty:
        return ngettext(
            "So draw {count} card, and then take your turn.",
            "So draw {count} cards, and then take your turn.",
            position.penalty,
        )
    if position.penalty:
        return ngettext("So draw {count} card.", "So draw {count} cards.", position.penalty)
    if position.rules.draw_until_fits:
        return _("So draw until a card fits.")
    return _("So draw a card.")


def _what_is_missing(position: Position, vocabulary: PlayingVocabulary) -> str:
    top, rules = position.top, position.rules
    if position.penalty:
        return ngettext(
            "A penalty of {count} card is pending.",
            "A penalty of {count} cards is pending.",
            position.penalty,
        )
    wanted: list[Rank | Suit] = [position.wish or top.suit]
    if top.rank is not rules.wild:
        wanted.insert(0, top.rank)
    if rules.wild and (top.rank is not rules.wild or rules.wild_on_wild):
        wanted.append(rules.wild)
    return _("You need {cards}.", cards=listing((one(each, vocabulary) for each in wanted), "or"))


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
        return _(
            "It would be YES under {game} rules, where {a_rank} is wild.", game=game, a_rank=a_wild
        )
    return _(
        "It would be NO under {game} rules, where {a_rank} may not go on {a_rank}.",
        game=game,
        a_rank=a_wild,
    )


def _notes(result: Check) -> Iterator[str]:
    position, rules, vocabulary = result.position, result.position.rules, result.vocabulary
    yield f"{title(rules)}."
    if position.top.rank is rules.wild and not position.wish:
        yield _("No wish was given, so the table card's own suit counts.")
    if rules.penalty(position.top.rank) and not position.penalty:
        yield _("No penalty was given, so it counts as drawn already.")
    seen = dict.fromkeys((position.top, *result.hand))
    if foreign := [card for card in seen if card.rank < rules.lowest]:
        yield _(
            "The usual {size}-card deck has no {cards}.",
            size=len(rules.deck),
            cards=cards(foreign, vocabulary),
        )
    if other_answers(result):
        yield _("`/maumau rules` saves the rules of your own table.")
