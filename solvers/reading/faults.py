"""The sentence that refuses a card: which one is meant, what is wrong, and what would be right."""

from collections.abc import Container, Sequence

from solvers.messages import Listing, quote
from solvers.reading.lexer import Atom, Lexicon
from solvers.reading.spelling import lookalike_in
from solvers.reading.words import Words, quoted
from solvers.sets.board import letter


def describe(text: Words, words: Words, atoms: Sequence[Atom], place: int, lexicon: Lexicon) -> str:
    """`words` are the card's own part of the text."""
    filled = {atom.slot for atom in atoms}
    missing = {index: slot for index, slot in enumerate(lexicon.slots) if index not in filled}
    foreign = [atom for atom in atoms if atom.value is None]
    subject = f"Card {letter(place)}: {quoted(words)}" if lexicon.is_lettered else quoted(words)
    if advice := suggestion(words, missing, lexicon):
        return f"{subject} is not a {lexicon.card}. {advice}"
    if foreign and len(words) > 1:
        word, (name, choices) = quote(foreign[0].word.text), lexicon.slots[foreign[0].slot]
        kind = lexicon.card.replace("card", name) if lexicon.is_lettered else name
        cause = f"{word} is not a {kind}"
        return f"{subject} is not a {lexicon.card}, since {cause}. Use {choices(text)}."
    if foreign or not (filled and missing):
        return f"{subject} is not a {lexicon.card}. One is like {lexicon.example}."
    (name, choices), *others = missing.values()
    if not others:
        return f"{subject} has no {name}. Add {choices(text)}."
    names = Listing((slot.name for slot in missing.values()), "or")
    return f"{subject} has no {names}. A whole card is like {lexicon.example}."


def suggestion(words: Words, wanted: Container[int], lexicon: Lexicon) -> str:
    """What one of these words may have been meant as, for one of the wanted slots."""
    if lookalike := lookalike_in(words):
        return lookalike
    for word in words:
        if word.key in lexicon.meant:
            return f"Did you mean {lexicon.meant[word.key]}?"
        for meant in lexicon.near(word.key):
            if lexicon.words[meant].slot in wanted:
                return f"I don't know {quote(word.text)}. Did you mean {quote(meant)}?"
    return ""
