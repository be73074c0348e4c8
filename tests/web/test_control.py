"""Whoever controls someone answers for them."""

import pytest

from tests.web.bots import ok
from tests.web.table import Table


def controlled(server, power):
    """Mara has taken control of Tom. Her friend Lurker is hidden, and his friend Bea is not."""
    dots = {"auspex": 5, "dominate": 3, "blood_sorcery": 4}
    cast = [
        {
            "name": "Tom",
            "side": "coterie",
            "kind": "mortal",
            "disciplines": {"presence": 1},
            "powers": ["Daunt"],
        },
        {"name": "Bea", "side": "coterie"},
        {"name": "Mara", "side": "pack", "disciplines": dots, "powers": [power], "traits": {"resolve": 4}},
        {"name": "Lurker", "side": "pack", "active": ["Hidden"]},
    ]
    people = [each | {"player": True, "real_dice": True} for each in cast]
    table = Table(server, {"rules": "v5", "combatants": people})
    table.turn("Mara", Mara={"action": power, "targets": ["Tom"]})
    return table


def asked(table, seat):
    return {prompt["who"]: prompt for prompt in table.get(seat)["prompts"]}


@pytest.mark.parametrize("power", ["Possession", "Marionette"])
def test_the_controllers_phone_is_asked_and_the_victims_is_not(server, power):
    table = controlled(server, power)
    prompt = asked(table, "Mara")["Tom"]
    assert (prompt["controller"], asked(table, "Tom")) == ("Mara", {})
    assert sorted(table.get("Bea")["waiting"]) == ["Bea", "Mara"]
    strike = {"prompt": prompt["id"], "action": "strike", "targets": ["Bea"]}
    assert table.post("Tom", "answers", **strike).status_code == 409
    ok(table.post("Mara", "answers", **strike))
    assert "Tom" not in asked(table, "Mara")


def test_the_controller_rolls_for_the_victim_by_their_own_choice_of_dice(server):
    table = controlled(server, "Possession")
    table.edit("set", who=["Tom", "Bea"], values={"real_dice": False})
    table.edit("call", who="Tom", action="test")
    assert asked(table, "Mara")["Tom"]["question"] == "dice"


def test_a_victims_standing_answer_does_not_bind_the_controller(server):
    table = controlled(server, "Possession")
    table.edit("always", who="Tom", question="declare", action="wait")
    assert "Tom" in asked(table, "Mara")


def test_a_victim_learns_none_of_the_other_sides_secrets(server):
    table = controlled(server, "Possession")
    table.turn()
    assert "Lurker" not in table.sent("Tom")
    assert [who["name"] for who in table.get("Tom")["combatants"] if "trackers" in who] == ["Tom", "Bea"]


def test_a_victim_makes_no_calls_of_their_own(server):
    table = controlled(server, "Possession")
    call = {"who": "Tom", "action": "activate", "item": "daunt"}
    assert table.get("Tom", "/details?who=Tom")["calls"] == []
    assert table.post("Tom", "edits", edit="call", details=call).status_code == 400
    table.edit("call", **call)
