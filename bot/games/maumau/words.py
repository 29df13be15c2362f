"""The words of a Mau-Mau game: the table for all, and each player's own hand."""

from bot.cogs.maumau.rule_words import as_a_list, no_finishing, title_at_a_table
from bot.cogs.maumau.words import cards, reasons, situation, worked_example
from bot.games.maumau import history
from bot.locales import _, listing, ngettext, say
from bot.render.pictures import HandPicture, TablePicture
from bot.storage.records import Record
from bot.ui.reply import Reply, Tone, mention
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.events import Action
from solvers.maumau.game import MOST_MOVES, Deal, View
from solvers.maumau.names import word
from solvers.maumau.rules import HOUSE, HOUSE_TITLE, RULE_SETS, Rules
from solvers.maumau.solve import Position, Reason
from solvers.maumau.table import KEPT_SECONDS, MOST_TIMEOUTS, TURN_SECONDS, SeatsKeptError, Table
from solvers.messages import Message

STALE_TAP = Message("Your last tap was on an out-of-date button, so it changed nothing.")

_REMATCH = Message("To play again, tap **Rematch** on the table.")
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def public_table(table: Table) -> Reply:
    """The table's message in the channel. It shows nothing that any player may not know."""
    deal, title = table.deal, say(table.rules.title)
    if table.is_deserted:
        closed = _("This {game} table is closed.", game=table.rules.game)
        return Reply(_("Everyone has left"), (closed,), tone=Tone.PROBLEM)
    if deal is None:
        return _lobby(table)
    picture = TablePicture(deal.position, len(deal.stock))
    last_round = deal.turns[-max(3, len(table.seats)) :]
    lines = (*_seat_lines(table, deal), *history.turn_lines(table, last_round))
    if winners := deal.winners:
        names = listing(history.player_name(table, seat) for seat in winners)
        if all(deal.hands):
            lines = (_why_nobody_is_out(deal), *lines)
        headline = ngettext("{players} wins", "{players} win", len(winners), players=names)
        return Reply(headline, lines, picture, (title,), Tone.YES)
    footer = [title]
    if len(table.people) > 1:
        hurrying = _(
            "After {seconds} s, Hurry has the computer play the turn. "
            "The third time costs the seat.",
            seconds=TURN_SECONDS,
        )
        footer.append(hurrying)
    headline = _(
        "{player} to play on {top}",
        player=history.player_name(table, deal.turn),
        top=situation(deal.position),
    )
    return Reply(headline, lines, picture, (" · ".join(footer),))


def hand(table: Table, deal: Deal, seat: int, note: str = "") -> Reply:
    view, is_their_turn = deal.view(seat), deal.turn == seat and not table.is_over
    raised = frozenset(view.playable if is_their_turn else ())
    picture = HandPicture(view.position, sorted_cards(view.hand), raised)
    # On a phone the table is out of sight by now, so its latest turns are repeated here.
    others = (
        ngettext(
            "{player} has {count} card",
            "{player} has {count} cards",
            number,
            player=history.player_name(table, seat_index),
        )
        for seat_index, number in enumerate(view.counts)
        if seat_index != seat
    )
    turns = deal.news_for(seat)
    past = history.turn_lines(table, turns, seat)
    if deal.winners:
        winners = listing(history.player_name(table, seat_index) for seat_index in deal.winners)
        if seat in deal.winners:
            return Reply(_("You win"), (*past, say(_REMATCH)), tone=Tone.YES)
        headline = ngettext("{players} wins", "{players} win", len(deal.winners), players=winners)
        return Reply(headline, (*past, say(_REMATCH)), picture)
    if any(turn.seat == seat and turn.opening is Action.HURRIED for turn in turns):
        past.append(_("**The computer played for you.** The third time costs the seat."))
    new = deal.new_cards(seat)
    if new and not view.drawn:
        past.append(_("New in your hand: **{cards}**", cards=cards(new)))
    if note:
        past.append(say(note))
    counts = " · ".join(others)
    if is_their_turn:
        lines = (
            *past,
            *_why_still_their_turn(deal),
            _prompt(view, deal),
            *_why_cards_are_barred(view, deal),
            *_mau_reminder(view, deal),
        )
        return Reply(_("Your turn"), lines, picture, (counts,), Tone.YES)
    headline = _("Waiting for {player}", player=history.player_name(table, deal.turn))
    if_stale = _("If the table says that it is your turn, tap Refresh.")
    return Reply(headline, tuple(past), picture, (counts, if_stale))


