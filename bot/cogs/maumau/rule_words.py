"""A set of Mau-Mau rules in words. Every sentence is made from the value that the game obeys."""

from collections.abc import Iterator
from dataclasses import replace

from bot.locales import _, ngettext
from bot.ui.reply import Reply, Tone
from solvers.maumau.cards import Rank
from solvers.maumau.names import PlayingVocabulary, one, word
from solvers.maumau.rules import BASIC, RULE_SETS, Owner, Rules, SavedRules
from solvers.messages import Message

NO_HOUSE_RULES = Message(
    "No house rules are saved for you or for this server. /maumau rules saves some."
)
RULES_UNKNOWN = Message("My database does not answer, so I could not look for house rules.")


def title(rules: Rules) -> str:
    """For whoever asks under them."""
    if rules.owner is Owner.USER:
        return _("Your house rules, based on {game}", game=rules.game)
    if rules.owner is Owner.SERVER:
        return _("This server's house rules, based on {game}", game=rules.game)
    if rules == BASIC:
        return _("Basic rules")
    return _("{game} rules", game=rules.game)


def title_at_a_table(rules: Rules) -> str:
    if rules.owner is Owner.USER:
        return _("The starter's house rules, based on {game}", game=rules.game)
    return title(rules)


def as_a_list(rules: Rules) -> list[str]:
    return [f"- {sentence}" for sentence in _explain(rules)]


def effects(
    rules: Rules, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> dict[Rank, str]:
    """What each special rank does."""
    said = {}
    if rank := rules.wild:
        said[rank] = _wishing(rules, one(rank, vocabulary), word(rank, vocabulary))
    if rank := rules.draw_two:
        said[rank] = _drawing(rules, one(rank, vocabulary), word(rank, vocabulary))
    if rank := rules.skip:
        said[rank] = _("{a_rank} makes the next player miss a turn.", a_rank=one(rank, vocabulary))
    if rank := rules.reverse:
        said[rank] = _(
            "{a_rank} reverses the order of play, which matters from three players on.",
            a_rank=one(rank, vocabulary),
        )
    return {rank: sentence[0].upper() + sentence[1:] for rank, sentence in said.items()}


def overview(saved: SavedRules, *, is_in_a_server: bool) -> Reply:
    if saved.own or saved.server:
        return Reply(_("House rules"), _lists(saved), footer=(_where_used(saved),))
    usual = _("So checks use the basic rules, rank or suit, and games those of Mau-Mau.")
    how = [_("Give `/maumau rules` a `base` and what your table does differently.")]
    if is_in_a_server:
        how.append(_("With `server: True`, a manager sets the rules for everyone here."))
    return Reply(_("No house rules are saved"), (usual, " ".join(how)))


def saved(rules: Rules, now: SavedRules) -> Reply:
    footer = " ".join((_where_used(now), _("Games that are open keep their rules.")))
    reason = (f"**{title(rules)}**", *as_a_list(rules))
    return Reply(_("Saved"), reason, footer=(footer,), tone=Tone.YES)


def saved_already(saved: SavedRules, wanted: Rules) -> Reply:
    how = _(
        "I changed nothing. To start afresh, use `/maumau rules base: {name}`.", name=wanted.name
    )
    return Reply(_("House rules are saved already"), (how, *_lists(saved)))


def removed(owner: Owner, now: SavedRules) -> Reply:
    if owner is Owner.USER:
        headline = _("Your house rules are removed")
    else:
        headline = _("This server's house rules are removed")
    return Reply(headline, (_where_used(now),), tone=Tone.YES)


def nothing_to_remove(owner: Owner, now: SavedRules) -> Reply:
    if owner is Owner.USER:
        headline = _("You have no house rules to remove")
    else:
        headline = _("This server has no house rules to remove")
    return Reply(headline, (_where_used(now),))


def offering_to_share(reply: Reply) -> Reply:
    offer = _("**Share my rules** makes your own house rules those of this server.")
    return replace(reply, reason=(*reply.reason, "", offer))


def _wishing(rules: Rules, a_rank: str, rank: str) -> str:
    if rules.wild_on_wild:
        return _(
            "{a_rank} is wild and names a suit, even on another {rank}.", a_rank=a_rank, rank=rank
        )
    return _(
        "{a_rank} is wild and names a suit, but may not go on another {rank}.",
        a_rank=a_rank,
        rank=rank,
    )


def _drawing(rules: Rules, a_rank: str, rank: str) -> str:
    if rules.stacking:
        return _(
            "{a_rank} makes the next player draw {penalty}, unless they play another {rank}, "
            "which passes it on with {penalty} more.",
            a_rank=a_rank,
            rank=rank,
            penalty=rules.penalty,
        )
    return _(
        "{a_rank} makes the next player draw {penalty}, and that cannot be passed on.",
        a_rank=a_rank,
        penalty=rules.penalty,
    )


def _explain(rules: Rules) -> Iterator[str]:
    yield _("Match the rank or the suit, and be the first with no cards.")
    yield from effects(rules).values()
    if rules.say_mau:
        yield _(
            "Say Mau before your second-last card, or draw {penalty}.", penalty=rules.mau_penalty
        )
    yield _(
        "The deck has {size} cards, from {lowest} to ace.",
        size=len(rules.deck),
        lowest=word(rules.lowest),
    )
    yield _dealing(rules)


def _dealing(rules: Rules) -> str:
    if rules.dealt_to_two != rules.dealt:
        return ngettext(
            "Each player is dealt {count} card, or {more} if two play.",
            "Each player is dealt {count} cards, or {more} if two play.",
            rules.dealt,
            more=rules.dealt_to_two,
        )
    if rules.most_seats < RULE_SETS[rules.base].most_seats:
        return ngettext(
            "Each player is dealt {count} card, which leaves only {seats} seats.",
            "Each player is dealt {count} cards, which leaves only {seats} seats.",
            rules.dealt,
            seats=rules.most_seats,
        )
    return ngettext(
        "Each player is dealt {count} card.", "Each player is dealt {count} cards.", rules.dealt
    )


def _lists(saved: SavedRules) -> tuple[str, ...]:
    lines: list[str] = []
    for rules in (saved.own, saved.server):
        if rules:
            lines += (f"**{title(rules)}**", *as_a_list(rules))
    return tuple(lines)


def _where_used(saved: SavedRules) -> str:
    if saved.own and saved.server:
        return _("Your checks use your rules, and the games that you open use the server's rules.")
    if saved.own:
        return _("Your checks and the games that you open use your rules.")
    if saved.server:
        return _("Your checks and the games that you open use the server's rules.")
    return _("Your checks use the basic rules, and the games that you open use those of Mau-Mau.")
