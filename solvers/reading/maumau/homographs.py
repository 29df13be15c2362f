"""Cards that are also words, times or counts, such as "as", "2h" and "two hearts"."""

import re
from collections.abc import Iterator, Sequence

from solvers.errors import quote
from solvers.reading.assembler import Assembly, Piece
from solvers.reading.clauses import words_around
from solvers.reading.everyday import ARTICLES, CONJUNCTIONS, table
from solvers.reading.maumau.lexicon import CUES, LEXICON, PLACING_WORDS, Cue
from solvers.reading.outcome import left_out
from solvers.reading.words import Word, Words, at, quoted

_WORDS = table("as ah ad ha da")
_LAUGHTER = table("ah ha da")
_DURATION = re.compile(r"\d+[hsd]")
_COUNT = re.compile(r"(?:[2-6]|two|three|four|five|six)(?:hearts|diamonds|clubs|spades)")
_BESIDE_A_CARD = PLACING_WORDS | CONJUNCTIONS | table("is in please herz karo pik kreuz")


def mere_words(words: Words) -> set[int]:
    """Where "as" is no ace of spades: before a plain word, or with no card or cue beside it."""
    return {
        word.place
        for word in words
        if word.key in _WORDS and not word.text.isupper() and not _stands_as_a_card(words, word)
    }


def doubts(words: Words, assembly: Assembly) -> Iterator[str]:
    """Where the way that the other cards are written speaks against the choice that was made."""
    codes = [words[card.first] for card in assembly.cards if card.first == card.last]
    small = [word for word in codes if not word.text.isupper() and len(word.key) <= 3]
    if any(word.key not in _WORDS for word in small):
        beside = {word.place + step for word in codes for step in (-1, 1)}
        for word in (words[place] for place in sorted(assembly.skipped & beside)):
            if word.key in _WORDS:
                yield left_out(quote(word.text), "I took it for a word and not for a card")
    spelled = [own for card in assembly.cards if (own := card.of(words))[1:]]
    counts = [own for own in spelled if not own[2:] and _COUNT.fullmatch(own[0].key + own[1].key)]
    if counts and (codes or any(own[2:] for own in spelled)):
        yield f"I took {quoted(counts[0])} for one card, and not for a number of cards."
    if len(small) == 1 < len(codes) and _is_one(word := small[0]):
        opens_the_text = word.key in _WORDS and word.place == 0
        if opens_the_text or _leads_a_plain_word(words, word):
            yield f"I took {quote(word.text)} for a card."


def may_be_chat(words: Words, cards: Sequence[Piece]) -> bool:
    """Whether each card could be a word or a time, with nothing to say that it is not."""
    own = [word for card in cards for word in card.of(words)]
    if own[1:] and all(word.key in _LAUGHTER for word in own):
        return True
    is_placed = any(CUES.get(w.key) is Cue.TABLE or w.key in ("hand", "play") for w in words)
    return all(map(_is_one, own)) and not is_placed and bool(words_around(words, cards))


def _is_one(word: Word) -> bool:
    return not word.text.isupper() and (word.key in _WORDS or bool(_DURATION.fullmatch(word.key)))


def _stands_as_a_card(words: Words, word: Word) -> bool:
    previous, following = at(words, word.place - 1), at(words, word.place + 1)
    if previous.key in LEXICON.beside["as"].after or not words[1:]:
        return True
    is_placed = previous.key in _BESIDE_A_CARD and (previous.is_label or not word.starts_phrase)
    has_company = is_placed or _is_a_card(previous) or _is_a_card(following) or not word.ends_phrase
    return has_company and not _leads_a_plain_word(words, word)


def _leads_a_plain_word(words: Words, word: Word) -> bool:
    following = at(words, word.place + 1)
    return not (word.ends_phrase or _is_a_card(following) or following.key in _BESIDE_A_CARD)


def _is_a_card(word: Word) -> bool:
    return bool(LEXICON.look_up(word.key)) and word.key not in ARTICLES
