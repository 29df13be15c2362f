"""One deal of Mau-Mau: a frozen state, `apply(state, move, rng)`, and a view for each seat."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from solvers.errors import MoveError
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.events import TAKEOVERS, Action, Event, PastTurn
from solvers.maumau.rules import MAU_PENALTY, Rules
from solvers.maumau.solve import Position
from solvers.messages import Message

PlayingCards = tuple[PlayingCard, ...]

MOST_MOVES = 1_000
"""A deal ends after so many. Under heavy penalties, cards come back faster than they are played."""

_REMEMBERED = 24
"""The events in a view. The computer's weights are fitted to a memory of this length."""
_RECENT = 2 * _REMEMBERED
"""Enough of the log for a view, since at most every other event is a takeover."""


class Play(NamedTuple):
    card: PlayingCard
    wish: Suit | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw from the stock, or take the penalty. With nothing left to take, pass."""


@dataclass(frozen=True, slots=True)
class Keep:
    """End the turn without playing the card just drawn."""


@dataclass(frozen=True, slots=True)
class SayMau:
    """Goes with the card that is played next in this turn."""


Move = Play | Draw | Keep | SayMau


class View(NamedTuple):
    """All that one seat knows."""

    position: Position
    hand: PlayingCards
    counts: tuple[int, ...]
    seat: int = 0
    pile: PlayingCards = ()
    log: tuple[Event, ...] = ()
    drawn: PlayingCard | None = None
    must_say_mau: bool = False
    direction: int = 1

    @property
    def playable(self) -> list[PlayingCard]:
        """What this seat may play on its turn. After a draw, only the drawn card may go."""
        if self.drawn:
            return [self.drawn]
        return [card for card in self.hand if self.position.judge(card).allows]

    def needs_wish(self, card: PlayingCard) -> bool:
        return card.rank is self.position.rules.wild and len(self.hand) > 1


class Deal(NamedTuple):
    rules: Rules
    hands: tuple[PlayingCards, ...]
    stock: PlayingCards
    pile: PlayingCards
    """The discards, with the table card last."""
    wish: Suit | None = None
    penalty: int = 0
    turn: int = 0
    drawn: PlayingCard | None = None
    """A card that fits, and waits to be played or kept.

    It stays on the stock until then, and so do any that were drawn before it.
    """
    said_mau: bool = False
    passes: int = 0
    step: int = 0
    log: tuple[Event, ...] = ()
    direction: int = 1
    """What is added to a seat to get the next: 1 or -1."""

    @property
    def position(self) -> Position:
        return Position(self.pile[-1], self.rules, self.wish, self.penalty)

    @property
    def winners(self) -> list[int]:
        """Whoever is out, or where the game cannot go on, those with the fewest cards."""
        if all(self.hands) and self.passes < len(self.hands) and self.step < MOST_MOVES:
            return []
        fewest = min(map(len, self.hands))
        return [seat for seat, hand in enumerate(self.hands) if len(hand) == fewest]

    @property
    def just_drawn(self) -> PlayingCards:
        """The cards that were drawn in this turn, if the last of them fits."""
        return self.stock[: self.stock.index(self.drawn) + 1] if self.drawn else ()

    @property
    def is_mid_turn(self) -> bool:
        """Whether the seat whose turn it is has moved already, and has to move again."""
        has_moved = bool(self.log) and self.log[-1].seat == self.turn
        return has_moved or self.said_mau or self.drawn is not None

    def view(self, seat: int) -> View:
        drawn = self.drawn if seat == self.turn else None
        hand = self.hands[seat] + self.just_drawn if drawn else self.hands[seat]
        is_down_to_two = seat == self.turn and len(hand) == 2
        log = [event for event in self.log[-_RECENT:] if event.action not in TAKEOVERS]
        return View(
            Position(self.pile[-1], self.rules, self.wish, self.penalty, len(hand) == 1),
            hand,
            counts=tuple(len(each) for each in self.hands),
            seat=seat,
            pile=self.pile,
            log=tuple(log[-_REMEMBERED:]),
            drawn=drawn,
            must_say_mau=self.rules.say_mau and is_down_to_two and not self.said_mau,
            direction=self.direction,
        )

    @property
    def turns(self) -> list[PastTurn]:
        turns: list[list[Event]] = []
        for event in self.log:
            if not turns or event.seat != turns[-1][0].seat or event.action in TAKEOVERS:
                turns.append([])
            turns[-1].append(event)
        return [PastTurn(events[0].seat, tuple(events)) for events in turns]

    def news_for(self, seat: int) -> list[PastTurn]:
        """The seat's last turn of its own, and all that has happened since."""
        turns = self.turns
        own = (index for index, turn in enumerate(turns) if turn.seat == seat and turn.is_own)
        return turns[max(own, default=0) :]

    def new_cards(self, seat: int) -> PlayingCards:
        """What the seat's last turn added to its hand, where drawn cards go to the end."""
        turns = [t for t in self.turns if t.seat == seat and t.opening is not Action.SKIPPED]
        if not turns:
            return ()
        kept = 0
        for event in turns[-1].events:
            kept = 0 if event.action is Action.PLAYED else kept + event.drawn
        return self.hands[seat][-kept:] if kept else ()


def deal(rules: Rules, seats: int, rng: random.Random) -> Deal:
    """The first table card is a plain one, so that nobody is punished before they have moved."""
    first = rng.choice([card for card in rules.deck if card.rank not in rules.special])
    rest = tuple(card for card in rng.sample(rules.deck, len(rules.deck)) if card != first)
    each = rules.dealt_to_two if seats == 2 else rules.dealt
    hands = tuple(rest[seat * each : (seat + 1) * each] for seat in range(seats))
    return Deal(rules, hands, rest[seats * each :], (first,))


