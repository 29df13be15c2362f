"""The words of a Mau-Mau game: the table for all, and each player's own hand."""

from itertools import groupby

from bot.replies.maumau import cards, situation
from bot.replies.pictures import HandPicture, TablePicture
from bot.replies.reply import Reply, Tone, count, mention
from bot.storage.records import Record
from solvers.errors import listing
from solvers.maumau.cards import DECK, Card
from solvers.maumau.game import Action, Deal, Event, View
from solvers.maumau.rules import RULE_SETS, Rules
from solvers.maumau.table import MOST_TIMEOUTS, TURN_SECONDS, Table

STALE = "That tap came too late, so nothing was played. This is your hand now."
LEFT = Reply("The computer has your seat", (f"You left, or were hurried {MOST_TIMEOUTS} times.",))
SEATED = Reply("You have a seat", ("The new table is further down.",), tone=Tone.YES)

_IF_STALE = "If the table says that it is your turn, tap Refresh."
_ORDER = {card: ("SHCD".index(card.suit.value), place) for place, card in enumerate(DECK)}


def public(table: Table) -> Reply:
    """Made from what every seat may know, and nothing else."""
    deal, title = table.deal, table.rules.title
    if table.is_deserted:
        return Reply("Everyone has left", (f"This {title} table is closed.",), tone=Tone.PROBLEM)
    if deal is None:
        return _lobby(table)
    picture = TablePicture(deal.position, len(deal.stock))
    lines = (*_seat_lines(table, deal), *(f"-# {line}" for line in _last_turns(table, deal)))
    if winners := deal.winners:
        names = listing(_name(table, seat) for seat in winners)
        blocked = ("Nobody can play or draw, so the fewest cards win.",) if all(deal.hands) else ()
        headline = f"{names} win{'s' if len(winners) == 1 else ''}"
        return Reply(headline, (*blocked, *lines), picture, (title,), Tone.YES)
    return Reply(
        f"{_name(table, deal.turn)} to play on {situation(deal.position)}",
        lines,
        picture,
        (f"{title} · After {TURN_SECONDS} s, Hurry has the computer play the turn.",),
    )


def hand(table: Table, deal: Deal, seat: int, note: str = "") -> Reply:
    view, is_their_turn = deal.view(seat), deal.turn == seat and not table.is_over
    raised = frozenset(view.playable if is_their_turn else ())
    picture = HandPicture(view.position, in_order(view.hand), raised)
    # On a phone the table is out of sight by now, so its news is repeated here.
    others = (
        f"{_name(table, place)} has {number}"
        for place, number in enumerate(view.counts)
        if place != seat
    )
    news = tuple(f"-# {line}" for line in _last_turns(table, deal, since=seat))
    if deal.winners:
        winners = listing(_name(table, place) for place in deal.winners)
        if seat in deal.winners:
            return Reply("You win", ("Rematch is on the table.",), tone=Tone.YES)
        return Reply(f"{winners} won", news, picture)
    headline = "Your turn" if is_their_turn else f"Waiting for {_name(table, deal.turn)}"
    lines = (*news, note, *(_prompts(view, deal) if is_their_turn else ()))
    tone = Tone.YES if is_their_turn else Tone.NEUTRAL
    footer = (" · ".join(others), *(() if is_their_turn else (_IF_STALE,)))
    return Reply(headline, tuple(filter(None, lines)), picture, footer, tone)


def outcome(before: Table, after: Table, player: int) -> str:
    """What a player's own move brought them that the table does not tell."""
    if after is before or not (before.deal and after.deal):
        return STALE
    seat = before.people[player]
    new = [card for card in after.deal.hands[seat] if card not in before.deal.view(seat).hand]
    return f"New in your hand: **{cards(new)}**" if new else ""


def wish(view: View, card: Card) -> Reply:
    picture = HandPicture(view.position, in_order(view.hand), frozenset({card}))
    return Reply("Which suit do you wish for?", (f"Then {cards([card])} is played.",), picture)


