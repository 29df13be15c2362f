"""Test cases as a zip, laid out as `oj test` of online-judge-tools expects them."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.cogs.learn.harnesses import PYTHON_IMPORTS
from solvers.judge_forms import Asked, judge_input, judge_output
from solvers.practice import JudgeCase

_HOW_TO_RUN = """\
Each test/NN.in is an input, and test/NN.out is its right output. Save your Python solution in this
folder as solution.py, just as you would submit it, and run all the tests:

    pip install online-judge-tools setuptools
    oj test -c "python3 {program}"
"""
_OF_A_PROGRAM = """\
In another language, give oj the command that runs your program. Print YES and NO in capitals, since
oj compares the outputs letter for letter.
"""
_OF_A_CLASS = """\
The judge calls your method itself, and here run.py does that. In another language, write a program
that reads the two lines and prints the result, and give oj the command that runs it.
"""
_RUNNER = """\
{imports}
import runpy

solution = runpy.run_path("solution.py", globals())
{call}"""


def zipped(cases: Sequence[JudgeCase[Asked]], call: str | None) -> bytes:
    """If the judge takes a class, `call` is Python that tries it on one input."""
    data = BytesIO()
    purposes = []
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for number, (purpose, result) in enumerate(cases, start=1):
            archive.writestr(f"test/{number:02}.in", judge_input(result) + "\n")
            archive.writestr(f"test/{number:02}.out", judge_output(result) + "\n")
            purposes.append(f"{number:02}  {purpose}\n")
        if call:
            archive.writestr("run.py", _RUNNER.format(imports=PYTHON_IMPORTS, call=call))
            how_to_run = [_HOW_TO_RUN.format(program="run.py"), _OF_A_CLASS]
        else:
            how_to_run = [_HOW_TO_RUN.format(program="solution.py"), _OF_A_PROGRAM]
        archive.writestr("README.txt", "\n".join([*how_to_run, "".join(purposes)]))
    return data.getvalue()
