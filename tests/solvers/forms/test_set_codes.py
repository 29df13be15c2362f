import pytest

from tests.solvers.forms.summary import refusal, summary


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2rto 1gfd 3pos", "2RTO 1GFD 3POS"),
        ("2RTO 1GFD 3LOS", "2RTO 1GFD 3POS"),
        ("2RTO,1GFD,3PES", "2RTO 1GFD 3POS"),
        ("R2TO G1FD P3OS", "2RTO 1GFD 3POS"),
        ("RTO2\nGFD1\nPOS3", "2RTO 1GFD 3POS"),
        ("2-R-T-O 1-G-F-D 3-P-O-S", "2RTO 1GFD 3POS"),
        ("2 R T O\n1 G F D\n3 P O S", "2RTO 1GFD 3POS"),
        ("2 R T O, 1 G F D, 3 P O S", "2RTO 1GFD 3POS"),
        ('["2RTO", "1GFD", "3POS"]', "2RTO 1GFD 3POS"),
        ("A: 2RTO B: 1GFD C: 3POS", "2RTO 1GFD 3POS"),
        ("1. 2RTO\n2. 1GFD\n3. 3POS", "2RTO 1GFD 3POS"),
        ("Any sets in these 3 cards? 2RTO 1GFD 3POS thanks", "2RTO 1GFD 3POS"),
        ("PLEASE HELP 2RTO 1GFD 3POS", "2RTO 1GFD 3POS"),
        ("`2RTO` `1GFD`", "2RTO 1GFD"),
        ("2RTO.png 1GFD.png 3POS.png", "2RTO 1GFD 3POS"),
        ("2RHC 1GSD 3BES", "2RTO 1GFD 3POS"),
        ("Code\n2RTO\n1GFD\n3POS", "2RTO 1GFD 3POS"),
        ("id,code\n1,2RTO\n2,1GFD\n3,3POS", "2RTO 1GFD 3POS"),
        ("2DHR 3DHG 1DHP", "2DHR 3DHG 1DHP"),
        ("2RTO and 1GFD?", "2RTO 1GFD"),
        ("1RSD 2GTO 3PES 1GSO", "1RFD 2GTO 3POS 1GFO"),
        ("r1so g2td p3es", "1RFO 2GTD 3POS"),
        ("Can you check this? 2RTO\n1GFD\n3POS", "2RTO 1GFD 3POS"),
        ("Christmas 2026\n2RTO\n1GFD\n3POS", "2RTO 1GFD 3POS ?"),
    ],
)
def test_codes_that_name_themselves(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("1111 2222 3333 1231", "1111 2222 3333 1231"),
        ("1111\n2222\n3333\n1231", "1111 2222 3333 1231"),
        ("0000 1111 2222\n0120 0210 1020", "0000 1111 2222 0120 0210 1020"),
        ("1111 2222 3333\n1231 1321 2131", "1111 2222 3333/1231 1321 2131 ?"),
        ("000 111 222 012", "000 111 222 012"),
        ("[0,0,0,0],[1,1,1,1],[2,2,2,2]", "0000 1111 2222"),
        ("[[0,1,2,0],[1,1,1,1],[2,1,0,2],[0,0,0,0]]", "0120 1111 2102 0000"),
        ("(1,1,1,1) (2,2,2,2) (3,3,3,3)", "1111 2222 3333"),
        ("0 0 0 0\n1 1 1 1\n2 2 2 2", "0000 1111 2222"),
        ("aaaa bbbb cccc abca", "aaaa bbbb cccc abca"),
        ("ABCA BBBB CBAC", "ABCA BBBB CBAC"),
        ("3 3\nSET\nETS\nTSE", "SET ETS TSE"),
        ("3 4\nSETE\nETSE\nTSES", "SETE ETSE TSES"),
        ("5 4\nSETT\nTEST\nEEET\nESTE\nSTES", "SETT TEST EEET ESTE STES"),
        ("5 4 SETT TEST EEET ESTE STES", "SETT TEST EEET ESTE STES"),
        ("3\n1QXZ\n2QYZ\n3QWZ", "1QXZ 2QYZ 3QWZ"),
        ("00000000 11111111 22222222", "00000000 11111111 22222222"),
        ("1DSR 2DSR 3DSR", "1DSR 2DSR 3DSR"),
        (
            "3DTG 3DOP 2DSG\n1SOP 1DTG 2OTR\n3DOR 3STG 2DSP\n3SSP 3OTG 1DTP",
            "3GTD 3POD 2GFD 1POS 1GTD 2RTO 3ROD 3GTS 2PFD 3PFS 3GTO 1PTD",
        ),
        ("Input\n3 3\nSET\nETS\nTSE\nOutput\n1", "SET ETS TSE ✓"),
        ("1a2b 2b3c 3c1a", "1a2b 2b3c 3c1a ?"),
        ("1RO# 2RO* 3RO#", "1RO# 2RO* 3RO#"),
        ("1r#o 2g=o 3b+o", "1r#o 2g=o 3b+o"),
        ("*2RTO* *1GFD* *3POS*", "2RTO 1GFD 3POS"),
        ("AXE BYE CZE", "AXE BYE CZE ?"),
        ("XS1 YS2 ZS3", "XS1 YS2 ZS3 ?"),
        ("2HA 3HB 1HC", "2HA 3HB 1HC ?"),
        (
            "1221 2332 3113 1111 2222 3333 1231 1321 2131 2311 3121 3211",
            "1221 2332 3113 1111 2222 3333 1231 1321 2131 2311 3121 3211",
        ),
        (
            "1111 2222 3333\n1231 1321 2131\n2311 3121 3211",
            "1111 2222 3333 1231 1321 2131 2311 3121 3211",
        ),
        ("0000,1111,2222", "0000 1111 2222"),
        ('["0000","1111","2222"]', "0000 1111 2222"),
        (
            "0000;1111;2222\n0120;0210;1020\n0001;0002;0010",
            "0000 1111 2222 0120 0210 1020 0001 0002 0010",
        ),
        ("0000\n1111\n2222", "0000 1111 2222"),
        ("000\n111\n222", "000 111 222"),
        ("number,color,shading,shape\n0,0,0,0\n1,1,1,1\n2,2,2,2", "0000 1111 2222"),
        ("3 4\n0000\n1111\n2222", "0000 1111 2222"),
        ("3 4 0000 1111 2222", "0000 1111 2222"),
        ("3 3\nset\nets\ntse", "set ets tse"),
        ("3 8\nSSSSSSSS\nEEEEEEEE\nTTTTTTTT", "SSSSSSSS EEEEEEEE TTTTTTTT"),
        ("SSS EEE TTT", "SSS EEE TTT"),
        ("1AS 2AS 3AS", "1AS 2AS 3AS ?"),
        ("ASAS KSKS QSQS", "AS: AS KS KS QS QS"),
        ("Can you check these 0000\n1111\n2222\n0120", "0000 1111 2222 0120"),
        ("set ets tse eee", "set ets tse eee"),
    ],
)
def test_codes_without_names(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2RTO 1GFD 3PO", "“3PO” has 3 symbols"),
        ("2RTO 1GFD 3POSS 1RFO", "“3POSS” has 5 symbols"),
        ("2RTO 1GFD 3POS 4RTO", "column 1 holds 1, 2, 3 and 4"),
        (
            "2RTO G1FD 3POS",
            "card B: “G1FD” gives its features in another order",
        ),
        ("2RTO 1FGD 3POS", "“1FGD” gives its features in another order than “2RTO”"),
        ("0000 1111 2222 3333", "column 1 holds 0, 1, 2 and 3"),
        ("0000 1111 222 0120", "“222” has 3 symbols"),
        ("0000 1111 2222 0000", "“0000” is there twice, as cards A and D"),
        (
            "1QXZ 2QYZ",
            (
                "I can't tell what “1QXZ” stands for, and codes without names need at least three "
                "cards"
            ),
        ),
        ("000000000 111111111 222222222", "“000000000” has 9 symbols"),
        ("4 3\nSET\nETS\nTSE", "Change “4 3” to “3 3”"),
        ("3 4\nSET\nETS\nTSE", "Change “3 4” to “3 3”"),
        ("2RTO", "“2 red striped ovals” is one SET card"),
        ("2RTO 1GFD 3POS\n1rf", "“1rf” has 3 symbols"),
        ("2RTO 1GFD 3POS\nrfo", "“rfo” has 3 symbols"),
        ("cat dog pig", "I found no cards"),
        ("hello there", "I found no cards"),
        ("LOL OMG WTF", "I found no cards"),
        ("2RTO 1GFD 3POS 2 red solid ovals", "“2RTO” is not a SET card"),
        (
            "2RSO 2RSO",
            "“2RSO” could be 2 red solid ovals, 2 red striped ovals or 2 red open squiggles",
        ),
        ("2rso 1gsd", "“2rso” could be solid or striped"),
        ("SETS ETSS ES SSSS", "“ES” has 2 symbols"),
        ("Can you check this? 2RT\n1GFD\n3POS\n1RFO", "“2RT” has 3 symbols"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)
