import pytest

import fracas
from tests.play.duel import ANN, BOB, marked, rolls, start, up_to_the_roll


def test_a_saved_fight_resumes_at_the_same_prompt(tmp_path):
    fight = up_to_the_roll(start())
    fight.save(tmp_path / "fight.json")
    assert fracas.resume(tmp_path / "fight.json").view() == fight.view()


def test_when_the_rules_have_changed_the_stored_state_and_story_stand():
    fight = start(ANN, BOB | {"superficial": 1})
    fight.edit("set", who="Bob", values={"superficial": 2})
    up_to_the_roll(fight)
    fight.edit("set", who="Bob", values={"superficial": 3})
    saved = fight.to_dict()
    # A stronger Ann stands in for a corrected rule: the stored faces no longer fit her pool.
    saved["encounter"]["combatants"][0]["traits"]["strength"] = 5
    resumed = fracas.resume(saved)
    assert marked(resumed, "Bob") == ["superficial"] * 3
    assert rolls(resumed)[: len(rolls(fight))] == rolls(fight)
    assert [event.get("what") for event in resumed.events].count("rules_changed") == 1
    assert not any("rules have changed" in line["text"] for line in resumed.view("Ann")["story"])
    resumed.finish()
    assert resumed.over


def test_a_save_from_a_newer_version_is_refused():
    with pytest.raises(fracas.FracasError, match="newer"):
        fracas.resume(start().to_dict() | {"version": 2})


@pytest.mark.parametrize("key", ["encounter", "head", "moves"])
@pytest.mark.parametrize("rubbish", [None, 3, [[]], {"rules": "v5"}])
def test_a_damaged_save_gives_our_own_error(key, rubbish):
    with pytest.raises(fracas.FracasError):
        fracas.resume(start().to_dict() | {key: rubbish})
