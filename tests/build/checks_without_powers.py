"""The Storyteller's edits in a plug-in that has no powers. `test_plugin.py` runs these, with it installed."""

import pytest

import fracas


@pytest.fixture
def fight():
    return fracas.start("coins-starter", seed=1)


def test_a_condition_is_refused_with_what_to_do_instead(fight):
    with pytest.raises(fracas.FracasError, match="Make up an effect instead"):
        fight.edit("condition", who="Ann", name="helpless")
    assert fight.details("Ann")["conditions"] == {}


def test_a_contest_is_refused(fight):
    with pytest.raises(fracas.FracasError, match="contest"):
        fight.edit("call", who="Ann", action="contest", targets=["Bob 1"], extras={"pool": 1, "against": 1})


def test_a_sheet_cannot_be_given_powers(fight):
    with pytest.raises(fracas.FracasError, match="unknown field 'powers'"):
        fight.edit("sheet", who="Ann", values={"powers": ["Luck"]})


def test_a_changed_sheet_is_rolled_saved_and_undone(fight):
    fight.edit("sheet", who="Ann", values={"might": 7, "name": "Anne"})
    fight = fracas.resume(fight.to_dict())
    fight.answer(fight.prompts[0]["id"], action="strike", targets=["Bob 1"])
    rolled = next(event for event in fight.events if event["type"] == "rolled")
    assert (rolled["who"], len(rolled["faces"])) == ("Anne", 7)
    fight.undo()
    fight.undo()
    assert fight.details("Ann")["sheet"]["might"] == 3


def test_a_note_and_an_effect_with_no_dice_are_told_and_lifted(fight):
    fight.edit("note", text="A bell rings.")
    fight.edit("effect", who="Ann", name="Soaked")
    assert "A bell rings." in [line["text"] for line in fight.view()["story"]]
    assert fight.details("Ann")["in_force"] == ["Soaked"]
    fight.edit("end_effect", who="Ann", name="Soaked")
    assert fight.details("Ann")["in_force"] == []


def test_the_plug_ins_own_attributes_outlast_a_step_and_a_save(fight):
    fight.edit("set", who="Bob 2", values={"wounds": 2})
    fight.answer(fight.prompts[0]["id"], action="strike", targets=["Bob 1"])
    for each in (fight, fracas.resume(fight.to_dict())):
        assert {field["key"]: field["value"] for field in each.details("Bob 2")["trackers"]}["wounds"] == 2


def test_a_plan_and_a_range_need_no_moves(fight):
    found = fracas.simulate("coins-starter", range=True, fights=200, seed=1)["range"]
    assert found["low"] <= found["usual"] <= found["high"]
    assert fracas.check(fracas.plan(fight, fights=20, seed=1)["encounter"])["rules"] == "coins"
