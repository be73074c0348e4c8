"""Conditions, sheets and notes, changed in mid-fight."""

import pytest

import fracas
from tests.play.duel import ANN, BOB, CY, prompt, rolls, say, start, up_to_the_roll

EDITS = [
    ("condition", {"who": "Bob", "name": "helpless", "turns": 2}),
    ("effect", {"who": "Ann", "name": "Glamour"}),
    (
        "call",
        {"who": "Ann", "action": "contest", "targets": "Bob", "extras": {"pool": "wits", "against": "3"}},
    ),
    ("sheet", {"who": "Ann", "values": {"strength": 5, "weapons": "+sword", "armor": 2}}),
    ("sheet", {"who": "Ann", "values": {"potence": 2, "powers": "+prowess"}}),
    ("sheet", {"who": "Bob", "values": {"name": "Robert"}}),
    ("note", {"text": "The lights go out."}),
]


def shown(fight, who, player=None):
    return next(each for each in fight.view(player=player)["combatants"] if each["name"] == who)


def story(fight, player=None):
    return [line["text"] for line in fight.view(player=player)["story"]]


def state(fight):
    view = fight.view()
    sheets = [fight.details(each["name"])["sheet"] for each in view["combatants"]]
    return view["combatants"], sheets, fight.events, [each["text"] for each in fight.prompts]


@pytest.mark.parametrize(("kind", "details"), EDITS)
@pytest.mark.parametrize("answers", range(5))
def test_each_can_be_done_at_any_prompt_saved_and_undone(kind, details, answers):
    fight = start()
    for _ in range(answers):
        fight.answer(fight.prompts[0]["id"])
    before = state(fight)
    fight.edit(kind, **details)
    after = state(fight)
    assert after != before
    fight = fracas.resume(fight.to_dict())
    assert state(fight) == after
    fight.undo(keep_dice=True)
    assert state(fight) == before


def test_a_condition_shows_its_time_left_and_can_be_lifted():
    fight = start()
    fight.edit("condition", who="Bob", name="Only Defends", turns=3)
    assert shown(fight, "Bob", "Ann")["conditions"] == ["Only defends (3 turns)"]
    fight.edit("end_effect", who="Bob", name="only defends")
    assert shown(fight, "Bob")["conditions"] == []


def test_a_condition_changes_the_open_question():
    fight = start()
    fight.edit("condition", who="Bob", name="hidden")
    assert "strike" not in {offer["action"] for offer in prompt(fight, "Ann")["offers"]}


def test_an_effect_with_no_dice_is_only_a_name():
    fight = start()
    fight.edit("effect", who="Ann", name="Glamour")
    assert story(fight)[-1] == "Ann is under Glamour."
    assert len(rolls(up_to_the_roll(fight))[0]) == 5


def test_a_changed_trait_is_in_the_next_roll():
    fight = start()
    fight.edit("sheet", who="Ann", values={"strength": 5})
    assert len(rolls(up_to_the_roll(fight))[0]) == 7


def test_a_weapon_and_a_power_are_on_the_menu_at_once():
    fight = start()
    fight.edit("sheet", who="Ann", values={"weapons": "+sword", "potence": 2, "powers": ["prowess"]})
    first = prompt(fight, "Ann")["offers"][0]
    assert first["item"] == "sword"
    assert "prowess" in next(extra for extra in first["extras"] if extra["key"] == "power")["values"]


def test_a_power_that_is_taken_away_is_no_longer_in_force():
    fight = start(ANN | {"disciplines": {"potence": 2}, "powers": ["prowess"]}, BOB)
    fight.edit("call", who="Ann", action="activate", item="prowess")
    fight.edit("sheet", who="Ann", values={"powers": "-prowess"})
    assert shown(fight, "Ann")["conditions"] == []


def test_a_renamed_target_is_still_attacked():
    fight = start()
    say(fight, "Ann", "strike", targets="Bob")
    fight.edit("sheet", who="Bob", values={"name": "Robert"})
    say(fight, "Robert", "wait")
    assert prompt(fight, "Robert")["question"] == "defend"
    assert "Bob is now called Robert." in story(fight, "Ann")


def test_a_secret_note_is_the_storytellers_alone():
    fight = start(ANN, CY)
    fight.edit("note", text="Sirens, {far} off.")
    fight.edit("note", text="Cy is bluffing.", secret=True)
    assert story(fight)[-2:] == ["Sirens, {far} off.", "Secret: Cy is bluffing."]
    assert story(fight, "Ann")[-1] == "Sirens, {far} off."


@pytest.mark.parametrize(
    ("kind", "details", "message"),
    [
        ("condition", {"who": "Bob", "name": "helples"}, "Did you mean 'helpless'"),
        ("sheet", {"who": "Bob", "values": {"strenght": 3}}, "Did you mean 'strength'"),
        ("sheet", {"who": "Bob", "values": {"hunger": 3}}, "Use the edit 'set'"),
        ("sheet", {"who": "Bob", "values": {"name": "ann"}}, "Pick another"),
        ("sheet", {"who": "Bob", "values": {"powers": "+prowes"}}, "Did you mean"),
        ("sheet", {"who": "Bob", "values": {"dexterity": 2}}, "changes nothing"),
        ("call", {"who": "Ann", "action": "contest", "targets": "Bob"}, "pool"),
        ("note", {"text": " "}, "text"),
    ],
)
def test_a_bad_one_is_refused_and_changes_nothing(kind, details, message):
    fight = start()
    before = fight.to_dict()
    with pytest.raises(fracas.FracasError, match=message):
        fight.edit(kind, **details)
    assert fight.to_dict() == before


@pytest.mark.parametrize(
    ("details", "told"),
    [
        ({"name": "helpless", "turns": 2}, "Bob is helpless for 2 turns."),
        ({"name": "loses action"}, "Bob loses an action."),
        ({"name": "cannot attack"}, "Bob: Cannot attack."),
    ],
)
def test_a_common_condition_is_told_as_a_sentence_and_any_other_by_its_name(details, told):
    fight = start()
    fight.edit("condition", who="Bob", **details)
    assert told in [line["text"] for line in fight.view()["story"]]
