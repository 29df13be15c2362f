"""The test-case files against wrong solvers that are written here, as a student would."""

import json
import random
import re
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.cogs.learn.lessons import LESSONS
from solvers import can_play, find_match, flipgame
from solvers.practice import LEVELS
from solvers.solve import doubts_of, solve_samples

WORDS = ["CIRCLE SQUIGGLE DIAMOND", "RED GREEN BLUE", "SOLID STRIPED EMPTY", "ONE TWO THREE"]


def file_of(puzzle, seed=0):
    return LESSONS[puzzle].test_cases("cases", random.Random(seed)).file[1]


def cases_of(puzzle):
    """Each one's arguments, output and note, read without Kibitz's reader."""
    text = file_of(puzzle)
    if puzzle == "flip":
        found = re.findall(r"fronts = (.+), backs = (.+)\nOutput: (.+)\nExplanation: (.+)", text)
        return [((json.loads(f), json.loads(b)), int(out), note) for f, b, out, note in found]
    if puzzle == "maumau":
        found = re.findall(r"Input\n(.+)\n(.+)\nOutput\n(.+)\nNote\n(.+)", text)
        return [((top, hand.split()), out == "YES", note) for top, hand, out, note in found]
    found = re.findall(r"\{(.+)\}\n\{(.+)\}\nReturns: \{(.+)\}\nNote: (.+)", text)
    cards = [[json.loads(f"[{card}]") for card in case[:3]] for case in found]
    return [((a, b), c, case[3]) for (a, b, c), case in zip(cards, found, strict=True)]


def doubles(fronts, backs):
    return {front for front, back in zip(fronts, backs, strict=True) if front == back}


def fits(top, card):
    return top[0] == card[0] or top[1] == card[1]


def always_another(first, second):
    return [
        next(word for word in words.split() if word not in (a, b))
        for words, a, b in zip(WORDS, first, second, strict=True)
    ]


def copying(place):
    return lambda a, b: [*find_match(a, b)[:place], b[place], *find_match(a, b)[place + 1 :]]


WRONG_SOLVERS = [
    ("flip", "never flipping", lambda f, b: min(set(b) - set(f), default=0)),
    ("flip", "only at the fronts", lambda f, b: min(set(f) - doubles(f, b), default=0)),
    ("flip", "only at the backs", lambda f, b: min(set(b) - doubles(f, b), default=0)),
    ("flip", "overlooking double cards,", lambda f, b: min(f + b)),
    (
        "flip",
        "but not its number",
        lambda f, b: min((min(c) for c in zip(f, b, strict=True) if c[0] != c[1]), default=0),
    ),
    ("flip", "to answer 0", lambda f, b: min(set(f + b) - doubles(f, b), default=2001)),
    ("maumau", "never finding", lambda top, hand: top in hand),
    ("maumau", "only the rank", lambda top, hand: any(card[0] == top[0] for card in hand)),
    ("maumau", "only the suit", lambda top, hand: any(card[1] == top[1] for card in hand)),
    (
        "maumau",
        "overlooking the last card",
        lambda top, hand: any(fits(top, hand[i]) for i in range(4)),
    ),
    ("maumau", "last card decide", lambda top, hand: fits(top, hand[-1])),
    ("maumau", "jack for wild", lambda top, hand: any(fits(top, c) or "J" in c for c in hand)),
    ("set", "every feature differ", always_another),
    *(
        ("set", f"copying the {feature}", copying(place))
        for place, feature in enumerate(("shape", "colour", "shading", "number"))
    ),
]


@pytest.mark.parametrize(("puzzle", "mistake", "wrong"), WRONG_SOLVERS)
def test_the_case_that_names_a_mistake_catches_it(puzzle, mistake, wrong):
    ((arguments, output),) = [
        case[:2] for case in cases_of(puzzle) if mistake in case[2].lower() and "catches" in case[2]
    ]
    assert wrong(*arguments) != output
    assert puzzle != "flip" or len(arguments[0]) <= 2


