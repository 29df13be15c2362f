"""The words of /help: the three puzzles on one phone screen, and a page for each topic."""

from typing import Literal

from bot.cogs.sets.rule_words import WHAT_A_SET_IS
from bot.ui.reply import Reply

Topic = Literal["set", "flip", "maumau", "games", "solve", "you"]

_PUZZLES = (
    f"- **SET:** which card completes a set? {WHAT_A_SET_IS} `/set third`",
    "- **Card flip:** which is the smallest number that flipping cards can hide? `/flip solve`",
    "- **Mau-Mau:** may any card of my hand be played? `/maumau check`",
)
_TRY = "The first row of buttons shows an example."
_ANSWER = "Add your own `answer` to learn why it is wrong."

HELP = Reply(
    "Kibitz solves three card puzzles",
    _PUZZLES,
    footer=("`/learn` teaches each of them. Tap a topic for more.",),
)
TOPICS: dict[Topic, Reply] = {
    "set": Reply(
        "SET",
        (
            WHAT_A_SET_IS,
            f"- `/set third` names the card that completes two. {_ANSWER}",
            "- `/set check` says whether three cards are a set, typed or in a photo.",
            "- `/set find` counts the sets in a photo or in typed cards, and then gives hints.",
        ),
        footer=(
            _TRY,
            "Write a card like “2 red striped ovals”, in any order.",
        ),
    ),
    "flip": Reply(
        "Card flip",
        (
            "Each card has a number on both sides, and you may flip any cards. A number is good "
            "if it is then face down on some card and face up on none.",
            f"- `/flip solve` finds the smallest good number. {_ANSWER}",
        ),
        footer=(
            _TRY,
            "Write the fronts and the backs like “1 2 4” or “[1,2,4]”.",
        ),
    ),
    "maumau": Reply(
        "Mau-Mau",
        (
            "A card may be played if it has the table card's rank or suit. In the real game, and "
            "in Crazy Eights, some ranks are special.",
            f"- `/maumau check` says which of your cards may be played. {_ANSWER}",
            "- `/maumau rules` saves the rules of your own table.",
        ),
        footer=(
            _TRY,
            "Write a card like 9H, 9♥, “nine of hearts” or “Herz 9”.",
        ),
    ),
    "games": Reply(
        "Games",
        (
            "- `/set play` deals a race for sets, which anyone joins by tapping.",
            "- `/maumau play` opens a table, for friends or against the computer.",
            "- `/daily play` gives everyone the same six sets to find.",
            "- `/daily leaderboard` shows who leads here.",
            "- `/daily-setup` has me post that puzzle in a channel each day.",
        ),
        footer=("Every game has a Rules button.",),
    ),
    "solve": Reply(
        "Pastes and photos",
        (
            "`/solve` works out the puzzle by itself. It takes typed cards, a whole problem page, "
            "a file, or a photo of SET cards.",
            "Paste a judge's log, and it says why your output is wrong. Paste your solution, and "
            "it offers to find your bug.",
            "For someone else's message, choose **Apps**, then **Solve cards**.",
        ),
        footer=("Add `private: True` to keep any answer to yourself.",),
    ),
    "you": Reply(
        "About you",
        (
            "- `/stats` shows your games, wins and best times.",
            "- `/settings` has a colour-blind palette, boards as text, and pings for your turn.",
            "- `/privacy export` gives you all that I hold on you.",
            "- `/privacy delete` erases it.",
        ),
    ),
}

WELCOME = Reply(
    "Welcome to the Kibitz demo",
    (
        "Kibitz solves three card puzzles: the card that completes a **SET**, the **card flip**, "
        "and whether a **Mau-Mau** hand can play. Tap a button for an example or a lesson.",
        "To run a command, type it below, choose it from the list, and tap **Send**.",
        "- `/solve` then opens a form. Paste **AS 2H 4C TH JH AD** there, and tap **Submit**.",
        "- `/set play`, `/daily play` and `/maumau play` each start a game.",
        "- `/help` has everything else.",
    ),
    footer=(
        "This is the real bot in a simulated Discord. “Viewing as”, at the top, switches between "
        "the two players.",
    ),
)
