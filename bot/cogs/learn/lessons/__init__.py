"""The lessons of /learn. Each puzzle fills in the form that `lesson.py` lays out."""

from bot.cogs.learn.lessons import flip, maumau, sets
from bot.cogs.learn.lessons.lesson import Lesson
from solvers.judge_forms import PuzzleName

LESSONS: dict[PuzzleName, Lesson] = {
    "set": sets.LESSON,
    "flip": flip.LESSON,
    "maumau": maumau.LESSON,
}
