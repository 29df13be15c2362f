"""A turn from running text, where the cards need roles, or from fields, which give them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_

from solvers.errors import UnreadableError
from solvers.maumau.cards import PlayingCard
from solvers.maumau.names import PlayingVocabulary, code
from solvers.maumau.solve import Turn
from solvers.messages import Message, quote
from solvers.reading.assembler import Assembly, Piece, assemble
from solvers.reading.cues import CUES, find_lists, heeded_cues
from solvers.reading.faults import refusal
from solvers.reading.fillers import CONJUNCTIONS, word_set
from solvers.reading.maumau.lexicon import LEXICON, VOCABULARY
from solvers.reading.maumau.terms import Terms
from solvers.reading.maumau.turns import JUDGES_TURN, card_of, find_turns
from solvers.reading.outcome import Fields, Offer, Reading
from solvers.reading.strays import other_words, refuse_strays
from solvers.reading.unknown import ask_about, one_list
from solvers.reading.words import Break, Word, Words, at, quoted, split_words

_ALSO_WORDS = word_set("as ah ad ha da")
_BESIDE_A_CARD = CONJUNCTIONS | word_set("is in on")
_COUNT = re.compile(r"(?:[2-6]|two|three|four|five|six) (?:hearts|diamonds|clubs|spades)")
_MISSING = {
    "table card": Message("The table card is missing."),
    "hand": Message("The hand is missing."),
}


def offer(words: Words) -> Offer:
    terms, assembly = _terms_and_cards(words)
    return Offer(assembly.fit(LEXICON), partial(_read, words, assembly, terms))


def read_fields(fields: Fields) -> Reading[Turn]:
    table, hand = (
        _LabelledCards(fields["table"], "table card"),
        _LabelledCards(fields["hand"], "hand"),
    )
    if (count := len(table.cards)) != 1:
        written = fields["table"]
        names = quote(written if isinstance(written, str) else " ".join(written))
        raise UnreadableError(
            Message(
                "The table has one card on top, and {cards} is {count} cards.",
                cards=names,
                count=count,
            )
        )
    terms, others = _terms_and_cards(split_words("\n".join(fields.get("others", ()))))
    turn, doubts = terms.turn(table.cards[0], hand.cards, table.vocabulary | hand.vocabulary)
    doubts += [
        Message("I left out {card}: it is neither the table card nor in the hand.", card=code(card))
        for card in dict.fromkeys(map(card_of, others.cards))
        if card not in (*table.cards, *hand.cards)
    ]
    return Reading(turn, table.doubts + hand.doubts + doubts, skipped=table.skipped + hand.skipped)


def one_card(text: str) -> PlayingCard | None:
    """If the text is that and nothing else."""
    words = split_words(text)
    cards = assemble(words, LEXICON).cards
    return card_of(cards[0]) if len(cards) == 1 and cards[0].of(words) == words else None


class _LabelledCards:
    """The cards under one label. Each cell must have at least one."""

    def __init__(self, cells: str | Sequence[str], label: str) -> None:
        self.cards: list[PlayingCard] = []
        self.doubts: list[str] = []
        self.skipped: list[str] = []
        self.vocabulary = PlayingVocabulary.ENGLISH
        for cell in [cells] if isinstance(cells, str) else cells:
            self._read_cell(split_words(cell), label)

    def _read_cell(self, words: Words, label: str) -> None:
        if not words:
            raise UnreadableError(_MISSING[label])
        assembly = assemble(words, LEXICON, _mere_words(words))
        refuse_strays(words, LEXICON, assembly, assembly.row_numbers)
        if not assembly.cards:
            atoms = assembly.parts[0].atoms if assembly.parts else ()
            raise refusal(words, words, atoms, 0, LEXICON)
        known = assembly.known(words, LEXICON)
        known |= {word.place for word in words if word.key in CONJUNCTIONS}
        cards, doubts = one_list(words, assembly.cards, known, word_set(label))
        self.cards += map(card_of, cards)
        self.doubts += doubts
        self.skipped += other_words(words, known)
        self.vocabulary |= _vocabulary_of(cards)


def _terms_and_cards(words: Words) -> tuple[Terms, Assembly]:
    terms = Terms(words)
    assembly = assemble(words, LEXICON, terms.places | _mere_words(words))
    terms.find_demands(assembly.parts)
    return terms, assembly


def _read(words: Words, assembly: Assembly, terms: Terms) -> list[Reading[Turn]]:
    cards = assembly.cards
    explained = terms.places | assembly.row_numbers | _count_line(words, cards)
    verdicts = {word.place for word in words if _is_a_verdict(words, word)}
    lists = find_lists(words, cards, explained, dividers=verdicts)
    explained |= verdicts | heeded_cues(lists)
    refuse_strays(words, LEXICON, assembly, explained)
    if not cards:
        raise UnreadableError(Message("I found no playing card in {text}.", text=quoted(words)))
    doubts = ask_about(words, explained | assembly.known(words, LEXICON), LEXICON.labels)
    doubts += _cards_that_may_be_words(words, cards)
    readings, vocabulary = [], _vocabulary_of(cards)
    for top, hand, guesses in find_turns(words, lists):
        turn, term_doubts = terms.turn(top, hand, vocabulary)
        readings.append(Reading(turn, [*doubts, *guesses, *term_doubts]))
    return readings


def _count_line(words: Words, cards: Sequence[Piece]) -> set[int]:
    """A judge's input may start with the number of its turns."""
    is_alone = words[0].is_number and at(words, 1).gap >= Break.LINE
    turns, extra = divmod(len(cards), JUDGES_TURN)
    return {0} if is_alone and words[0].key == str(turns) and not extra else set()


