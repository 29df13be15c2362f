"""The solver commands, when they are given the board of a daily puzzle."""

from datetime import date

import pytest

from bot.storage.dailies import running_days
from solvers.sets.cards import DECK
from solvers.sets.names import name
from solvers.sets.solve import find_sets
from tests.bot.games.daily.test_cog import solve
from tests.support.simulated import answer, message_of, shown
from tests.support.tables import DEALT, edit, seen, short_codes, submit, typed

MONDAY, WEDNESDAY = date(2026, 3, 2), date(2026, 3, 4)


@pytest.fixture
async def daily(server, store):
    return await store.dailies.board(MONDAY)


def others(daily):
    return [card for card in DECK if card not in daily]


def in_public(server):
    return [shown(message).text for message in server.channel.history(viewer=server.moderator)]


def only_points_to_the_hint(result):
    reply = answer(result)
    return reply.private and "tap Hint in /daily play" in reply.headline and reply.alt is None


@pytest.fixture(params=["words", "codes", "photo", "check", "text", "photo file", "page", "menu"])
def ask_about(request, server, photo_of):
    async def ask_about(cards):
        if request.param == "menu":
            message = await server.south.send(server.channel, typed(cards))
            result = await server.north.context_menu(server.channel, "Solve cards", message)
            await server.south.delete(message)
            return result
        page = "\n".join(f"Input: {typed(each)}\nOutput: 6" for each in (DEALT, cards))
        command, options = {
            "words": ("set find", {"cards": typed(cards[::-1]), "reveal": "all"}),
            "codes": ("set find", {"cards": short_codes(cards)}),
            "photo": ("set find", {"photo": photo_of(seen(cards))}),
            "check": ("set check", {"photo": photo_of(seen(cards))}),
            "text": ("solve", {"text": typed(cards)}),
            "photo file": ("solve", {"file": photo_of(seen(cards))}),
            "page": ("solve", {"text": page}),
        }[request.param]
        return await server.ask(command, **options)

    return ask_about


async def test_a_daily_is_solved_only_in_private_and_after_the_askers_run(server, daily, ask_about):
    await server.restart()
    assert only_points_to_the_hint(await ask_about(daily))
    run = (await server.ask("daily play")).response
    assert only_points_to_the_hint(await ask_about(daily))
    await solve(server, run)
    assert "Not ranked" not in shown(run).text
    result = await ask_about(daily)
    assert (answer(result).private, only_points_to_the_hint(result)) == (True, False)
    assert in_public(server) == []


@pytest.mark.parametrize(
    ("shared", "more", "is_guarded"),
    [(8, 0, True), (7, 0, False), (8, 4, True), (8, 5, False), (12, 6, True), (12, 7, False)],
)
async def test_it_takes_eight_cards_that_are_two_thirds_of_the_board(
    server, daily, shared, more, is_guarded
):
    result = await server.ask("set find", cards=typed([*daily[:shared], *others(daily)[:more]]))
    assert only_points_to_the_hint(result) == answer(result).private == is_guarded


async def test_three_cards_are_checked_without_telling_that_they_are_the_dailys(server, daily):
    cards = [daily[place] for place in find_sets(daily)[0]]
    reply = answer(await server.ask("set check", cards=typed(cards)))
    assert (reply.private, reply.headline) == (False, "YES, that is a set")


async def test_a_text_with_a_doubt_is_guarded_once_it_is_confirmed(server, daily):
    doubt = message_of(await server.ask("solve", text=f"{typed(daily)}\nblorp"))
    assert only_points_to_the_hint(await server.click(doubt, "That's right"))
    assert in_public(server) == []


@pytest.mark.parametrize("has_finished", [False, True])
async def test_a_public_table_does_not_become_the_daily(server, daily, photo_of, has_finished):
    if has_finished:
        await solve(server, (await server.ask("daily play")).response)
    table = (await server.ask("set find", cards=typed(DEALT))).response
    before = shown(table)
    for result in (
        await edit(server, table, lambda _: map(name, daily)),
        await submit(server, table, "New photo", photo=[photo_of(seen(daily))]),
    ):
        assert (answer(result).private, "daily puzzle" in answer(result).headline) == (True, True)
    assert shown(table) == before


@pytest.mark.parametrize(
    ("moment", "is_guarded"),
    [("03 09:59", False), ("03 10:00", True), ("05 11:59", True), ("05 12:00", False)],
)
async def test_a_board_is_guarded_from_its_first_hour_on_earth_to_its_last(
    server, store, clock, moment, is_guarded
):
    cards = await store.dailies.board(WEDNESDAY)
    clock.set(f"2026-03-{moment}Z")
    assert answer(await server.ask("set find", cards=typed(cards))).private == is_guarded


@pytest.mark.parametrize(
    ("hour", "days"), [("09:59", [1, 2]), ("10:00", [1, 2, 3]), ("12:00", [2, 3])]
)
def test_two_or_three_dates_are_running(clock, hour, days):
    clock.set(f"2026-03-02 {hour}Z")
    assert [day.day for day in running_days(clock())] == days
