"""The words for a question that leaves something open, and for a question about a rule."""

from collections.abc import Sequence

from bot.cogs.maumau import words
from bot.cogs.maumau.rule_words import as_a_list, sentences_about, title
from bot.locales import _, capitalised, say
from bot.ui.questions import flagged
from bot.ui.reply import Reply
from solvers.maumau.names import word
from solvers.maumau.questions import (
    TableQuestion,
    checks_by_game,
    checks_by_missing_fact,
    depends_on_the_game,
)
from solvers.maumau.rules import REAL_GAMES, Rules
from solvers.maumau.solve import Check
from solvers.reading import RuleQuestion


def answer(result: Check, *, says_what_to_do: bool = False) -> Reply:
    """A verdict, unless it would rest on rules or a fact that the asker has not given.

    If the wording of the question was not understood, YES could mean either, so the answer
    `says_what_to_do` instead.
    """
    if reply := _that_depends(result, says_what_to_do=says_what_to_do):
        return reply
    return words.instruction(result) if says_what_to_do else words.verdict(result)


def is_open(result: Check) -> bool:
    """Whether `answer` gives no verdict, so that no answer of the asker's is right or wrong."""
    return _that_depends(result, says_what_to_do=False) is not None


def which_card(question: TableQuestion) -> Reply:
    how = _("The other cards are then your hand. If one is not yours, remove it with **Edit**.")
    return Reply(_("Which card is on the table?"), (how, *flagged(question.doubts)))


def fact(result: Check) -> str:
    """The wish or the penalty that this check assumes, as short as a button needs it."""
    position = result.position
    if position.wish:
        return capitalised(say(word(position.wish, result.vocabulary)))
    if position.penalty:
        return _("{penalty} to draw", penalty=position.penalty)
    return _("Drawn already")


def rule_answer(question: RuleQuestion, rules: Rules | None) -> Reply:
    """Without any `rules` in force, each real game answers."""
    games = [rules] if rules else REAL_GAMES
    subjects = question.subjects
    found = [sentences_about(game, subjects) if subjects else as_a_list(game) for game in games]
    if any(lines != found[0] for lines in found):
        lines = (
            line
            for game, own in zip(games, found, strict=True)
            for line in (f"**{title(game)}**", *own)
        )
        return Reply(_("That depends on your rules"), tuple(lines))
    if not subjects:
        return Reply(title(games[0]), tuple(found[0]))
    # The first sentence alone may mislead: a jack is wild, but may not go on a jack.
    whose = " · ".join(map(title, games))
    return Reply(" ".join(found[0][:2]), tuple(found[0][2:]), footer=(whose,))


def _that_depends(result: Check, *, says_what_to_do: bool) -> Reply | None:
    """None if the asker has left nothing open that matters."""
    if (says_what_to_do or not result.turn.is_in_codes) and depends_on_the_game(result):
        return _depends_on_the_game(result, says_what_to_do=says_what_to_do)
    if checks := checks_by_missing_fact(result):
        reply = _depends_on_a_fact(result, checks)
        return reply if says_what_to_do else words.with_judges_answer(reply, result)
    return None


def _depends_on_the_game(result: Check, *, says_what_to_do: bool) -> Reply:
    games = checks_by_game(result)
    if all(game.answer != result.answer for game in games):
        games.append(result)  # or the headline would have no reason
    lines = []
    for game in games:
        name = title(game.position.rules)
        if any(each.answer != game.answer for each in checks_by_missing_fact(game)):
            lines.append(f"**{name}:** {_missing_fact(game)}")
            continue
        outcome = words.what_to_do(game) if says_what_to_do else words.yes_or_no(game)
        reasons = words.reasons(game.position, game.hand, game.vocabulary)
        lines += (f"**{name}:** {outcome}", f"-# {reasons[0 if game.answer else -1]}")
    reply = Reply(_("That depends on your rules"), tuple(lines))
    return words.with_cards(reply, result, is_decided=False)


def _depends_on_a_fact(result: Check, checks: Sequence[Check]) -> Reply:
    """The facts that let the same cards fit share a line."""
    facts: dict[str, list[str]] = {}
    for each in checks:
        fitting = words.cards(dict.fromkeys(each.playable), each.vocabulary)
        outcome = _("you can play {cards}", cards=fitting) if fitting else _("nothing fits")
        facts.setdefault(outcome, []).append(
            _("Still to draw") if each.position.penalty else fact(each)
        )
    lines = [
        f"**{', '.join(dict.fromkeys(names))}:** {outcome}" for outcome, names in facts.items()
    ]
    reply = Reply(_missing_fact(result), tuple(lines), footer=(title(result.position.rules),))
    return words.with_cards(reply, result, is_decided=False)


def _missing_fact(result: Check) -> str:
    if result.position.top.rank is result.position.rules.wild:
        return _("That depends on the wished suit")
    return _("That depends on whether you still have to draw")
