"""The words of /help."""

from bot.replies.reply import Reply

HELP = Reply(
    "Kibitz answers card puzzles, and shows why",
    (
        "**SET**",
        "`/set find` counts the sets in a photo or typed cards, then gives hints",
        "`/set check` says whether three cards are a set",
        "`/set third` names the card that completes two",
        "`/set play` deals a race: anyone joins by tapping",
        "-# Write a card like “2 red striped ovals”, in any order.",
        "**The daily SET puzzle**",
        "`/daily play` gives everyone the same six sets to find",
        "`/daily leaderboard` shows who leads here",
        "`/daily-setup` has me post it in a channel each day",
        "**Mau-Mau and Crazy Eights**",
        "`/maumau check` says which of your cards may be played",
        "`/maumau rules` saves the rules of your own table",
        "`/maumau play` opens a table, for friends or against the computer",
        "-# Write a card like 9H, 9♥ or “nine of hearts”.",
        "**Card flip**",
        "`/flip solve` finds the smallest number that can be hidden",
        "**Anything else**",
        "`/solve` takes a paste or a file and works out the puzzle",
        "`/stats`, `/settings`, `/privacy export` and `/privacy delete` are about you",
    ),
    footer=("Add `private: True` to keep an answer to yourself. Tap a button for an example.",),
)

WELCOME = Reply(
    "Welcome to the Kibitz demo",
    (
        "This is the real bot in a simulated Discord. Tap a button below, or type a command:",
        "- `/set play` for a race, or `/daily play` for today's puzzle",
        "- `/maumau play`, with **bots**: 1",
        "- `/solve`, then paste **AS 2H 4C TH JH AD**",
        "- `/set find`, with a **photo**",
        "- `/help` for everything else",
    ),
    footer=("“Viewing as”, at the top, switches between the two players.",),
)
