"""Test cases as a zip, laid out as `oj test` of online-judge-tools expects them."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from solvers.judge_forms import Asked, judge_input, judge_output
from solvers.practice import JudgeCase

_HOW_TO_RUN = """\
Each test/NN.in is an input, and test/NN.out is its right output. Run them all from this folder:

    pip install online-judge-tools setuptools
    oj test -c "python3 solution.py"
"""


def zipped(cases: Sequence[JudgeCase[Asked]], how_to_read: str) -> bytes:
    """`how_to_read` says what a solution needs in order to take these files."""
    data = BytesIO()
    purposes = []
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for number, (purpose, result) in enumerate(cases, start=1):
            archive.writestr(f"test/{number:02}.in", judge_input(result) + "\n")
            archive.writestr(f"test/{number:02}.out", judge_output(result) + "\n")
            purposes.append(f"{number:02}  {purpose}\n")
        archive.writestr("README.txt", "\n".join([_HOW_TO_RUN, how_to_read, "".join(purposes)]))
    return data.getvalue()
