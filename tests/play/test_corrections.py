"""Correcting a wrong target, and what undo does with dice and throws."""

import pytest

import fracas
from fracas.play import corrections

THUGS = {"like": "thug", "name": "Thug", "count": 2, "side": "foes", "tactics": {"flee_at": 0}}


def alley(rules="v5", **ana):
    cast = [{"like": "neonate", "name": "Ana", "side": "us", **ana}, THUGS]
    return fracas.start({"rules": rules, "combatants": cast}, seed=4)


def strike(fight, target):
    """Everyone else waits, and nobody spends anything, until the blow has been struck."""
    while not rolls(fight) or not fight.prompts[0].get("main"):
        prompt = fight.prompts[0]
        if "dice" in prompt:
            fight.answer(prompt["id"], faces=[7] * prompt["dice"]["count"])
        elif prompt["main"] and prompt["who"] == "Ana":
            fight.answer(prompt["id"], "strike", targets=target)
        else:
            first = prompt["offers"][0]
            fight.answer(prompt["id"], *["wait"] if prompt["main"] else [first["action"]])
    return fight


def rolls(fight):
    return [
        e["faces"]
        for e in fight.events
        if e["type"] == "rolled" and (e["who"], e["purpose"]) == ("Ana", "attack")
    ]


def targets(fight):
    return [e["targets"] for e in fight.events if e["type"] == "acted" and e["who"] == "Ana"]


def correct(fight, *names):
    latest = next(each for each in corrections.correctable(fight._live) if each["who"] == "Ana")
    corrections.retarget(fight._live, latest["id"], list(names))


@pytest.mark.parametrize("rules", ["v5", "v20", "classic", "quickstart"])
def test_a_corrected_blow_falls_on_the_other_with_the_same_dice_and_is_one_step_to_undo(rules):
    fight = strike(alley(rules), "Thug 1")
    before, dice = fight.view(), rolls(fight)
    correct(fight, "Thug 2")
    assert (targets(fight), rolls(fight)) == ([["Thug 2"]], dice)
    assert set(fight.view()["combatants"][1]["trackers"][0]["boxes"]) == {""}
    corrected = fight.view()
    assert fracas.resume(fight.to_dict()).view() == corrected
    assert fight.undo() == "Ana: now Strike → Thug 2"
    assert (fight.view()["story"], fight.view()["combatants"]) == (before["story"], before["combatants"])
    fight.redo()
    assert fight.view()["story"] == corrected["story"]


def test_a_correction_can_itself_be_corrected():
    fight = strike(alley(), "Thug 1")
    dice = rolls(fight)
    correct(fight, "Thug 2")
    correct(fight, "Thug 1")
    assert (targets(fight), rolls(fight)) == ([["Thug 1"]], dice)
    assert [event["turn"] for event in fight.events if event["type"] == "turn"] == [1]


def test_real_dice_are_not_asked_for_again():
    fight = strike(alley(real_dice=True), "Thug 1")
    correct(fight, "Thug 2")
    assert (targets(fight), set(*rolls(fight))) == ([["Thug 2"]], {7})


def test_what_others_have_declared_since_still_stands():
    fight = alley()
    ana, first, _ = fight.prompts
    fight.answer(ana["id"], "strike", targets="Thug 1")
    fight.answer(first["id"], "flee")
    correct(fight, "Thug 2")
    [last] = fight.prompts
    fight.answer(last["id"], "wait")
    fight.finish()
    assert next(e["action"] for e in fight.events if e["type"] == "acted" and e["who"] == "Thug 1") == "flee"


def test_a_target_that_the_action_could_not_have_is_refused_and_changes_nothing():
    fight = strike(alley(), "Thug 1")
    before = fight.to_dict()
    with pytest.raises(fracas.FracasError, match="Ana cannot be the target"):
        correct(fight, "Ana")
    assert fight.to_dict() == before


def test_nothing_from_before_an_edit_is_corrected_since_the_edit_would_be_lost():
    fight = strike(alley(), "Thug 1")
    fight.edit("set", who="Ana", values={"hunger": 4})
    assert corrections.correctable(fight._live) == []


def test_dice_that_one_undo_kept_outlast_a_plain_undo():
    fight = alley()
    ana, first, second = (each["id"] for each in fight.prompts)
    fight.answer(ana, "strike", targets="Thug 1")
    fight.answer(first, "wait")
    fight.answer(second, "wait")
    dice = rolls(fight)
    fight.undo(keep_dice=True)
    fight.undo()
    fight.undo()
    assert rolls(strike(fight, "Thug 2")) == dice


def test_an_undo_of_throws_that_were_shown_has_both_throw_again_and_one_redo_puts_both_back():
    cast = [{"like": "neonate", "name": name, "side": name, "player": True} for name in ("Ana", "Bo")]
    fight = fracas.start({"rules": "larp", "combatants": cast}, seed=1)
    while fight.prompts[0]["question"] != "throw":
        fight.answer(fight.prompts[0]["id"])
    assert [each["text"] for each in fight.prompts] == [
        "Ana, throw in secret against Bo.",
        "Bo, throw in secret against Ana.",
    ]
    for prompt, sign in zip(fight.prompts, ("rock", "paper"), strict=True):
        fight.answer(prompt["id"], sign)
    shown = fight.events
    fight.undo()
    assert [(each["who"], each["question"]) for each in fight.prompts] == [("Ana", "throw"), ("Bo", "throw")]
    fight.redo()
    assert fight.events == shown


def test_the_advice_for_several_is_one_step_to_undo():
    fight = alley()
    fight._live.follow_advice([each["id"] for each in fight.prompts[1:]])
    assert [each["who"] for each in fight.prompts] == ["Ana"]
    assert (fight.undo(), len(fight.prompts)) == ("Advice for 2", 3)
