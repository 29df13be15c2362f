"""Everyday words, which may stand around the cards without being taken for a mistyped one."""

from solvers.text.tokens import Token, words

CONJUNCTIONS = words("and or plus then also und oder sowie dann")
FILLER = CONJUNCTIONS | words("""
    a about acts after again all allowed am an another answer any anyone anything are as ask asks at
    be because been best between board bot both bottom btw but by can can't card cards cast chat
    check cheers code codes come comma complete completes could deal dealt deck did do does doesn't
    don't draw drew each eh else erm even find fine first fit fits following follows for form found
    four friend from game get give go goes going good got guys hack had haha hahaha hand has have he
    heard hello help her here here's hey hi him his hm hmm hold holding how i i'd i'm i've if in
    into is isn't it it's its just kibitz kind know laid last least left legal let let's lie lies
    like line list lol look lying made make makes many match matches may maybe me middle mine
    missing more much must my need needs new next nice no not nothing now of off oh ok okay omg on
    only onto other our out over pile play playable played playing please pls plz possible put
    puzzle question quick read right row sack said say second see set sets she should show showing
    shows so solve some something sorry stack start still string stuck such sure table take task
    tell than thank thanks that that's the their them there there's these they think third this
    those thx time to today today's together top turn ty uh um up us use using valid vs want was way
    we well were what what's whats when where whether which who why will with work would wtf yes yet
    yo you your ones same period stop too
    ab aber alle am an auf aus bei bitte da danke darf das dazu dem den denn der des die dies diese
    dieser dritte du ein eine einem einen einer er es etwas fehlt finde fuer geht gibt hab habe
    haben hallo hast hat hier ich im in ist ja kann karte karten legen liegen liegt mal man mein
    meine meiner mir mit nein nicht noch nun ob oben passt sind so spielen tisch vom von was welche
    wie wir wo zu zum zur
""")


def is_filler(token: Token) -> bool:
    return token.key in FILLER
