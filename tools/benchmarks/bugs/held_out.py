"""Programs that were written after the inputs and the mistakes had been chosen.

Choose nothing by them or their mutants, or their figures stop being held out.
"""

from solvers.judge_forms import PuzzleName

_FLIP = """
def solve(fronts, backs):
    cards = list(zip(fronts, backs))
    for x in sorted(set(fronts) | set(backs)):
        hidden = True
        for front, back in cards:
            if front == x and back == x:
                hidden = False
                break
        if hidden:
            return x
    return 0

def solve(fronts, backs):
    state = {}
    for i in range(len(backs)):
        a, b = fronts[i], backs[i]
        if a == b:
            state[a] = False
        else:
            state.setdefault(a, True)
            state.setdefault(b, True)
    best = 0
    for x in state:
        if state[x] and (best == 0 or x < best):
            best = x
    return best

def solve(fronts, backs):
    banned = [x for i, x in enumerate(fronts) if x == backs[i]]
    best = 99999
    for a, b in zip(fronts, backs):
        x, y = min(a, b), max(a, b)
        if x not in banned:
            best = min(best, x)
        elif y not in banned:
            best = min(best, y)
    return best if best <= 2000 else 0

def solve(fronts, backs):
    seen, banned = 0, 0
    for j in range(len(fronts)):
        seen |= 1 << fronts[j]
        seen |= 1 << backs[j]
        if fronts[j] - backs[j] == 0:
            banned |= 1 << backs[j]
    left = seen - banned
    if not left:
        return 0
    return (left & -left).bit_length() - 1

def solve(fronts, backs):
    numbers = sorted(fronts + backs)
    for front, back in zip(fronts, backs):
        if front != back:
            continue
        numbers = [x for x in numbers if x != front]
    return numbers[0] if len(numbers) > 0 else 0
"""
_MAUMAU = """
def solve(table, hand):
    text = " ".join(hand)
    if table[0] in text or table[1] in text:
        return "YES"
    return "NO"

def solve(table, hand):
    rank, suit = [], []
    for card in hand:
        rank.append(card[0])
        suit.append(card[-1])
    return "NO" if table[0] not in rank and table[-1] not in suit else "YES"

def solve(table, hand):
    misses = 0
    for card in hand:
        if card[0] != table[0] and card[1] != table[1]:
            misses += 1
    return "NO" if misses == 5 else "YES"

def solve(table, hand):
    line, answer = " ".join(hand), "NO"
    for i in range(0, 13, 3):
        if line[i] == table[0]:
            answer = "YES"
        elif line[i + 1] == table[1]:
            answer = "YES"
            break
    return answer

def solve(table, hand):
    shared = [len(set(card) & set(table)) for card in hand]
    return ["NO", "YES"][max(shared) >= 1]

def solve(table, hand):
    a = ["23456789TJQKA".find(card[0]) for card in [table] + hand]
    b = ["DCSH".find(card[1]) for card in [table] + hand]
    return "YES" if a.count(a[0]) + b.count(b[0]) > 2 else "NO"
"""
_SET = """
def solve(first, second):
    words = "CIRCLE SQUIGGLE DIAMOND RED BLUE GREEN SOLID STRIPED EMPTY ONE TWO THREE".split()
    third = list(first)
    for i in range(4):
        for j in range(3):
            x = words[3 * i + j]
            if first[i] != second[i] and x not in (first[i], second[i]):
                third[i] = x
    return third

def solve(first, second):
    groups = [["DIAMOND", "CIRCLE", "SQUIGGLE"], ["BLUE", "GREEN", "RED"]]
    groups += [["EMPTY", "SOLID", "STRIPED"], ["ONE", "TWO", "THREE"]]
    third = []
    for a, b, group in zip(first, second, groups):
        if a != b:
            group.remove(a)
            group.remove(b)
            third.append(group[0])
        else:
            third.append(b)
    return third

def solve(first, second):
    rows = ["CIRCLE SQUIGGLE DIAMOND", "RED BLUE GREEN", "SOLID STRIPED EMPTY", "ONE TWO THREE"]
    third = []
    for i, row in enumerate(rows):
        x, y = row.split().index(first[i]), row.split().index(second[i])
        third += [row.split()[x if x == y else 3 - x - y]]
    return third

def solve(first, second):
    after = {"CIRCLE": "SQUIGGLE", "SQUIGGLE": "DIAMOND", "DIAMOND": "CIRCLE"}
    after |= {"RED": "BLUE", "BLUE": "GREEN", "GREEN": "RED"}
    after |= {"SOLID": "STRIPED", "STRIPED": "EMPTY", "EMPTY": "SOLID"}
    after |= {"ONE": "TWO", "TWO": "THREE", "THREE": "ONE"}
    pairs = zip(first, second)
    return [a if a == b else after[b] if after[a] == b else after[a] for a, b in pairs]
"""

HELD_OUT: dict[PuzzleName, list[str]] = {
    "set": _SET.split("\n\n"),
    "flip": _FLIP.split("\n\n"),
    "maumau": _MAUMAU.split("\n\n"),
}
"""All are right, and none is in the style of those in `solutions.py`."""
