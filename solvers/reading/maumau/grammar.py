"""Turns from running text. Cards in none of the known layouts come with a `TableQuestion`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solvers.errors import UnreadableError
from solvers.maumau.names import code, one
from solvers.maumau.questions import TableQuestion, rules_in_force, with_rules
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message
from solvers.reading.assembler import FoundCards, Span
from solvers.reading.fillers import CONJUNCTIONS
from solvers.reading.maumau.cards import card_of, doubts_about_cards, find_cards, with_wild_card
from solvers.reading.maumau.conditions import Conditions
from solvers.reading.maumau.layouts import JUDGES_TURN, find_lists, find_turns, likeliest_table_card
from solvers.reading.maumau.lexicon import LEXICON, SUIT, Label
from solvers.reading.outcome import Candidate, Reading
from solvers.reading.stray_words import find_strays, refuse_first_stray
from solvers.reading.unknown_words import unknown_word_doubts, unknown_words
from solvers.reading.words import Break, Words, word_at

_TOO_FEW_CARDS = Message(
    "I need both the table card and a hand. Write it like “Table: 9H Hand: 2C TD 9S”."
)


def candidate(words: Words, usual: Rules = BASIC) -> Candidate:
    """`usual` are the rules for a text that names no game."""
    conditions = Conditions(words)
    found = find_cards(words, conditions.places)
    return Candidate(found.score(LEXICON), partial(_read, words, found, conditions, usual))


def _read(
    words: Words, found: FoundCards, conditions: Conditions, usual: Rules
) -> list[Reading[Turn]]:
    skip = conditions.places | found.row_numbers | _count_of_turns(words, found.cards)
    if conditions.wish and found.cards:
        found = _with_suitless_top(words, found, skip, rules_in_force(conditions.rules, usual))
    known = skip | found.known(words, LEXICON)
    _refuse_mistyped_cards(words, found, skip, known)
    if len(found.cards) < 2:
        raise UnreadableError(_TOO_FEW_CARDS)
    doubts = unknown_word_doubts(words, known, LEXICON.labels)
    doubts += [*doubts_about_cards(words, found.cards), *conditions.doubts]
    lists = find_lists(words, found.cards, skip)
    turns = find_turns(words, lists, skip)
    if len(turns) > 1 or (turns and not doubts):
        is_bare = not any(each.label for each in lists)
        return [_as_written(conditions.turn(cards), usual, doubts, is_bare) for cards in turns]

    # Where nobody can be asked, as in a terminal, the likeliest card is taken for the table's.
    top = likeliest_table_card(words, lists)
    asked = conditions.turn([top, *(card for card in found.cards if card != top)])
    question = None
    if asked.top_has_suit:
        cards = tuple(dict.fromkeys(map(card_of, found.cards)))
        question = TableQuestion(cards, asked, usual, tuple(doubts))
    turn, left_out = question.with_top(asked.top) if question else with_rules(asked, usual)
    if not turns:
        doubts.append(
            Message(
                "I took {card} for the table card, and the other cards for your hand.",
                card=code(turn.top) if turn.top_has_suit else one(turn.top.rank),
            )
        )
    return [Reading(turn, [*doubts, *left_out], table_question=question)]


def _as_written(asked: Turn, usual: Rules, doubts: Sequence[str], is_bare: bool) -> Reading[Turn]:
    if usual.owner and rules_in_force(asked.rules, usual) is usual:
        replace(asked, rules=usual).position()  # raises if the house rules forbid it
    turn, left_out = with_rules(asked, usual)
    if is_bare and _is_the_judges_problem(turn):
        turn = replace(turn, rules=BASIC)
    return Reading(turn, [*doubts, *left_out])


def _is_the_judges_problem(turn: Turn) -> bool:
    """It is called Mau-Mau too, but its six codes may be cards that the real game's deck lacks."""
    cards = (turn.top, *turn.hand)
    if turn.rules is None or turn.rules.owner or turn.wish or turn.penalty:
        return False
    return turn.is_in_codes and len(cards) == JUDGES_TURN and not set(turn.rules.deck) >= set(cards)


def _with_suitless_top(
    words: Words, found: FoundCards, skip: set[int], rules: Rules | None
) -> FoundCards:
    """After a wish, the table card needs no suit, and beside a labelled hand, no mention."""
    labels = [each.label for each in find_lists(words, found.cards, skip)]
    with_wild = with_wild_card(found, rules, is_implied=labels == [Label.HAND])
    lists = find_lists(words, with_wild.cards, skip)
    top = likeliest_table_card(words, lists)
    is_credible = top.tokens or find_turns(words, lists, skip)
    return with_wild if top.values[SUIT] is None and is_credible else found


def _refuse_mistyped_cards(
    words: Words, found: FoundCards, skip: set[int], known: set[int]
) -> None:
    """In a sentence, a stray word is refused only if it is plainly meant as a card.

    Any other is left to the question, which quotes it as not understood.
    """
    labels = {word.place for word in words if word.key in LEXICON.labels - CONJUNCTIONS}
    strays = find_strays(words, LEXICON, found, skip | labels)
    if len(found.cards) > 1:
        strays = [stray for stray in strays if stray.tokens or not _is_chat_word(stray.of(words))]
        in_strays = {
            place for stray in strays if not _has_prose(stray.of(words)) for place in stray.places
        }
        if any(w.place not in in_strays for w in unknown_words(words, known, LEXICON.labels)):
            strays = [stray for stray in strays if _is_plainly_a_typo(stray.of(words))]
    refuse_first_stray(strays, words, LEXICON, found)


def _is_chat_word(stray: Words) -> bool:
    """Whether it is a word like "gg", which is only as short as a code."""
    return len(stray) == 1 and stray[0].text.isalpha() and stray[0].text.islower()


def _has_prose(stray: Words) -> bool:
    """Whether a rank or a suit stands beside a word that is like no card, as in "want spades"."""
    if len(stray) == 1 or any(word.key == "of" for word in stray):
        return False
    others = (word for word in stray if not LEXICON.look_up(word.key))
    return any(
        w.text.isalpha() and w.text.islower() and not LEXICON.suggestions(w.key) for w in others
    )


def _is_plainly_a_typo(stray: Words) -> bool:
    """Whether it is written like a code, as "7X" is, or has a misspelt word beside a right one."""
    if len(stray) == 1:
        return stray[0].has_digit and stray[0].text.isupper()
    misspelt = [word for word in stray if LEXICON.suggestions(word.key)]
    has_an_of = any(word.key == "of" for word in stray)
    return any(len(word.key) > 4 or has_an_of for word in misspelt)


def _count_of_turns(words: Words, cards: Sequence[Span]) -> set[int]:
    """The place of the number of turns, with which a judge's input may start."""
    is_alone = words[0].is_number and word_at(words, 1).gap >= Break.LINE
    turns, extra = divmod(len(cards), JUDGES_TURN)
    return {0} if is_alone and words[0].key == str(turns) and not extra else set()
