import pytest

import fracas
from fracas.play.live import Live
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
        fracas.resume(start().to_dict() | {"version": 99})


@pytest.mark.parametrize("key", ["encounter", "head", "moves"])
@pytest.mark.parametrize("rubbish", [None, 3, [[]], {"rules": "v5"}])
def test_a_damaged_save_gives_our_own_error(key, rubbish):
    with pytest.raises(fracas.FracasError):
        fracas.resume(start().to_dict() | {key: rubbish})


def eventful():
    fight = start()
    fight.edit("add", combatants=[{"like": "thug", "side": "blue"}])
    fight.edit("set", who="Bob", values={"superficial": 1})
    return up_to_the_roll(fight)


def record(saved, key, value):
    return next(each for move in saved["moves"] for each in move["records"] if each.get(key) == value)


def opening(saved):
    return saved["moves"][0]["checkpoint"]


def step(saved):
    found = {"@": "step", "name": "hazards", "who": None, "action": None}
    opening(saved)["scene"]["agenda"].append(found)
    return found


DAMAGE = {
    "head.seed: expected a whole number": lambda saved: saved["head"].update(seed="1"),
    "cannot be redone": lambda saved: saved["head"].update(redoable=[99]),
    "'label' is missing": lambda saved: saved["moves"][1].pop("label"),
    "out of order": lambda saved: saved["moves"].reverse(),
    "no beginning": lambda saved: saved["moves"][0].update(checkpoint=None),
    "no known kind": lambda saved: record(saved, "type", "rolled").update(type="sang"),
    "a die is missing": lambda saved: record(saved, "type", "rolled")["good"].pop(),
    "no known kind of edit": lambda saved: record(saved, "edit", "set").update(edit="bless"),
    "not the details": lambda saved: record(saved, "edit", "set").pop("values"),
    "unknown tracker": lambda saved: record(saved, "edit", "set").update(values={"profile": 1}),
    "'side' is missing": lambda saved: record(saved, "edit", "add")["combatants"][0].pop("side"),
    "'traits' is missing": lambda saved: record(saved, "edit", "add")["combatants"][0].pop("traits"),
    "hunger: expected a number": lambda saved: opening(saved)["combatants"][0].update(hunger="much"),
    "unknown attribute": lambda saved: opening(saved)["scene"].update(advance=1),
    "its side is wrong": lambda saved: opening(saved)["combatants"][0].update(side=7),
    "not the combatants": lambda saved: opening(saved)["combatants"].pop(),
    "no such combatant": lambda saved: opening(saved)["scene"].update(acting={"@": "combatant", "index": 9}),
    "no such step": lambda saved: step(saved).update(name="dance"),
    r"agenda.*no such step": lambda saved: step(saved).update(name="act", who=None),
    "assailants.*expected a mapping": lambda saved: opening(saved)["combatants"][0].update(assailants=[1]),
    "declared.*belongs here": lambda saved: opening(saved)["combatants"][0].update(declared={"kind": "wait"}),
    "controller.*belongs here": lambda saved: opening(saved)["combatants"][0].update(controller={}),
    "belongs here": lambda saved: opening(saved)["scene"].update(agenda=[{"@": "combatant", "index": 0}]),
}


@pytest.mark.parametrize("problem", DAMAGE)
def test_damage_anywhere_in_the_history_is_named_on_reading(problem):
    saved = eventful().to_dict()
    DAMAGE[problem](saved)
    with pytest.raises(fracas.FracasError, match=f"damaged .*{problem}"):
        fracas.resume(saved)


def test_an_edit_that_names_a_stranger_is_drift():
    fight = start()
    fight.edit("set", who="Bob", values={"superficial": 1})
    saved = fight.to_dict()
    record(saved, "edit", "set")["who"] = ["Nobody"]
    assert marked(fracas.resume(saved), "Bob") == ["superficial"]


def break_the_rules(monkeypatch):
    def fail(self):
        raise KeyError("a bug")

    monkeypatch.setattr(Live, "play_step", fail)


def test_a_bug_in_the_rules_is_not_called_damage(monkeypatch):
    saved = eventful().to_dict()
    break_the_rules(monkeypatch)
    with pytest.raises(KeyError, match="a bug"):
        fracas.resume(saved)


@pytest.mark.parametrize("act", ["undo", "redo", "finish"])
def test_a_bug_in_the_rules_leaves_the_fight_unchanged(monkeypatch, act):
    fight = eventful()
    fight.undo(keep_dice=True)
    before = fight.to_dict(), fight.view()
    break_the_rules(monkeypatch)
    with pytest.raises(KeyError, match="a bug"):
        getattr(fight, act)()
    assert (fight.to_dict(), fight.view()) == before
