"""Source code in any language: its literals are the cases, and nothing is run."""

import pytest

from tests.solvers.forms.summary import refusal, summary
from tests.solvers.records import doubts

SOLUTIONS = [
    r"""
class Solution:
    def flipgame(self, fronts: List[int], backs: List[int]) -> int:
        same = {x for i, x in enumerate(fronts) if x == backs[i]}
        ans = 9999
        for x in itertools.chain(fronts, backs):
            if x not in same:
                ans = min(ans, x)
        return ans % 9999
""",
    r"""
#include <bits/stdc++.h>
using namespace std;
int main() {
    string s1, s2;
    cin >> s1;
    for (int i = 0; i < 5; i++) {
        cin >> s2;
        if (s1[0] == s2[0] || s1[1] == s2[1]) { puts("YES"); return 0; }
    }
    cout << "NO" << endl;
}
""",
    't=input();h=input();print("YES" if t[0] in h or t[1] in h else "NO")',
    r"""
public class Matching {
  String[][] v = {{"CIRCLE","SQUIGGLE","DIAMOND"},{"RED","BLUE","GREEN"},
    {"SOLID","STRIPED","EMPTY"},{"ONE","TWO","THREE"}};
  public String[] findMatch(String[] first, String[] second) {
    String[] r = new String[4];
    return r;
  }
}
""",
]
CASES = {
    r"""
console.log(flipgame([1,2,4,4,7], [1,3,4,1,3])); // 2
console.log(flipgame([1], [1])); // Output: 0
console.log(flipgame([1,1], [1,2])) // => 3
""": "1 2 4 4 7/1 3 4 1 3 ✓ | 1/1 ✓ | 1 1/1 2 ✗",
    r"""
@Test
void t() {
    assertArrayEquals(new String[]{"DIAMOND","RED","SOLID","THREE"},
        m.findMatch(new String[]{"DIAMOND","BLUE","SOLID","ONE"},
            new String[]{"DIAMOND","GREEN","SOLID","TWO"}));
    assertArrayEquals(m.findMatch(new String[]{"CIRCLE","BLUE","SOLID","ONE"},
            new String[]{"CIRCLE","GREEN","SOLID","TWO"}),
        new String[]{"CIRCLE","RED","SOLID","THREE"});
}
""": "1PFD 2GFD ✓ | 1PFO 2GFO ✓",
    r"""
first = ["CIRCLE","BLUE","SOLID","ONE"]
second = ["DIAMOND","GREEN","SOLID","TWO"]
assert find_match(first, second) == ["DIAMOND","RED","SOLID","THREE"]
""": "1PFO 2GFD ✗",
    r"""
tests = [
    (["DIAMOND","BLUE","SOLID","ONE"], ["DIAMOND","GREEN","SOLID","TWO"],
     ["DIAMOND","RED","SOLID","THREE"]),
    (["CIRCLE","BLUE","SOLID","ONE"], ["CIRCLE","GREEN","SOLID","TWO"],
     ["CIRCLE","RED","SOLID","THREE"]),
]
""": "1PFD 2GFD ✓ | 1PFO 2GFO ✓",
    r"""
@pytest.mark.parametrize("fronts, backs, expected", [
    ([1,2,4,4,7], [1,3,4,1,3], 2),
    ([1], [1], 0),  # all the same
    (list(range(1, 5)), [2] * 4, 1),
    ([1, 1], [2, 2], 1),
])
def test_it(fronts, backs, expected):
    assert Solution().flipgame(fronts, backs) == expected
""": "1 2 4 4 7/1 3 4 1 3 ✓ ? | 1/1 ✓ ? | 1 1/2 2 ✓ ?",
    r"""
func TestFlip(t *testing.T) {
	tests := []struct {
		name string
		fronts, backs []int
		want int
	}{
		{name: "one", fronts: []int{1, 2}, backs: []int{1, 3}, want: 2},
		{"two", []int{1}, []int{1}, 0},
		{
			name: "three",
			backs: []int{5, 6},
			fronts: []int{5, 9},
			want: 6,
		},
	}
}
""": "1 2/1 3 ✓ | 1/1 ✓ | 5 9/5 6 ✓",
    r"""
expect(canPlay("AS", ["2H","4C","TH","JH","AD"])).toBe(true);
expect(canPlay("2H", ["3D","4C","AC","KD","AS"])).toBe(false);
""": "AS: 2H 4C TH JH AD ✓ | 2H: 3D 4C AC KD AS ✓",
    r"""
assertEquals("YES", solve("AS\n2H 4C TH JH AD"));
assertEquals("NO", solve("2H\n3D 4C AC KD AS"));
""": "AS: 2H 4C TH JH AD ✓ | 2H: 3D 4C AC KD AS ✓",
    r"""
hand = ["2C", "3C"]
top = "9H"
print(can_play(top, hand))
hand = ["2H", "3C"]
top = "8H"
print(can_play(top, hand))
""": "9H: 2C 3C | 8H: 2H 3C",
    r"""
int[] fronts1 = {1,2,4,4,7};
int[] backs1 = {1,3,4,1,3};
assertEquals(2, s.flipgame(fronts1, backs1));

int[] fronts2 = {1};
int[] backs2 = {1};
assertEquals(0, s.flipgame(fronts2, backs2));
""": "1 2 4 4 7/1 3 4 1 3 ✓ | 1/1 ✓",
    r"""
assert f([1,2],[1,3]) == 2 assert f([1],[1]) == 0 assert f([1]*1000,[2]*1000) == 1
""": "1 2/1 3 ✓ ? | 1/1 ✓ ?",
    r"""
# Input:
# 9H
# 2C KH
# Output:
# YES
t = input()
print(t)
""": "9H: 2C KH ✓",
    r"""
test("a", () => {
  const out = run(`AS
2H 4C TH JH AD`);
  assert.equal(out, "YES");
});
""": "AS: 2H 4C TH JH AD ✓",
    r"""
assert can_play("9H", ["2C", "7X"]) is False
assert not can_play("9H", ["2C", "3C"])
assert can_play(hand=["2C", "KH"], table="9H") == True
""": "9H: 2C 3C ! | 9H: 2C KH ✓ !",
    r"""
board = ["1 red open oval", "2 red open ovals", "3 red open ovals", "1 green open oval"]
print(find_sets(board))
""": "1ROO 2ROO 3ROO 1GOO",
    'assert count_sets(["0000","1111","2222","0120"]) == 1': "0000 1111 2222 0120 ✓",
    r"""
    EXPECT_EQ(sol.flipgame(vector<int>{1,2}, vector<int>{1,3}), 2);
    EXPECT_EQ(0, sol.flipgame(vector<int>{1}, vector<int>{1}));
""": "1 2/1 3 ✓ | 1/1 ✓",
    r"""
>>> flipgame([1,2],[1,3])
2
>>> flipgame([1],[1])
0
""": "1 2/1 3 ✓ | 1/1 ✓",
    r"""
self.assertEqual(self.s.flipgame(fronts=[1,2], backs=[1,3]), 2)
self.assertEqual(
    self.s.flipgame([1, 1], [1, 2]),
    2,
)
""": "1 2/1 3 ✓ | 1 1/1 2 ✓",
    r"""
check("9H", "2C 3C", "NO")
check("9H", "2H 3C", "YES")
""": "9H: 2C 3C ✓ | 9H: 2H 3C ✓",
    r"""
assert_equal(2, flipgame([1, 2], [1, 3]))
assert flipgame([1, 2], [1, 3]) != 3
assert flipgame([], []) == 0
""": "1 2/1 3 ✓ ?",
}