def apply(state: Deal, move: Move, rng: random.Random) -> Deal:
    """Make a move for the seat whose turn it is. What happened is at the end of the log."""
    if state.winners:
        raise MoveError(Message("This game is over."))
    match move:
        case Play():
            state = _play(state, move, rng)
        case Draw():
            state = _draw(state, rng)
        case Keep() if state.drawn:
            state = _next_turn(_take(state, len(state.just_drawn), Action.DREW, rng), rng)
        case SayMau() if state.said_mau or state.view(state.turn).must_say_mau:
            return state._replace(said_mau=True)
        case _:
            raise MoveError(Message("That is no move here."))
    return state._replace(step=state.step + 1)


def taken_over(state: Deal, why: Action) -> Deal:
    """Note that the computer is about to play this turn for a person."""
    return _noting(state, why)


def trimmed(state: Deal, readers: Iterable[int]) -> Deal:
    """Drop the events that no view needs and that all of these seats have had as news."""
    unread = (sum(len(turn.events) for turn in state.news_for(seat)) for seat in readers)
    needed = max([_RECENT, *unread])
    return state._replace(log=state.log[-needed:])


def _play(state: Deal, move: Play, rng: random.Random) -> Deal:
    card, wish = move
    rules, view = state.rules, state.view(state.turn)
    if card not in view.playable:
        raise MoveError(Message("You can't play that card now."))
    if view.needs_wish(card) != bool(wish):
        raise MoveError(Message("A wild card names a suit, and no other card does."))
    if state.drawn:
        state = _take(state, len(state.just_drawn), Action.DREW, rng)
    state = _holding(state, tuple(other for other in view.hand if other != card))._replace(
        pile=(*state.pile, card),
        wish=wish,
        penalty=state.penalty + rules.penalty(card.rank),
        passes=0,
    )
    state = _noting(state, Action.PLAYED)
    if len(view.hand) == 1:
        return state._replace(penalty=0)
    if view.must_say_mau:
        state = _take(state, MAU_PENALTY, Action.FORGOT_MAU, rng)
    elif state.said_mau and len(view.hand) == 2:
        state = _noting(state, Action.SAID_MAU)
    return _after_effect(state, rules.effects.get(card.rank), rng)


def _after_effect(state: Deal, effect: Effect | None, rng: random.Random) -> Deal:
    """Hand the turn to whoever moves after a card with this effect."""
    match effect:
        case Effect.PLAY_AGAIN:
            return _ready_for_move(state, rng)
        case Effect.REVERSE:
            state = _noting(state._replace(direction=-state.direction), Action.REVERSED)
        case Effect.SKIP:
            state = _noting(_next_turn(state, rng), Action.SKIPPED)
    return _next_turn(state, rng)


def _draw(state: Deal, rng: random.Random) -> Deal:
    if state.drawn:
        raise MoveError(Message("You have drawn already. Play that card or keep it."))
    if state.penalty:
        state = _take(state, state.penalty, Action.PAID, rng)._replace(penalty=0)
        if state.rules.play_after_penalty:
            return _ready_for_move(state, rng)
        return _next_turn(state, rng)
    if state.stock:
        return _draw_from_stock(state, rng)
    if state.view(state.turn).playable:
        raise MoveError(Message("Nothing is left to draw, so play a card."))
    return _next_turn(_noting(state, Action.PASSED)._replace(passes=state.passes + 1), rng)


def _draw_from_stock(state: Deal, rng: random.Random) -> Deal:
    """One card, or as many as it takes for one to fit. If none fits, the turn is over."""
    judge, until_fits = state.position.judge, state.rules.draw_until_fits
    if until_fits and not any(judge(card).allows for card in state.stock):
        state = _reshuffled(state, rng)
    available = state.stock if until_fits else state.stock[:1]
    for card in available:
        if judge(card).allows:
            return state._replace(drawn=card)
    return _next_turn(_take(state, len(available), Action.DREW, rng), rng)


def _take(state: Deal, count: int, action: Action, rng: random.Random) -> Deal:
    """Draw `count` cards, or all that are left if those are fewer."""
    if len(state.stock) < count:
        state = _reshuffled(state, rng)
    taken = state.stock[:count]
    state = _holding(state, state.hands[state.turn] + taken)
    return _noting(state._replace(stock=state.stock[count:], drawn=None), action, len(taken))


def _next_turn(state: Deal, rng: random.Random) -> Deal:
    turn = (state.turn + state.direction) % len(state.hands)
    return _ready_for_move(state._replace(turn=turn), rng)


def _ready_for_move(state: Deal, rng: random.Random) -> Deal:
    """Refill an empty stock, and forget any Mau that was said for the last move."""
    if not state.stock:
        state = _reshuffled(state, rng)
    return state._replace(said_mau=False)


def _reshuffled(state: Deal, rng: random.Random) -> Deal:
    *discards, top = state.pile
    return state._replace(stock=(*state.stock, *rng.sample(discards, len(discards))), pile=(top,))


def _holding(state: Deal, hand: PlayingCards) -> Deal:
    return state._replace(hands=(*state.hands[: state.turn], hand, *state.hands[state.turn + 1 :]))


def _noting(state: Deal, action: Action, drawn: int = 0) -> Deal:
    event = Event(state.turn, action, state.pile[-1], state.wish, drawn)
    return state._replace(log=(*state.log, event))