def ping(player: int) -> str:
    return f"Your turn at Mau-Mau, {mention(player)}."


def in_order(hand: tuple[Card, ...] | list[Card]) -> tuple[Card, ...]:
    """By suit, red and black in turn, and then by rank."""
    return tuple(sorted(hand, key=_ORDER.__getitem__))


def _lobby(table: Table) -> Reply:
    names = ", ".join(_name(table, seat) for seat in range(len(table.seats)))
    seated = f"**{len(table.seats)} of {table.rules.most_seats} seats:** {names}"
    return Reply(f"{table.rules.title}: who is in?", (seated,), footer=(_summary(table.rules),))


def _summary(rules: Rules) -> str:
    roles = (
        (rules.wild, "are wild and name a suit"),
        (rules.draw_two, "make the next player draw two"),
        (rules.skip, "skip them"),
    )
    sentences = [f"{rank.label.capitalize()}s {role}." for rank, role in roles if rank]
    if rules.says_mau:
        sentences.append("Say Mau before your second-last card, or draw two.")
    return " ".join(["Match the rank or the suit, and be the first with no cards.", *sentences])


def _name(table: Table, place: int) -> str:
    player, has_left, _ = table.seats[place]
    if player is not None:
        return mention(player) + (" (computer)" if has_left else "")
    computers = [index for index, seat in enumerate(table.seats) if seat.player is None]
    return f"Computer {computers.index(place) + 1}" if computers[1:] else "Computer"


def _seat_lines(table: Table, deal: Deal) -> list[str]:
    lines = []
    for place, seat in enumerate(table.seats):
        line = f"{_name(table, place)} · {count(len(deal.hands[place]), 'card')}"
        if seat.timeouts and not seat.has_left:
            line += f" · hurried {seat.timeouts} of {MOST_TIMEOUTS}"
        lines.append(f"**{line}** ◂" if place == deal.turn and not deal.winners else line)
    return lines


def _last_turns(table: Table, deal: Deal, since: int | None = None) -> list[str]:
    """The last round or so, or with `since`, from the last turn of that seat on."""
    turns = [(seat, list(events)) for seat, events in groupby(deal.log, lambda event: event.seat)]
    turns = turns[-max(3, len(table.seats)) :]
    start = max((index for index, (seat, _) in enumerate(turns) if seat == since), default=0)
    return [
        f"{'You' if seat == since else _name(table, seat)} {listing(map(_action, events))}"
        for seat, events in turns[start:]
    ]


def _action(event: Event) -> str:
    wishing = f", wishing {event.wish.label}" if event.wish else ""
    return {
        Action.PLAYED: f"played {cards([event.top])}{wishing}",
        Action.SAID_MAU: "said **Mau**",
        Action.FORGOT_MAU: f"drew {event.drawn} for not saying Mau",
        Action.DREW: "drew a card",
        Action.PAID: f"had to draw {event.drawn}",
        Action.PASSED: "had to pass",
        Action.SKIPPED: "missed a turn",
    }[event.action]


def _prompts(view: View, deal: Deal) -> tuple[str, ...]:
    position = view.position
    if view.drawn:
        prompt = f"You drew **{cards([view.drawn])}**. Play it or keep it."
    elif position.penalty:
        passing = f", or pass it on with a {position.top.rank.label}" if view.playable else ""
        prompt = f"Draw {position.penalty}{passing}."
    elif view.playable:
        prompt = f"Play on **{situation(position)}**{', or draw' if deal.stock else ''}."
    else:
        prompt = f"Nothing fits **{situation(position)}**, so {'draw' if deal.stock else 'pass'}."
    if view.playable and view.must_say_mau:
        return prompt, "Two cards left: tap **Mau** before you play one."
    return (prompt, "You said **Mau**.") if deal.said_mau else (prompt,)


def record_line(record: Record) -> str:
    title = RULE_SETS[record.mode].title
    return f"**{title}:** {count(record.games, 'game')}, {count(record.wins, 'win')}"
