import pytest

import fracas
from tests.play.duel import ANN, BOB, CY, marked, prompt, rolls, say, start, up_to_the_roll

REAL = ANN | {"real_dice": True}


def test_dice_added_at_a_prompt_change_the_pool_that_it_asks_for():
    fight = up_to_the_roll(start(REAL, BOB))
    stale = prompt(fight, "Ann")["id"]
    fight.edit("effect", who="Ann", dice=2, name="High ground", once=True)
    assert prompt(fight, "Ann")["dice"]["working"] == "Strength 3 + Brawl 2, High ground +2 = 7 dice"
    with pytest.raises(fracas.StaleAnswer):
        fight.answer(stale, faces=[1] * 5)


def test_removing_the_target_abandons_the_attack():
    fight = up_to_the_roll(start(REAL, BOB, CY))
    fight.edit("remove", who="Bob")
    assert rolls(fight) == []
    assert {each["question"] for each in fight.prompts} == {"declare"}


def test_an_effect_lasts_its_turns():
    fight = start()
    fight.edit("effect", who="Ann", dice=-2, turns=2, name="Gas")
    left = []
    for _ in range(3):
        left.append([effect["turns"] for effect in fight.view()["combatants"][0]["effects"]])
        if fight.turn < 3:
            say(fight, "Ann", "wait")
            say(fight, "Bob", "wait")
    assert left == [[2], [1], []]


def test_a_called_test_interrupts_a_prompt_and_then_gives_it_back():
    fight = up_to_the_roll(start(REAL, BOB | {"real_dice": True}))
    fight.edit("call", who="Bob", action="rouse check")
    say(fight, "Bob", faces=[3])
    assert fight.details("Bob")["trackers"][4]["value"] == 1
    assert prompt(fight, "Ann")["dice"]["count"] == 5


def test_a_change_of_sides_can_win_the_fight_and_reinforcements_reopen_it():
    fight = start()
    fight.edit("set", who="Bob", values={"side": "Red"})
    assert fight.winner == "red"
    fight.edit("add", combatants=[{"like": "thug", "side": "gang", "count": 2}])
    assert not fight.over
    assert [each["who"] for each in fight.prompts] == ["Ann", "Bob", "Thug 1", "Thug 2"]


def test_trackers_fell_and_revive():
    fight = start()
    fight.edit("set", who="Bob", values={"aggravated": 5})
    assert fight.winner == "red"
    fight.edit("set", who="Bob", values={"aggravated": 1})
    assert not fight.over
    assert marked(fight, "Bob") == ["aggravated"]


@pytest.mark.parametrize(
    ("kind", "details", "message"),
    [
        ("set", {"who": "Bob", "values": {"aggravated": 6}}, "Use 0 to 5"),
        ("set", {"who": "Bob", "values": {"hungr": 1}}, "Did you mean 'hunger'"),
        ("remove", {"who": "Bobb"}, "Did you mean 'Bob'"),
        ("effect", {"who": "Bob", "dice": 1, "on": "atack"}, "Did you mean 'attack'"),
        ("add", {"combatants": [{"like": "thug", "side": "x", "count": 499}]}, "limit of 500"),
    ],
)
def test_a_bad_edit_is_refused_whole(kind, details, message):
    fight = start()
    before = fight.to_dict()
    with pytest.raises(fracas.FracasError, match=message):
        fight.edit(kind, **details)
    assert fight.to_dict() == before


def test_someone_who_falls_while_others_declare_is_not_waited_for():
    cast = [
        {"like": "fledgling", "name": name, "side": name, "pilot": "manual", "lethal": 6} for name in "ABC"
    ]
    fight = fracas.start(
        {"rules": "larp", "options": {"opening_challenge": False}, "combatants": cast}, seed=1
    )
    while fight.prompts[0]["question"] == "spend":
        fight.answer(fight.prompts[0]["id"], "spend nothing")
    say(fight, "A", "wait")
    fight.edit("remove", who="C")
    say(fight, "B", "wait")
    assert fight.turn == 2


def test_a_forecast_copes_with_someone_who_joins_in_only_some_endings_of_the_step():
    hunter = {"name": "Ann", "side": "red", "hunting": "rural"}
    for seed in range(6):
        fight = fracas.start({"rules": "quickstart", "combatants": [hunter]}, seed=seed)
        assert list(fracas.simulate(fight, fights=20, seed=1)["combatants"]) == ["Ann"]


def test_none_clears_a_value_from_a_sheet():
    fight = start(ANN | {"armor": 2, "health": 9}, BOB)
    fight.edit("sheet", who="Ann", values={"armor": None, "health": None, "brawl": None, "strength": None})
    sheet = fight.details("Ann")["sheet"]
    assert not {"armor", "health", "brawl"} & {*sheet, *sheet["traits"]}
    assert sheet["traits"]["strength"] == 2
