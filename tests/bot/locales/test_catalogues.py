"""Each language's catalogue against the code. `make messages` brings them up to date."""

import ast
import re
from io import BytesIO
from itertools import filterfalse
from string import Formatter

import pytest
from babel.messages.mofile import read_mo

from bot.locales import ENGLISH, LANGUAGES
from tools import catalogues

FILES = catalogues.po_files()


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@pytest.fixture(params=FILES, ids=lambda file: file.parents[1].name, scope="module")
def file(request):
    return request.param


@pytest.fixture(scope="module")
def entries(file):
    return [entry for entry in catalogues.read(file) if entry.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_every_catalogue_is_offered():
    assert [ENGLISH, *(file.parents[1].name for file in FILES)] == LANGUAGES
    assert "de" in LANGUAGES


def test_no_entry_is_missing_or_stale(entries, template):
    in_the_code = {(entry.context, entry.id) for entry in template if entry.id}
    assert {(entry.context, entry.id) for entry in entries} == in_the_code


def test_every_entry_is_translated(entries):
    assert [entry.id for entry in entries if catalogues.needs_translating(entry)] == []


def test_a_translation_has_the_same_places(entries):
    """Only the number may go, from a form that is for one number alone: "a card"."""
    for entry in filterfalse(catalogues.needs_translating, entries):
        *_, english = forms(entry.id)
        *for_few, for_many = forms(entry.string)
        assert places(for_many) == places(english), english
        for form in for_few:
            left_out = places(english) - places(form)
            assert places(form) <= places(english), english
            assert {name for name, _ in left_out} <= {"count"}, english


def test_commands_and_options_keep_their_names(entries):
    def names(text):
        return set(re.findall(r"`(/[a-z -]+|[a-z]+)[`:]", text))

    for entry in filterfalse(catalogues.needs_translating, entries):
        assert names(forms(entry.string)[-1]) >= names(forms(entry.id)[-1]), entry.id


def test_what_is_drawn_has_only_letters_of_the_font(entries):
    drawn = [entry.string for entry in entries if entry.context == "picture"]
    assert drawn
    assert [words for words in drawn if not words.isascii()] == []


def test_the_compiled_catalogue_is_fresh(file):
    def translations(compiled):
        """Without the header, which names the version of Babel."""
        return [
            (each.context, each.id, each.string) for each in read_mo(BytesIO(compiled)) if each.id
        ]

    fresh = catalogues.compiled(catalogues.read(file))
    assert translations(file.with_suffix(".mo").read_bytes()) == translations(fresh)


def sentences_in(node):
    calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
    return [call for call in calls if ast.unparse(call.func) in catalogues.KEYWORDS]


def test_no_sentence_stands_in_an_f_string():
    """It would be a fragment, and under Python 3.11 Babel would not find it."""
    spliced = [
        f"{file.name}: {ast.unparse(call)}"
        for file in catalogues.source_files()
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.JoinedStr)
        for call in sentences_in(node)
    ]
    assert spliced == []
