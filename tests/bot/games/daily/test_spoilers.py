"""The solver commands, when they are given the board of a daily puzzle."""

from datetime import date

import pytest

from bot.games.daily.calendar import running_days
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.ui.responder import Responder
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name
from solvers.sets.solve import find_sets
from tests.bot.cogs.sets.test_board_edits import TYPO, edit
from tests.bot.games.daily.test_cog import solve
from tests.solvers.sets.test_likeness import coded
from tests.support.mock_interaction import ask, serve, strict_interaction
from tests.support.photos import saved, screenshot
from tests.support.sets import cards_on, sets_on
from tests.support.simulated import answer, shown
from tests.support.tables import DEALT

MONDAY, WEDNESDAY = date(2026, 3, 2), date(2026, 3, 4)
QUESTION = "Take a hint for the daily puzzle?"


@pytest.fixture
async def daily(server, store):
    """Read as another process would, so the bot knows it only from its own start."""
    return await store.dailies.board(MONDAY)


def typed(cards, vocabulary=Vocabulary.RETAIL):
    return ", ".join(name(card, vocabulary) for card in cards)


def picture(cards):
    return "daily.png", saved(screenshot(cards), "PNG")


def with_swaps(cards, swaps):
    return (*cards[swaps:], *[card for card in DECK if card not in cards][:swaps])


def message_of(result):
    return result.followups[-1] if result.followups else result.response


def in_public(server):
    return [shown(message).text for message in server.channel.history(viewer=server.moderator)]


async def is_ranked(server, by=None):
    board = (await server.ask("daily play", by=by)).response
    await solve(server, board, by)
    return "Not ranked" not in shown(board).text


@pytest.mark.parametrize(
    "asking",
    [
        lambda cards: ("set find", {"cards": typed(cards[::-1])}),
        lambda cards: ("set find", {"cards": typed(cards, Vocabulary.GERMAN)}),
        lambda cards: ("set find", {"cards": typed(cards, Vocabulary.JUDGE)}),
        lambda cards: ("set find", {"cards": " ".join(coded(cards).names)}),
        lambda cards: ("set find", {"photo": picture(cards)}),
        lambda cards: ("solve", {"text": typed(cards)}),
        lambda cards: ("solve", {"file": ("cards.txt", typed(cards).encode())}),
        lambda cards: ("solve", {"file": picture(cards)}),
    ],
    ids=["reversed", "German", "judge", "codes", "photo", "text", "text file", "photo file"],
)
async def test_the_count_is_private_and_show_all_costs_the_rank(server, daily, asking):
    command, options = asking(daily)
    board = message_of(await server.ask(command, **options))
    assert (shown(board).private, shown(board).headline) == (True, "6 sets")
    assert "Only you see this" in shown(board).text
    question = message_of(await server.click(board, "Show all"))
    assert (shown(question).headline, "2 March" in shown(question).text) == (QUESTION, True)
    assert "Set 1" not in shown(board).text + shown(question).text
    await server.click(question, "Take a hint")
    assert "Set 6" in shown(question).text
    assert in_public(server) == []
    assert not await is_ranked(server)


async def test_the_count_and_a_cancelled_hint_cost_nothing(server, daily):
    board = message_of(await server.ask("set find", cards=typed(daily)))
    await server.click(message_of(await server.click(board, "Hint")), "Cancel")
    assert await is_ranked(server)


@pytest.mark.parametrize("reveal", ["hint", "all"])
async def test_a_hint_counts_for_a_run_under_way_and_is_asked_for_once(server, daily, reveal):
    run = (await server.ask("daily play")).response
    question = message_of(await server.ask("set find", cards=typed(daily), reveal=reveal))
    assert (shown(question).private, shown(question).headline) == (True, QUESTION)
    await server.click(question, "Take a hint")
    assert "not ranked" in shown(run).text
    again = answer(await server.ask("set find", cards=typed(daily), reveal=reveal))
    assert (again.private, again.text) == (True, shown(question).text)
    assert await is_ranked(server, server.south)


@pytest.mark.parametrize("how", ["finished", "took the daily's own hint"])
async def test_who_has_nothing_to_lose_is_not_asked_but_answered_in_private(server, daily, how):
    run = (await server.ask("daily play")).response
    if how == "finished":
        await solve(server, run)
    else:
        await server.click(message_of(await server.click(run, "Hint")), "Take a hint")
    reply = answer(await server.ask("set find", cards=typed(daily), reveal="all"))
    assert (reply.private, "Set 6" in reply.text) == (True, True)
    table = answer(await server.ask("daily leaderboard"))
    assert ("Nobody yet" not in table.text) == (how == "finished")


async def test_the_count_of_a_board_that_is_nearly_the_daily_is_a_hint(server, daily):
    for cards in (daily[1:], with_swaps(daily, 4)):
        assert answer(await server.ask("set find", cards=typed(cards))).headline == QUESTION
    assert not answer(await server.ask("set find", cards=typed(with_swaps(daily, 5)))).private


async def test_a_claim_on_a_photo_asks_before_its_verdict(server, daily):
    pad = message_of(await server.ask("set check", photo=picture(daily)))
    for letter in sets_on(shown(pad))[0]:
        result = await server.click(pad, letter)
    question = message_of(result)
    assert (shown(pad).headline, shown(question).headline) == ("Tap one more", QUESTION)
    await server.click(question, "Take a hint")
    assert shown(question).headline == "YES, that is a set"
    assert not await is_ranked(server)


