"""Each harness, run on right and wrong solutions as its message says, where the machine can."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cogs.learn import bug_words
from bot.cogs.learn.harnesses import HARNESSES, languages
from bot.locales import LANGUAGES, speaking
from bot.ui.payload import Payload
from solvers.attempts import Grade
from solvers.bugs import likely_cause, observation
from solvers.outputs import has_crashed, read_outputs

FORM_FIELD = 4000
TOOLS = {"cpp": "g++", "java": "javac", "javascript": "node", "bash": "bash", "powershell": "pwsh"}

# As the judge has them: no imports, and names that a harness might want for itself.
SOLUTIONS = {
    ("flip", "python"): """
class Solution:
    def flipgame(self, fronts: List[int], backs: List[int]) -> int:
        print("checking", fronts, backs, "." * 200, end="")
        print("." * 200, file=sys.stderr)
        bad = Counter(a for a, b in zip(fronts, backs) if a == b)
        cases = [each for each in chain(fronts, backs) if each not in bad]
        return min(cases) if cases else 0
""",
    ("flip", "cpp"): """
class Solution {
public:
    int flipgame(vector<int>& fronts, vector<int>& backs) {
        cout << string(200, '.'); cerr << string(200, '.'); std::printf("%200d", 1); puts("<");
        unordered_set<int> bad;
        vector<int> good;
        for (int i = 0; i < fronts.size(); i++) if (fronts[i] == backs[i]) bad.insert(backs[i]);
        for (auto side : {fronts, backs}) for (int x : side) if (!bad.count(x)) good.push_back(x);
        sort(good.begin(), good.end());
        return good.empty() ? 0 : good[0];
    }
};
int main() { cout << "my own test"; return 0; }
""",
    ("flip", "java"): """
class Solution {
    public int flipgame(int[] fronts, int[] backs) {
        System.out.printf("%200d", 1); System.err.printf("%200d", 1);
        TreeSet<Integer> good = new TreeSet<>();
        for (int i = 0; i < fronts.length; i++) good.addAll(Arrays.asList(fronts[i], backs[i]));
        for (int i = 0; i < fronts.length; i++) {
            Integer front = fronts[i], back = backs[i];
            if (front.equals(back)) good.remove(front);
        }
        return good.isEmpty() ? 0 : good.first();
    }
}
""",
    ("flip", "javascript"): """
var flipgame = function(fronts, backs) {
    console.log(".".repeat(200)); console.error(".".repeat(200));
    const bad = new Set(fronts.filter((front, i) => front === backs[i]));
    const cases = [...fronts, ...backs].filter(each => !bad.has(each)).sort((a, b) => a - b);
    return cases.length ? cases[0].valueOf() : 0;
}
""",
    ("set", "python"): """
WORDS = ["CIRCLE SQUIGGLE DIAMOND", "RED BLUE GREEN", "SOLID STRIPED EMPTY", "ONE TWO THREE"]
class Matching:
    def findMatch(self, first, second):
        third = []
        for words, x, y in zip(map(str.split, WORDS), first, second):
            a, b = words.index(x), words.index(y)
            third.append(words[(6 - a - b) % 3])
        return tuple(third)
""",
    ("set", "cpp"): """
vector<vector<string>> words = {{"CIRCLE", "SQUIGGLE", "DIAMOND"}, {"RED", "BLUE", "GREEN"},
                                {"SOLID", "STRIPED", "EMPTY"}, {"ONE", "TWO", "THREE"}};
vector<string> third;  // TopCoder starts a process for each test
struct Matching {
    vector <string> findMatch(vector <string> first, vector <string> second) {
        for (int i = 0; i < 4; i++) {
            int a = find(words[i].begin(), words[i].end(), first[i]) - words[i].begin();
            int b = find(words[i].begin(), words[i].end(), second[i]) - words[i].begin();
            third.push_back(words[i][(6 - a - b) % 3]);
        }
        return third;
    }
};
""",
    ("set", "java"): """
