import pytest

from tests.solvers.forms.summary import summary


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("9h 2c td 9s kh", "9H: 2C TD 9S KH"),
        ("9H2CTD9SKH", "9H: 2C TD 9S KH"),
        ("9h2c10d9skh", "9H: 2C TD 9S KH"),
        ("9♥2♣10♦9♠K♥", "9H: 2C TD 9S KH"),
        ("♥9♣2♦10♠9♥K", "9H: 2C TD 9S KH"),
        ("9 H 2 C 10 D 9 S K H", "9H: 2C TD 9S KH"),
        ("9-H, 2-C, 10-D, 9-S, K-H", "9H: 2C TD 9S KH"),
        ("h9 c2 d10 s9 hk", "9H: 2C TD 9S KH"),
        ("9H C2 10D S9 KH", "9H: 2C TD 9S KH"),
        ("９Ｈ\u3000２Ｃ\u3000ＴＤ\u3000９Ｓ\u3000ＫＨ", "9H: 2C TD 9S KH"),
        ("9️⃣♥️ 2️⃣♣️ 🔟♦️ 9️⃣♠️ K♥️", "9H: 2C TD 9S KH"),
        (
            (
                ":nine::hearts: :two::clubs: :keycap_ten::diamonds: :nine::spades: "
                ":regional_indicator_k::hearts:"
            ),
            "9H: 2C TD 9S KH",
        ),
        ("9 hearts 2 clubs 10 diamonds 9 spades king hearts", "9H: 2C TD 9S KH"),
        ("hearts 9, clubs 2, diamonds 10, spades 9, hearts king", "9H: 2C TD 9S KH"),
        (
            "9_of_hearts.png 2_of_clubs.png 10_of_diamonds.png 9_of_spades.png king_of_hearts.png",
            "9H: 2C TD 9S KH",
        ),
        ("NineOfHearts TwoOfClubs TenOfDiamonds NineOfSpades KingOfHearts", "9H: 2C TD 9S KH"),
        (
            "Nine of hearts to of clubs 10 of diamonds nine of spades King of hearts.",
            "9H: 2C TD 9S KH",
        ),
        ("**9H**\n`2C` `TD` `9S` `KH`", "9H: 2C TD 9S KH"),
        ("```\n9H\n2C TD 9S KH\n```", "9H: 2C TD 9S KH"),
        ("“9H” [“2C”, “TD”, “9S”, “KH”]", "9H: 2C TD 9S KH"),
        ("9H | 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("9H -> 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("9H: 2C, TD, 9S, KH", "9H: 2C TD 9S KH"),
        ("9H\xa02C\u2009TD\u202f9S\u3000KH", "9H: 2C TD 9S KH"),
        ("as ad ah ac", "AS: AD AH AC"),
        ("As 2h 4c Th Jh Ad", "AS: 2H 4C TH JH AD"),
        ("KD QD JD", "KD: QD JD"),
        ("A♠ A♥ 🅰️♦️", "AS: AH AD"),
        ("🂡🂲🃔", "AS: 2H 4C"),
        ("<:9H:123456789012345678> <:2C:123456789012345679>", "9H: 2C"),
        ("1. 9H\n2. 2C\n3. TD", "9H: 2C TD"),
        ("ROT NEUN, EICHEL UNTER", "9H: JC"),
        ("NINE OF HEARTS, TWO OF CLUBS", "9H: 2C"),
        ("10H 10D 10S", "TH: TD TS"),
        ("H10 D10 S10", "TH: TD TS"),
        ("9H2C TD9S KH4D", "9H: 2C TD 9S KH 4D"),
        ("Is the soft rule on? 9H 2C", "9H: 2C ?"),
    ],
)
def test_spellings(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            "The top card is the 9 of hearts and I have 2C, TD, 9S and KH. Can I go?",
            "9H: 2C TD 9S KH",
        ),
        ("I'm holding 2C TD 9S KH and the table shows 9H", "9H: 2C TD 9S KH"),
        ("I have 2C TD 9S KH, there's a 9H on the table", "9H: 2C TD 9S KH ?"),
        ("Can I put any of 2C TD 9S KH on a 9H?", "9H: 2C TD 9S KH"),
        ("He played 9H, I've got 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("Dad just put down the 9H. My cards are 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("My cards are 2C TD 9S KH and Dad put down the 9H", "2C: TD 9S KH 9H ?"),
        ("my cards: 2C TD 9S KH, open card: 9H", "9H: 2C TD 9S KH"),
        ("My hand is 2C TD 9S KH. The card on the table is 9H.", "9H: 2C TD 9S KH"),
        ("With 2C TD 9S KH in hand and 9H on the pile, can I play?", "9H: 2C TD 9S KH ?"),
        ("9H on the table, 2C TD 9S KH in my hand", "9H: 2C TD 9S KH ?"),
        ("On 9H can I play 2C TD 9S or KH", "9H: 2C TD 9S KH ?"),
        ("Does KH go on 9H?", "9H: KH"),
        ("Can I play the king of hearts on top of the nine of hearts", "9H: KH"),
        ("Can I play KH if the top card is 9H", "9H: KH ?"),
        ("Can I play KH over 9H?", "9H: KH"),
        ("Does KH beat 9H?", "KH: 9H ?"),
        ("can I answer 9H with KH", "9H: KH ?"),
        ("I have KH. Dad has just laid 9H", "KH: 9H ?"),
        ("my card is KH, their card is 9H", "KH: 9H ?"),
        ("Table 9H, my 4 cards: 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("Table: 9H\nHand (4): 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("Table: 9H Hand: 2C TD 9S KH. Which one can I play?", "9H: 2C TD 9S KH"),
        ("9H 2C TD 9S KH is there one I can play", "9H: 2C TD 9S KH"),
        ("Table: 9H Hand: 2C TD 9S KH. Do I have to draw 2?", "9H: 2C TD 9S KH ?"),
        ("It's my turn and I'm sad. 9H 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("ok so 9H, then 2C TD 9S KH, any ideas", "9H: 2C TD 9S KH ?"),
        ("9H 2C TD 9S KH :) ty", "9H: 2C TD 9S KH"),
        ("9H 2C TD 9S KH :D", "9H: 2C TD 9S KH"),
        ("Thanks <3 9H 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("Anna — Today at 18:42\n9H 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("Mau-Mau, round 2: 9H / 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("I'm back! Table 9H, hand 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("In front of me is 9H and I hold 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("open card 9H, hand 2C", "9H: 2C"),
        ("Table: 9H\nMy hand is full: 2C TD", "9H: 2C TD ?"),
        ("double check please: 9H KH", "9H: KH ?"),
        ("/maumau check table:9H hand:2C TD 9S KH", "9H: 2C TD 9S KH"),
        (
            "table: nine of hearts, hand: a two of clubs, an ace of spades and an 8 of diamonds",
            "9H: 2C AS 8D",
        ),
        ("my table card is 9H and I have KH", "9H: KH"),
        ("can I play on 9H with KH", "9H: KH ?"),
        ("I want to play KH, the last card was 9H", "KH: 9H ?"),
        ("9H is on top of the pile, I have KH", "9H: KH ?"),
        ("9H is open, I have 2C KH", "9H: 2C KH ?"),
        ("Let's play 9H 2C", "9H: 2C ?"),
    ],
)
def test_a_sentence_is_sure_only_in_a_known_layout(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Top card - 9H, Hand - 2C TD", "9H: 2C TD"),
        ("hand=2C,TD table=9H", "9H: 2C TD"),
        ("Hand 2C TD Table 9H", "9H: 2C TD"),
        ("Discard pile: 9H\nYour hand: 2C TD", "9H: 2C TD"),
        ("Cards in hand: 2C TD\nCard on table: 9H", "9H: 2C TD"),
        ("Hand: 2C\nTable: 9H", "9H: 2C"),
        ("Auf der Hand: Pik 7, Karo 8. Auf dem Tisch: Herz 7", "7H: 7S 8D"),
        ("Table: 9H Hand: 2C TD Table: 3S Hand: KH", "9H: 2C TD | 3S: KH"),
    ],
)
def test_labels(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            (
                "Auf dem Tisch liegt die Herz Neun, ich habe Kreuz Zwei, Karo Zehn, Pik Neun und "
                "Herz König"
            ),
            "9H: 2C TD 9S KH",
        ),
        ("Kann ich den Herzkönig auf die Herzneun legen?", "9H: KH"),
        ("Ich habe Kreuz 2, Karo 10, Pik 9 und Herz König. Oben liegt Herz 9.", "9H: 2C TD 9S KH"),
        ("Tisch: Herz 9\nMeine Karten: Kreuz 2, Karo 10, Pik 9, Herz K", "9H: 2C TD 9S KH"),
        ("Herz-As, Pik-Dame, Karo B", "AH: QS JD"),
        ("Pikass Kreuzbube Karodame", "AS: JC QD"),
        ("Eichel-Sau, Gras-Ober, Schelln-Unter, Herz-Zehner", "AC: QS JD TH"),
        ("rote Sieben, grüne Acht, Schellen Neun", "7H: 8S 9D"),
        ("Herz Siebener, Eichel Achter, Laub Neuner", "7H: 8C 9S"),
        ("Passt Pik 7 auf Herz 7?", "7H: 7S"),
        ("HERZ KÖNIG, PIK KOENIG", "KH: KS"),
        ("Herz Dame Karo Dame Pik 10", "QH: QD TS"),
        ("Grün 7, Rot 8, Grün 9", "7S: 8H 9S"),
        ("Karo 2 Karo 3", "2D: 3D"),
        ("Herzneun Kreuzbube Pikas", "9H: JC AS"),
    ],
)
def test_german(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ('{"table":"9H","hand":["2C","TD","9S","KH"]}', "9H: 2C TD 9S KH"),
        ('{"hand":["2C","TD","9S","KH"],"top_card":"9H"}', "9H: 2C TD 9S KH"),
        ('["9H",["2C","TD","9S","KH"]]', "9H: 2C TD 9S KH"),
        ('can_play("9H", ["2C","TD","9S","KH"])', "9H: 2C TD 9S KH"),
        (
            (
                '{"table":{"rank":"9","suit":"hearts"},"hand":[{"rank":"2","suit":"clubs"},'
                '{"suit":"diamonds","rank":10}]}'
            ),
            "9H: 2C TD",
        ),
        ("table,hand\n9H,2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("Hand;Table\n2C;9H\nTD;\n9S;\nKH;", "9H: 2C TD 9S KH"),
        ("table,card1,card2,card3,card4\n9H,2C,TD,9S,KH", "9H: 2C TD 9S KH"),
        ("Table,Hand 1,Hand 2,Hand 3,Hand 4\n9H,2C,TD,9S,KH", "9H: 2C TD 9S KH"),
        ("rank,suit\n9,hearts\n2,clubs\n10,diamonds", "9H: 2C TD"),
        ("where,rank,suit\nhand,2,clubs\ntable,9,hearts\nhand,10,diamonds", "9H: 2C TD ?"),
        ("Table\t9H\nHand\t2C\tTD\t9S\tKH", "9H: 2C TD 9S KH"),
        ("Friday game;;\n;;\nTable;9H;\nHand;2C;TD", "9H: 2C TD ?"),
        ("table,hand,expected\n9H,2C KH,YES\n3S,2C KH,YES", "9H: 2C KH ✓ | 3S: 2C KH ✗"),
        ("9H\n2C TD 9S KH 4D\n\n3S\n2C TD 9H KH 4D", "9H: 2C TD 9S KH 4D | 3S: 2C TD 9H KH 4D"),
        ("9H\n2C TD 9S KH 4D\nYES", "9H: 2C TD 9S KH 4D ✓"),
        ('{"cards":["9H","2C"],"table":"3S"}', "3S: 9H 2C"),
        ('{"table":"9H","hand":["2C"],"extra":["KH"]}', "9H: 2C ?"),
        ('{"table":"9H","hand":["2C"],"playable":[],"answer":"NO"}', "9H: 2C ✓"),
        ('{"table":"9\\u2665","hand":["\\ud83c\\udcd2"]}', "9H: 2C"),
    ],
)
def test_json_and_tables(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("9H 2C KH -> YES\n3S 2C KH -> NO", "9H: 2C KH ✓ | 3S: 2C KH ✓"),
        ("9H\n2C KH\nYES\n3S\n2C KH\nNO", "9H: 2C KH ✓ | 3S: 2C KH ✓"),
        ("9H 2C KH\n\n3S 2C KH", "9H: 2C KH | 3S: 2C KH"),
        ("9H\n2C KH\n\n3S\n2C", "9H: 2C KH | 3S: 2C"),
        ("9H\n2C\n\n3S\n2C", "9H: 2C | 3S: 2C"),
    ],
)
def test_several_turns(text, cards):
    assert summary(text) == cards