def seat_lost(table: Table, player: int) -> Reply:
    was_hurried = any(s.player == player and s.timeouts >= MOST_TIMEOUTS for s in table.seats)
    if was_hurried:
        why = _("You were hurried {times} times.", times=MOST_TIMEOUTS)
    else:
        why = _("You have left the game.")
    headline = _("The table is closed") if table.is_deserted else _("The computer has your seat")
    return Reply(headline, (why, say(_REMATCH)) if table.is_over else (why,))


def already_over() -> Reply:
    return Reply(_("The game is over already"), (_("There was nothing left to leave."),))


def joined_rematch() -> Reply:
    return Reply(_("You have a seat"), (_("The new table is further down."),), tone=Tone.YES)


def waiting_for_invited(kept: SeatsKeptError) -> str:
    return _(
        "The table waits another {seconds} s for {players}.",
        seconds=kept.seconds,
        players=listing(map(mention, kept.players)),
    )


def leave_warning(table: Table) -> str:
    if len(table.people) == 1:
        return _(
            "Nobody else is here, so the table closes. It counts as a game that you did not win."
        )
    return _("The computer takes your seat for good. What it wins there is no win of yours.")


def wish(deal: Deal, card: PlayingCard) -> Reply:
    view = deal.view(deal.turn)
    picture = HandPicture(view.position, sorted_cards(view.hand), frozenset({card}))
    lines = (_("Then {card} is played.", card=cards([card])), *_mau_reminder(view, deal))
    return Reply(_("Which suit do you wish for?"), lines, picture)


def rules_in_full(rules: Rules) -> Reply:
    example = worked_example(rules)
    lines = (*as_a_list(rules), "", *example.reason)
    return Reply(title_at_a_table(rules), lines, example.picture)


def ping(player: int, table_link: str) -> str:
    return _(
        "Your turn at Mau-Mau, {player}. {link}", player=mention(player), link=table_link
    ).rstrip()


def sorted_cards(hand: tuple[PlayingCard, ...] | list[PlayingCard]) -> tuple[PlayingCard, ...]:
    """By suit, red and black in turn, and then by rank."""
    return tuple(sorted(hand, key=lambda card: (_SUITS.index(card.suit), card.rank)))


def _lobby(table: Table) -> Reply:
    names = ", ".join(history.player_name(table, seat) for seat in range(len(table.seats)))
    lines = [
        _(
            "**{taken} of {most} seats:** {players}",
            taken=len(table.seats),
            most=table.rules.most_seats,
            players=names,
        )
    ]
    if table.invited and table.seats_for_people:
        missing = ", ".join(map(mention, table.invited))
        lines.append(_("**Still missing:** {players}", players=missing))
        lines.append(
            _("A rematch keeps their seats for its first {seconds} s.", seconds=KEPT_SECONDS)
        )
    if table.computers and not table.free_seats:
        lines.append(_("Whoever joins takes a computer's seat."))
    if table.rules.owner:
        headline = _("{game} by house rules: who is in?", game=table.rules.game)
    else:
        headline = _("{game}: who is in?", game=table.rules.game)
    return Reply(headline, tuple(lines))


def _why_nobody_is_out(deal: Deal) -> str:
    if deal.step >= MOST_MOVES:
        return _("Nobody is out after {moves:,} moves, so the fewest cards win.", moves=MOST_MOVES)
    return _("Nobody can play or draw, so the fewest cards win.")


