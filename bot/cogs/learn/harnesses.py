"""Programs that run a student's solution on all our inputs, on the student's own machine.

Each has to fit one message, and what it prints has to fit one field of a form. So it cuts long
outputs short, and hides the debug lines of a function, which its judge ignores too.
`solvers/outputs.py` reads what it prints.
"""

import textwrap
from string import Template
from typing import Literal, NamedTuple

from solvers.judge_forms import PuzzleName, judge_input
from solvers.outputs import inputs

Language = Literal["python", "cpp", "java", "javascript", "bash", "powershell"]
"""As Discord names it at the start of a code block."""

PYTHON_IMPORTS = """\
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from typing import *
from builtins import *
import bisect, collections, copy, functools, heapq, itertools, math, operator
import random, re, string, sys
"""
"""What a solution on LeetCode may use without importing it."""

_PYTHON = f"""\
{PYTHON_IMPORTS}
# YOUR SOLUTION: put class @type here.


def run_the_cases():
    import contextlib, io, json
    cases = json.loads('''[
@cases
    ]''')
    for number, (first, second) in enumerate(cases, 1):
        hidden = io.StringIO()
        try:
            with contextlib.redirect_stdout(hidden), contextlib.redirect_stderr(hidden):
                output = repr(@type().@method(first, second))
        except BaseException as error:
            output = "crashed: %s: %s" % (type(error).__name__, error)
        print("<case %d>%.60s</case>" % (number, output), flush=True)


run_the_cases()
"""

_CPP_HEADERS = """algorithm array bitset cassert climits cmath cstdio cstring functional iostream
list map numeric queue set sstream stack unordered_map unordered_set vector"""
_CPP_INCLUDES = "\n".join(f"#include <{header}>" for header in _CPP_HEADERS.split())
# Standard C++ cannot recover from a crash, so the program starts itself again for each case.
_CPP = f"""\
#define _GLIBCXX_ASSERTIONS
{_CPP_INCLUDES}
using namespace std;
#define printf(...) snprintf(0, 0, __VA_ARGS__)
#define main your_main

// YOUR SOLUTION: put class @type here.

#undef main
int main(int argc, char** argv) {{
  vector<vector<vector<@cpp_item>>> cases = {{
@cases
  }};
#ifdef _WIN32
  freopen("NUL", "w", stderr);
#else
  freopen("/dev/null", "w", stderr);
#endif
  cout.rdbuf(0);
  string self = '"' + string(argv[0]) + "\\" ";@cpp_first_try
  for (int number = 1; number <= (int)cases.size(); number++) {{
    string output, name = to_string(number);
    if (argc == 1) {{  // A process for each case, so that a crash hides no other.
      if (system((self + name).c_str()) == 0) continue;
      output = "crashed: perhaps an index out of range";
    }} else if (argv[1] != name && argv[1] != string("all")) {{
      continue;
    }} else try {{
      auto result = @type().@method(cases[number - 1][0], cases[number - 1][1]);
      @cpp_output
    }} catch (exception& error) {{
      output = string("crashed: ") + error.what();
    }}
    fprintf(stdout, "<case %d>%.50s</case>\\n", number, output.c_str());
    fflush(stdout);
  }}
}}
"""

# Nested in Main, the class may be public whatever the file is called.
_JAVA = """\
import java.io.*;
import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
  static
  // YOUR SOLUTION: put class @type here, without any import lines.

  public static void main(String[] args) {
    new Main().runTheCases();
  }

  void runTheCases() {
    @java_item[][][] cases = {
@cases
    };
    PrintStream out = System.out;
    System.setOut(new PrintStream(new ByteArrayOutputStream()));
    System.setErr(System.out);
    int number = 0;
    for (@java_item[][] each : cases) {@java_prepare
      String output;
      try {
        @java_result result = new @type().@method(each[0], each[1]);
        output = @java_output;
      } catch (Throwable error) {
        output = "crashed: " + error.getClass().getSimpleName();
      }
      out.printf("<case %s>%.60s</case>%n", ++number, output);
    }
  }
}
"""

_JAVASCRIPT = """\
// YOUR SOLUTION: put the function @method, or class @type, here.

function runTheCases() {
  const cases = [
@cases
  ];
  const log = console.log;
  console.log = console.error = console.warn = console.info = console.debug = () => {};
  cases.forEach((each, place) => {
    let output;
    try {
      const result = typeof @type === "undefined" ? @method(...each) : new @type().@method(...each);
      output = typeof result === "number" ? result : JSON.stringify(result);
    } catch (error) {
      output = "crashed: " + error;
    }
    log("<case " + (place + 1) + ">" + String(output).slice(0, 60) + "</case>");
  });
}

runTheCases();
"""

