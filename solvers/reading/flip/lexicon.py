"""The words around flip cards."""

from solvers.reading.fillers import word_set

SIDES = {
    "fronts": word_set("front fronts vorne vorn vorderseite vorderseiten"),
    "backs": word_set("back backs hinten rueckseite rueckseiten"),
}
SIDE_OF = {word: side for side, words in SIDES.items() for word in words}
LABELS = word_set("face flip flipping game number numbers side smallest values then")
HINTS = {"f": "fronts", "up": "fronts", "b": "backs", "down": "backs"}
"""Too common to name a list, but enough to show which of two comes first."""

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "zero eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf",
)
SPOKEN = {word: str(value) for row in _COUNTING for value, word in enumerate(row.split())}
PART_OF_A_NUMBER = word_set("""
    twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
    zwanzig hundert tausend millionen
""")
"""Refused, since "twenty one" may be one number or two."""
NO_VALUE = word_set("null none nan inf infinity undefined")
JOINERS = word_set("and und then comma")
