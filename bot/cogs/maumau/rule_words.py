"""A set of Mau-Mau rules in words. Every sentence is made from the value that the game obeys."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.locales import _, capitalised, ngettext, say
from solvers.maumau.cards import Rank
from solvers.maumau.effects import Effect
from solvers.maumau.names import PlayingVocabulary, one, plural, word
from solvers.maumau.rules import BASIC, MAU_PENALTY, RULE_SETS, Owner, Rules
from solvers.maumau.topics import Topic
from solvers.messages import Message

NO_HOUSE_RULES = Message(
    "No house rules are saved for you or for this server. /maumau rules saves some."
)
RULES_UNKNOWN = Message("My database does not answer, so I could not look for house rules.")

_NO_SUCH_RULE = {
    Topic.WILD: Message("No card is wild."),
    Topic.PENALTY: Message("No card makes the next player draw."),
    Topic.STACKING: Message("No card makes the next player draw."),
    Topic.SKIPPING: Message("No card makes the next player miss a turn."),
    Topic.REVERSING: Message("No card reverses the order of play."),
    Topic.PLAYING_AGAIN: Message("No card lets you play again."),
    Topic.FINISHING: Message("Any card that fits may be your last, and wins at once."),
    Topic.MAU: Message("Nobody has to say Mau."),
}
"""All rules have a sentence about each of the other topics."""


class RuleSentence(NamedTuple):
    text: str
    about: tuple[Rank | Topic, ...]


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
    """For all its players. After a rematch, the rules may be none of theirs."""
    if rules.owner is Owner.USER:
        return _("House rules, based on {game}", game=rules.game)
    return title(rules)


def as_a_list(rules: Rules) -> list[str]:
    """The sentences about one rank share a line."""
    lines: dict[Rank | Topic, list[str]] = {}
    for sentence in sentences(rules):
        lines.setdefault(sentence.about[0], []).append(sentence.text)
    return [f"- {' '.join(line)}" for line in lines.values()]


def sentences(
    rules: Rules, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> Iterator[RuleSentence]:
    """All of the rules. Each sentence is true by itself, and its main subject comes first."""
    matching = _("Match the rank or the suit, and be the first with no cards.")
    yield RuleSentence(matching, (Topic.MATCHING,))
    for rank in rules.special:
        yield from _about_effect(rules, rank, vocabulary)
        if rank in rules.no_finish_on:
            yield RuleSentence(no_finishing(rank, vocabulary), (rank, Topic.FINISHING))
    if rules.penalty_ranks:
        yield RuleSentence(_after_a_penalty(rules), (Topic.PENALTY, Topic.DRAWING))
    yield RuleSentence(_drawing(rules), (Topic.DRAWING,))
    if rules.say_mau:
        mau = _("Say Mau before your second-last card, or draw {penalty}.", penalty=MAU_PENALTY)
        yield RuleSentence(mau, (Topic.MAU,))
    size, lowest = len(rules.deck), word(rules.lowest)
    deck = _("The deck has {size} cards, from {lowest} to ace.", size=size, lowest=lowest)
    yield RuleSentence(deck, (Topic.DECK,))
    yield RuleSentence(_dealing(rules), (Topic.DEALING,))


def sentences_about(
    rules: Rules,
    subjects: Collection[Rank | Topic],
    vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH,
) -> list[str]:
    """Those about the most subjects come first. Where there is no such rule, a sentence says so."""
    found = [each for each in sentences(rules, vocabulary) if set(each.about) & set(subjects)]
    found.sort(key=lambda each: len(set(each.about) & set(subjects)), reverse=True)
    covered = {subject for each in found for subject in each.about}
    absent = (_no_rule_about(rules, each, vocabulary) for each in subjects if each not in covered)
    return list(dict.fromkeys((*(each.text for each in found), *absent)))


def differences(before: Rules, after: Rules) -> list[str]:
    """The sentences that are new, and what is left to say where one has gone unreplaced."""
    old, new = list(sentences(before)), list(sentences(after))
    added = [each for each in new if each not in old]
    lost_subjects = [each.about[0] for each in old if each not in new]
    unreplaced = [each for each in lost_subjects if all(each not in it.about for it in added)]
    return [*(each.text for each in added), *sentences_about(after, unreplaced)]


def effects(
    rules: Rules, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> dict[Rank, str]:
    """What each rank that has an effect does."""
    return {
        rank: " ".join(sentence.text for sentence in _about_effect(rules, rank, vocabulary))
        for rank in sorted(rules.effects)
    }


def no_finishing(rank: Rank, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    return capitalised(_("{a_rank} may not be your last card.", a_rank=one(rank, vocabulary)))


def _about_effect(
    rules: Rules, rank: Rank, vocabulary: PlayingVocabulary
) -> Iterator[RuleSentence]:
    names = {"a_rank": one(rank, vocabulary), "rank": word(rank, vocabulary)}

    def about(topic: Topic, text: str) -> RuleSentence:
        return RuleSentence(capitalised(text), (rank, topic))

    match rules.effects.get(rank):
        case Effect.WILD:
            yield about(Topic.WILD, _("{a_rank} is wild and names a suit.", **names))
            if rules.wild_on_wild:
                yield about(Topic.WILD, _("{a_rank} may go on {a_rank}.", **names))
            else:
                yield about(Topic.WILD, _("{a_rank} may not go on {a_rank}.", **names))
        case Effect.SKIP:
            yield about(Topic.SKIPPING, _("{a_rank} makes the next player miss a turn.", **names))
        case Effect.REVERSE:
            reversing = _(
                "{a_rank} reverses the order of play, which matters from three players on.", **names
            )
            yield about(Topic.REVERSING, reversing)
        case Effect.PLAY_AGAIN:
            yield about(Topic.PLAYING_AGAIN, _("{a_rank} lets you play again at once.", **names))
        case Effect(penalty=penalty):
            drawing = ngettext(
                "{a_rank} makes the next player draw {count} card.",
                "{a_rank} makes the next player draw {count} cards.",
                penalty,
                **names,
            )
            yield about(Topic.PENALTY, drawing)
            yield about(Topic.STACKING, _stacking(rules, penalty, **names))


def _stacking(rules: Rules, penalty: int, a_rank: str, rank: str) -> str:
    if rules.stacking:
        return _(
            "Another {rank} passes the penalty on, with {penalty} more.", rank=rank, penalty=penalty
        )
    return _("{a_rank} cannot pass a penalty on.", a_rank=a_rank)


def _after_a_penalty(rules: Rules) -> str:
    if rules.play_after_penalty:
        return _("After drawing a penalty, you still take your turn.")
    return _("Drawing a penalty ends your turn.")


def _drawing(rules: Rules) -> str:
    if rules.draw_until_fits:
        return _("If you can't or won't play, draw until a card fits. You may play it at once.")
    return _("If you can't or won't play, draw one card. If that fits, you may play it at once.")


def _no_rule_about(rules: Rules, subject: Rank | Topic, vocabulary: PlayingVocabulary) -> str:
    if isinstance(subject, Topic):
        return say(_NO_SUCH_RULE[subject])
    if subject not in rules.ranks:
        return _(
            "The {size}-card deck has no {ranks}.", size=len(rules.deck), ranks=plural(subject)
        )
    ordinary = _(
        "{a_rank} is an ordinary card, which goes on its own rank or suit.",
        a_rank=one(subject, vocabulary),
    )
    return capitalised(ordinary)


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
