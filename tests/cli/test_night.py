"""`fracas night`, `import` of a saved fight, and rolls from a sheet."""

import json

import pytest

import fracas

BURN = {"name": "Slow Burn", "use": "always", "modifiers": [{"damage": 1}]}


def people(result):
    return {each["name"]: each for each in result["combatants"]}


@pytest.fixture
def saved(tmp_path):
    """Ana is hurt and hungry, Bo is in torpor, and Cy is dead."""
    cast = [
        {"name": "Ana", "side": "us", "powers": ["Slow Burn"], "weapons": ["katana"], "cover": "strong"},
        {"name": "Bo", "side": "them"},
        {"name": "Cy", "side": "them", "kind": "corpse"},
    ]
    house = {"powers": [BURN], "weapons": [{"name": "katana", "damage": 4}], "options": {"core_book": True}}
    fight = fracas.start({"rules": "v5", "combatants": cast, **house}, seed=1)
    fight.edit("set", who="Ana", values={"superficial": 2, "hunger": 4})
    fight.edit("set", who="them", values={"aggravated": 5})
    fight.save(tmp_path / "fight.json")


@pytest.mark.usefixtures("saved")
def test_importing_a_saved_fight_gives_its_survivors_as_they_stand_with_what_they_need(run, tmp_path):
    ran = run("import fight.json")
    assert "Cy\n  Skipped: they died in the fight." in ran.err
    (tmp_path / "after.yaml").write_text(ran.out)
    after = fracas.load(tmp_path / "after.yaml").to_dict()
    ana, bo = after["combatants"]
    assert (ana["superficial"], ana["hunger"], ana["cover"], ana["weapons"][0]["damage"]) == (2, 4, "some", 4)
    assert (ana["player"], bo["player"], bo["side"], bo["out"]) == (True, False, "them", "torpor")
    assert ([each["name"] for each in after["powers"]], after["options"]["core_book"]) == (
        ["Slow Burn"],
        True,
    )
    assert "torpor" in run("import fight.json --csv").out
    assert "is for v5, not v20" in run("import fight.json --rules v20").err


@pytest.mark.usefixtures("saved")
def test_what_night_prints_can_pass_more_nights(run, tmp_path):
    (tmp_path / "one.yaml").write_text(run("night fight.json --nights 3 --seed 1").out)
    assert people(run("night one.yaml --nights 4 --json").json)["Bo"]["nights_in_torpor"] == 7


@pytest.mark.parametrize("rules", ["v20", "classic", "larp", "quickstart"])
def test_each_night_costs_a_blood_and_the_story_goes_to_standard_error(run, duel, rules):
    duel(rules, bo={"kind": "mortal"})
    ran = run("night duel.json --nights 3 --hunting none")
    assert "blood: 7" in ran.out
    assert "Night 3" in ran.err
    assert "Night" not in ran.out


def test_a_seed_repeats_the_nights_and_python_gives_the_same(run, duel):
    duel(ana={"hunger": 4, "superficial": 3})
    printed = run("night duel.json --nights 5 --seed 9 --json").json
    assert printed == json.loads(json.dumps({"version": 1, **fracas.night("duel.json", 5, seed=9)}))


def test_another_tools_characters_pass_nights_too(run, tmp_path):
    (tmp_path / "tony.csv").write_text("name,rules,strength,blood\nTony,v20,3,6\n")
    assert people(run("night tony.csv --hunting none --json").json)["Tony"]["blood"] == 5


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("duel.json --nights 0", "--nights: 0 is out of range"),
        ("duel.json --nights 367", "Use 1 to 366"),
        ("duel.json --hunting moon", "--hunting"),
        ("duel.json --story-ends", "does not apply here"),
        ("absent.yaml", "no such file"),
    ],
)
def test_bad_input_to_night_is_named(run, duel, flags, said):
    duel()
    ran = run(f"night {flags}")
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_too_many_nights_for_too_many_people_are_refused_at_once():
    crowd = {"rules": "v5", "combatants": [{"name": "Kin", "side": "us", "count": 100}]}
    with pytest.raises(fracas.FracasError, match="limit of 10,000"):
        fracas.night(crowd, 101)


def alone(rules, **sheet):
    return {"rules": rules, "combatants": [{"name": "Ana", "side": "us", **sheet}]}


def test_a_roll_from_a_v5_sheet_has_its_hunger_and_its_impairment():
    ana = alone("v5", traits={"dexterity": 3, "stealth": 3, "stamina": 2}, hunger=2, superficial=5)
    rolled = fracas.sheet_roll(ana, "Ana", "Dexterity + Stealth", faces=[10, 3, 10, 6], difficulty=5)
    assert (rolled["successes"], rolled["outcome"], rolled["rerollable"]) == (5, "messy_critical", [0, 1])


def test_a_reroll_takes_the_chosen_dice_and_a_point_of_willpower():
    ana = alone("v5", traits={"wits": 4}, hunger=1)
    rolled = fracas.sheet_roll(ana, "Ana", ["wits"], faces=[2, 7, 3, 1, 8, 9], reroll=[0, 2], difficulty=3)
    assert (rolled["successes"], rolled["outcome"], rolled["rerollable"]) == (3, "success", [])
    assert rolled["character"]["willpower_superficial"] == 1


def test_a_reroll_with_the_same_seed_changes_neither_the_first_dice_nor_the_surges_rouse_check():
    ana = alone("v5", traits={"wits": 4})
    for seed in range(20):
        first, again = (
            fracas.sheet_roll(ana, "Ana", "wits", seed=seed, surge=True, reroll=dice) for dice in ([], [0])
        )
        assert (first["faces"], first["character"]["hunger"]) == (
            again["faces"],
            again["character"]["hunger"],
        )


def test_willpower_buys_a_success_on_a_roll_from_a_d10_sheet():
    rolled = fracas.sheet_roll(alone("v20", willpower=4), "Ana", "perception", faces=[1, 2], willpower=True)
    assert (rolled["successes"], rolled["outcome"], rolled["character"]["willpower_left"]) == (
        1,
        "success",
        3,
    )


@pytest.mark.parametrize(
    ("sheet", "asked", "said"),
    [
        ({}, {"pool": "wit"}, "wits"),
        ({}, {"pool": "wits + brawl + drive"}, "one trait or two"),
        ({}, {"pool": "wits", "reroll": [1]}, "places of different dice"),
        ({}, {"pool": "willpower", "reroll": [0]}, "cannot be rolled again"),
        ({"out": "torpor"}, {"pool": "wits"}, "cannot roll"),
    ],
)
def test_a_roll_that_cannot_be_made_says_why(sheet, asked, said):
    with pytest.raises(fracas.FracasError, match=said):
        fracas.sheet_roll(alone("v5", **sheet), "Ana", **asked)


def test_a_lasting_condition_that_a_sheet_lists_as_active_is_not_carried_twice():
    ana = alone("v20", active=["Animal Feature"], lingering=["Animal Feature"])
    assert fracas.start(ana).character("Ana")["lingering"] == ["Animal Feature"]
