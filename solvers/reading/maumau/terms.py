"""What a question says besides its cards: the game's name, a wished suit, a penalty."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.errors import IllegalError
from solvers.maumau import names
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary
from solvers.maumau.rules import BASIC, RULE_SETS, Rules
from solvers.maumau.solve import Position, Turn
from solvers.messages import Message
from solvers.reading.assembler import Piece
from solvers.reading.cues import CUES, Role
from solvers.reading.fillers import FILLERS, word_set
from solvers.reading.maumau.lexicon import GAME_NAMES, PENALTY_WORDS, WISH_WORDS
from solvers.reading.outcome import Reading
from solvers.reading.words import Break, Word, Words, at, quoted

_REACH = 5
"""How many words away a cue or a denial may stand."""
_WITHIN_A_TERM = FILLERS | word_set("sich up has been must muss")
_BESIDE_A_NAME = word_set("play playing spielen rules regeln game bei under")


class Terms:
    def __init__(self, words: Words) -> None:
        """The game's name is found first, since the "8s" of "crazy 8s" is no card."""
        self.places: set[int] = set()
        self._words = words
        self._games: list[Rules] = []
        self._wishes: list[Suit] = []
        self._penalties: list[int] = []
        self._doubts: list[str] = []
        for word in words:
            if word.key.startswith(("mau", "cra")):
                self._find_game_at(word)

    def find_demands(self, parts: Sequence[Piece]) -> None:
        """A suit or a number that is in no card, beside a word like "wish" or "draw"."""
        for part in parts:
            word, value = part.atoms[0].word, part.atoms[0].value
            if len(part.atoms) > 1 or self._is_denied(word) or not isinstance(value, Suit | Rank):
                continue
            cue = self._cue_beside(word, WISH_WORDS if isinstance(value, Suit) else PENALTY_WORDS)
            if cue is None:
                continue
            if isinstance(value, Suit):
                self._wishes.append(value)
            else:
                self._penalties.append(int(value.index) if value.index.isdigit() else 1)
                if "?" in word.after:
                    self._doubts.append(
                        Message("I can't tell whether you have to draw {number}.", number=word.text)
                    )
            self.places.update(range(min(cue.place, word.place), max(cue.place, word.place) + 1))

    def turn(
        self, top: PlayingCard, hand: Sequence[PlayingCard], vocabulary: PlayingVocabulary
    ) -> tuple[Turn, list[str]]:
        doubts = list(self._doubts)
        if any(len({*named}) > 1 for named in (self._games, self._wishes, self._penalties)):
            doubts.append(
                Message("You name more than one game, wish or penalty, and I took the last.")
            )
        rules = self._games[-1] if self._games else None
        wish = self._wishes[-1] if self._wishes else None
        penalty = self._penalties[-1] if self._penalties else 0
        return Turn(top, tuple(hand), rules, wish, penalty, vocabulary), doubts

    def _find_game_at(self, word: Word) -> None:
        """Its name is one word or two."""
        for written in ([word], [word, at(self._words, word.place + 1)]):
            name = GAME_NAMES.get("".join(each.key for each in written))
            if name:
                self._name_the_game(written, RULE_SETS[name])
                return

    def _name_the_game(self, name: Words, rules: Rules) -> None:
        around = (at(self._words, name[0].place - 1), at(self._words, name[-1].place + 1))
        self.places |= {word.place for word in around if word.key in _BESIDE_A_NAME}
        self.places |= {word.place for word in name}
        if self._is_denied(name[0]):
            self._doubts.append(
                Message("I left out {game}: you seem not to play it.", game=quoted(name))
            )
        else:
            self._games.append(rules)

    def _cue_beside(self, word: Word, cues: frozenset[str]) -> Word | None:
        """On either side, the first word of the phrase that says anything. A "+" needs none."""
        for side in (self._phrase(word, -1), self._phrase(word, 1)):
            nearest = next((each for each in side if each.key not in _WITHIN_A_TERM), None)
            if nearest and nearest.key in cues:
                return nearest
        return word if word.is_number and word.before.endswith(" +") else None

    def _is_denied(self, word: Word) -> bool:
        cues = (CUES.get(each.key) for each in self._phrase(word, -1))
        return any(cue and cue.role is Role.DENIED for cue in cues)

    def _phrase(self, word: Word, step: int) -> list[Word]:
        """The words before this one (step -1) or after it (1), up to the end of its phrase."""
        found = []
        for place in range(word.place + step, word.place + step * _REACH, step):
            later = max(place, place - step)  # a word's gap is the one before it
            if at(self._words, later).gap > Break.COLON:
                break
            found.append(self._words[place])
        return found


def settle(reading: Reading[Turn], usual: Rules) -> Reading[Turn]:
    """Decide the rules. House rules refuse a wish or a penalty that does not fit them.

    Without any, one that makes sense in no game is left out.
    """
    asked, doubts = reading.puzzle, list(reading.doubts)
    names_another_game = asked.rules is not None and asked.rules.name != usual.base
    if usual.owner and not names_another_game:
        Position(asked.top, usual, asked.wish, asked.penalty)  # raises if they do not fit
        return reading._replace(puzzle=replace(asked, rules=usual))
    turn = replace(asked, wish=None, penalty=0)
    wished = replace(turn, wish=asked.wish)
    if _can_arise(wished, usual):
        turn = wished
    elif asked.wish:
        doubts.append(
            Message(
                "I left out the wish for {suit}: {card} is not a wild card.",
                suit=names.word(asked.wish),
                card=names.code(asked.top),
            )
        )
    pending = replace(turn, penalty=asked.penalty)
    if _can_arise(pending, usual):
        turn = pending
    else:
        doubts.append(
            Message(
                "I left out drawing {number}: {card} does not ask for that.",
                number=asked.penalty,
                card=names.code(asked.top),
            )
        )
    rules = turn.position(usual).rules
    # The judge's problem is called Mau-Mau too, and its cards give it away.
    has_foreign_cards = any(card not in rules.deck for card in (turn.top, *turn.hand))
    if turn.rules and has_foreign_cards and not (turn.wish or turn.penalty):
        rules = BASIC
    return reading._replace(puzzle=replace(turn, rules=rules), doubts=doubts)


def _can_arise(turn: Turn, usual: Rules) -> bool:
    try:
        turn.position(usual)
    except IllegalError:
        return False
    return True