public class Matching {
    static String[][] words = {{"CIRCLE", "SQUIGGLE", "DIAMOND"}, {"RED", "BLUE", "GREEN"},
                               {"SOLID", "STRIPED", "EMPTY"}, {"ONE", "TWO", "THREE"}};
    public String[] findMatch(String[] first, String[] second) {
        String[] third = new String[4];
        for (int i = 0; i < 4; i++) {
            List<String> values = Arrays.asList(words[i]);
            int a = values.indexOf(first[i]), b = values.indexOf(second[i]);
            third[i] = first[i].equals(second[i]) ? first[i] : words[i][a == b ? 0 : 3 - a - b];
        }
        return third;
    }
}
""",
    ("set", "javascript"): """
const words = ["CIRCLE SQUIGGLE DIAMOND", "RED BLUE GREEN", "SOLID STRIPED EMPTY", "ONE TWO THREE"];
class Matching {
    findMatch(first, second) {
        return words.map(each => each.split(" ")).map((values, i) => {
            const a = values.indexOf(first[i]), b = values.indexOf(second[i]);
            return values[(6 - a - b) % 3];
        });
    }
}
""",
}
MAUMAU = """
import sys
table = input()
hand = input().split()
print("." * 200, file=sys.stderr)
fits = [card[0] == table[0] or card[1] == table[1] for card in hand]
print("YES" if any(fits) else "NO", end="")
"""
SOLUTIONS |= {("maumau", shell): MAUMAU for shell in languages("maumau")}

NO_ZERO, SUMS_TO_THREE = "failing to answer 0", "failing where the two cards share a value"
HIGH_DOUBLES = "overlooking double cards with high numbers"
CHATTER = "print(table, 'has no match so far\\n' * 50)"
WRONG = [
    ("flip", "python", " if cases else 0", "", NO_ZERO),
    ("flip", "python", "else 0", "else sys.exit()", NO_ZERO),
    ("flip", "python", "a == b", "a is b", HIGH_DOUBLES),
    ("flip", "cpp", "good.empty() ? 0 : good[0]", "good[0]", NO_ZERO),
    ("flip", "cpp", "good.empty() ? 0 : good[0]", "good.at(0)", NO_ZERO),
    ("flip", "cpp", "? 0 :", "? *(volatile int*)0 :", NO_ZERO),
    ("flip", "java", "good.isEmpty() ? 0 : ", "", NO_ZERO),
    ("flip", "java", "front.equals(back)", "front == back", HIGH_DOUBLES),
    ("flip", "javascript", "cases.length ?", "true ?", NO_ZERO),
    ("flip", "javascript", "(a, b) => a - b", "", "sorting the numbers as text"),
    ("set", "python", "(6 - a - b) % 3", "3 - a - b", SUMS_TO_THREE),
    ("set", "cpp", "(6 - a - b) % 3", "3 - a - b", SUMS_TO_THREE),
    ("set", "cpp", "STRIPED", "STRIPPED", "misspelling a word"),
    ("set", "java", "first[i].equals(second[i]) ? first[i] : words[i][a == b ? 0 : ", "words[i][",
     SUMS_TO_THREE),
    ("set", "java", 'first[i].equals(second[i]) ? first[i] : words[i][a == b ? 0',
     "first[i] == second[i] ? first[i] : words[i][a == b ? (a + 1) % 3",
     "making every feature differ"),
    ("set", "java", "return third;", 'return new String[] {String.join(", ", third)};',
     "writing the answer in another form"),
    ("set", "javascript", "(6 - a - b) % 3", "3 - a - b", SUMS_TO_THREE),
    *(
        ("maumau", shell, *edit)
        for shell in languages("maumau")
        for edit in [
            ("input()", "input('Your cards: ')", "printing more than the answer"),
            ("fits = [card[0] == table[0] or", f"{CHATTER}\nfits = [", "checking only the suit"),
            ('print("YES" if any(fits)', 'for each in fits: print("YES" if each',
             "printing a verdict for each card"),
            ('print("YES" if any(fits) else "NO", end="")',
             f'for each in fits: {CHATTER}; print("Yes" if each else "No")',
             "printing a verdict for each card"),
        ]
    ),
]  # fmt: skip


@pytest.fixture
def run(tmp_path):
    """Does what the message says, and pastes all that the terminal would show."""

    def run(puzzle, language, solution):
        if language in TOOLS and not shutil.which(TOOLS[language]):
            pytest.skip(f"{TOOLS[language]} is not installed")
        before, block, after = bug_words.harness(puzzle, language).reason
        file, command = re.findall("`(.+?)`", before + after)
        code = block.removeprefix(f"```{language}\n").removesuffix("```")
        if puzzle == "maumau":
            (tmp_path / "solution.py").write_text(solution)
        else:
            code = re.sub(".*YOUR SOLUTION.*", lambda _: solution, code)
        (tmp_path / file).write_text(code)
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        printed = subprocess.run(
            command.replace("powershell", "pwsh"),
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=300,
        ).stdout.decode(errors="replace")
        assert len(printed) <= FORM_FIELD, printed
        return read_outputs(puzzle, printed)

    return run


@pytest.mark.parametrize("spoken", LANGUAGES)
@pytest.mark.parametrize(("puzzle", "language"), SOLUTIONS)
def test_a_harness_fits_one_message_whole(puzzle, language, spoken):
    with speaking(spoken):
        reply = bug_words.harness(puzzle, language)
        assert Payload.of(reply).reply == reply
    (comment,) = re.findall(".*YOUR SOLUTION.*", "\n".join(reply.reason))
    assert comment.split()[0] in ("#", "//")


def test_every_harness_is_tried():
    offered = {(puzzle, each) for puzzle in ("set", "flip", "maumau") for each in languages(puzzle)}
    assert offered == set(SOLUTIONS) == {each[:2] for each in WRONG}
    assert {language for _, language in offered} == set(HARNESSES)


@pytest.mark.slow
@pytest.mark.parametrize(("puzzle", "language"), SOLUTIONS)
def test_a_right_solution_passes(run, puzzle, language):
    attempts = run(puzzle, language, SOLUTIONS[puzzle, language])
    assert {each.grade for each in attempts} == {Grade.RIGHT}


@pytest.mark.slow
@pytest.mark.parametrize(("puzzle", "language", "right", "wrong", "cause"), WRONG)
def test_a_wrong_solution_gets_its_cause(run, puzzle, language, right, wrong, cause):
    solution = SOLUTIONS[puzzle, language].replace(right, wrong)
    assert likely_cause(run(puzzle, language, solution)).behaviour == cause


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "language", "right", "wrong"),
    [
        ("flip", "python", "class Solution", "class Other"),
        ("flip", "cpp", "vector<int> good;", "vector<int> good; abort();"),
        ("flip", "java", "new TreeSet<>()", "null"),
        ("flip", "javascript", "new Set", "new Sett"),
        *(("maumau", shell, "import sys", "import sis") for shell in languages("maumau")),
    ],
)
def test_a_crash_in_every_case_still_fits_the_form(run, puzzle, language, right, wrong):
    attempts = run(puzzle, language, SOLUTIONS[puzzle, language].replace(right, wrong))
    assert observation(attempts).startswith("It crashes on every input.")


@pytest.mark.slow
@pytest.mark.parametrize("shell", languages("maumau"))
def test_a_crash_is_named_and_hides_no_other_case(run, shell):
    attempts = run("maumau", shell, MAUMAU.replace("any(fits)", "fits.index(True) >= 0"))
    assert [has_crashed(each) for each in attempts] == [not each.result.answer for each in attempts]
    assert "ValueError: True is not in list" in attempts[1].fault
    assert attempts[0].is_right


@pytest.mark.slow
def test_cpp_keeps_its_globals_between_cases_as_on_leetcode(run):
    declaration = "unordered_set<int> bad;"
    solution = declaration + SOLUTIONS["flip", "cpp"].replace(declaration, "")
    assert "two different outputs for the same input" in observation(run("flip", "cpp", solution))
