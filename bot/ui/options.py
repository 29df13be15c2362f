"""What the commands' options share."""

from collections.abc import Iterable

from discord import app_commands
from discord.app_commands import locale_str

from solvers.messages import Term

OwnAnswer = app_commands.Range[str, 1, 200]
ANSWER = locale_str("Your own answer, to learn why it is wrong")
PRIVATE = locale_str("Show the answer only to you")
"""The description of a command's `private` option, from which the router takes its audience."""

LABELS = {
    "first": Term("field of a form", "First"),
    "second": Term("field of a form", "Second"),
    "cards": Term("field of a form", "Cards"),
    "fronts": Term("field of a form", "Fronts"),
    "backs": Term("field of a form", "Backs"),
    "table": Term("field of a form", "Table"),
    "hand": Term("field of a form", "Hand"),
    "rules": Term("field of a form", "Rules"),
    "wish": Term("field of a form", "Wish"),
    "penalty": Term("field of a form", "Penalty"),
    "answer": Term("field of a form", "Answer"),
    "reveal": Term("field of a form", "Reveal"),
    "text": Term("field of a form", "Text"),
    "timezone": Term("field of a form", "Timezone"),
    "hour": Term("field of a form", "Hour"),
}
"""What a form calls each option. In a command, an option has the same name in every language."""


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in names]


def translated_choices(*names: locale_str) -> list[app_commands.Choice[str]]:
    """The English name is the value, in every language."""
    return [app_commands.Choice(name=name, value=name.message) for name in names]