_BASH = """\
# YOUR SOLUTION: change the command in the next line to the one that runs it.
solution() { python3 solution.py; }

cases=(
@cases
)
number=0
for cards in "${cases[@]}"; do
  input=$(printf '%s\\n' "${cards:0:2}" "${cards:3}")
  output=$(set -o pipefail; solution <<<"$input" 2>/dev/null | head -c 99999)
  code=$?
  if ((code)); then
    error=$(solution <<<"$input" 2>&1 | head -c 99999 | grep -aiE '@errors' | tail -n 1)
    error=${error:-exit code $code}
    output="crashed: ${error:0:40}"
  elif ((${#output} > 40)); then
    output="(other text) $(tr -d '\\r' <<<"$output" | grep -aoE '@verdicts' | tail -n 6)"
  fi
  printf '<case %d>%s</case>\\n' $((++number)) "$output"
done
"""

_POWERSHELL = """\
# YOUR SOLUTION: change the command in the next line to the one that runs it.
function Solution { $input | python solution.py }

$cases = @(
@cases
)
$number = 0
foreach ($cards in $cases) {
  try {
    $lines = ($cards -split ' ', 2) | Solution 2>&1
    $code = $LASTEXITCODE
  } catch {
    $lines, $code = "Error: $_", 1
  }
  $printed = @($lines | Where-Object { $_ -is [string] })
  $output = $printed -join [char]10
  if ($code) {
    $errors = @("exit code $code") + @(@($lines) -match '@errors')
    $output = 'crashed: ' + ("$($errors[-1])" -replace '(?s)(?<=^.{40}).+')
  } elseif ($output.Length -gt 40) {
    $verdicts = [regex]::Matches($output, '(?m)@verdicts').Value | Select-Object -Last 6
    $output = '(other text) ' + ($verdicts -join [char]10)
  }
  $number++
  "<case $number>$output</case>"
}
"""

_VALUES: dict[PuzzleName, dict[str, str]] = {
    "flip": {
        "type": "Solution",
        "method": "flipgame",
        "cpp_item": "int",
        "cpp_output": "output = to_string(result);",
        # LeetCode runs all its tests in one process, and TopCoder each in a new one.
        "cpp_first_try": '\n  if (argc == 1 && system((self + "all").c_str()) == 0) return 0;',
        "java_item": "int",
        "java_prepare": "",
        "java_result": "int",
        "java_output": "String.valueOf(result)",
    },
    "set": {
        "type": "Matching",
        "method": "findMatch",
        "cpp_item": "string",
        "cpp_output": r"""for (string word : result) output += '"' + word + "\" ";""",
        "cpp_first_try": "",
        "java_item": "String",
        # Equal literals are one object, so == would seem to work on them.
        "java_prepare": "\n      for (String[] card : each) "
        "Arrays.setAll(card, i -> new String(card[i]));",
        "java_result": "String[]",
        "java_output": r"""'"' + String.join("\" \"", result) + '"'""",
    },
    "maumau": {
        "errors": "error|exception|not found|no such",
        "verdicts": r"(YES|NO)+\b|\b([Yy]es|[Nn]o)$",
    },
}


class Harness(NamedTuple):
    label: str
    file: str
    command: str
    """It runs the file."""
    template: str


class _Template(Template):
    delimiter = "@"  # the shells need the dollar sign


HARNESSES: dict[Language, Harness] = {
    "python": Harness("Python", "main.py", "python3 main.py", _PYTHON),
    "cpp": Harness("C++", "main.cpp", "g++ main.cpp && ./a.out", _CPP),
    "java": Harness("Java", "Main.java", "java Main.java", _JAVA),
    "javascript": Harness("JavaScript", "main.js", "node main.js", _JAVASCRIPT),
    "bash": Harness("Bash", "cases.sh", "bash cases.sh", _BASH),
    "powershell": Harness(
        "PowerShell", "cases.ps1", "powershell -ExecutionPolicy Bypass -File cases.ps1", _POWERSHELL
    ),
}
SHELLS: tuple[Language, ...] = ("bash", "powershell")


def languages(puzzle: PuzzleName) -> list[Language]:
    """A solution to Mau-Mau reads standard input, so a shell runs it, whatever its language."""
    return [each for each in HARNESSES if (each in SHELLS) == (puzzle == "maumau")]


def source(puzzle: PuzzleName, language: Language) -> str:
    cases = [_literal(judge_input(each), language) for each in inputs(puzzle)]
    separator = " " if language == "bash" else ", "
    lines = textwrap.fill(separator.join(cases), 100, break_long_words=False).replace("_", " ")
    return _Template(HARNESSES[language].template).safe_substitute(_VALUES[puzzle], cases=lines)


def _literal(two_lines: str, language: Language) -> str:
    """An input in the language's own notation. It has no space, where a line could be broken."""
    if language in SHELLS:
        return "'" + "_".join(two_lines.split()) + "'"
    lists = "[" + two_lines.replace(" ", "").replace("\n", ",") + "]"
    if language in ("cpp", "java"):
        return lists.replace("[", "{").replace("]", "}")
    return lists.replace("{", "[").replace("}", "]")
