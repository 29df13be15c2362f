"""The words that may stand around cards and leave the reading sure. Spelled as `Word.key` is.

No filler denies, names another person, or speaks of the past or of a condition. A word that is
missing here costs the user one tap, and one too many may cost them a wrong answer.
"""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the der die das den dem ein eine einen einem einer")
CONJUNCTIONS = word_set("and or plus then comma und oder sowie dann")
"""They join cards into one list. Those that are no fillers may also say more than that."""

JOINERS = ARTICLES | CONJUNCTIONS

TOPICS = word_set("""
    answer check example expected help homework input output problem puzzle question result round
    sample solution solve test text verdict
    antwort aufgabe eingabe ergebnis loese loesen loesung pruefe raetsel runde
""")
"""They speak of the whole question, and not of some of its cards."""

FILLERS = (ARTICLES | TOPICS) | word_set("""
    all am and any anything are be both can card cards comma do does edited find fit fits for go
    goes good have hello here here's hey hi how i i'm i've id ideas in is it it's just kibitz lol
    make match matches may me my now of ok okay on one our play playable please pls plus quick right
    role show shows so tell thanks that that's there there's these this those thx to turn ty
    advance could hm should tbh thank think you du kannst
    um valid we what what's whats whether which why with work
    auf bitte danke darf dies diese es fuer geht gibt habe hallo hier ich ist jetzt kann karte
    karten legen mal meine mir mit passt sind spielen und von welche wir
""")

ROWS = word_set("card cards row column karte reihe")
LINKS = ((JOINERS | ROWS) - {"or", "oder"}) | word_set("""
    first second third fourth 1st 2nd 3rd 4th next top middle bottom left one is with to vs
    new line full stop period erste zweite dritte naechste oben unten ist mit
""")
"""What may lead from one card to the next, in a puzzle that is one list of cards."""

# A number before one of the first counts things, and after one of the second it names a thing.
COUNTED = word_set("card cards sets players karten spieler spielern")
NUMBERED = word_set("""
    board card round row sheet puzzle problem question example sample test case id n side these
    karte runde reihe aufgabe diese
""")
