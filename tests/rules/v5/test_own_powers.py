"""Powers that a user has written. Ann has whichever a test makes up, and Protean 3."""

import pytest

import fracas
from tests.example_powers import BONE_SPLINTER, STONE_FISTS
from tests.rules.v5.cast import (
    FAIL,
    MORTAL,
    PASS,
    actors,
    health,
    hits,
    offered,
    person,
    traits_rolled,
    willpower,
)
from tests.rules.v5.test_odds import successes


def encounter(*powers, ann=(), bob=(), cy=None, **top):
    """A power with no `name` is called Trick."""
    powers = [{"name": "Trick"} | each for each in powers]
    held = [each["name"] for each in powers if each.get("use") != "condition"]
    gifts = {"disciplines": {"protean": 3, "potence": 1}, "powers": held, "blood_potency": 0}
    cast = [person("Ann", **gifts | dict(ann)), person("Bob", **dict(bob))]
    return {
        "rules": "v5",
        "powers": powers,
        "combatants": cast + [person("Cy", **cy or {})] * (cy is not None),
    } | top


@pytest.fixture
def fight(scripted):
    def make(*powers, **details):
        document = encounter(*powers, **details)
        return scripted(document.pop("rules"), *document.pop("combatants"), **document)

    return make


def action(*outcomes, **more):
    return {"use": "action", "outcomes": list(outcomes)} | more


@pytest.mark.parametrize(("kind", "told"), [("mortal", "power_lost_in_part"), ("vampire", "power_lost")])
def test_a_lost_roll_is_told_as_resisted_in_part_only_if_a_condition_took_hold(fight, kind, told):
    trick = {
        "use": "action",
        "before": [{"condition": "down", "when": ["target_mortal"]}],
        "roll": {"pool": [3], "difficulty": 3},
        "win": [{"damage": 1}],
    }
    table = fight(trick, bob={"kind": kind}).dice(hits(1, 3)).rehearse("Ann", "trick", "Bob")
    assert [what for what in ("power_lost", "power_lost_in_part") if table.told(what)] == [told]


@pytest.mark.parametrize(("kind", "dice", "rise"), [("vampire", [FAIL], 1), ("mortal", [], 0)])
def test_only_a_vampire_can_be_made_to_rouse(fight, kind, dice, rise):
    table = fight({"use": "action", "outcomes": [{"handler": "rouses"}]}, bob={"kind": kind})
    before = table["Bob"].hunger
    assert table.dice(*dice).rehearse("Ann", "trick", "Bob")["Bob"].hunger == before + rise


def always(*modifiers):
    return {"use": "always", "modifiers": list(modifiers)}


def test_a_won_power_deals_its_margin_and_its_condition_and_is_then_paid_for(fight):
    table = fight(BONE_SPLINTER).dice(hits(4, 6), hits(1), FAIL).rehearse("Ann", "bone_splinter", "Bob")
    assert (traits_rolled(table, 0), traits_rolled(table, 1)) == (
        ["dexterity", "protean"],
        ["stamina", "athletics"],
    )
    assert (health(table["Bob"]), table["Bob"].conditions(), table["Ann"].hunger) == (
        (0, 3),
        ["loses_action"],
        2,
    )


def test_a_lost_power_does_nothing_and_is_still_paid_for(fight):
    table = fight(BONE_SPLINTER).dice(hits(1, 6), hits(2), FAIL).rehearse("Ann", "bone_splinter", "Bob")
    assert (health(table["Bob"]), table["Bob"].conditions(), table["Ann"].hunger) == ((0, 0), [], 2)


@pytest.mark.parametrize(("ruling", "conditions"), [("fails", []), ("works", ["loses_action"])])
def test_a_tie_goes_by_the_option(fight, ruling, conditions):
    table = fight(BONE_SPLINTER, options={"power_tie": ruling}).dice(hits(2, 6), hits(2), PASS)
    assert table.rehearse("Ann", "bone_splinter", "Bob")["Bob"].conditions() == conditions


