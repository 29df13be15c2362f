"""Turns from running text. Cards in none of the known layouts come with a `TableQuestion`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solvers.errors import UnreadableError
from solvers.maumau.names import code
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message, sentences
from solvers.reading.assembler import Assembly, Piece
from solvers.reading.maumau.cards import card_of, doubts_about_cards, find_cards, vocabulary_of
from solvers.reading.maumau.conditions import Conditions
from solvers.reading.maumau.layouts import (
    JUDGES_TURN,
    TurnCards,
    find_lists,
    find_turns,
    labelled_table_card,
)
from solvers.reading.maumau.lexicon import LABEL_OF, LEXICON, Label
from solvers.reading.maumau.wild_card import find_wild_card, has_a_wild_card, stand_in
from solvers.reading.outcome import Offer, Reading
from solvers.reading.strays import find_strays, refuse_first
from solvers.reading.table_question import TableQuestion, rules_in_force, with_rules
from solvers.reading.unknown import ask_about, unknown_words
from solvers.reading.words import Break, Words, at, quoted


def offer(words: Words, usual: Rules = BASIC) -> Offer:
    """`usual` are the rules for a text that names no game."""
    conditions = Conditions(words)
    found = find_cards(words, conditions.places)
    return Offer(found.fit(LEXICON), partial(_read, words, found, conditions, usual))


def _read(
    words: Words, found: Assembly, conditions: Conditions, usual: Rules
) -> list[Reading[Turn]]:
    rules = rules_in_force(conditions.rules, usual)
    found, wild = find_wild_card(found, conditions.wish, rules)
    skip = conditions.places | found.row_numbers | _count_of_turns(words, found.cards)
    known = skip | found.known(words, LEXICON)
    _refuse_mistyped_cards(words, found, skip, known)
    if not found.cards:
        raise UnreadableError(Message("I found no playing card in {text}.", text=quoted(words)))
    lists = find_lists(words, found.cards, skip)
    turns, labelled = find_turns(words, lists, skip), labelled_table_card(lists)
    cards = found.cards
    if conditions.wish and not (wild or labelled or turns or has_a_wild_card(lists, rules)):
        wild = labelled = stand_in(Piece(0, 0), cards, conditions.wish, rules)
        cards = [wild, *cards]
        turns = [cards] if [each.label for each in lists] == [Label.HAND] else []
    if len(cards) == 1:
        raise _only_one_card(cards[0])
    doubts = ask_about(words, known, LEXICON.labels)
    doubts += [*doubts_about_cards(words, found.cards), *conditions.doubts]
    question = TableQuestion(
        cards=tuple(dict.fromkeys(map(card_of, cards))),
        likeliest=card_of(labelled or wild or cards[0]),
        doubts=tuple(doubts),
        rules=conditions.rules,
        usual=usual,
        wish=conditions.wish,
        penalty=conditions.penalty,
        vocabulary=vocabulary_of(cards),
        suitless=card_of(wild) if wild else None,
    )
    is_in_a_layout = bool(turns) and not any(wild in turn[1:] for turn in turns)
    if is_in_a_layout and (len(turns) > 1 or not doubts):
        return [_as_written(turn, question) for turn in turns]
    return [_by_guess(question, is_in_a_layout=is_in_a_layout)]


def _as_written(cards: TurnCards, said: TableQuestion) -> Reading[Turn]:
    top, *hand = map(card_of, cards)
    turn = Turn(top, tuple(hand), said.rules, said.wish, said.penalty, said.vocabulary)
    if rules_in_force(said.rules, said.usual) is said.usual and said.usual.owner:
        replace(turn, rules=None).position(said.usual)  # raises if the house rules forbid it
    turn, doubts = with_rules(replace(turn, top_has_suit=top != said.suitless), said.usual)
    return Reading(turn, [*said.doubts, *doubts])


def _by_guess(question: TableQuestion, *, is_in_a_layout: bool) -> Reading[Turn]:
    """The reading for where nobody can be asked, as in a terminal."""
    turn, doubts = question.turn(question.likeliest)
    if not is_in_a_layout:
        guess = Message(
            "I took {card} for the table card, and the other cards for your hand.",
            card=code(turn.top),
        )
        doubts.insert(0, guess)
    return Reading(turn, [*question.doubts, *doubts], table_question=question)


def _refuse_mistyped_cards(words: Words, found: Assembly, skip: set[int], known: set[int]) -> None:
    """In a sentence, a stray word is refused only if it is plainly meant as a card.

    Any other is left to the question, which quotes it as not understood.
    """
    labels = {word.place for word in words if word.key in LABEL_OF}
    strays = find_strays(words, LEXICON, found, skip | labels)
    if len(found.cards) > 1:
        strays = [stray for stray in strays if stray.atoms or not _is_chat(stray.of(words))]
        in_strays = {place for stray in strays for place in stray.places}
        if any(w.place not in in_strays for w in unknown_words(words, known, LEXICON.labels)):
            strays = [stray for stray in strays if _is_plainly_a_typo(stray.of(words))]
    refuse_first(strays, words, LEXICON, found)


def _is_chat(stray: Words) -> bool:
    """Whether it is a word like "gg", which is only as short as a code."""
    return len(stray) == 1 and stray[0].text.isalpha() and stray[0].text.islower()


def _is_plainly_a_typo(stray: Words) -> bool:
    """Whether it is written like a code, as "7X" is, or has a misspelt word beside a right one."""
    if len(stray) == 1:
        return stray[0].has_digit and stray[0].text.isupper()
    misspelt = [word for word in stray if LEXICON.near(word.key)]
    has_an_of = any(word.key == "of" for word in stray)
    return any(len(word.key) > 4 or has_an_of for word in misspelt)


def _count_of_turns(words: Words, cards: Sequence[Piece]) -> set[int]:
    """The place of the number of turns, with which a judge's input may start."""
    is_alone = words[0].is_number and at(words, 1).gap >= Break.LINE
    turns, extra = divmod(len(cards), JUDGES_TURN)
    return {0} if is_alone and words[0].key == str(turns) and not extra else set()


def _only_one_card(card: Piece) -> UnreadableError:
    fault = Message(
        "{card} is one playing card, and I need both the table card and a hand.",
        card=code(card_of(card)),
    )
    return UnreadableError(sentences(fault, Message("Write it like “Table: 9H Hand: 2C TD 9S”.")))
