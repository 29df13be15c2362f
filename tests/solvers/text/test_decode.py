import gzip

import pytest

from solvers import PuzzleError
from solvers.text.decode import decode

TEXT = "Herz König, Grün Ass – “Daus”\r\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"PK\x03\x04", "CSV"),
        (b"%PDF-1.7", "PDF"),
        (gzip.compress(b"9H 9S"), "binary"),
        (bytes(64), "binary"),
    ],
    ids=["workbook", "pdf", "gzip", "zeros"],
)
def test_binary_files_are_refused(data, named):
    with pytest.raises(PuzzleError, match=named):
        decode(data)
