import pytest

from tests.solvers.forms.summary import refusal, summary


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Fronts: 3, 5, 8, 8\nBacks: 3, 6, 8, 5", "3 5 8 8/3 6 8 5"),
        ("front 3 5 8 8 back 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("FRONTS=[3,5,8,8]BACKS=[3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("[3,5,8,8] [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("[3,5,8,8],[3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("[[3,5,8,8],[3,6,8,5]]", "3 5 8 8/3 6 8 5"),
        ("3,5,8,8 3,6,8,5", "3 5 8 8/3 6 8 5"),
        ("3 5 8 8 / 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("3 5 8 8; 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("3 5 8 8, 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("3 5 8 8 | 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("3,5,8,8 and 3,6,8,5", "3 5 8 8/3 6 8 5"),
        ("4\n3 5 8 8\n3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("flipgame([3,5,8,8], [3,6,8,5])", "3 5 8 8/3 6 8 5"),
        ("print(Solution().flipgame(fronts=[3,5,8,8], backs=[3,6,8,5]))", "3 5 8 8/3 6 8 5"),
        ("assert flipgame([3,5,8,8], [3,6,8,5]) == 5", "3 5 8 8/3 6 8 5 ✓"),
        ("vector<int> fronts{3,5,8,8}, backs{3,6,8,5};", "3 5 8 8/3 6 8 5"),
        ("fronts := []int{3,5,8,8}\nbacks := []int{3,6,8,5}", "3 5 8 8/3 6 8 5"),
        ("let fronts = vec![3,5,8,8]; let backs = vec![3,6,8,5];", "3 5 8 8/3 6 8 5"),
        ("fronts =\n[3,5,8,8]\nbacks =\n[3,6,8,5]", "3 5 8 8/3 6 8 5"),
        (
            "fronts:\n  - 3\n  - 5\n  - 8\n  - 8\nbacks:\n  - 3\n  - 6\n  - 8\n  - 5",
            "3 5 8 8/3 6 8 5",
        ),
        ("ｆｒｏｎｔｓ＝［３，５，８，８］，ｂａｃｋｓ＝［３，６，８，５］", "3 5 8 8/3 6 8 5"),
        ("**fronts** = `[3,5,8,8]`, **backs** = `[3,6,8,5]`", "3 5 8 8/3 6 8 5"),
        ("fronts = \\[3,5,8,8\\], backs = \\[3,6,8,5\\]", "3 5 8 8/3 6 8 5"),
        ("fronts = [3,5,8,8,], backs = [3,6,8,5,]", "3 5 8 8/3 6 8 5"),
        ("Vorderseiten: 3 5 8 8, Rückseiten: 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("face up: 3 5 8 8, face down: 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("down 3 6 8 5\nup 3 5 8 8", "3 5 8 8/3 6 8 5"),
        (
            "The fronts are three five eight eight and the backs are three six eight five",
            "3 5 8 8/3 6 8 5",
        ),
        (
            (
                "fronts are 3, 5, 8 and 8 and backs are 3, 6, 8 and 5. What's the smallest good "
                "number?"
            ),
            "3 5 8 8/3 6 8 5",
        ),
        ("I have 4 cards with fronts 3 5 8 8 and backs 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("Why is it 5 for fronts = [3,5,8,8], backs = [3,6,8,5]?", "3 5 8 8/3 6 8 5 ?"),
        ("fronts = [3,5,8,8], backs = [3,6,8,5]. I get 3 but it should be 5", "3 5 8 8/3 6 8 5 ?"),
        ("822. Card Flipping Game\nfronts = [3,5,8,8], backs = [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("fronts 3 5 8 8 backs 3 6 8 5 which one is good?", "3 5 8 8/3 6 8 5"),
        ("Anna — Today at 18:42\n3 5 8 8\n3 6 8 5", "3 5 8 8/3 6 8 5 ?"),
        ("a = [3,5,8,8]\nb = [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("frnts = [3,5,8,8], bakcs = [3,6,8,5]", "3 5 8 8/3 6 8 5 ?"),
        ("bakcs = [3,6,8,5], frnts = [3,5,8,8]", "3 5 8 8/3 6 8 5 ?"),
        ("[1]\n[1]", "1/1"),
        ("fronts: 2 backs: 1", "2/1"),
        ("100 200 300\n300 200 100", "100 200 300/300 200 100"),
        ("[100,200,300] [300,200,100]", "100 200 300/300 200 100"),
        ("111 222 333\n111 333 222", "111 222 333/111 333 222"),
        ("fronts = [1,200,3], backs = [4,500,6]", "1 200 3/4 500 6"),
    ],
)
def test_two_lists(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("int fronts[4] = {3,5,8,8};\nint backs[4] = {3,6,8,5};", "3 5 8 8/3 6 8 5"),
        ("int[] fronts = new int[]{3,5,8,8}, backs = new int[]{3,6,8,5};", "3 5 8 8/3 6 8 5"),
        (
            (
                "List<Integer> fronts = Arrays.asList(3,5,8,8);\nList<Integer> backs = List.of(3,6,"
                "8,5);"
            ),
            "3 5 8 8/3 6 8 5",
        ),
        (
            "const fronts: number[] = [3,5,8,8];\nconst backs: number[] = [3,6,8,5];",
            "3 5 8 8/3 6 8 5",
        ),
        (
            "std::array<int, 4> fronts = {3,5,8,8};\nstd::array<int, 4> backs = {3,6,8,5};",
            "3 5 8 8/3 6 8 5",
        ),
        ("fronts <- c(3,5,8,8)\nbacks <- c(3,6,8,5)", "3 5 8 8/3 6 8 5"),
        ("fronts = np.array([3,5,8,8])\nbacks = np.array([3,6,8,5])", "3 5 8 8/3 6 8 5"),
        ("fronts, backs = [3,5,8,8], [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("backs, fronts = [3,6,8,5], [3,5,8,8]", "3 5 8 8/3 6 8 5"),
        (
            (
                "int n = 4;\nint[] fronts = {3,5,8,8}; // face up\nint[] backs = {3,6,8,5}; // "
                "face down"
            ),
            "3 5 8 8/3 6 8 5",
        ),
        ("front_values = [3,5,8,8]\nback_values = [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("frontNums=[3,5,8,8] backNums=[3,6,8,5]", "3 5 8 8/3 6 8 5 ?"),
    ],
)
def test_declarations_in_code(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("(3,3) (5,6) (8,8) (8,5)", "3 5 8 8/3 6 8 5"),
        ("[[3,3],[5,6],[8,8],[8,5]]", "3 5 8 8/3 6 8 5"),
        ("3-3, 5-6, 8-8, 8-5", "3 5 8 8/3 6 8 5"),
        ("3:3 5:6 8:8 8:5", "3 5 8 8/3 6 8 5"),
        ("3|3 5|6 8|8 8|5", "3 5 8 8/3 6 8 5"),
        ("3 3\n5 6\n8 8\n8 5", "3 5 8 8/3 6 8 5"),
        ("4\n3 3\n5 6\n8 8\n8 5", "3 5 8 8/3 6 8 5"),
        ("3 3, 5 6, 8 8, 8 5", "3 5 8 8/3 6 8 5"),
        ("3,3;5,6;8,8;8,5", "3 5 8 8/3 6 8 5"),
        ("3 / 3, 5 / 6, 8 / 8, 8 / 5", "3 5 8 8/3 6 8 5"),
        ("Card 1: 3/3\nCard 2: 5/6\nCard 3: 8/8\nCard 4: 8/5", "3 5 8 8/3 6 8 5"),
        ("1. 3/3\n2. 5/6\n3. 8/8\n4. 8/5", "3 5 8 8/3 6 8 5"),
        ("back/front: 3/3 6/5 8/8 5/8", "3 5 8 8/3 6 8 5"),
        ("card 1: front 3, back 3\ncard 2: front 5, back 6", "3 5/3 6"),
        ("3 on the front and 3 on the back, 5 on the front and 6 on the back", "3 5/3 6"),
        ('[{"front":3,"back":3},{"back":6,"front":5}]', "3 5/3 6"),
        ('[{"id":1,"front":3,"back":3},{"id":2,"front":5,"back":6}]', "3 5/3 6"),
        ('{"cards":[[3,3],[5,6],[8,8],[8,5]]}', "3 5 8 8/3 6 8 5"),
        ('{"n":4,"fronts":[3,5,8,8],"backs":[3,6,8,5]}', "3 5 8 8/3 6 8 5"),
        ('{"fronts":["3","5","8","8"],"backs":["3","6","8","5"]}', "3 5 8 8/3 6 8 5"),
        ("3/3", "3/3"),
        ("Card,Front,Back\n1,3,3\n2,5,6\n3,8,8\n4,8,5", "3 5 8 8/3 6 8 5"),
        ("Deck 2;;\n;;\nRückseite;Vorderseite\n3;3\n6;5\n8;8\n5;8", "3 5 8 8/3 6 8 5"),
        ("| front | back |\n|--|--|\n| 3 | 3 |\n| 5 | 6 |", "3 5/3 6"),
        ("fronts,3,5,8,8\nbacks,3,6,8,5", "3 5 8 8/3 6 8 5"),
        ("Card\t1\t2\t3\t4\nFront\t3\t5\t8\t8\nBack\t3\t6\t8\t5", "3 5 8 8/3 6 8 5"),
        ("front,back\n3.0,3.0\n5.0,6.0", "3 5/3 6"),
        ("Front;Back\n3,00;3,00\n5,00;6,00", "3 5/3 6"),
        ("   front  back\n0      3     3\n1      5     6", "3 5/3 6"),
        ("fronts,3,5,8,8,,\nbacks,3,6,8,5,,", "3 5 8 8/3 6 8 5"),
        ("Side 1,Side 2\n3,3\n5,6\n8,8\n8,5", "3 5 8 8/3 6 8 5"),
        ("A,B\n3,3\n5,6\n8,8\n8,5", "3 5 8 8/3 6 8 5 ?"),
        ("A,B\n3,3\n5,6", "3 5/3 6 ?"),
        ('fronts,backs\n"[3,5,8,8]","[3,6,8,5]"', "3 5 8 8/3 6 8 5"),
        (
            'fronts,backs,expected\n"[3,5,8,8]","[3,6,8,5]",5\n[1],[1],0',
            "3 5 8 8/3 6 8 5 ✓ | 1/1 ✓",
        ),
        ("[3,5,8,8]\n[3,6,8,5]\n[1]\n[1]", "3 5 8 8/3 6 8 5 | 1/1"),
        ("Fronts\n3\n5\nBacks\n3\n6", "3 5/3 6"),
        ("Front\tBack\tComment\n3\t3\tsame 2 sides\n5\t6\t", "3 5/3 6"),
        ("Front side,Back side\n3,3\n5,6", "3 5/3 6"),
        ("Front Back\n3 3\n5 6", "3 5/3 6"),
        ("Front/Back\n3/3\n5/6", "3 5/3 6"),
        ("Front/Back\n3/4\n5/6", "3 5/4 6"),
        ("back, front\n(3, 4)\n(5, 6)", "4 6/3 5"),
    ],
)
def test_cards_and_tables(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("1000 2000 3000\n3000 2000 1000", "1000 2000 3000/3000 2000 1000"),
        ("1111 2222\n2222 1111", "1111 2222/2222 1111"),
        ("1000 2000\n2000 1000\n1000 1000", "1000 2000 1000/2000 1000 1000"),
        ("1000/2000 2000/1000 3000/3000", "1000 2000 3000/2000 1000 3000"),
        ("3/3\n5/6", "3 5/3 6"),
        ("12/24 10/11 1/2", "12 10 1/24 11 2"),
        ("10:15 11:20", "10 11/15 20"),
        ("1-2 3-4", "1 3/2 4"),
    ],
)
def test_numbers_that_look_like_codes_or_dates(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("long[] fronts = {3L,5L}; long[] backs = {3L,6L};", "A card cannot carry “3L”"),
        ("3 5 8 8\n3 6 8", "Each card has two sides, but I count 4 fronts and 3 backs"),
        ("fronts = [3,5,8,8]", "The backs are missing"),
        ("[3,5,8,8]", "“[3,5,8,8]” is not two lists of numbers"),
        ("fronts = [], backs = []", "The fronts and the backs are empty"),
        ("fronts = [3,,8], backs = [3,6]", "“3,,8” has a gap where a number is missing"),
        ("fronts = [3,x,8], backs = [3,6]", "A card cannot carry “x”"),
        ("fronts = [3,5,...], backs = [3,6,...]", "A number is missing in “5,..”"),
        ("fronts = [1e3,5], backs = [3,6]", "A card cannot carry “1e3”"),
        ("fronts = [10^9,5], backs = [3,6]", "A card cannot carry “10^9”"),
        ("fronts = [1.000,5], backs = [3,6]", "A card cannot carry “1.000”"),
        ("fronts = [½,5], backs = [3,6]", "A card cannot carry “½”"),
        ("fronts = [1/2,5], backs = [3/4,6]", "“1/2” is not a whole number"),
        ("fronts = [−4,5], backs = [3,6]", "A card cannot carry “-4”"),
        ("fronts = [- 4, 5], backs = [3, 6]", "A card cannot carry “-4”"),
        ("fronts = [99999999999,5], backs = [3,6]", "A card cannot carry “99999999999”"),
        ("fronts: 1 000, 5 backs: 2 000, 6", "“000” starts with 0"),
        ("vorne: 2,5; 3 hinten: 1,5; 4", "“2,5” could be one number or two"),
        ("fronts = [1,234, 5], backs = [2,345, 6]", "“1,234” could be one number or two"),
        ("3/3 5/6 8", "“8” is not a card, which has one front and one back"),
        ("3/3 5/6/7 8/8", "“5 6 7” is not a card, which has one front and one back"),
        ("Front,Back\n3,3\n5,", "The back of card 2 is empty"),
        ('Front,Back\n"1,200",3\n5,6', "The front of card 1 is “1,200”"),
        ("Front,Back\n1,200,3\n5,6", "The back of card 1 is “200,3”"),
        ("Front;Back\n2,5;3\n5;6", "The front of card 1 is “2,5”"),
        ("Front,Back\n3,3\n5,#N/A", "The back of card 2 is “#N/A”"),
        ("Front,Back\n3,3\n5,6\nTotal,9", "The front of card 3 is “Total”"),
        ("[3,5,8]\n[3,6,8]\n[4,5,9]", "“[3,5,8] [3,6,8] [4,5,9]” is not two lists of numbers"),
        ("fronts = [3,5], backs = [3,6], fronts = [1,2]", "The backs are missing"),
        ("3 5 8 8 3 6 8 5", "“3 5 8 8 3 6 8 5” is not two lists of numbers"),
        ("1000 2000 3000\n1000 2000", "Each card has two sides, but I count 3 fronts and 2 backs"),
        ("fronts: 3 5 8 8 backs: 3 6 8 O", "A card cannot carry “O”"),
        ("fronts: 1-3 backs: 4-6", "“1-3” is not a whole number"),
        ("fronts = [3,5,8,8], backs = [3,6,8,5], 7", "“5], 7” spans two lists"),
        (
            "fronts: 3 5 8 8\nbacks: 3 6 8 5\n9",
            "Each card has two sides, but I count 4 fronts and 5 backs",
        ),
        ("[0,1,2] [1,2,0]", "A card cannot carry “0” (0 is the answer when no number is good)"),
        (
            "fronts: one to three, backs: four to six",
            "“1 to 3” has a word where a number should be",
        ),
        ("1000 2000 3000 2000", "“2000” is there twice, as cards B and D"),
        ("1000 2000\n2000", "Each card has two sides, but I count 2 fronts and 1 back."),
        ("1000 2000\n2000 0", "A card cannot carry “0” (0 is the answer when no number is good)"),
        ("3 5 -8\n3 6 8", "A card cannot carry “-8”"),
        ("3 5 8.5\n3 6 8", "A card cannot carry “8.5”"),
        ("3 5 x\n3 6 8", "A card cannot carry “x”"),
        ("3/3 5/6 a/b", "A card cannot carry “a”"),
        ("3/3 5/6 8/", "“8” is not a card, which has one front and one back"),
        ("3/3 -5/6", "A card cannot carry “-5”"),
        ("3/3 0/6", "A card cannot carry “0” (0 is the answer when no number is good)"),
        ("fronts = [1,000], backs = [2,000]", "“000” starts with 0"),
        ("fronts = [1'000], backs = [2]", "A card cannot carry “1'000”"),
        ("fronts = [1_000], backs = [2]", "A card cannot carry “1_000”"),
        ("fronts = [.5], backs = [2]", "A card cannot carry “.5”"),
        ("fronts = [0x10], backs = [2]", "A card cannot carry “0x10”"),
        ("fronts = [1k], backs = [2]", "A card cannot carry “1k”"),
        ('{"fronts": ["n/a", 5], "backs": ["n/a", 6]}', "The front of card 1 is “n/a”"),
        ("Front,Back\n#DIV/0!,3", "The front of card 1 is “#DIV/0!”"),
        ("Front,Back\n", "The fronts and the backs are empty"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)
