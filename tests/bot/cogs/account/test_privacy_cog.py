import json

from tests.support.mock_interaction import ask
from tests.support.simulated import answer, shown


async def test_a_deletion_can_be_cancelled(server):
    await server.ask("maumau rules", wild="Q")
    question = (await server.ask("privacy delete")).response
    await server.click(question, "Cancel")
    assert (shown(question).headline, shown(question).buttons) == ("Nothing was changed", {})
    assert "A queen is wild" in answer(await server.ask("maumau rules")).text


async def test_the_export_has_each_id_as_text_beside_its_number(bot):
    await ask(bot, "maumau rules", wild="Q")
    data = json.loads((await ask(bot, "privacy export")).last.files["kibitz-data.json"])
    for row in (data, *data["users"]):
        assert (row["user_id"], row["user_id_str"]) == (1, "1")
    assert len(data["users"]) == 1