def test_blood_potency_adds_its_dice_to_a_disciplines_roll(fight):
    table = fight(BONE_SPLINTER | {"cost": 0}, ann={"blood_potency": 4})
    table.dice(hits(0, 8), hits(0)).rehearse("Ann", "bone_splinter", "Bob")


def test_at_hunger_5_a_power_that_needs_a_rouse_check_is_not_offered(fight):
    assert "bone_splinter" in offered(fight(BONE_SPLINTER).turn(), "declare", "Ann")
    assert "bone_splinter" not in offered(fight(BONE_SPLINTER, ann={"hunger": 5}).turn(), "declare", "Ann")


def test_the_odds_of_a_power_are_those_of_its_contest():
    odds = fracas.attack_odds(encounter(BONE_SPLINTER), "Ann", "bone splinter", "Bob")
    margin = (successes(6) - successes(5)).clip(0, None)
    expected = {levels: ways / margin.denominator() for levels, ways in margin.items()}
    assert odds["damage"]["Bob"] == pytest.approx(expected)
    assert odds["works"] == pytest.approx(1 - expected[0])
    # Six levels are torpor, and nobody who is out has a condition.
    assert odds["conditions"]["Bob"] == pytest.approx({"loses_action": sum(expected[n] for n in range(1, 6))})


def test_a_forecast_uses_a_power_that_plainly_helps():
    plain, gifted = (
        fracas.simulate(each, fights=300, seed=1) for each in (encounter(), encounter(BONE_SPLINTER))
    )
    assert gifted["wins"]["us"] > plain["wins"]["us"] + 0.1
    assert not gifted["powers_left_out"]


def test_a_roll_against_a_difficulty_has_its_three_branches(fight):
    trick = {
        "use": "action",
        "roll": {"pool": ["resolve", "stealth"], "difficulty": 2},
        "win": [{"damage": 1, "harm": "aggravated"}],
        "critical": [{"condition": "helpless"}],
        "loss": [{"stains": 1, "to": "self"}],
    }
    table = fight(trick).dice(hits(1)).rehearse("Ann", "trick", "Bob")
    assert (table["Ann"].stains, health(table["Bob"])) == (1, (0, 0))
    table.dice(hits(2)).rehearse("Ann", "trick", "Bob")
    assert (health(table["Bob"]), table["Bob"].conditions()) == ((0, 1), [])
    table.dice([10, 10, 3, 3, 3]).rehearse("Ann", "trick", "Bob")
    assert (health(table["Bob"]), table["Bob"].conditions()) == ((0, 2), ["helpless"])


@pytest.mark.parametrize(
    ("amount", "levels"),
    [
        (2, 2),
        ("protean", 3),
        ({"of": "protean", "halved": "up"}, 2),
        ({"of": "protean", "halved": "down"}, 1),
        ({"of": "protean", "times": 2, "plus": -1}, 5),
        ({"of": "protean", "times": 2, "most": 4}, 4),
    ],
)
def test_an_amount_is_a_number_or_a_scaled_rating(fight, amount, levels):
    table = fight(action({"damage": amount, "harm": "aggravated"})).rehearse("Ann", "trick", "Bob")
    assert health(table["Bob"]) == (0, levels)


@pytest.mark.parametrize(("bob", "marked"), [({}, (0, 0)), (MORTAL, (3, 0))])
def test_an_outcome_can_depend_on_the_targets_kind(fight, bob, marked):
    table = fight(action({"damage": 3, "when": ["target_mortal"]}), bob=bob).rehearse("Ann", "trick", "Bob")
    assert health(table["Bob"]) == marked


def test_a_power_on_several_targets_is_rolled_and_paid_for_once(fight):
    table = fight(BONE_SPLINTER | {"targets": 2}, cy={}).dice(hits(2, 6), hits(0), hits(1), FAIL)
    table.rehearse("Ann", "bone_splinter", "Bob", "Cy")
    assert (health(table["Bob"]), health(table["Cy"]), table["Ann"].hunger) == ((0, 2), (0, 1), 2)


