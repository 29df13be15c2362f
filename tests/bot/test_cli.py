import json
import subprocess
import sys

import pytest

from bot import __version__
from tests.support.process import clean_environment


@pytest.fixture
def kibitz(tmp_path):
    def run(*arguments, stdin=b"", flags=(), **settings):
        command = [sys.executable, *flags, "-m", "bot", *arguments]
        environment = clean_environment(**settings)
        done = subprocess.run(
            command, input=stdin, capture_output=True, cwd=tmp_path, env=environment
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_the_answer_comes_first_and_without_markup(kibitz):
    code, out, _ = kibitz("solve", "AS", "2H 4C TH JH AD")
    assert code == 0
    assert out.splitlines()[:2] == ["YES", "✓ A♦: same rank (ace)"]


def test_a_board_shows_its_sets_and_its_reading(kibitz):
    _, out, _ = kibitz("solve", "2OTR 1DSG 3SOP 1DSR")
    assert "Set 1: A B C" in out
    assert "D: 1 red solid diamond" in out


def test_json_gives_a_line_a_puzzle_from_standard_input(kibitz):
    _, out, _ = kibitz(
        "solve", "--json", stdin=b"Input: [1] [2] Output: 1 Input: [4] [4] Output: 4"
    )
    first, second = map(json.loads, out.splitlines())
    assert first == {
        "puzzle": "flip", "fronts": [1], "backs": [2], "answer": 1, "flip": [0],
        "expected": "1", "agrees": True,
    }  # fmt: skip
    assert second["agrees"] is False


def test_a_file_is_decoded(kibitz, tmp_path):
    (tmp_path / "cards.txt").write_bytes("Herz König, Grün Ass".encode("cp1252"))
    assert json.loads(kibitz("solve", "--json", "--file", "cards.txt")[1])["hand"] == ["AS"]


@pytest.mark.parametrize(
    ("arguments", "status", "named"),
    [
        (("solve", "--json", "9H 1D"), 1, "1D"),
        (("solve", "--file", "missing.txt"), 1, "missing.txt"),
        (("solve",), 1, "no cards"),
        (("solve", "9H", "--file", "cards.txt"), 2, "not both"),
        ((), 2, "usage"),
        (("run",), 78, "DISCORD_TOKEN"),
    ],
)
def test_errors_go_to_standard_error(kibitz, arguments, status, named):
    code, out, err = kibitz(*arguments)
    assert (code, out) == (status, "")
    assert named in err
    assert "Traceback" not in err


def test_a_console_without_suit_signs_still_gets_its_answer(kibitz):
    code, out, _ = kibitz("solve", "9H 9S", PYTHONIOENCODING="ascii")
    assert (code, out.splitlines()[0]) == (0, "YES")


def test_solve_imports_no_heavy_library(kibitz):
    _, _, err = kibitz("solve", "9H 9S", flags=("-X", "importtime"))
    imported = {line.split("|")[-1].strip() for line in err.splitlines()}
    assert "solvers.solve" in imported
    assert imported.isdisjoint({"discord", "PIL", "sqlalchemy", "pydantic", "asyncio"})


def test_version(kibitz):
    assert kibitz("--version") == (0, f"kibitz {__version__}\n", "")


def test_a_doubt_goes_to_standard_error_and_into_json(kibitz):
    doubt = "I don't understand “maybe”, so I left that out."
    code, out, err = kibitz("solve", "Table: 9H Hand: 2C maybe")
    assert (code, out.splitlines()[0], err) == (
        0,
        "Nothing fits: draw a card",
        f"kibitz: {doubt}\n",
    )
    _, out, _ = kibitz("solve", "--json", "Table: 9H Hand: 2C maybe")
    assert json.loads(out)["doubts"] == [doubt]


def test_a_question_about_a_rule_is_answered_in_words_only(kibitz):
    code, out, _ = kibitz("solve", "Mau-Mau: jack on jack?")
    assert (code, "A jack may not go on a jack." in out) == (0, True)
    assert kibitz("solve", "--json", "Mau-Mau: jack on jack?")[1] == ""
