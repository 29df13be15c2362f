"""A turn from running text, where the cards need roles, or from fields, which give them."""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from solvers.errors import PuzzleError, UnreadableError, quote
from solvers.maumau.cards import Card
from solvers.maumau.names import Vocabulary
from solvers.maumau.solve import Turn
from solvers.reading.assembler import Assembly, Piece, assemble
from solvers.reading.clauses import find_mentions, one_list, words_around
from solvers.reading.faults import describe
from solvers.reading.leftovers import Leftovers
from solvers.reading.maumau import homographs
from solvers.reading.maumau.lexicon import LEXICON, PLACING_WORDS, VOCABULARY
from solvers.reading.maumau.roles import find_groups
from solvers.reading.maumau.terms import Terms
from solvers.reading.maumau.turns import card_of, find_turns
from solvers.reading.outcome import Claim, Fields, Reading, left_out, maybe_chat
from solvers.reading.words import Words, quoted, split_words


def claim(words: Words) -> Claim:
    terms, assembly = _terms_and_cards(words)
    cues = {word.place for word in words if word.key in PLACING_WORDS}
    leftovers = Leftovers(words, LEXICON, assembly, terms.places | cues)
    cards = assembly.cards
    is_chat = homographs.may_be_chat(words, cards) and words_around(words, cards)[len(cards) - 1 :]
    weight = 0 if is_chat else leftovers.weight()
    return Claim(weight, partial(_read, words, assembly, leftovers, terms))


def read_fields(fields: Fields) -> Reading[Turn]:
    table, hand = _Field(fields["table"], "table card"), _Field(fields["hand"], "hand")
    if (count := len(table.cards)) != 1:
        names = quote(" ".join(card.code for card in table.cards))
        raise UnreadableError(f"The table has one card on top, and {names} is {count} cards.")
    terms, others = _terms_and_cards(split_words("\n".join(fields.get("others", ()))))
    turn, doubts = terms.turn(table.cards[0], hand.cards, table.vocabulary | hand.vocabulary)
    doubts += [
        left_out(card.code, "it is neither the table card nor in the hand")
        for card in dict.fromkeys(map(card_of, others.cards))
        if card not in (*table.cards, *hand.cards)
    ]
    return Reading(turn, table.doubts + hand.doubts + doubts, skipped=table.skipped + hand.skipped)


def one_card(text: str) -> Card | None:
    """If the text is that and nothing else."""
    words = split_words(text)
    cards = assemble(words, LEXICON).cards
    return card_of(cards[0]) if len(cards) == 1 and cards[0].of(words) == words else None


class _Field:
    """The cards under one label. Each cell must have at least one."""

    def __init__(self, cells: str | Sequence[str], what: str) -> None:
        self.cards: list[Card] = []
        self.doubts: list[str] = []
        self.skipped: list[str] = []
        self.vocabulary = Vocabulary.ENGLISH
        for words in map(split_words, [cells] if isinstance(cells, str) else cells):
            if not words:
                raise UnreadableError(f"The {what} is missing.")
            assembly = assemble(words, LEXICON, homographs.mere_words(words))
            leftovers = Leftovers(words, LEXICON, assembly)
            cards, remarks = one_list(words, assembly.cards, set(what.split()))
            self.doubts += [*leftovers.doubts(), *homographs.doubts(words, assembly), *remarks]
            if not cards:
                atoms = assembly.parts[0].atoms if assembly.parts else ()
                raise UnreadableError(describe(words, words, atoms, 0, LEXICON))
            self.cards += map(card_of, cards)
            self.vocabulary |= _vocabulary_of(cards)
            self.skipped += leftovers.skipped()


def _terms_and_cards(words: Words) -> tuple[Terms, Assembly]:
    terms = Terms(words)
    assembly = assemble(words, LEXICON, terms.places | homographs.mere_words(words))
    terms.find_demands(assembly.parts)
    return terms, assembly


def _read(
    words: Words, assembly: Assembly, leftovers: Leftovers, terms: Terms
) -> list[Reading[Turn]]:
    cards, doubts = assembly.cards, [*leftovers.doubts(), *homographs.doubts(words, assembly)]
    if not cards:
        raise UnreadableError(f"I found no playing card in {quoted(words)}.")
    if homographs.may_be_chat(words, cards):
        doubts.insert(0, maybe_chat(quoted(words[cards[0].first : cards[-1].last + 1])))
    groups = find_groups(words, find_mentions(words, cards, terms.places | assembly.skipped))
    try:
        turns = find_turns(words, groups)
    except PuzzleError as error:  # what was left out may be what is missing
        raise type(error)(" ".join([*doubts[:1], str(error)])) from None
    readings, vocabulary = [], _vocabulary_of(cards)
    for top, hand, guesses in turns:
        turn, term_doubts = terms.turn(top, hand, vocabulary)
        readings.append(Reading(turn, [*doubts, *guesses, *term_doubts]))
    return readings


def _vocabulary_of(cards: Sequence[Piece]) -> Vocabulary:
    keys = {atom.word.key for card in cards for atom in card.atoms}
    flags = (VOCABULARY[word] for key in keys for word in LEXICON.pieces(key) if word in VOCABULARY)
    return reduce(or_, flags, Vocabulary.ENGLISH)
