"""/solve, called with the mock interaction."""

import pytest

from tests.support.mock_interaction import ask
from tests.support.replies import check_refusal


async def test_solve_compares_with_the_expected_output(bot):
    reply = (await ask(bot, "solve", text="Input: [1,2] [1,3] Output: 3")).last
    assert reply.headline == "2"
    assert "differs from the expected output, 3" in reply.text


async def test_fifty_samples_are_summarised(bot):
    page = "Input\n9H\n2C 9S\nOutput\nYES\n" * 49 + "Input\n9H\n2C 3S\nOutput\nYES\n"
    reply = (await ask(bot, "solve", text=page)).last
    assert reply.headline == "50 samples, 1 not as expected"
    assert "Sample 50\nNO" in reply.files["samples.txt"].decode()


@pytest.mark.parametrize(
    ("page", "headline"),
    [
        ("Input: [1] [2] Output: 1 Input: [3] [4]", "1 sample compared, as expected"),
        ("Input: [1] [2] Input: [3] [4]", "2 samples, none compared with an expected output"),
    ],
)
async def test_the_headline_counts_only_compared_samples(bot, page, headline):
    assert (await ask(bot, "solve", text=page)).last.headline == headline


async def test_a_bad_sample_is_named_beside_the_answers_to_the_others(bot):
    reply = (await ask(bot, "solve", text="Input: 9H 1D Output: NO Input: 9H 9S Output: YES")).last
    assert "⚠ Sample 1: “1D” is not a playing card" in reply.text
    assert "Sample 2: **YES** ✓" in reply.text
    assert (reply.private, list(reply.buttons)) == (True, ["Edit"])


async def test_code_without_a_puzzle_is_called_code(bot):
    reply = (await ask(bot, "solve", text="t = input()\nprint(t[0] in input())")).last
    assert reply.headline == "I don't run code"


async def test_the_answer_to_a_page_says_that_its_prose_was_skipped(bot):
    sample = "Input: 9H 2C KH\nOutput: YES"
    assert "skipped" not in (await ask(bot, "solve", text=sample)).last.text
    reply = (await ask(bot, "solve", text=f"Gennady owns a hotel.\n{sample}")).last
    assert (reply.headline, reply.private) == ("YES", False)
    assert "skipped the text" in reply.text


async def test_bad_input_is_private_and_kept(bot):
    reply = (await ask(bot, "solve", text="good morning")).last
    check_refusal(reply, named="no cards", kept="good morning")
