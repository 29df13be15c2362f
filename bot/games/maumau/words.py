"""The words of a Mau-Mau game: the table for all, and each player's own hand."""

from bot.cogs.maumau.rule_words import as_a_list, title_at_a_table
from bot.cogs.maumau.words import cards, reasons, situation, worked_example
from bot.games.maumau import news
from bot.locales import listing
from bot.render.pictures import HandPicture, TablePicture
from bot.storage.records import Record
from bot.ui.reply import Reply, Tone, count, mention
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.game import Action, Deal, View
from solvers.maumau.rules import HOUSE, HOUSE_TITLE, RULE_SETS, Rules
from solvers.maumau.solve import Position
from solvers.maumau.table import KEPT_SECONDS, MOST_TIMEOUTS, TURN_SECONDS, SeatsKeptError, Table

STALE = "Your last tap was on an out-of-date button, so it changed nothing."
ALREADY_OVER = Reply("The game is over already", ("There was nothing left to leave.",))
SEATED = Reply("You have a seat", ("The new table is further down.",), tone=Tone.YES)

_LAST_HURRY = "The third time costs the seat."
_REMATCH = "To play again, tap **Rematch** on the table."
_IF_STALE = "If the table says that it is your turn, tap Refresh."
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def public(table: Table) -> Reply:
    """Made from what every seat may know, and nothing else."""
    deal, title = table.deal, table.rules.title
    if table.is_deserted:
        return Reply("Everyone has left", (f"This {title} table is closed.",), tone=Tone.PROBLEM)
    if deal is None:
        return _lobby(table)
    picture = TablePicture(deal.position, len(deal.stock))
    last_round = deal.turns[-max(3, len(table.seats)) :]
    lines = (*_seat_lines(table, deal), *news.lines(table, last_round))
    if winners := deal.winners:
        names = listing(news.name(table, seat) for seat in winners)
        if all(deal.hands):
            lines = ("Nobody can play or draw, so the fewest cards win.", *lines)
        headline = f"{names} wins" if len(winners) == 1 else f"{names} win"
        return Reply(headline, lines, picture, (title,), Tone.YES)
    footer = title
    if len(table.people) > 1:
        footer += f" · After {TURN_SECONDS} s, Hurry has the computer play the turn. {_LAST_HURRY}"
    headline = f"{news.name(table, deal.turn)} to play on {situation(deal.position)}"
    return Reply(headline, lines, picture, (footer,))


def hand(table: Table, deal: Deal, seat: int, note: str = "") -> Reply:
    view, is_their_turn = deal.view(seat), deal.turn == seat and not table.is_over
    raised = frozenset(view.playable if is_their_turn else ())
    picture = HandPicture(view.position, in_order(view.hand), raised)
    # On a phone the table is out of sight by now, so its news is repeated here.
    others = (
        f"{news.name(table, place)} has {count(number, 'card')}"
        for place, number in enumerate(view.counts)
        if place != seat
    )
    turns = deal.news_for(seat)
    past = news.lines(table, turns, seat)
    if deal.winners:
        winners = listing(news.name(table, place) for place in deal.winners)
        if seat in deal.winners:
            return Reply("You win", (*past, _REMATCH), tone=Tone.YES)
        return Reply(f"{winners} won", (*past, _REMATCH), picture)
    if any(turn.seat == seat and turn.opening is Action.HURRIED for turn in turns):
        times = f"{table.seats[seat].timeouts} of {MOST_TIMEOUTS}"
        past.append(f"**The computer played for you.** That makes {times}. {_LAST_HURRY}")
    new = deal.new_cards(seat)
    if new and not view.drawn:
        past.append(f"New in your hand: **{cards(new)}**")
    if note:
        past.append(note)
    counts = " · ".join(others)
    if is_their_turn:
        lines = (*past, _prompt(view, deal), *_why_not(view), *_about_mau(view, deal))
        return Reply("Your turn", lines, picture, (counts,), Tone.YES)
    headline = f"Waiting for {news.name(table, deal.turn)}"
    return Reply(headline, tuple(past), picture, (counts, _IF_STALE))


def unseated(table: Table, player: int) -> Reply:
    was_hurried = any(s.player == player and s.timeouts >= MOST_TIMEOUTS for s in table.seats)
    why = f"You were hurried {MOST_TIMEOUTS} times." if was_hurried else "You have left the game."
    headline = "The table is closed" if table.is_deserted else "The computer has your seat"
    return Reply(headline, (why, _REMATCH) if table.is_over else (why,))


