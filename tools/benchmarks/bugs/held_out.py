"""Right solutions that were written after the inputs and the mistakes had been chosen.

Choose nothing by them or their mutants. If you have to, replace them with new ones afterwards.
"""

from solvers.judge_forms import PuzzleName

_FLIP = """
def solve(fronts, backs):
    best = float("inf")
    for x in fronts + backs:
        count = 0
        for i in range(len(fronts)):
            if fronts[i] == x and backs[i] == x:
                count += 1
        if count == 0 and x < best:
            best = x
    return 0 if best == float("inf") else best

def solve(fronts, backs):
    seen, banned = set(), set()
    for i, front in enumerate(fronts):
        back = backs[i]
        if front != back:
            seen.add(front)
            seen.add(back)
        else:
            banned.add(back)
    for x in banned:
        seen.discard(x)
    return min(seen, default=0)

def solve(fronts, backs):
    banned = {fronts[i] for i in range(len(fronts)) if fronts[i] == backs[i]}
    a = min([x for x in fronts if x not in banned] + [3000])
    b = min([x for x in backs if x not in banned] + [3000])
    return min(a, b) % 3000

def solve(fronts, backs):
    marks = [0] * 2005
    for a, b in zip(fronts, backs):
        marks[a] = max(marks[a], 2 if a == b else 1)
        marks[b] = max(marks[b], 1)
    return marks.index(1) if 1 in marks else 0

def solve(fronts, backs):
    best = -1
    cards = [sorted(pair) for pair in zip(fronts, backs)]
    for pair in cards:
        for x in pair:
            if [x, x] in cards:
                continue
            if best < 0 or best > x:
                best = x
    return max(best, 0)

def solve(fronts, backs):
    n = len(fronts)
    sides = fronts + backs
    good = []
    for j in range(2 * n):
        if not any(sides[i] == sides[j] and sides[i + n] == sides[j] for i in range(n)):
            good.append(sides[j])
    good.sort()
    if len(good) == 0:
        return 0
    return good[0]
"""
_MAUMAU = """
def solve(table, hand):
    a = any(card.startswith(table[0]) for card in hand)
    b = any(card.endswith(table[1]) for card in hand)
    return "YES" if a or b else "NO"

def solve(table, hand):
    seen = {}
    for card in hand:
        for x in card:
            seen[x] = seen.get(x, 0) + 1
    if seen.get(table[0], 0) + seen.get(table[1], 0) == 0:
        return "NO"
    return "YES"

def solve(table, hand):
    for i in range(len(hand)):
        rank, suit = hand[i]
        if rank != table[0] and suit != table[1]:
            continue
        return "YES"
    return "NO"

def solve(table, hand):
    letters = "".join(hand)
    found = 0
    for i in range(10):
        if letters[i] == table[i % 2]:
            found = 1
    return "YES" if found == 1 else "NO"

def solve(table, hand):
    a = [card for card in hand if card[:1] == table[:1]]
    b = [card for card in hand if card[1:] == table[1:]]
    if len(a) > 0:
        return "YES"
    elif len(b) > 0:
        return "YES"
    return "NO"

def solve(table, hand):
    stuck = True
    cards = [table] + hand
    for j in range(1, 6):
        stuck = stuck and cards[j][0] != cards[0][0]
        stuck = stuck and cards[j][1] != cards[0][1]
    return "NO" if stuck else "YES"
"""
_SET = """
def solve(first, second):
    groups = ["CIRCLE SQUIGGLE DIAMOND", "RED BLUE GREEN", "SOLID STRIPED EMPTY", "ONE TWO THREE"]
    third = []
    for i in range(4):
        left = set(groups[i].split()) - {first[i], second[i]}
        third.append(min(left) if len(left) == 1 else first[i])
    return third

def solve(first, second):
    words = "SQUIGGLE DIAMOND CIRCLE GREEN RED BLUE STRIPED EMPTY SOLID ONE TWO THREE".split()
    third = []
    for a, b in zip(first, second):
        x, y = words.index(a), words.index(b)
        third.append(words[x - x % 3 + (2 * x + 2 * y) % 3])
    return third

def solve(first, second):
    groups = [("CIRCLE", "DIAMOND", "SQUIGGLE"), ("RED", "BLUE", "GREEN")]
    groups += [("SOLID", "EMPTY", "STRIPED"), ("ONE", "TWO", "THREE")]
    third = []
    for i, group in enumerate(groups):
        for x in group:
            if len({first[i], second[i], x}) != 2:
                third.append(x)
    return third

def solve(first, second):
    def other(a, b, x, y, z):
        if a == b:
            return b
        if a != x and b != x:
            return x
        if a != y and b != y:
            return y
        return z
    return [
        other(first[0], second[0], "CIRCLE", "SQUIGGLE", "DIAMOND"),
        other(first[1], second[1], "RED", "BLUE", "GREEN"),
        other(first[2], second[2], "SOLID", "STRIPED", "EMPTY"),
        other(first[3], second[3], "ONE", "TWO", "THREE"),
    ]
"""

HELD_OUT: dict[PuzzleName, list[str]] = {
    "set": _SET.split("\n\n"),
    "flip": _FLIP.split("\n\n"),
    "maumau": _MAUMAU.split("\n\n"),
}