def _is_a_verdict(words: Words, word: Word) -> bool:
    """The YES or NO that closes a turn, after an arrow or a tab or on a line of its own."""
    is_set_off = any(sign in word.before for sign in ">→\t\n")
    return word.key in ("yes", "no") and word.place > 0 and is_set_off and "\n" in word.after


def _mere_words(words: Words) -> set[int]:
    """The places where "as" and its like are plain words. In capitals they are always cards."""
    return {
        word.place
        for word in words
        if word.key in _ALSO_WORDS
        and not word.text.isupper()
        and not _stands_as_a_card(words, word)
    }


def _stands_as_a_card(words: Words, word: Word) -> bool:
    def is_a_card(other: Word) -> bool:
        return bool(LEXICON.look_up(other.key)) and other.key != "a"

    previous, following = at(words, word.place - 1), at(words, word.place + 1)
    if len(words) == 1 or previous.key in LEXICON.beside["as"].after:
        return True
    is_led = is_a_card(previous) or previous.key in CUES or previous.key in _BESIDE_A_CARD
    if word.ends_phrase:
        return is_led or is_a_card(following)
    return (is_led or word.starts_phrase) and (
        is_a_card(following) or following.key in _BESIDE_A_CARD
    )


def _cards_that_may_be_words(words: Words, cards: Sequence[Piece]) -> Iterator[str]:
    """Cards like "ah" and "two hearts" are sure only among others that are written alike."""

    def may_be_a_word(word: Word) -> bool:
        return word.key in ("ha", "da") or (word.key in _ALSO_WORDS and not word.text.isupper())

    codes = [words[card.first] for card in cards if card.first == card.last]
    styles = {word.text.isupper() for word in codes if not may_be_a_word(word)}
    lone = [word for word in codes if may_be_a_word(word) and word.text.isupper() not in styles]
    if lone:
        yield Message("I took {word} for a card.", word=quote(lone[0].text))
    counts = [card for card in cards if _COUNT.fullmatch(" ".join(w.key for w in card.of(words)))]
    if counts and any(len(card.places) != 2 for card in cards):
        yield Message(
            "I took {words} for one card, and not for a number of cards.",
            words=quoted(counts[0].of(words)),
        )


def _vocabulary_of(cards: Sequence[Piece]) -> PlayingVocabulary:
    keys = {atom.word.key for card in cards for atom in card.atoms}
    words = keys.union(*map(LEXICON.pieces, keys))
    flags = (VOCABULARY[word] for word in words if word in VOCABULARY)
    return reduce(or_, flags, PlayingVocabulary.ENGLISH)