def _seat_lines(table: Table, deal: Deal) -> list[str]:
    lines = []
    for seat_index, seat in enumerate(table.seats):
        held = ngettext("{count} card", "{count} cards", len(deal.hands[seat_index]))
        facts = [history.player_name(table, seat_index), held]
        if seat.timeouts and not seat.has_left:
            facts.append(_("hurried {times}", times=history.out_of_most_timeouts(seat.timeouts)))
        line = " · ".join(facts)
        lines.append(f"**{line}** ◂" if seat_index == deal.turn and not deal.winners else line)
    if table.rules.ranks_with(Effect.REVERSE) and len(table.seats) > 2 and not deal.winners:
        lines.append(
            _("Play goes down this list.") if deal.direction > 0 else _("Play goes up this list.")
        )
    return lines


def _why_still_their_turn(deal: Deal) -> tuple[str, ...]:
    if deal.drawn or not deal.log or deal.log[-1].seat != deal.turn:
        return ()
    if deal.log[-1].action is Action.PAID:
        return (_("You have drawn the penalty, and may still play."),)
    return (_("That card lets you play again."),)


def _prompt(view: View, deal: Deal) -> str:
    position, on_the_table = view.position, situation(view.position)
    if view.drawn and len(deal.just_drawn) > 1:
        return _(
            "You drew {cards}, and then **{card}**. Play that one or keep it.",
            cards=cards(deal.just_drawn[:-1]),
            card=cards([view.drawn]),
        )
    if view.drawn:
        return _("You drew **{card}**. Play it or keep it.", card=cards([view.drawn]))
    if position.penalty and view.playable:
        return ngettext(
            "Draw {count} card, or pass it on with another {rank}.",
            "Draw {count} cards, or pass it on with another {rank}.",
            position.penalty,
            rank=word(position.top.rank),
        )
    if position.penalty:
        return ngettext("Draw {count} card.", "Draw {count} cards.", position.penalty)
    if _must_draw_for_another_last_card(view, deal):
        return _("{rule} So draw.", rule=no_finishing(view.hand[0].rank))
    if view.playable and deal.stock:
        return _("Play on **{top}**, or draw.", top=on_the_table)
    if view.playable:
        return _("Play on **{top}**.", top=on_the_table)
    if deal.stock and deal.rules.draw_until_fits:
        return _("Nothing fits **{top}**, so draw until a card does.", top=on_the_table)
    if deal.stock:
        return _("Nothing fits **{top}**, so draw.", top=on_the_table)
    return _("Nothing fits **{top}**, so pass.", top=on_the_table)


def _must_draw_for_another_last_card(view: View, deal: Deal) -> bool:
    return bool(deal.stock) and view.position.judge(view.hand[0]) is Reason.NOT_AS_LAST_CARD


def _why_cards_are_barred(view: View, deal: Deal) -> list[str]:
    """Explain the cards that look playable and are not, unless the prompt has done so."""
    position, plain = view.position, Position(view.position.top)
    is_told_to_stack = position.penalty and view.playable
    if is_told_to_stack or _must_draw_for_another_last_card(view, deal):
        return []
    barred = [
        card
        for card in sorted_cards(view.hand)
        if card not in view.playable
        and (
            plain.judge(card).allows
            or card.rank is position.rules.wild
            or card.suit is position.wish
        )
    ]
    if view.drawn and barred:
        return [_("✗ **{cards}**: after a draw, only that card may go", cards=cards(barred))]
    return reasons(position, barred)


def _mau_reminder(view: View, deal: Deal) -> tuple[str, ...]:
    if view.playable and view.must_say_mau:
        return (_("Two cards left: tap **Mau** before you play one."),)
    return (_("You said **Mau**."),) if deal.said_mau else ()


def record_line(record: Record) -> str:
    title = HOUSE_TITLE if record.mode == HOUSE else RULE_SETS[record.mode].title
    games = ngettext("{count:,} game", "{count:,} games", record.games)
    wins = ngettext("{count:,} win", "{count:,} wins", record.wins)
    return f"**{say(title)}:** {games}, {wins}"