async def test_three_cards_are_checked_without_telling_that_they_are_the_dailys(server, daily):
    cards = [daily[place] for place in find_sets(daily)[0]]
    reply = answer(await server.ask("set check", cards=typed(cards)))
    assert (reply.private, reply.headline) == (False, "YES, that is a set")


async def test_the_message_menu_answers_in_private(server, daily):
    message = await server.south.send(server.channel, typed(daily))
    reply = answer(await server.north.context_menu(server.channel, "Solve cards", message))
    assert (reply.private, reply.headline) == (True, "6 sets")


async def test_a_page_of_samples_asks_for_each_daily_among_them(server, store, daily):
    boards = [DEALT, daily, DEALT, await store.dailies.board(date(2026, 3, 3))]
    page = "\n".join(f"Input: {typed(cards)}\nOutput: 6" for cards in boards)
    question = message_of(await server.ask("solve", text=page))
    for day in ("2 March", "3 March"):
        assert (shown(question).headline, day in shown(question).text) == (QUESTION, True)
        question = message_of(await server.click(question, "Take a hint"))
    assert shown(question).headline.startswith("4 samples")
    assert in_public(server) == []


async def test_a_text_with_a_doubt_stays_private_once_it_is_confirmed(server, daily):
    doubt = message_of(await server.ask("solve", text=f"{typed(daily)}\nblorp"))
    reply = answer(await server.click(doubt, "That's right"))
    assert (reply.private, reply.headline, in_public(server)) == (True, "6 sets", [])


@pytest.mark.parametrize("way", ["edit", "onlooker's edit", "mended typo", "new photo"])
async def test_a_public_board_does_not_become_the_daily(server, daily, way):
    board = (await server.ask("set find", photo=picture(DEALT))).response
    pad = (await server.click(board, "Check a claim", by=server.south)).response
    before, lines = in_public(server), [name(card) for card in daily]
    if way == "new photo":
        opened = await server.click(board, "New photo")
        result = await server.north.submit_modal(opened, {"photo": [picture(daily)]})
    elif way == "mended typo":
        error = message_of(await edit(server, board, lambda _: [TYPO]))
        result = await edit(server, error, lambda _: lines, "Edit")
    else:
        by = server.north if way == "edit" else server.south
        result = await edit(server, board, lambda _: lines, by=by)
    assert (answer(result).private, set(cards_on(answer(result)).values())) == (True, set(daily))
    assert in_public(server) == before
    await server.click(pad, "A", by=server.south)
    assert tuple(cards_on(shown(pad)).values()) == tuple(DEALT)


async def test_a_board_is_guarded_from_its_first_hour_on_earth_to_its_last(server, store, clock):
    cards = await store.dailies.board(WEDNESDAY)
    clock.set("2026-03-03 09:59Z")
    await server.restart()
    board = (await server.ask("set find", cards=typed(cards))).response
    before = in_public(server)
    assert not shown(board).private
    for moment in ("2026-03-03 10:00Z", "2026-03-05 11:59Z"):
        clock.set(moment)
        assert answer(await server.click(board, "Show all")).headline == QUESTION
        await server.restart()
        assert answer(await server.click(board, "Hint", by=server.south)).headline == QUESTION
    assert in_public(server) == before
    clock.set("2026-03-05 12:00Z")
    await server.click(board, "Show all")
    assert "Set 6" in shown(board).text


@pytest.mark.parametrize(
    ("hour", "days"), [("09:59", [1, 2]), ("10:00", [1, 2, 3]), ("12:00", [2, 3])]
)
def test_two_or_three_dates_are_running(clock, hour, days):
    clock.set(f"2026-03-02 {hour}Z")
    assert [day.day for day in running_days(clock())] == days


async def test_a_question_that_a_restart_has_lost_costs_nothing(server, daily):
    question = message_of(await server.ask("set find", cards=typed(daily), reveal="all"))
    await server.restart()
    await server.click(question, "Take a hint")
    assert shown(question).headline == "I no longer have that answer"
    assert await is_ranked(server)


async def test_a_public_deferral_is_taken_back(bot):
    cards = cards_on((await ask(bot, "daily play")).last).values()
    find = bot.tree.get_command("set").get_command("find")
    interaction, seen = strict_interaction(bot, find)

    async def slowly(interaction):
        await Responder.of(interaction).defer()
        await find.callback(find.binding, interaction, cards=typed(cards))

    await serve(bot, interaction, slowly)
    assert (seen.original, seen.last.private, seen.last.headline) == (None, True, "6 sets")


async def test_without_the_database_only_a_hint_for_the_daily_is_refused(
    server, daily, monkeypatch
):
    def down(*_, **__):
        raise StorageError

    monkeypatch.setattr(Database, "transaction", down)
    ordinary = answer(await server.ask("set find", cards=typed(DEALT), reveal="all"))
    assert (ordinary.private, "Set 1" in ordinary.text) == (False, True)
    count = answer(await server.ask("set find", cards=typed(daily)))
    assert (count.private, count.headline) == (True, "6 sets")
    refusal = answer(await server.ask("set find", cards=typed(daily), reveal="all"))
    assert (refusal.private, "can't count a hint" in refusal.text) == (True, True)