@pytest.mark.parametrize("code", SOLUTIONS, ids=lambda code: code.strip()[:20])
def test_a_solution_is_called_code(code):
    assert "I don't run code" in refusal(code)


@pytest.mark.parametrize("code", CASES, ids=lambda code: code.strip()[:20])
def test_each_case_is_answered_and_compared(code):
    assert summary(code) == CASES[code]


@pytest.mark.parametrize(
    ("code", "cases"),
    [
        ("assertNotEquals(0, f(new int[]{1,2}, new int[]{1,3}));", "1 2/1 3 ?"),
        ("expect(f([1,2], [1,3])).not.toBe(0);", "1 2/1 3 ?"),
        ("assert f([1999], [2000]) == 2000 - 1", "1999/2000 ?"),
        ("print(f((int[]){1,2,4}, 3, (int[]){1,3,4}, 3));", "1 2 4/1 3 4"),
        ("cases = {\n 1: ([1,2],[1,3]),\n 2: ([1],[1]),\n}", "1 2/1 3 | 1/1"),
        ("assert_equal 2, f([1,2],[1,3])\nassert_equal 0, f([1],[1])", "1 2/1 3 ✓ | 1/1 ✓"),
        ("qs := []q{\n{para{[]int{1}, []int{2}},\nans{1}},\n}", "1/2 ✓"),
        ("assert f((1,2), (1,3)) == 2", "1 2/1 3 ✓"),
        ("f1 = [1]\nf2 = [5]\nb1 = [2]\nb2 = [7]\nassert f(f1, b1) == 1", "1/5 ? | 2/7 ?"),
        ("a = [1]\nb = [2]\nassert f(a, b) == 1\nassert f(a, a) == 0", "1/2 ✓ ?"),
        ('given = """2H\n3D 4D"""\noutput = """NO"""\nrun(given)', "2H: 3D 4D ✓"),
        ('setInput(R"(\n2H\n3D 4D\n)");', "2H: 3D 4D"),
        ('assert f(top, ["2H", "3H"]) == "NO"', "2H: 3H ✗ ?"),
        ('assert f(["3D", "3C"], "2H") == "NO"', "2H: 3D 3C ✓"),
        ("it('rejects 2C', () => expect(f('9H', ['2C'])).toBe('NO'));", "9H: 2C ✓"),
    ],
)
def test_only_what_is_plainly_an_input_or_an_output_is_taken_for_one(code, cases):
    assert summary(code) == cases


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('assert f("1S", ["2H", "AD"]) == "NO"', "“1S” is not a playing card"),
        ('assert f("9H", ["2H", "3H", "joker", "4H", "5H"])', "“joker” is not a playing card"),
        ("assert f([1, 2][::-1], [1, 3]) == 1", "I don't run code"),
    ],
)
def test_no_part_of_a_case_is_dropped(code, cause):
    assert cause in refusal(code)


def test_a_case_whose_input_is_worked_out_is_named():
    (doubt,) = doubts("print(f([1], [2]))\nprint(f([1] * 9, [2] * 9))")
    assert doubt.startswith("I left out “print(f([1] * 9, [2] * 9))”")


def test_a_repeated_case_is_answered_once_unless_its_output_differs():
    page = "Input: [1] [2]\nOutput: 1\n"
    assert summary(page + "assert f([1], [2]) == 1") == "1/2 ✓"
    assert summary(page + "assert f([1], [2]) == 2") == "1/2 ✓ | 1/2 ✗"
