"""A set of Mau-Mau rules in words. Every sentence is made from the value that the game obeys."""

from collections.abc import Iterator

from bot.ui.reply import Reply, Tone, count
from solvers.maumau.cards import Rank, Suit
from solvers.maumau.names import Vocabulary, word
from solvers.maumau.rules import Owner, Rules

NO_HOUSE_RULES = "No house rules are saved for you or for this server. /maumau rules saves some."
RULES_UNKNOWN = "My database does not answer, so I could not look for house rules."

_OWNERS = {Owner.USER: "Your", Owner.SERVER: "This server's"}


def title(rules: Rules) -> str:
    """For whoever asks under them."""
    if rules.owner:
        return f"{_OWNERS[rules.owner]} house rules, based on {rules.base_title}"
    return f"{rules.title} rules"


def title_at_a_table(rules: Rules) -> str:
    return title(rules).replace(_OWNERS[Owner.USER], "The starter's", 1)


def explain(rules: Rules) -> Iterator[str]:
    yield "Match the rank or the suit, and be the first with no cards."
    yield from effects(rules).values()
    if rules.say_mau:
        yield f"Say Mau before your second-last card, or draw {rules.mau_penalty}."
    to_two = f", or {rules.dealt_to_two} if two play" * (rules.dealt_to_two != rules.dealt)
    yield (
        f"The deck has {len(rules.deck)} cards, from {rules.lowest.label} to ace, "
        f"and each player is dealt {count(rules.dealt, 'card')}{to_two}."
    )


def effects(rules: Rules, vocabulary: Vocabulary = Vocabulary.ENGLISH) -> dict[Rank, str]:
    """What each special rank does."""
    said = (
        (
            rules.wild,
            "is wild and names a suit"
            + (", even on another {}" if rules.wild_on_wild else ", but may not go on another {}"),
        ),
        (
            rules.draw_two,
            f"makes the next player draw {rules.penalty}"
            + (
                f", unless they play another {{}}, which passes it on with {rules.penalty} more"
                if rules.stacking
                else ", and that cannot be passed on"
            ),
        ),
        (rules.skip, "makes the next player miss a turn"),
        (rules.reverse, "reverses the order of play, which matters from three players on"),
    )
    return {
        rank: f"A{one(rank, vocabulary)[1:]} {effect.format(word(rank, vocabulary))}."
        for rank, effect in said
        if rank
    }


def one(value: Rank | Suit, vocabulary: Vocabulary = Vocabulary.ENGLISH) -> str:
    """Any card of this rank or suit: "an ace", "a heart"."""
    noun = word(value, vocabulary) if vocabulary else value.label.removesuffix("s")
    return f"{'an' if noun[0] in 'aeAEOU' else 'a'} {noun}"


def overview(own: Rules | None, server: Rules | None, *, is_in_a_server: bool) -> Reply:
    how = "Give `/maumau rules` a `base` and what your table does differently."
    if is_in_a_server:
        how += " With `server: True`, a manager sets the rules for everyone here."
    if not (own or server):
        usual = "So checks use the basic rules, rank or suit, and games those of Mau-Mau."
        return Reply("No house rules are saved", (usual, how))
    lines: list[str] = []
    for rules in filter(None, (own, server)):
        lines += (f"**{title(rules)}**", *_as_a_list(rules))
    return Reply("House rules", tuple(lines), footer=(_where_used(own, server),))


def saved(rules: Rules, own: Rules | None, server: Rules | None) -> Reply:
    footer = f"{_where_used(own, server)} Games that are open keep their rules."
    reason = (f"**{title(rules)}**", *_as_a_list(rules))
    return Reply("Saved", reason, footer=(footer,), tone=Tone.YES)


def removed(owner: Owner, own: Rules | None, server: Rules | None) -> Reply:
    headline = f"{_OWNERS[owner]} house rules are removed"
    return Reply(headline, (_where_used(own, server),), tone=Tone.YES)


def _as_a_list(rules: Rules) -> list[str]:
    return [f"- {sentence}" for sentence in explain(rules)]


def _where_used(own: Rules | None, server: Rules | None) -> str:
    yours, theirs = own and "your rules", server and "the server's rules"
    checks, games = yours or theirs or "the basic rules", theirs or yours or "those of Mau-Mau"
    if checks == games:
        return f"Your checks and the games that you open use {checks}."
    return f"Your checks use {checks}, and the games that you open use {games}."
