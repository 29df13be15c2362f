"""The sentence that refuses a card: which one is meant, what is wrong, and what would be right."""

from collections.abc import Container, Sequence

from solvers.errors import UnreadableError
from solvers.messages import Listing, Message, quote, sentences
from solvers.reading.lexer import Atom, Lexicon
from solvers.reading.spelling import lookalike_in
from solvers.reading.words import Words, quoted
from solvers.sets.board import letter


def refusal(
    text: Words, words: Words, atoms: Sequence[Atom], place: int, lexicon: Lexicon
) -> UnreadableError:
    """`words` are the card's own part of the text."""
    fault = _fault(text, words, atoms, lexicon)
    return on_card(letter(place), fault) if lexicon.is_lettered else UnreadableError(fault)


def on_card(card: str | int, fault: str) -> UnreadableError:
    # Translators: {card} is a letter or a number, and {fault} is one or more whole sentences.
    message = Message("Card {card}: {fault}", card=card, fault=fault)
    return UnreadableError(message, unlettered=fault)


def lacks(card: str, feature: str, choices: str) -> Message:
    # Translators: {feature} is such as "colour" or "suit", and {choices} lists its values.
    return Message(
        "{card} has no {feature}. Add {choices}.", card=card, feature=feature, choices=choices
    )


def use_one_of(choices: str) -> Message:
    return Message("Use {choices}.", choices=choices)


def suggestion(words: Words, wanted: Container[int], lexicon: Lexicon) -> str:
    """What one of these words may have been meant as, for one of the wanted slots."""
    if lookalike := lookalike_in(words):
        return lookalike
    for word in words:
        if word.key in lexicon.meant:
            return Message("Did you mean {card}?", card=lexicon.meant[word.key])
        for meant in lexicon.near(word.key):
            if lexicon.words[meant].slot in wanted and word.key not in lexicon.inner:
                return Message(
                    "I don't know {word}. Did you mean {meant}?",
                    word=quote(word.text),
                    meant=quote(meant),
                )
    return ""


def _fault(text: Words, words: Words, atoms: Sequence[Atom], lexicon: Lexicon) -> str:
    filled = {atom.slot for atom in atoms}
    missing = {index: slot for index, slot in enumerate(lexicon.slots) if index not in filled}
    foreign = [atom for atom in atoms if atom.value is None]
    card = quoted(words)
    if advice := suggestion(words, missing, lexicon):
        return sentences(lexicon.is_no_card(card), advice)
    if foreign and len(words) > 1:
        word, (name, choices) = quote(foreign[0].word.text), lexicon.slots[foreign[0].slot]
        return sentences(lexicon.has_a_foreign_word(card, word, name), use_one_of(choices(text)))
    for index, slot in enumerate(lexicon.slots):
        given = [quote(atom.word.text) for atom in atoms if atom.slot == index]
        if len(given) > 1:
            return Message(
                "{card} has more than one {feature}: {words}. Keep one of them.",
                card=card,
                feature=slot.name,
                words=Listing(given),
            )
    if foreign or not (filled and missing):
        example = Message("One is like {example}.", example=lexicon.example)
        return sentences(lexicon.is_no_card(card), example)
    (name, choices), *others = missing.values()
    if not others:
        return lacks(card, name, choices(text))
    return Message(
        "{card} has no {features}. A whole card is like {example}.",
        card=card,
        features=Listing((slot.name for slot in missing.values()), "or"),
        example=lexicon.example,
    )
