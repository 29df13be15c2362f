"""The words of /help: the three puzzles on one phone screen, and a page for each topic."""

from collections.abc import Callable
from typing import Literal

from bot.cogs.sets.rule_words import WHAT_A_SET_IS
from bot.locales import ENGLISH, LANGUAGES, _, say, speaking
from bot.locales.catalogue import own_name
from bot.ui.reply import Reply

Topic = Literal["set", "flip", "maumau", "games", "solve", "you"]


def overview() -> Reply:
    return Reply(
        _("Kibitz solves three card puzzles"),
        (
            _("- **SET:** which card completes a set? {rule} `/set third`", rule=WHAT_A_SET_IS),
            _(
                "- **Card flip:** which is the smallest number that flipping cards can hide? "
                "`/flip solve`"
            ),
            _("- **Mau-Mau:** may any card of my hand be played? `/maumau check`"),
        ),
        footer=(_("`/learn` teaches each of them. Tap a topic for more."),),
    )


def _set() -> Reply:
    return Reply(
        "SET",
        (
            say(WHAT_A_SET_IS),
            _(
                "- `/set third` names the card that completes two. Add your own `answer` to learn "
                "why it is wrong."
            ),
            _("- `/set check` says whether three cards are a set, typed or in a photo."),
            _(
                "- `/set find` counts the sets in a photo or in typed cards. Its buttons give "
                "hints, check claims and follow your whole game."
            ),
        ),
        footer=(
            _try_it(),
            _("Write a card like “2 red striped ovals”, in any order."),
            _short_codes(),
        ),
    )


def _short_codes() -> str:
    return _(
        "That is 2RTO for short: the number, then **R**ed, **G**reen or **P**urple, then "
        "**F**illed, s**T**riped or **O**pen, then **O**val, **S**quiggle or **D**iamond."
    )


def _flip() -> Reply:
    return Reply(
        _("Card flip"),
        (
            _(
                "Each card has a number on both sides, and you may flip any cards. A number is "
                "good if it is then face down on some card and face up on none."
            ),
            _(
                "- `/flip solve` finds the smallest good number. Add your own `answer` to learn "
                "why it is wrong."
            ),
        ),
        footer=(_try_it(), _("Write the fronts and the backs like “1 2 4” or “[1,2,4]”.")),
    )


def _maumau() -> Reply:
    return Reply(
        "Mau-Mau",
        (
            _(
                "A card may be played if it has the table card's rank or suit. In the real game, "
                "and in Crazy Eights, some ranks are special."
            ),
            _(
                "- `/maumau check` says which of your cards may be played. Add your own `answer` "
                "to learn why it is wrong."
            ),
            _("- `/maumau rules` saves the rules of your own table."),
        ),
        footer=(_try_it(), _("Write a card like 9H, 9♥, “nine of hearts” or “Herz 9”.")),
    )


def _try_it() -> str:
    return _("The first row of buttons shows an example.")


def _games() -> Reply:
    return Reply(
        _("Games"),
        (
            _("- `/set play` deals a race for sets, which anyone joins by tapping."),
            _("- `/maumau play` opens a table, for friends or against the computer."),
            _("- `/daily play` gives everyone the same six sets to find."),
            _("- `/daily leaderboard` shows who is fastest at that here."),
            _("- `/stats`, and then **This server**, shows who has won the most games here."),
            _("- `/daily-setup` has me post that puzzle in a channel each day."),
        ),
        footer=(_("Every game has a Rules button."),),
    )


def _solve() -> Reply:
    return Reply(
        _("Pastes and photos"),
        (
            _(
                "`/solve` works out the puzzle by itself. It takes typed cards, a whole problem "
                "page, a file, or a photo of SET cards."
            ),
            _(
                "Paste a judge's log, and it says why your output is wrong. Paste your solution, "
                "and it offers to find your bug."
            ),
            _("For someone else's message, choose **Apps**, then **Solve cards**."),
        ),
        footer=(_("Add `private: True` to keep any answer to yourself."),),
    )


def _you() -> Reply:
    return Reply(
        _("About you"),
        (
            _("- `/stats` shows your games, wins and best times."),
            _(
                "- `/settings` has your language, a colour-blind palette, boards as text, and "
                "pings for your turn."
            ),
            _("- A server's managers can also hide members from its standings there."),
            _("- `/privacy export` gives you all that I hold on you."),
            _("- `/privacy delete` erases it."),
        ),
    )


TOPICS: dict[Topic, Callable[[], Reply]] = {
    "set": _set,
    "flip": _flip,
    "maumau": _maumau,
    "games": _games,
    "solve": _solve,
    "you": _you,
}


def welcome() -> Reply:
    return Reply(
        _("Welcome to the Kibitz demo"),
        (
            _(
                "Kibitz solves three card puzzles: the card that completes a **SET**, the **card "
                "flip**, and whether a **Mau-Mau** hand can play. Tap a button for an example or a "
                "lesson."
            ),
            _("To run a command, type it below, choose it from the list, and tap **Send**."),
            _(
                "- `/solve` then opens a form. Paste **AS 2H 4C TH JH AD** there, and tap "
                "**Submit**."
            ),
            _("- `/set play`, `/daily play` and `/maumau play` each start a game."),
            _("- `/settings` changes the language, and `/help` has everything else."),
            *(_invitation_to(language) for language in LANGUAGES if language != ENGLISH),
        ),
        footer=(
            _(
                "This is the real bot in a simulated Discord. “Viewing as”, at the top, switches "
                "between the two players."
            ),
        ),
    )


def _invitation_to(language: str) -> str:
    with speaking(language):
        return _(
            "- To try me in {name}, run `/settings` and tap **{name}**.", name=own_name(language)
        )
