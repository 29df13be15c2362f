"""Every command and game, in German and in a made-up language that has no Latin letters."""

import re
from string import ascii_letters

import pytest
from babel.messages import Catalog
from discord import app_commands

from bot.locales import catalogue, languages, speaking
from solvers.sets.names import name
from tests.support.sets import no_set_on, sets_on
from tests.support.simulated import shown
from tests.support.tables import DEALT, seen
from tests.support.tour import Tour
from tools import catalogues

MADE_UP = "bg"
"""It borrows Bulgarian's name, for dates and lists."""
CYRILLIC = "абцдефгхийклмнопярстувшщыз"
LETTERS = str.maketrans(ascii_letters, CYRILLIC + CYRILLIC.upper())

NAMES = {
    *("SET", "Mau", "LeetCode", "TopCoder", "Codeforces", "moderator", "Europe", "Berlin"),
    *("Deutsch", "English"),
    *("Python", "Java", "JavaScript", "Bash", "PowerShell", "powershell", "ExecutionPolicy"),
    *("python", "java", "node", "bash", "Bypass", "File"),
    *("main", "Main", "cases", "py", "cpp", "js", "sh", "ps", "out"),
    *("set", "third", "check", "find", "flip", "solve", "maumau", "daily", "setup"),
    *("basic", "crazy", "YES", "NO", "JD", "rote", "volle", "Ovale", "Blume"),
}
"""Of games, judges, people, places, languages, commands and rules; outputs; and what was typed."""

FLIP_LOG = "Input\nfronts = [1,2,4,4,7]\nbacks = [1,3,4,1,3]\nOutput\n3\nExpected\n2"
SAMPLES = "Input\nAS\n2H 4C TH JH AD\nOutput\nYES\nInput\n2H\n3D 4C AC KD AS\nOutput\nYES"
THREE = "1 red open oval, 2 red open ovals, 3 green open ovals"

STOPS = {
    "SET": [
        ("set third", {"first": "2 red striped ovals", "second": "1 green solid diamond"}),
        (
            "set third",
            {
                "first": "1 red open oval",
                "second": "2 red open ovals",
                "answer": "3 rote volle Ovale",
            },
        ),
        ("set third", {"first": "2 rote Ovale", "second": "1 green solid diamond"}),
        ("set check", {"cards": THREE}),
        ("set check", {}),
        ("set find", {"cards": ", ".join(map(name, DEALT))}),
        ("set find", {"cards": THREE}),
    ],
    "flip and Mau-Mau": [
        ("flip solve", {"fronts": "1 2 4 4 7", "backs": "1 3 4 1 3", "answer": "1"}),
        ("flip solve", {"fronts": "1", "backs": "1"}),
        ("flip solve", {"fronts": "1 2", "backs": "1"}),
        ("maumau check", {"table": "9H", "hand": "JS 8D KC", "answer": "8D"}),
        ("maumau check", {"table": "JH", "hand": "JS 8S KH", "wish": "spades"}),
        ("maumau check", {"table": "7H", "hand": "7S 2H", "penalty": 4}),
        ("maumau check", {"table": "Eichel Ober", "hand": "Schellen Unter, Eichel 8"}),
        ("maumau check", {"table": "9H", "hand": "JS", "rules": "basic", "wish": "clubs"}),
        ("maumau rules", {}),
        ("maumau rules", {"reverse": "9", "stacking": False}),
        ("maumau rules", {"wild": "7"}),
        ("maumau rules", {"server": True}),
        ("maumau rules", {"reset": True}),
    ],
    "pastes": [
        ("solve", {"text": FLIP_LOG}),
        ("solve", {"text": SAMPLES}),
        ("solve", {"text": "9H 2C 11D"}),
        ("solve", {"text": "hand 9H 2C table 9D Blume"}),
        ("solve", {}),
    ],
    "help": [("help", {})],
    "SET lesson": [("learn", {"puzzle": "set"})],
    "flip lesson": [("learn", {"puzzle": "flip"})],
    "Mau-Mau lesson": [("learn", {"puzzle": "maumau"})],
    **{
        mode: [("set play", {"mode": mode}), ("stats", {})]
        for mode in ("classic", "junior", "puzzle", "chain", "ultra")
    },
    "table": [("maumau play", {"bots": 2}), ("stats", {})],
    "daily": [
        ("daily-setup", {"timezone": "Berlin", "hour": 0}),
        ("daily-setup", {"timezone": "1"}),
        ("daily play", {}),
        *(("daily leaderboard", {"show": show}) for show in ("today", "week", "streaks")),
        ("daily-setup", {"off": True}),
    ],
    "account": [("settings", {}), ("privacy export", {}), ("privacy delete", {})],
}


