"""What every solver command's reply must look like, whatever the puzzle."""

from tests.support.mock_interaction import ask

GREEN, RED = 0x2DA35F, 0xD9534F


def accent(reply):
    return reply.components[0]["accent_color"]


def check_refusal(reply, *, named, kept):
    assert reply.private
    assert named in reply.text
    assert f"```\n{kept}\n```" in reply.text or f"“{kept}”" in reply.text
    assert list(reply.buttons) == ["Edit"]


def check_doubt(reply):
    assert reply.private
    assert "\n⚠ I don't understand" in reply.text
    assert list(reply.buttons) == ["That's right", "Edit"]


async def check_judged(bot, command, options, own, said):
    """The headline judges the asker's own answer, and gives the right one."""
    right = (await ask(bot, command, **options)).last.headline
    reply = (await ask(bot, command, **options, answer=own)).last
    assert [words for words in said if words not in reply.text] == []
    if reply.text.split("\n")[1].startswith("✓"):
        assert (reply.headline, accent(reply)) == (f"Right: the answer is {right}", GREEN)
        assert "Find my bug" not in reply.buttons
    else:
        assert (reply.headline, accent(reply)) == (f"Wrong: the answer is {right}", RED)
        assert reply.buttons["Find my bug"] == f"bug:find:{command.split()[0]}"
