"""The words that people put around cards of any kind. Spelled as `Word.key` is."""


def table(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = table("a an the some der die das den dem ein eine einen einem einer")
CONJUNCTIONS = table("and or nor plus then comma und oder sowie dann")
NEGATIONS = table("""
    not no neither never without except don't dont doesn't didn't haven't hasn't isn't aren't wasn't
    can't cant cannot won't nicht kein keine keinen ohne ausser
""")
# After cards, these take something back, and the reader cannot tell what.
CORRECTIONS = table("oops wait actually correction instead typo scratch sondern quatsch")

# What asks about cards, or speaks of them, without saying whose they are.
ASKING = table("""
    answer card cards check code codes complete completes dealt example expected find flip
    flipgame flipping help homework input missing output problem puzzle question result sample set
    sets solution solve text third verdict board
    antwort aufgabe eingabe ergebnis fehlt karte karten loese loesen loesung pruefe raetsel
""")
# What changes nothing about the cards beside it.
NEUTRAL = (ARTICLES | CONJUNCTIONS | ASKING) | table("""
    about am any anyone anything are at be can could currently do does edited following for here
    here's how i i'm i've in is it it's its just let's like me now of ok okay one only possible
    right should so still that that's there there's these this those to us we we're we've well
    what what's whats whether which why will would yes you you've
    btw cheers eh erm guys hello hey hi hm hmm kibitz lol please pls plz thank thanks thx ty uh um
    aktuell bitte da danke darf dazu diese du es etwas fuer gerade gibt hallo hier ich im ist jetzt
    kann kannst koennen mal man nun nur noch ob sind was welche welcher wir
""")
_WONDERING = table("about can could how should what what's whats whether why would")
# What leads from one card of a list to the next.
LINKING = (NEUTRAL - _WONDERING) | table("""
    again also another bottom column compare const first fourth full got has have last left let
    line make makes mark middle my new next other period row second see stop string table together
    top var versus vs with goes go gives fits matches pair triple on
    auch dritte erste habe mit naechste oben reihe unten zweite zu passt
""")
EVERYDAY = (NEUTRAL | LINKING | NEGATIONS | CORRECTIONS) | table("""
    acts after all allowed as ask asks because been best between bot both but by cast chat come
    deal deck did draw drew each else even fine fit follows form found four friend from game get
    give going good hack had haha hahaha hand he heard her him his hold holding i'd if into kind
    know laid least legal lie lies list look lying made many match may maybe mine more much must
    need needs nice nothing off oh omg onto our out over pile play playable played playing put
    quick read sack said same say she show showing shows something sorry stack start stuck such
    sure take task tell than their them they think time today today's too turn up use using valid
    under want way were when where while who work wtf yet yo your ones
    ab aber alle auf aus bei denn des dies dieser er finde geht hab haben hast hat ja legen
    liegen liegt mein meine meiner mir nein spielen tisch vom von weil wenn wie wo zum zur
""")

# A number before one of these counts things, and after one of those it names a thing.
COUNTED = table("""
    card cards sets players player decks more others points questions rounds games times
    year years days hours min mins minute minutes seconds
    karten spieler punkte jahre tage stunden minuten sekunden
""")
NUMBERED = table("""
    board card round game level row day week page sheet puzzle problem question task example
    sample test case player id index position slot n size side turn deck stock score
    these those
    karte runde spiel reihe aufgabe spieler diese
""")
