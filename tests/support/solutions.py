"""Right solutions to the three problems, and the usual mistakes as edits of them."""

from typing import NamedTuple

from solvers.judge_forms import PuzzleName

_FLIP_WITH_INDICES = """
def solve(fronts, backs):
    bad = set()
    for i in range(0, len(fronts)):
        if fronts[i] == backs[i]:
            bad.add(fronts[i])
    best = 2001
    for j in range(0, len(fronts)):
        if fronts[j] not in bad and fronts[j] < best:
            best = fronts[j]
        if backs[j] not in bad and backs[j] < best:
            best = backs[j]
    if best == 2001:
        return 0
    return best
"""
_FLIP_WITH_SETS = """
def solve(fronts, backs):
    same = {x for x, y in zip(fronts, backs) if x == y}
    good = [x for x in fronts + backs if x not in same]
    return min(good) if good else 0
"""
_FLIP_WITH_A_TABLE = """
def solve(fronts, backs):
    seen = [False] * 2001
    banned = [False] * 2001
    for front, back in zip(fronts, backs):
        seen[front] = True
        seen[back] = True
        if front == back:
            banned[front] = True
    for number in range(1, 2001):
        if seen[number] and not banned[number]:
            return number
    return 0
"""
_MAUMAU_WITH_A_FLAG = """
def solve(table, hand):
    found = False
    for i in range(0, 5):
        if hand[i][0] == table[0] or hand[i][1] == table[1]:
            found = True
    return "YES" if found else "NO"
"""
_MAUMAU_WITH_A_RETURN = """
def solve(table, hand):
    rank, suit = table[0], table[1]
    for card in hand:
        if card[0] == rank:
            return "YES"
        if card[1] == suit:
            return "YES"
    return "NO"
"""
_MAUMAU_WITH_A_COUNT = """
def solve(table, hand):
    matches = 0
    for card in hand:
        for k in range(0, 2):
            if card[k] == table[k]:
                matches += 1
    if matches > 0:
        return "YES"
    return "NO"
"""
_VALUES = """
VALUES = [
    ["CIRCLE", "SQUIGGLE", "DIAMOND"],
    ["RED", "GREEN", "BLUE"],
    ["SOLID", "STRIPED", "EMPTY"],
    ["ONE", "TWO", "THREE"],
]
"""
_SET_WITH_A_SEARCH = f"""{_VALUES}
def solve(first, second):
    third = []
    for i in range(0, 4):
        if first[i] == second[i]:
            third.append(first[i])
        else:
            for value in VALUES[i]:
                if value != first[i] and value != second[i]:
                    third.append(value)
                    break
    return third
"""
_SET_WITH_ARITHMETIC = f"""{_VALUES}
def solve(first, second):
    third = []
    for i in range(0, len(VALUES)):
        a = VALUES[i].index(first[i])
        b = VALUES[i].index(second[i])
        third.append(VALUES[i][(6 - a - b) % 3])
    return third
"""
_SET_WITH_A_HELPER = """
def pick(a, b, values):
    if a == b:
        return a
    return [value for value in values if value not in (a, b)][0]

def solve(first, second):
    shape = pick(first[0], second[0], ["CIRCLE", "SQUIGGLE", "DIAMOND"])
    colour = pick(first[1], second[1], ["RED", "GREEN", "BLUE"])
    shading = pick(first[2], second[2], ["SOLID", "STRIPED", "EMPTY"])
    number = pick(first[3], second[3], ["ONE", "TWO", "THREE"])
    return [shape, colour, shading, number]
"""

SOLUTIONS: dict[PuzzleName, list[str]] = {
    "set": [_SET_WITH_A_SEARCH, _SET_WITH_ARITHMETIC, _SET_WITH_A_HELPER],
    "flip": [_FLIP_WITH_INDICES, _FLIP_WITH_SETS, _FLIP_WITH_A_TABLE],
    "maumau": [_MAUMAU_WITH_A_FLAG, _MAUMAU_WITH_A_RETURN, _MAUMAU_WITH_A_COUNT],
}


class Edit(NamedTuple):
    """A usual mistake, as an edit of a right solution. It shares no code with Kibitz's own."""

    cause: str
    solution: str
    right: str
    wrong: str

    @property
    def source(self) -> str:
        assert self.right in self.solution
        return self.solution.replace(self.right, self.wrong)


