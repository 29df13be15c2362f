"""Mau-Mau tables with chosen cards, and playing from what a player can see."""

from dataclasses import replace

from solvers.maumau import names as card_names
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.game import Deal, Draw, Keep, Play, SayMau
from solvers.maumau.rules import LOWEST_RANKS, MAUMAU, RULE_SETS, Owner
from tests.support.simulated import shown

SWITCHES = ("wild_on_wild", "stacking", "play_after_penalty", "draw_until_fits", "say_mau")
STOCK = "AD KD QD TD 8D 7D"


def cards(codes):
    return tuple(map(PlayingCard.from_code, codes.split()))


def house_rules(base, effects=None, no_finish_on="", **changes):
    """Such as `house_rules(MAUMAU, {"K": "draw 4"}, no_finish_on="J")`."""
    added = {Rank(rank): Effect(effect) for rank, effect in (effects or {}).items()}
    barred = frozenset(map(Rank, no_finish_on))
    return base.changed_by(Owner.USER, effects=base.effects | added, no_finish_on=barred, **changes)


def random_rules(rng):
    size, lowest = rng.choice(list(LOWEST_RANKS.items()))
    special = rng.sample([rank for rank in Rank if not rank < lowest], rng.randrange(size // 4))
    tame = [Effect.SKIP, Effect.REVERSE, Effect.PLAY_AGAIN, Effect.DRAW_2]
    effects = {rank: rng.choice([*tame * 2, *list(Effect)[1:]]) for rank in special}
    if special and rng.random() < 0.7:
        effects[special[0]] = Effect.WILD
    return rng.choice(list(RULE_SETS.values())).changed_by(
        rng.choice(list(Owner)),
        lowest=lowest,
        effects=effects,
        no_finish_on=frozenset(rank for rank in special if rng.random() < 0.3),
        **{switch: rng.random() < 0.5 for switch in SWITCHES},
        dealt=rng.randint(1, (size - 1) // 3),
    )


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
