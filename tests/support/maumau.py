"""Mau-Mau tables with chosen cards, and playing from what a player can see."""

from dataclasses import replace

from solvers.maumau import names as card_names
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.game import Deal, Draw, Keep, Play, SayMau
from solvers.maumau.rules import MAUMAU
from tests.support.simulated import shown

STOCK = "AD KD QD TD 8D 7D"


def cards(codes):
    return tuple(map(PlayingCard.from_code, codes.split()))


def rigged(top, *hands, stock="", rules=MAUMAU, **state):
    return Deal(rules, tuple(map(cards, hands)), cards(stock), cards(top), **state)


def legal_moves(state):
    view = state.view(state.turn)
    moves = [
        Play(card, wish)
        for card in view.playable
        for wish in (Suit if view.needs_wish(card) else [None])
    ]
    if view.drawn:
        moves.append(Keep())
    elif state.stock or state.penalty or not moves:
        moves.append(Draw())
    return moves + [SayMau()] * view.must_say_mau


async def rig(store, table, deal):
    game_id = shown(table).buttons["My hand"].split(":")[-1]
    await store.tables.move(game_id, lambda state: (replace(state, deal=deal), None))


async def seated(server, store, deal):
    """A table of north, south, and a computer for each further hand."""
    options = {"rules": deal.rules.name, "bots": len(deal.hands) - 2}
    table = (await server.ask("maumau play", **options)).response
    await server.click(table, "Join", server.south)
    await server.click(table, "Start")
    await rig(store, table, deal)
    return table


async def opened_by(server, table, label, player=None):
    """The private message that a tap on the table brings."""
    result = await server.click(table, label, player)
    return result.followups[-1] if result.followups else result.response


async def open_hand(server, table, player):
    return await opened_by(server, table, "My hand", player)


def next_tap(hand):
    """The label of a button that gets on with the game."""
    return "Mau" if "Mau" in hand.buttons else next(iter(hand.buttons))


def label(code):
    return card_names.short(PlayingCard.from_code(code)) + "\ufe0e"