def test_outcomes_heal_and_move_hunger_and_willpower(fight):
    drain = action({"hunger": 2}, {"willpower": -1}, {"hunger": -1, "to": "self"}, {"heal": 2, "to": "self"})
    table = fight(drain, ann={"superficial": 3}).rehearse("Ann", "trick", "Bob")
    assert (table["Bob"].hunger, willpower(table["Bob"])) == (3, (1, 0))
    assert (table["Ann"].hunger, health(table["Ann"])) == (0, (1, 0))


def test_a_summoned_character_joins_the_users_side(fight):
    table = fight(action({"summon": "guard dog"}, targets="self"))
    table.says("Ann", "declare", "trick").turn()
    assert table["Guard dog 1"].side == table["Ann"].side


@pytest.mark.parametrize("foes", [498, 499])
def test_a_summons_brings_nobody_past_the_limit_of_500_combatants(fight, foes):
    table = fight(action({"summon": "guard dog"}, targets="self"), bob={"count": foes})
    assert len(table.says("Ann", "declare", "trick").turn().scene.combatants) == 500


def test_a_foe_whose_power_calms_a_frenzy_can_be_fought_on_autopilot_when_words_turn_to_blows():
    soothing = {"use": "always", "trigger": "attacked", "outcomes": [{"handler": "tests_to_calm"}]}
    fight = fracas.start(encounter(soothing, options={"conflict": "social"}), seed=1)
    fight.edit("set", who="Bob", values={"frenzy": "fury"})
    fight.finish()
    assert any((each.get("who"), each.get("action")) == ("Bob", "strike") for each in fight.events)


@pytest.mark.parametrize(("ruling", "fate"), [("yes", "fled"), ("no", "")])
def test_the_storytellers_no_stops_what_comes_after_it(fight, ruling, fate):
    table = fight(action({"ask": "Is there a way out?"}, {"fate": "fled"})).says("Ann", "ruling", ruling)
    assert table.rehearse("Ann", "trick", "Bob")["Bob"].fate == fate


def test_a_power_with_one_use_is_offered_only_until_it_is_used(fight):
    table = fight(action({"damage": 1}, uses=1)).says("Ann", "declare", "trick", "Bob").turn().turn()
    assert "trick" not in offered(table, "declare", "Ann")


@pytest.mark.parametrize(("weapon", "levels"), [("", 3), ("club", 1)])
def test_a_modifier_applies_only_when_its_tags_hold(fight, weapon, levels):
    club = {"name": "club", "damage": 0}
    table = fight(STONE_FISTS, ann={"weapons": [club]}, bob=MORTAL).dice(hits(1), hits(0))
    assert health(table.rehearse("Ann", "strike", "Bob", item=weapon)["Bob"]) == (levels, 0)


def test_a_modifier_shows_in_the_working(fight):
    table = fight(STONE_FISTS, bob=MORTAL).dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob")
    assert [(part["source"], part["amount"]) for part in table.told("hurt")[0]["parts"]] == [
        ("margin", 1),
        ("stone_fists", 2),
    ]


def test_modifiers_add_dice_and_successes_and_hinder_attackers(fight):
    table = fight(
        always({"dice": 2, "when": ["attack"]}, {"successes": 1, "when": ["attack"]}, {"attackers_dice": -3}),
        bob=MORTAL,
    )
    table.dice(hits(1, 7), hits(0)).rehearse("Ann", "strike", "Bob")
    table.dice(hits(0, 2), hits(0)).rehearse("Bob", "strike", "Ann")
    assert health(table["Bob"]) == (2, 0)


def test_a_modifier_moves_its_bearer_in_the_order(fight):
    assert actors(fight(always({"order": -2})).turn()) == ["Bob", "Ann"]