def made_up(english):
    """Its places stay as they are."""
    pieces = re.split(r"(\{.*?\})", english)
    return "".join(each if each.startswith("{") else each.translate(LETTERS) for each in pieces)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """All that a new language needs is its catalogue."""
    catalog = Catalog("en", fuzzy=False)
    for entry in catalogues.extract():
        if entry.id:
            words = tuple(map(made_up, entry.id)) if entry.pluralizable else made_up(entry.id)
            catalog.add(entry.id, words, context=entry.context)
    folder = tmp_path_factory.mktemp("locales")
    (folder / MADE_UP / "LC_MESSAGES").mkdir(parents=True)
    (folder / MADE_UP / "LC_MESSAGES/kibitz.mo").write_bytes(catalogues.compiled(catalog))
    return folder


@pytest.fixture
def made_up_language(folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "FOLDER", folder)
        catalogue.catalogue(MADE_UP)
    monkeypatch.setattr(languages, "LANGUAGES", [*languages.LANGUAGES, MADE_UP])
    return MADE_UP


@pytest.fixture(params=["de", MADE_UP])
def language(request, made_up_language, locales, server):
    locales[server.moderator.id] = request.param
    return request.param


@pytest.fixture
def tour(server, monkeypatch, language):
    """It holds all that it sees against Discord's limits."""
    return Tour(server, monkeypatch)


def untranslated(tour, language):
    """Only the made-up language can tell."""
    assert tour.texts
    if language != MADE_UP:
        return {}
    outside_blocks = (re.sub(r"(-# \w+\n)?```.*?```", "", each, flags=re.S) for each in tour.texts)
    words = {text: set(re.findall("[A-Za-z]{2,}", text)) - NAMES for text in outside_blocks}
    return {text: left for text, left in words.items() if left}


def test_the_tour_has_every_command(bot):
    commands = [each for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    visited = {command for stops in STOPS.values() for command, _ in stops}
    assert {command.qualified_name for command in commands} == visited


@pytest.mark.parametrize("stops", STOPS.values(), ids=STOPS)
async def test_commands_and_their_buttons(tour, language, stops):
    for command, options in stops:
        await tour.run(command, **options)
    assert untranslated(tour, language) == {}


async def test_photos(tour, language, photo_of):
    await tour.run("set find", photo=photo_of(seen(unsure=(0, 3), may_lack=True)))
    await tour.run("set check", photo=photo_of(seen(is_unknown_deck=True)))
    await tour.run("set check", photo=photo_of(seen(DEALT[:3])))
    assert untranslated(tour, language) == {}


@pytest.mark.parametrize(("command", "options"), [("set play", {"sets": 6}), ("daily play", {})])
async def test_a_game_of_set_to_its_end(tour, language, command, options):
    started = await tour.start(command, **options)
    board = started.response

    async def tap(letters):
        for letter in letters:
            await tour.tap(board, shown(board).buttons[letter], seconds=10)

    with speaking(language):
        await tap(no_set_on(shown(board)))
        for found in range(6):
            await tap(sets_on(shown(board))[found if command == "daily play" else 0])
    assert "A" not in shown(board).buttons
    await tour.explore(started)
    await tour.run("stats")
    await tour.run("daily leaderboard")
    assert untranslated(tour, language) == {}


async def test_a_game_of_maumau_to_its_end(tour, language):
    def button(message, start):
        return next(each for each in shown(message).buttons.values() if each.startswith(start))

    started = await tour.start("maumau play", bots=2)
    await tour.tap(started.response, button(started.response, "mau:start"))
    opened = await tour.tap(started.response, button(started.response, "mau:hand"))
    hand = opened.followups[-1] if opened.followups else opened.response
    while shown(hand).buttons:
        await tour.tap(hand, button(hand, "mau:"))
    assert button(started.response, "mau:rematch")
    await tour.run("stats")
    assert untranslated(tour, language) == {}


async def test_the_descriptions_of_the_commands(server, language):
    tree = server.env.bot.tree
    commands = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    texts = list(descriptions(commands, language))
    assert len(texts) > 100
    assert [text for text in texts if len(text) > 100] == []
    if language == MADE_UP:
        assert [text for text in texts if re.search("[A-Za-z]", text)] == []


def descriptions(parts, language):
    for part in parts:
        assert not part.get("name_localizations"), "names are the same in every language"
        if part.get("description"):
            yield part["description_localizations"][language]
        for choice in part.get("choices", ()):
            yield choice.get("name_localizations", {}).get(language, choice["name"])
        yield from descriptions(part.get("options", ()), language)