def still_missing(kept: SeatsKeptError) -> str:
    return f"The table waits another {kept.seconds} s for {listing(map(mention, kept.players))}."


def cost_of_leaving(table: Table) -> str:
    if len(table.people) == 1:
        return "Nobody else is here, so the table closes. It counts as a game that you did not win."
    return "The computer takes your seat for good. What it wins there is no win of yours."


def wish(deal: Deal, card: PlayingCard) -> Reply:
    view = deal.view(deal.turn)
    picture = HandPicture(view.position, in_order(view.hand), frozenset({card}))
    lines = (f"Then {cards([card])} is played.", *_about_mau(view, deal))
    return Reply("Which suit do you wish for?", lines, picture)


def rules_in_full(rules: Rules) -> Reply:
    example = worked_example(rules)
    drawing = "If you can't or won't play, draw one card. If that fits, you may play it at once."
    lines = (*as_a_list(rules), "", *example.reason)
    return Reply(title_at_a_table(rules), lines, example.picture, (drawing,))


def ping(player: int, table_link: str) -> str:
    return f"Your turn at Mau-Mau, {mention(player)}. {table_link}".rstrip()


def in_order(hand: tuple[PlayingCard, ...] | list[PlayingCard]) -> tuple[PlayingCard, ...]:
    """By suit, red and black in turn, and then by rank."""
    return tuple(sorted(hand, key=lambda card: (_SUITS.index(card.suit), card.rank)))


def _lobby(table: Table) -> Reply:
    names = ", ".join(news.name(table, seat) for seat in range(len(table.seats)))
    lines = [f"**{len(table.seats)} of {table.rules.most_seats} seats:** {names}"]
    if table.invited and table.seats_for_people:
        lines.append(f"**Still missing:** {', '.join(map(mention, table.invited))}")
        lines.append(f"A rematch keeps their seats for its first {KEPT_SECONDS} s.")
    if table.computers and not table.free_seats:
        lines.append("Whoever joins takes a computer's seat.")
    footer = (f"{title_at_a_table(table.rules)}. Tap Rules to read them.",)
    game = table.rules.base_title
    headline = f"{game} by house rules: who is in?" if table.rules.owner else f"{game}: who is in?"
    return Reply(headline, tuple(lines), footer=footer)


def _seat_lines(table: Table, deal: Deal) -> list[str]:
    lines = []
    for place, seat in enumerate(table.seats):
        line = f"{news.name(table, place)} · {count(len(deal.hands[place]), 'card')}"
        if seat.timeouts and not seat.has_left:
            line += f" · hurried {seat.timeouts} of {MOST_TIMEOUTS}"
        lines.append(f"**{line}** ◂" if place == deal.turn and not deal.winners else line)
    if table.rules.reverse and len(table.seats) > 2 and not deal.winners:
        lines.append(
            "Play goes down this list." if deal.direction > 0 else "Play goes up this list."
        )
    return lines


def _prompt(view: View, deal: Deal) -> str:
    position, on_the_table = view.position, situation(view.position)
    if view.drawn:
        return f"You drew **{cards([view.drawn])}**. Play it or keep it."
    if position.penalty and view.playable:
        return f"Draw {position.penalty}, or pass it on with another {position.top.rank.label}."
    if position.penalty:
        return f"Draw {position.penalty}."
    if view.playable and deal.stock:
        return f"Play on **{on_the_table}**, or draw."
    if view.playable:
        return f"Play on **{on_the_table}**."
    if deal.stock:
        return f"Nothing fits **{on_the_table}**, so draw."
    return f"Nothing fits **{on_the_table}**, so pass."


def _why_not(view: View) -> list[str]:
    """For the cards that look playable, by their rank or suit or by being wild, and are not."""
    position, plain = view.position, Position(view.position.top)
    barred = [
        card
        for card in in_order(view.hand)
        if card not in view.playable
        and (plain.judge(card).allows or card.rank is position.rules.wild)
    ]
    if view.drawn:
        return [f"✗ **{cards(barred)}**: after a draw, only that card may go"] if barred else []
    return reasons(position, barred)


def _about_mau(view: View, deal: Deal) -> tuple[str, ...]:
    if view.playable and view.must_say_mau:
        return ("Two cards left: tap **Mau** before you play one.",)
    return ("You said **Mau**.",) if deal.said_mau else ()


def record_line(record: Record) -> str:
    title = HOUSE_TITLE if record.mode == HOUSE else RULE_SETS[record.mode].title
    return f"**{title}:** {count(record.games, 'game')}, {count(record.wins, 'win')}"
