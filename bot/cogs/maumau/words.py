"""The words for "may I play?"."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.cogs.maumau.rule_words import effects, title
from bot.locales import _, listing, ngettext, say
from bot.render.pictures import HandPicture, with_demands
from bot.ui.reply import Reply, Tone
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary, name, one, short, word
from solvers.maumau.questions import checks_by_game, checks_by_missing_fact
from solvers.maumau.rules import BASIC, Owner, Rules
from solvers.maumau.solve import Check, Position, Reason, check
from solvers.maumau.strategy import Motive, advise
from solvers.messages import Message

AS_TEXT = "\ufe0e"
"""Asks for the plain suit sign. As an emoji, a black suit vanishes on a dark theme."""

_MOST_CARDS_IN_A_HEADLINE = 4
_PLAIN_MATCHES = (Reason.SAME_RANK, Reason.SAME_SUIT, Reason.WISHED_SUIT)
_MOTIVES = {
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


def verdict(result: Check) -> Reply:
    """YES or NO. If a wish or a penalty was left unsaid, it counts as none."""
    reply = _explained(result, yes_or_no(result), _advice(result) or _what_to_draw(result))
    if others := [each for each in checks_by_game(result) if each.answer != result.answer]:
        elsewhere = " ".join(map(_elsewhere, others))
        return replace(reply, reason=(elsewhere, *reply.reason), tone=Tone.NEUTRAL)
    return with_judges_answer(reply, result)


def instruction(result: Check) -> Reply:
    """Opens with what to do, which is true whichever way the question was put."""
    return _explained(result, what_to_do(result), _advice(result))


def yes_or_no(result: Check) -> str:
    """The judge's own output is the same in every language."""
    if result.position.rules == BASIC and result.turn.is_in_codes:
        return "YES" if result.answer else "NO"
    return _("YES") if result.answer else _("NO")


def what_to_do(result: Check) -> str:
    position, playable = result.position, list(dict.fromkeys(result.playable))
    if len(playable) > _MOST_CARDS_IN_A_HEADLINE:
        return _("You can play any of {count} cards", count=len(playable))
    if playable:
        names = (cards([card], result.vocabulary) for card in playable)
        return _("You can play {cards}", cards=listing(names, "or"))
    if Reason.NOT_AS_LAST_CARD in result.reasons:
        return _("You may not finish on that card, so you have to draw")
    if _may_owe_a_penalty(result) or (position.rules.draw_until_fits and not position.penalty):
        return _("Nothing fits: you have to draw")
    return ngettext(
        "Nothing fits: draw a card", "Nothing fits: draw {count} cards", position.penalty or 1
    )


def with_judges_answer(reply: Reply, result: Check) -> Reply:
    """A student whose codes meet saved rules must not take their answer for the judge's."""
    turn, owner = result.turn, result.position.rules.owner
    if not (owner and turn.is_in_codes) or turn.wish or turn.penalty:
        return reply
    judged = check(replace(turn, rules=BASIC))
    if all(each.answer == judged.answer for each in checks_by_missing_fact(result) or [result]):
        return reply
    if owner is Owner.USER:
        headline = _("{answer} under your house rules", answer=reply.headline)
    else:
        headline = _("{answer} under this server's house rules", answer=reply.headline)
    judges = _(
        "The Codeforces judge's answer is {answer}, since it has no special cards.",
        answer=yes_or_no(judged),
    )
    footer = reply.footer[1:]  # its first line names the rules, as the headline now does
    return replace(reply, headline=headline, reason=(judges, *reply.reason), footer=footer)


def with_cards(reply: Reply, result: Check, *, is_decided: bool) -> Reply:
    """Add the picture, which raises the playable cards once that `is_decided`."""
    raised = frozenset(result.playable) if is_decided else None
    hand, vocabulary = result.hand, result.vocabulary
    picture = HandPicture(result.position, hand, raised, vocabulary, result.turn.top_has_suit)
    table, held = table_card(result), cards(hand, vocabulary)
    read_as = _("Read as table {table}; hand {hand}", table=table, hand=held)
    return replace(reply, picture=picture, read_as=read_as)


def cards_read(result: Check) -> list[str]:
    return [
        _("**Table:** {top}", top=table_card(result)),
        _("**Hand:** {cards}", cards=cards(result.hand, result.vocabulary)),
    ]


def table_card(result: Check) -> str:
    position, vocabulary = result.position, result.vocabulary
    if result.turn.top_has_suit:
        return situation(position, vocabulary)
    return with_demands(word(position.top.rank, vocabulary), position, vocabulary)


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
    return " ".join(say(short(card)) + AS_TEXT for card in hand)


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


def _explained(result: Check, headline: str, advice: str) -> Reply:
    position, vocabulary = result.position, result.vocabulary
    lines = reasons(position, result.hand, vocabulary)
    if not (result.answer or Reason.NOT_AS_LAST_CARD in result.reasons):
        lines.insert(0, _what_is_missing(position, vocabulary))
    if position.rules != BASIC:  # the judge asks only whether a card fits
        lines += (*_effects(result), advice)
    tone = Tone.YES if result.answer else Tone.NO
    reply = Reply(headline, tuple(filter(None, lines)), footer=tuple(_notes(result)), tone=tone)
    return with_cards(reply, result, is_decided=True)


def _advice(result: Check) -> str:
    """Empty where there is nothing to choose."""
    position, vocabulary = result.position, result.vocabulary
    if position.rules == BASIC or (advice := advise(position, result.hand)) is None:
        return ""
    card, wish = advice.play
    played, motive = cards([card], vocabulary), say(_MOTIVES.get(advice.motive, ""))
    if wish:
        suit = word(wish, vocabulary)
        move = _("I would play **{card}** and wish for {suit}.", card=played, suit=suit)
    else:
        move = _("I would play **{card}**.", card=played)
    return f"{move} {motive}".rstrip() if wish or motive else ""


def _what_to_draw(result: Check) -> str:
    position = result.position
    if result.answer:
        return ""
    if position.penalty and position.rules.play_after_penalty:
        return ngettext(
            "So draw {count} card, and then take your turn.",
            "So draw {count} cards, and then take your turn.",
            position.penalty,
        )
    if position.penalty:
        return ngettext("So draw {count} card.", "So draw {count} cards.", position.penalty)
    if _may_owe_a_penalty(result):
        return _("So you have to draw.")
    if position.rules.draw_until_fits:
        return _("So draw until a card fits.")
    return _("So draw a card.")


def _may_owe_a_penalty(result: Check) -> bool:
    turn = result.turn
    return turn.penalty is None and turn.top.rank in result.position.rules.penalty_ranks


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
    games = checks_by_game(result)
    if rules != BASIC or any(
        g.playable != result.playable or checks_by_missing_fact(g) for g in games
    ):
        yield title(rules)
    if checks_by_missing_fact(result):
        if position.top.rank is rules.wild:
            yield _("No wish was given, so the table card's own suit counts.")
        else:
            yield _("No penalty was given, so it counts as drawn already.")
    seen = dict.fromkeys((position.top, *result.hand))
    if foreign := [card for card in seen if card.rank < rules.lowest]:
        yield _(
            "The usual {size}-card deck has no {cards}.",
            size=len(rules.deck),
            cards=cards(foreign, vocabulary),
        )