def test_a_power_lasts_its_turns_on_its_target(fight):
    curse = {"use": "action", "targets": 1, "lasts": 2, "modifiers": [{"dice": -2}]}
    table = fight(curse).says("Ann", "declare", "trick", "Bob").turn()
    table.dice(hits(0, 3), hits(0)).rehearse("Bob", "strike", "Ann").turn()
    table.dice(hits(0), hits(0)).rehearse("Bob", "strike", "Ann")


def test_an_entry_with_a_built_in_name_changes_only_what_it_gives(fight):
    free = {"name": "prowess", "cost": 0}
    table = fight(free, ann={"disciplines": {"potence": 2}}, bob=MORTAL).call(
        "Ann", "activate", item="prowess"
    )
    assert health(table.dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob")["Bob"]) == (3, 0)


def test_powers_that_answer_each_other_stop_after_one_round(fight):
    thorns = {"use": "always", "trigger": "hurt", "outcomes": [{"damage": 1, "harm": "aggravated"}]}
    table = fight(thorns, bob={"powers": ["trick"]}).dice(hits(2), hits(0)).rehearse("Ann", "strike", "Bob")
    assert (health(table["Ann"]), health(table["Bob"])) == ((0, 1), (1, 0))


@pytest.mark.parametrize(("answer", "dice"), [("yes", [FAIL]), ("no", [hits(0), hits(0)])])
def test_a_reaction_is_asked_for_and_can_stop_an_attack(fight, answer, dice):
    blur = {"use": "reaction", "trigger": "attacked", "cost": 1, "modifiers": [{"forbids": ["close_combat"]}]}
    table = fight(blur).says("Ann", "trick", answer).dice(*dice).rehearse("Bob", "strike", "Ann")
    assert len(table.told("attack_stopped")) == (answer == "yes")


def test_a_weapon_has_its_own_pool_harm_and_effect_on_a_hit(fight):
    lash = {
        "name": "lash",
        "damage": 1,
        "pool": "wits + occult",
        "harm": "aggravated",
        "on_hit": [{"condition": "down"}],
    }
    table = (
        fight(ann={"weapons": [lash]}).dice(hits(0, 7), hits(0)).rehearse("Ann", "strike", "Bob", item="lash")
    )
    assert table["Bob"].conditions() == []
    table.dice(hits(1, 7), hits(0)).rehearse("Ann", "strike", "Bob", item="lash")
    assert (health(table["Bob"]), table["Bob"].conditions()) == ((0, 2), ["down"])


def test_a_condition_of_ones_own_fires_at_the_end_of_each_of_its_turns(fight):
    bleeding = {
        "name": "Bleeding",
        "use": "condition",
        "lasts": 2,
        "trigger": "turn_end",
        "outcomes": [{"damage": 1}],
    }
    table = fight(bleeding, bob=MORTAL).edit("condition", who="Bob", name="bleeding").turn().turn().turn()
    assert (health(table["Bob"]), table["Bob"].conditions()) == ((2, 0), [])


LUCK = {"traits": {"brawl": 3}, "effects": [{"dice": 4, "once": True}]}


def test_an_effect_for_one_roll_goes_into_the_whole_of_a_split_pool(fight):
    table = fight(ann=LUCK, cy={}).says("Ann", "declare", "strike", "Bob", "Cy")
    assert table.dice(*[hits(0)] * 4).turn()["Ann"].effects == []


def test_the_odds_split_that_pool_in_the_same_way():
    odds = fracas.attack_odds(encounter(ann=LUCK, bob=MORTAL, cy=MORTAL), "Ann", "strike", ["Bob", "Cy"])
    margin = (successes(5) - 1).clip(0, None)
    expected = {levels: ways / margin.denominator() for levels, ways in margin.items()}
    assert odds["damage"]["Bob"] == pytest.approx(expected)
    assert odds["damage"]["Cy"] == pytest.approx(expected)
