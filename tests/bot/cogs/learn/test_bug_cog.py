"""Find my bug, from each place that offers it to the diagnosis."""

import re

import pytest

from solvers import flipgame
from tests.support.messages import form_fields
from tests.support.mock_interaction import ask
from tests.support.simulated import answer, shown

ONLY_RANK = ["NO", "NO", "YES", "NO", "YES", "NO", "NO", "NO", "YES", "YES", "YES", "NO"]


async def open_inputs(server, puzzle):
    lesson = (await server.ask("learn", puzzle=puzzle)).response
    return (await server.click(lesson, "Find my bug")).response


async def enter(server, message, outputs):
    opened = await server.click(message, "Enter outputs")
    return await server.north.submit_modal(opened, {"outputs": "\n".join(outputs)})


async def test_the_inputs_outlive_a_restart_and_the_bug_is_named(server):
    inputs = await open_inputs(server, "maumau")
    await server.restart()
    reply = answer(await enter(server, inputs, ONLY_RANK))
    assert (reply.headline, reply.private) == ("Your solution fails 4 of the 12 inputs", True)
    assert "```\nKC\n9S 7D 5D 2C AD\n```\n✗ Your answer, **NO**, is wrong." in reply.text
    assert "The right output is `YES`." in reply.text
    assert re.findall(r"^Likely cause: \*\*(.+)\*\*", reply.text, re.M) == [
        "checking only the rank"
    ]

    as_booleans = [str(each == "YES") for each in ONLY_RANK]
    reply = answer(await enter(server, inputs, as_booleans))
    assert "Likely cause: **checking only the rank**" in reply.text
    assert "**False**, is the right answer in the wrong form" in reply.text

    reply = answer(await enter(server, inputs, ["@everyone **", *ONLY_RANK[1:]]))
    assert ("It is wrong only where" in reply.text, "Likely cause" in reply.text) == (True, False)
    assert r"“\@everyone \*\*”" in reply.text


@pytest.mark.parametrize(
    ("puzzle", "labels"),
    [
        ("flip", ["Python", "C++", "Java", "JavaScript"]),
        ("set", ["Python", "C++", "Java", "JavaScript"]),
        ("maumau", ["Bash", "PowerShell"]),
    ],
)
async def test_each_language_gets_one_block_of_code(server, puzzle, labels):
    inputs = await open_inputs(server, puzzle)
    assert list(shown(inputs).buttons) == [*labels, "Enter outputs"]
    for label in labels:
        reply = answer(await server.click(inputs, label))
        assert (reply.private, list(reply.buttons)) == (True, ["Enter outputs"])
        assert (reply.text.count("```"), reply.text.count("YOUR SOLUTION")) == (2, 1)


async def test_one_paste_in_and_one_paste_out_give_the_failing_input(server, capsys):
    harness = (await server.click(await open_inputs(server, "flip"), "Python")).response
    code = shown(harness).text.split("```")[1].removeprefix("python")
    solution = "class Solution:\n def flipgame(self, f: List[int], b): return min(f + b)"
    exec(re.sub("#.*YOUR SOLUTION.*", solution, code), {})
    reply = answer(await enter(server, harness, [capsys.readouterr().out]))
    assert "It is wrong only where some card is double.\nLikely cause: **overlooking" in reply.text
    assert "```\n[6]\n[6]\n```\n✗ Your answer, **6**, is wrong." in reply.text


async def test_a_miscount_keeps_the_outputs_and_right_ones_lead_to_the_large_cases(server):
    inputs = await open_inputs(server, "flip")
    blocks = re.findall(r"```\n\[(.+)\]\n\[(.+)\]\n```", shown(inputs).text)
    rows = [[[int(number) for number in side.split(",")] for side in block] for block in blocks]
    outputs = [str(flipgame(fronts, backs)) for fronts, backs in rows]

    refusal = (await enter(server, inputs, outputs[:-1])).response
    assert "I need 12 lines, one for each input, and I count 11." in shown(refusal).text
    opened = await server.click(refusal, "Edit")
    assert form_fields(opened.modal) == {"outputs": "\n".join(outputs[:-1])}

    verdict = (await server.north.submit_modal(opened, {"outputs": "\n".join(outputs)})).response
    assert shown(verdict).headline == "All 12 outputs are right"
    files = (await server.click(verdict, "Test cases")).response.message.attachments
    assert [file.filename for file in files] == ["flip-test-cases.txt", "flip-test-cases.zip"]


async def test_a_solution_with_no_telling_name_is_asked_for_its_problem(server):
    refusal = (await server.ask("solve", file=("a.py", b"t = input()\nprint(t[0])"))).response
    question = (await server.click(refusal, "Find my bug")).response
    inputs = answer(await server.click(question, "SET"))
    assert (inputs.text.count("```"), "TopCoder" in inputs.text) == (24, True)


async def test_a_set_is_explained_in_the_judges_words(server):
    reply = answer(await enter(server, await open_inputs(server, "set"), ["error"] * 12))
    assert ("circle" in reply.text, "oval" in reply.text) == (True, False)
    assert "It answers “error” to everything." in reply.text


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("def flipgame(a, b):\n    return min(a)", "flip"),
        ("String[] findMatch(String[] a, String[] b) {\n  return a;\n}", "set"),
        ("t = input()\nprint('YES' if t[0] in input() else 'NO')", "maumau"),
        ("YES\nNO\nNO\nYES", "maumau"),
        ("3\n1\n0\n2", "flip"),
    ],
)
async def test_a_bare_solution_or_bare_outputs_are_kept_and_get_the_offer(bot, text, puzzle):
    reply = (await ask(bot, "solve", text=text)).last
    assert (reply.private, f"```\n{text}\n```" in reply.text) == (True, True)
    assert (reply.buttons["Find my bug"], "Edit" in reply.buttons) == (f"bug:find:{puzzle}", True)


async def test_a_solution_with_its_own_tests_is_answered_and_gets_the_offer(bot):
    code = "def f(a, b):\n    return min(a)\nassert f([1], [2]) == 1"
    reply = (await ask(bot, "solve", text=code)).last
    assert (reply.headline, reply.buttons) == ("1", {"Find my bug": "bug:find:flip"})
    assert "did not run your code" in reply.text


@pytest.mark.parametrize("prose", ["Gennady owns a hotel.", "It takes O(n) time.", "1 <= n == 5"])
async def test_a_page_without_code_gets_no_offer(bot, prose):
    reply = (await ask(bot, "solve", text=f"{prose}\nInput: 9H 9C\nOutput: YES")).last
    assert (reply.headline, reply.buttons, "your code" in reply.text) == ("YES", {}, False)