_GOOD = "[x for x in fronts + backs if x not in same]"
_FITS = "hand[i][0] == table[0] or hand[i][1] == table[1]"
_ONE_VERDICT = '"YES" if found else "NO"'
_ONE_PASS = """
    same, good = set(), []
    for x, y in zip(fronts, backs):
        if x == y:
            same.add(x)
        good += {x, y} - same
"""
_TWO_PASSES = f"""
    same = {{x for x, y in zip(fronts, backs) if x == y}}
    good = {_GOOD}
"""

# fmt: off
WRONG_SOLUTIONS: dict[PuzzleName, list[Edit]] = {
    "set": [
        Edit("making every feature differ", _SET_WITH_A_SEARCH, "first[i] == second[i]", "False"),
        Edit("failing where the two cards share a value",
             _SET_WITH_ARITHMETIC, "(6 - a - b) % 3", "3 - a - b"),
        Edit("misspelling a word", _SET_WITH_A_SEARCH, "STRIPED", "STRIPPED"),
        Edit("misspelling a word", _SET_WITH_ARITHMETIC, "SQUIGGLE", "SQUIGLE"),
        Edit("copying the shape from one of the two cards",
             _SET_WITH_A_HELPER, "return [shape,", "return [first[0],"),
        Edit("copying the colour from one of the two cards",
             _SET_WITH_A_HELPER, " colour,", " second[1],"),
        Edit("copying the shading from one of the two cards",
             _SET_WITH_A_HELPER, " shading,", " first[2],"),
        Edit("copying the number from one of the two cards",
             _SET_WITH_A_HELPER, " number]", " second[3]]"),
        Edit("copying every feature from the two cards", _SET_WITH_A_HELPER, "a == b", "True"),
        Edit("stopping at the first value that one card lacks",
             _SET_WITH_A_SEARCH, " and value != second[i]", ""),
        Edit("leaving out the first feature", _SET_WITH_A_SEARCH, "(0, 4)", "(1, 4)"),
        Edit("leaving out the last feature", _SET_WITH_A_SEARCH, "(0, 4)", "(0, 3)"),
        Edit("stopping at the first feature",
             _SET_WITH_ARITHMETIC, "    return third", "        return third"),
        Edit("the wrong order of words in the output",
             _SET_WITH_A_SEARCH, "return third", "return third[::-1]"),
        Edit("the wrong order of words in the output",
             _SET_WITH_A_SEARCH, "return third", "return sorted(third)"),
        Edit("writing the answer in another form",
             _SET_WITH_A_SEARCH, "return third", "return [word.lower() for word in third]"),
        Edit("writing the answer in another form",
             _SET_WITH_A_HELPER, " colour,", ' colour.replace("BLUE", "PURPLE"),'),
    ],
    "flip": [
        Edit("never flipping a card",
             _FLIP_WITH_SETS, _GOOD, "[x for x in backs if x not in fronts]"),
        Edit("looking only at the fronts", _FLIP_WITH_SETS, "fronts + backs", "fronts"),
        Edit("looking only at the backs", _FLIP_WITH_A_TABLE, "seen[front] = True", "pass"),
        Edit("overlooking double cards", _FLIP_WITH_SETS, " if x not in same", ""),
        Edit("skipping a double card but not its number",
             _FLIP_WITH_SETS, _GOOD, "[min(x, y) for x, y in zip(fronts, backs) if x != y]"),
        Edit("choosing a number before all doubles are known",
             _FLIP_WITH_SETS, _TWO_PASSES, _ONE_PASS),
        Edit("ruling out every number that is both a front and a back",
             _FLIP_WITH_INDICES, "fronts[i] == backs[i]", "fronts[i] in backs"),
        Edit("overlooking the first card", _FLIP_WITH_INDICES, "range(0,", "range(1,"),
        Edit("overlooking the first card",
             _FLIP_WITH_INDICES, "i in range(0,", "i in range(1,"),
        Edit("overlooking the first card",
             _FLIP_WITH_INDICES, "j in range(0,", "j in range(1,"),
        Edit("overlooking the last card", _FLIP_WITH_INDICES, "(fronts))", "(fronts) - 1)"),
        Edit("overlooking the last card",
             _FLIP_WITH_SETS, "zip(fronts, backs)", "zip(fronts[:-1], backs)"),
        Edit("overlooking the last card",
             _FLIP_WITH_SETS, "fronts + backs", "fronts[:-1] + backs[:-1]"),
        Edit("stopping at the first good number", _FLIP_WITH_SETS, "min(good)", "good[0]"),
        Edit("stopping at the first good number", _FLIP_WITH_INDICES, "    best = fronts[j]\n"
             "        if backs[j] not in bad and backs[j] < best:\n            best = backs[j]",
             "    return fronts[j]\n        if backs[j] not in bad:\n            return backs[j]"),
        Edit("taking the largest good number", _FLIP_WITH_SETS, "min(", "max("),
        Edit("sorting the numbers as text",
             _FLIP_WITH_SETS, "min(good)", "sorted(map(str, good))[0]"),
        Edit("failing to answer 0", _FLIP_WITH_INDICES, "return 0", "pass"),
        Edit("failing to answer 0", _FLIP_WITH_SETS, "else 0", 'else float("inf")'),
        Edit("failing to answer 0", _FLIP_WITH_SETS, "else 0", "else -1"),
        Edit("failing to answer 0", _FLIP_WITH_SETS, "else 0", "else 2**31 - 1"),
        Edit("failing to answer 0", _FLIP_WITH_SETS, " if good else 0", ""),
        Edit("failing on high numbers", _FLIP_WITH_INDICES, "2001", "2000"),
        Edit("failing on high numbers", _FLIP_WITH_INDICES, "2001", "1001"),
        Edit("failing on high numbers", _FLIP_WITH_A_TABLE, "2001", "2000"),
        Edit("failing on high numbers", _FLIP_WITH_SETS,
             "min(good) if good else 0", "min([99999, *good]) * (min([99999, *good]) <= 1000)"),
        Edit("taking the smallest front that is on no back",
             _FLIP_WITH_SETS, _GOOD, "[x for x in fronts if x not in backs]"),
        Edit("overlooking the back of a card whose front is good",
             _FLIP_WITH_INDICES, "if backs[j]", "elif backs[j]"),
        Edit("overlooking the back of a card whose front is good", _FLIP_WITH_SETS,
             "in fronts + backs", "in map(lambda x, y: y if x in same else x, fronts, backs)"),
        Edit("overlooking double cards with high numbers", _FLIP_WITH_SETS, "x == y", "x is y"),
    ],
    "maumau": [
        Edit("wanting both the rank and the suit in the hand", _MAUMAU_WITH_A_FLAG, _FITS,
             'table[0] in "".join(hand) and table[1] in "".join(hand)'),
        Edit("checking only the rank", _MAUMAU_WITH_A_COUNT, "(0, 2)", "(0, 1)"),
        Edit("checking only the suit", _MAUMAU_WITH_A_COUNT, "(0, 2)", "(1, 2)"),
        Edit("overlooking the first card", _MAUMAU_WITH_A_FLAG, "(0, 5)", "(1, 5)"),
        Edit("overlooking the last card", _MAUMAU_WITH_A_FLAG, "(0, 5)", "(0, 4)"),
        Edit("stopping at the first card",
             _MAUMAU_WITH_A_RETURN, '    return "NO"', '        return "NO"'),
        Edit("letting the last card decide", _MAUMAU_WITH_A_FLAG, "found = True",
             "found = True\n        else:\n            found = False"),
        Edit("wanting exactly one card to fit", _MAUMAU_WITH_A_COUNT, "> 0", "== 1"),
        Edit("wanting several cards to fit", _MAUMAU_WITH_A_COUNT, "> 0", "== 5"),
        Edit("wanting several cards to fit", _MAUMAU_WITH_A_COUNT, "> 0", "> 1"),
        Edit("printing a verdict for each card", _MAUMAU_WITH_A_FLAG, _ONE_VERDICT,
             f'"\\n".join("YES" if {_FITS} else "NO" for i in range(5))'),
        Edit("printing a verdict for each card",
             _MAUMAU_WITH_A_COUNT, '"YES"', '"YES" * matches'),
        Edit("printing NO after a YES", _MAUMAU_WITH_A_RETURN, '"YES"', '"YES\\nNO"'),
        Edit("printing more than the answer",
             _MAUMAU_WITH_A_RETURN, 'return "', 'return "Your hand: no match yet\\n'),
        Edit("taking a jack for wild", _MAUMAU_WITH_A_FLAG, _FITS, f'{_FITS} or "J" in hand[i]'),
        Edit("swapping YES and NO", _MAUMAU_WITH_A_FLAG, "if found", "if not found"),
        Edit("writing the answer in another form",
             _MAUMAU_WITH_A_FLAG, _ONE_VERDICT, "found"),
        Edit("writing the answer in another form",
             _MAUMAU_WITH_A_FLAG, _ONE_VERDICT, "int(found)"),
    ],
}
# fmt: on
