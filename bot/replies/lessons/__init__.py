"""The lessons of /learn. Each puzzle fills in the form that `lesson.py` lays out."""

from typing import Literal

from bot.replies.lessons import flip, maumau, sets
from bot.replies.lessons.lesson import Lesson

Puzzle = Literal["set", "maumau", "flip"]

LESSONS: dict[Puzzle, Lesson] = {"set": sets.LESSON, "flip": flip.LESSON, "maumau": maumau.LESSON}
