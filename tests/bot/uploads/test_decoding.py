import gzip
import io
import zipfile

import pytest

from bot.uploads.decoding import decode
from solvers import PuzzleError
from solvers.solve import solve_samples

TEXT = "Herz König, Grün Ass – “Daus”\r\n"


def workbook():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("sheet1.xml", "<row>9H 9S</row>")
    return data.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("text", ["K♠ J♠ Q♥", "4♠ Q♦", "🂹 🃒 🃊 🂩 🂾", "🂡🂲🃔", "Grün 7"])
def test_a_short_file_of_signs_is_utf_8(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [workbook(), b"%PDF-1.7\nstream\n" + gzip.compress(b"9H 9S"), gzip.compress(b"9H"), bytes(64)],
    ids=["workbook", "pdf", "gzip", "zeros"],
)
def test_a_binary_file_is_told_what_to_send(data):
    with pytest.raises(PuzzleError, match="Send plain text, CSV, JSON or a photo"):
        solve_samples(decode(data))


def test_a_large_picture_of_another_format_is_told_the_formats():
    with pytest.raises(PuzzleError, match="no JPEG, PNG"):
        decode(b"II*\0" + bytes(300_000))
