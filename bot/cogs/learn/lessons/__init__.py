"""The lessons of /learn. Each puzzle fills in the form that `lesson.py` lays out."""

from typing import Literal

from bot.cogs.learn.lessons import flip, maumau, sets
from bot.cogs.learn.lessons.lesson import Lesson

PuzzleName = Literal["set", "maumau", "flip"]

LESSONS: dict[PuzzleName, Lesson] = {
    "set": sets.LESSON,
    "flip": flip.LESSON,
    "maumau": maumau.LESSON,
}