@pytest.mark.parametrize(
    ("puzzle", "right"), [("flip", flipgame), ("maumau", can_play), ("set", find_match)]
)
def test_a_right_solver_passes_and_solve_reads_the_file_back(puzzle, right):
    cases = cases_of(puzzle)
    assert [right(*arguments) for arguments, _, _ in cases] == [output for _, output, _ in cases]
    for seed in range(5):
        samples = solve_samples(file_of(puzzle, seed))
        assert doubts_of(samples) == []
        assert [sample.agrees for sample in samples] == [True] * len(cases)


@pytest.mark.parametrize("puzzle", LESSONS)
def test_the_zip_has_each_case_as_a_pair_of_files(puzzle):
    name, data = LESSONS[puzzle].test_cases("cases", random.Random(0)).archive
    archive, cases = ZipFile(BytesIO(data)), cases_of(puzzle)
    assert (name, sum("test/" in each for each in archive.namelist())) == (
        "cases.zip",
        2 * len(cases),
    )
    for number, (arguments, output, note) in enumerate(cases, start=1):
        given, printed = (archive.read(f"test/{number:02}.{end}").decode() for end in ("in", "out"))
        if puzzle == "maumau":
            assert given == f"{arguments[0]}\n{' '.join(arguments[1])}\n"
            assert printed == ("YES\n" if output else "NO\n")
        else:
            lines = (given + printed).replace("{", "[").replace("}", "]").splitlines()
            assert [json.loads(line) for line in lines] == [*arguments, output]
        assert f"{number:02}  {note}" in archive.read("README.txt").decode()


AS_SUBMITTED = {
    "flip": """
class Solution:
    def flipgame(self, fronts: List[int], backs: List[int]) -> int:
        doubles = Counter(a for a, b in zip(fronts, backs) if a == b)
        return min((x for x in chain(fronts, backs) if x not in doubles), default=0)
""",
    "set": f"""
WORDS = [each.split() for each in {WORDS}]
class Matching:
    def findMatch(self, first, second):
        return [w[-(w.index(a) + w.index(b)) % 3] for w, a, b in zip(WORDS, first, second)]
""",
    "maumau": 'print("YES" if set(input()) & set(input()) else "NO")',
}


@pytest.mark.parametrize("puzzle", LESSONS)
def test_the_zips_own_instructions_pass_a_solution_as_it_is_submitted(puzzle, tmp_path):
    _, data = LESSONS[puzzle].test_cases("cases", random.Random(0)).archive
    ZipFile(BytesIO(data)).extractall(tmp_path)
    (tmp_path / "solution.py").write_text(AS_SUBMITTED[puzzle])
    (program,) = re.findall(r'oj test -c "python3 (.+)"', (tmp_path / "README.txt").read_text())
    for number in ("01", "02", "03"):
        given, right = ((tmp_path / f"test/{number}.{end}").read_text() for end in ("in", "out"))
        run = [sys.executable, program]
        assert subprocess.check_output(run, input=given, cwd=tmp_path, text=True) == right


def test_the_cases_reach_the_judges_bounds_and_keep_within_them():
    rows = [arguments for arguments, _, _ in cases_of("flip")]
    sizes, numbers = [len(f) for f, _ in rows], [n for f, b in rows for n in f + b]
    assert (min(sizes), max(sizes), min(numbers), max(numbers)) == (1, 1000, 1, 2000)
    assert {len({top, *hand}) for (top, hand), _, _ in cases_of("maumau")} == {6}


@pytest.mark.parametrize("puzzle", LESSONS)
@pytest.mark.parametrize("level", range(LEVELS))
def test_a_question_is_seeded_and_has_exactly_one_right_choice(puzzle, level):
    quizzes = [LESSONS[puzzle].quiz(level, random.Random(seed)) for seed in range(40)]
    for quiz in quizzes:
        assert len(set(quiz.labels)) == len(quiz.attempts) >= 3
        assert sum(attempt.is_right for attempt in quiz.attempts) == 1
    assert quizzes[0] == LESSONS[puzzle].quiz(level, random.Random(0))
    assert len({quiz.question.picture.alt for quiz in quizzes}) > 30
