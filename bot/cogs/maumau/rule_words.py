"""A set of Mau-Mau rules in words. Every sentence is made from the value that the game obeys."""

from collections.abc import Iterator
from dataclasses import replace

from bot.ui.reply import Reply, Tone, count
from solvers.maumau.cards import Rank
from solvers.maumau.names import PlayingVocabulary, word
from solvers.maumau.rules import RULE_SETS, Owner, Rules, SavedRules

NO_HOUSE_RULES = "No house rules are saved for you or for this server. /maumau rules saves some."
RULES_UNKNOWN = "My database does not answer, so I could not look for house rules."

_REMOVED = {
    Owner.USER: "Your house rules are removed",
    Owner.SERVER: "This server's house rules are removed",
}
_NOTHING_TO_REMOVE = {
    Owner.USER: "You have no house rules to remove",
    Owner.SERVER: "This server has no house rules to remove",
}


def title(rules: Rules) -> str:
    """For whoever asks under them."""
    if rules.owner is Owner.USER:
        return f"Your house rules, based on {rules.base_title}"
    if rules.owner is Owner.SERVER:
        return f"This server's house rules, based on {rules.base_title}"
    return f"{rules.title} rules"


def title_at_a_table(rules: Rules) -> str:
    if rules.owner is Owner.USER:
        return f"The starter's house rules, based on {rules.base_title}"
    return title(rules)


def as_a_list(rules: Rules) -> list[str]:
    return [f"- {sentence}" for sentence in _explain(rules)]


def effects(
    rules: Rules, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> dict[Rank, str]:
    """What each special rank does."""
    if rules.wild_on_wild:
        wishing = "{a} {rank} is wild and names a suit, even on another {rank}."
    else:
        wishing = "{a} {rank} is wild and names a suit, but may not go on another {rank}."
    if rules.stacking:
        drawing = (
            "{a} {rank} makes the next player draw {penalty}, unless they play another {rank}, "
            "which passes it on with {penalty} more."
        )
    else:
        drawing = "{a} {rank} makes the next player draw {penalty}, and that cannot be passed on."
    sentences = [
        (rules.wild, wishing),
        (rules.draw_two, drawing),
        (rules.skip, "{a} {rank} makes the next player miss a turn."),
        (
            rules.reverse,
            "{a} {rank} reverses the order of play, which matters from three players on.",
        ),
    ]
    said = {}
    for rank, sentence in sentences:
        if rank:
            noun = word(rank, vocabulary)
            said[rank] = sentence.format(
                a=_article(noun).capitalize(), rank=noun, penalty=rules.penalty
            )
    return said


def overview(saved: SavedRules, *, is_in_a_server: bool) -> Reply:
    if saved.own or saved.server:
        return Reply("House rules", _lists(saved), footer=(_where_used(saved),))
    usual = "So checks use the basic rules, rank or suit, and games those of Mau-Mau."
    how = "Give `/maumau rules` a `base` and what your table does differently."
    if is_in_a_server:
        how += " With `server: True`, a manager sets the rules for everyone here."
    return Reply("No house rules are saved", (usual, how))


def saved(rules: Rules, now: SavedRules) -> Reply:
    footer = f"{_where_used(now)} Games that are open keep their rules."
    reason = (f"**{title(rules)}**", *as_a_list(rules))
    return Reply("Saved", reason, footer=(footer,), tone=Tone.YES)


def saved_already(saved: SavedRules, wanted: Rules) -> Reply:
    how = f"I changed nothing. To start afresh, use `/maumau rules base: {wanted.name}`."
    return Reply("House rules are saved already", (how, *_lists(saved)))


def removed(owner: Owner, now: SavedRules) -> Reply:
    return Reply(_REMOVED[owner], (_where_used(now),), tone=Tone.YES)


def nothing_to_remove(owner: Owner, now: SavedRules) -> Reply:
    return Reply(_NOTHING_TO_REMOVE[owner], (_where_used(now),))


def offering_to_share(reply: Reply) -> Reply:
    offer = "**Share my rules** makes your own house rules those of this server."
    return replace(reply, reason=(*reply.reason, "", offer))


def _explain(rules: Rules) -> Iterator[str]:
    yield "Match the rank or the suit, and be the first with no cards."
    yield from effects(rules).values()
    if rules.say_mau:
        yield f"Say Mau before your second-last card, or draw {rules.mau_penalty}."
    yield f"The deck has {len(rules.deck)} cards, from {rules.lowest.label} to ace."
    dealt = count(rules.dealt, "card")
    if rules.dealt_to_two != rules.dealt:
        yield f"Each player is dealt {dealt}, or {rules.dealt_to_two} if two play."
    elif rules.most_seats < RULE_SETS[rules.base].most_seats:
        yield f"Each player is dealt {dealt}, which leaves only {rules.most_seats} seats."
    else:
        yield f"Each player is dealt {dealt}."


def _article(noun: str) -> str:
    return "an" if noun[0] in "aeAEOU" else "a"


def _lists(saved: SavedRules) -> tuple[str, ...]:
    lines: list[str] = []
    for rules in (saved.own, saved.server):
        if rules:
            lines += (f"**{title(rules)}**", *as_a_list(rules))
    return tuple(lines)


def _where_used(saved: SavedRules) -> str:
    if saved.own and saved.server:
        return "Your checks use your rules, and the games that you open use the server's rules."
    if saved.own:
        return "Your checks and the games that you open use your rules."
    if saved.server:
        return "Your checks and the games that you open use the server's rules."
    return "Your checks use the basic rules, and the games that you open use those of Mau-Mau."
