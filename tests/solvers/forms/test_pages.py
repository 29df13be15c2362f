"""Whole problem pages, laid out as the three judges lay them out, in words of our own."""

import re
from pathlib import Path

import pytest

from tests.solvers.forms.summary import summary

SAMPLES = {
    "matching": "1PFD 2GFD ✓ | 2GOO 1PTD ✓",
    "flip": "1 2 4 4 7/1 3 4 1 3 ✓ | 1/1 ✓",
    "maumau": "AS: 2H 4C TH JH AD ✓ | 2H: 3D 4C AC KD AS ✓ | 4D: AS AC AD AH 5H ✓",
}
HEADING = re.compile(r"^(Input|Output|Returns|Examples?( \d)?|Explanation|Note):?", re.MULTILINE)
COPIES = {
    "as it is": str,
    "on one line": lambda page: " ".join(page.split()),
    "line breaks dropped": lambda page: page.replace("\n", ""),
    "CRLF": lambda page: page.replace("\n", "\r\n"),
    "double spaced": lambda page: page.replace("\n", "\n\n"),
    "lower case": str.lower,
    "bold headings": lambda page: HEADING.sub(r"**\g<0>**", page.replace("Copy", "")),
    "quoted": lambda page: "> " + page.replace("\n", "\n> "),
}


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("name", SAMPLES)
def test_only_the_samples_are_read(name, copy):
    page = (Path(__file__).parent / "pages" / f"{name}.txt").read_text(encoding="utf-8")
    assert summary(COPIES[copy](page)) == SAMPLES[name]
