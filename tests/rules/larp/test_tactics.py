from collections import Counter
from random import Random

import pytest

import fracas
from fracas.forecast.sampler import Sampler
from fracas.play.answers import read_action, write_action
from tests.conformance import chaos
from tests.rules.larp.cast import CAULDRON, LOSE, WIN, ann, blue, bob, encounter, red


def advice(table, key):
    return write_action(next(q for q in table.questions if (q.key, q.who) == (key, table["Ann"])).advice)


def events(document, fights=4):
    return [event for index in range(fights) for event in fracas.retell(document, 1, index)["events"]]


def deeds(document, who="Ann", fights=4):
    return [event for event in events(document, fights) if (event["type"], event["who"]) == ("acted", who)]


SWORD = {"weapons": ["sword"]}
QUICK = SWORD | {"celerity": 2}


@pytest.mark.parametrize(
    ("sheet", "uses"),
    [
        ({}, {"boost": "1"}),
        ({"blood": 4}, {}),
        ({"lethal": 2}, {"heal": "1"}),
        ({"celerity": 1}, {"boost": "1"}),
        (QUICK, {"celerity": "yes"}),
        (QUICK | {"blood": 4}, {}),
        (QUICK | {"lethal": 5}, {"heal": "1"}),
        (QUICK | {"tactics": {"spending": "never"}}, {}),
        ({"celerity": 2}, {"boost": "1"}),
        ({"physical_left": 2, "blood": 4}, {"refresh": "physical"}),
        ({"physical_left": 0, "willpower": 0, "blood": 2}, {"boost": "1"}),
        (CAULDRON, {"cauldron_of_blood": "yes"}),
        (CAULDRON | {"distance": 20}, {"boost": "1"}),
    ],
)
def test_tactics_spend_on_what_helps(advised, sheet, uses):
    assert advice(advised(ann(**sheet), bob()).turn(), "spend")["extras"] == uses


def test_nobody_buys_traits_to_beat_a_lone_bystander(advised):
    assert advice(advised(ann(9, **SWORD), bob(3, kind="mortal")).turn(), "spend")["extras"] == {}


def test_traits_are_refreshed_early_in_a_duel_of_equals_but_kept_for_later_in_a_crowd(advised):
    her = ann(7, physical_left=5)
    assert "refresh" in advice(advised(her, bob(7)).turn(), "spend")["extras"]
    assert "refresh" not in advice(advised(her, bob(7), blue("Cy")).turn(), "spend")["extras"]


@pytest.mark.parametrize(
    ("sheet", "action", "item"),
    [
        ({"weapons": ["club", "axe", "knife"]}, "strike", "axe"),
        ({"weapons": ["axe", "stake"]}, "strike", "stake"),
        ({"weapons": ["axe", "pistol"], "distance": 20}, "shoot", "pistol"),
        ({"distance": 20}, "move", ""),
        ({"lethal": 6}, "flee", ""),
        ({"physical_left": 0}, "wait", ""),
        ({"weapons": ["axe", "knife"], "tactics": {"attack": "knife"}}, "strike", "knife"),
        ({"weapons": ["axe", "knife"], "tactics": {"avoid": ["axe", "grapple"]}}, "strike", "knife"),
        ({"weapons": ["axe"], "tactics": {"opening": "grapple"}}, "grapple", ""),
    ],
)
def test_tactics_take_the_best_action_open_unless_a_plan_says_otherwise(advised, sheet, action, item):
    said = advice(advised(ann(**sheet), bob()).turn(), "declare")
    assert (said["action"], said["item"]) == (action, item)


def test_a_stake_is_for_vampires_and_armour_does_not_hide_which_weapon_is_better(advised):
    table = advised(ann(weapons=["stake", "axe"]), bob(kind="mortal", armor="plate")).turn()
    assert advice(table, "declare")["item"] == "axe"


def test_a_plan_names_whom_to_go_for(advised):
    table = advised(ann(**SWORD, tactics={"targets": ["Cy"]}), bob(), blue("Cy", 9)).turn()
    assert advice(table, "declare")["targets"] == ["Cy"]


def test_someone_turns_on_the_foe_at_hand_sooner_than_walk_to_another(advised):
    table = advised(
        ann(**SWORD, tactics={"style": "focus_fire"}), bob(distance=60, lethal=4), blue("Cy")
    ).turn()
    assert (advice(table, "declare")["action"], advice(table, "declare")["targets"]) == ("strike", ["Cy"])


@pytest.mark.parametrize(("feet", "targets"), [(30, 2), (15, 1)])
def test_a_shotgun_sprays_those_who_are_far_enough_off(advised, feet, targets):
    table = advised(ann(weapons=["shotgun"], distance=feet), bob(), blue("Cy")).turn()
    assert len(advice(table, "declare")["targets"]) == targets


def test_a_shot_is_called_only_with_a_specialisation_for_it(advised):
    her = SWORD | {"melee": 2}
    assert "called_shot" not in advice(advised(ann(**her), bob()).turn(), "declare")["extras"]
    table = advised(ann(**her, called_shot_specialties=["melee"]), bob()).turn()
    assert "called_shot" in advice(table, "declare")["extras"]


def test_a_vampire_who_has_hold_of_a_mortal_feeds(advised):
    table = advised(ann(), bob(kind="mortal"))
    table.scene.hold(table["Ann"], table["Bob"])
    assert advice(table.turn(), "declare")["action"] == "feed"


def test_an_unarmed_vampire_grabs_a_mortal_in_order_to_feed():
    done = {each["action"] for each in deeds(encounter(ann(8), bob(7, kind="mortal")))}
    assert {"grapple", "feed"} <= done


def test_a_defender_strikes_back_and_names_the_flaw_of_a_weapon_but_never_of_a_person(advised):
    table = advised(ann(**SWORD), bob(weapons=["axe"], negatives=["lame"]))
    table.says("Bob", "declare", "strike", "Ann", item="axe").dice(*WIN).turn()
    said = advice(table, "defend")
    assert (said["action"], said["item"], said["extras"]) == ("strike_back", "sword", {"negative": "clumsy"})


@pytest.mark.parametrize(
    ("her", "him", "said"),
    [
        (11, bob(4), "yes"),
        (10, bob(4), "no"),
        (11, bob(9, physical_left=2), "no"),
        (11, bob(4, physical_left=6), "yes"),
        (11, bob(4, dodge=1, specialties=["dodge"]), "yes"),
        (11, bob(4, kind="werewolf", active=["war form"]), "no"),
    ],
)
def test_an_overbid_is_judged_by_how_the_foe_looks_and_not_by_their_secret_count(fight, her, him, said):
    table = fight(ann(her), him).dice(*LOSE).rehearse("Ann", "strike", "Bob")
    assert advice(table, "overbid")["action"] == said


def test_an_overbid_allows_for_the_weapon_that_strikes_back(fight):
    table = fight(ann(11), bob(4, weapons=["knife"])).says("Bob", "defend", "strike_back", item="knife")
    assert advice(table.dice(*LOSE).rehearse("Ann", "strike", "Bob"), "overbid")["action"] == "no"


def test_an_overbid_that_fell_short_is_not_advised_again(fight):
    table = fight(ann(14), bob(4, physical_left=8)).says("Ann", "overbid", "yes")
    for _ in range(2):
        table.dice(*LOSE).rehearse("Ann", "strike", "Bob")
    assert [each.advice.kind for each in table.questions if each.key == "overbid"] == ["yes", "no"]


def test_a_pursuer_cannot_tell_which_of_two_alike_has_the_celerity_to_get_away(fight):
    def pursues(name):
        cast = ann(celerity=2), bob(distance=40, celerity=1), blue("Cy", distance=40, celerity=2)
        return advice(fight(*cast).call(name, "fair_escape"), "pursue")["action"]

    assert pursues("Bob") == pursues("Cy")


def test_captors_grab_their_quarry_and_do_not_kill():
    cast = [red(f"Guard {at}", 6, kind="mortal", **SWORD) for at in range(4)]
    document = encounter(*cast, bob(kind="mortal")) | {"sides": {"red": {"goal": "capture", "who": "Bob"}}}
    told = [each for each in events(document) if each["type"] == "acted" and each["who"] != "Bob"]
    assert {(each["action"], each["item"]) for each in told} == {("grapple", ""), ("strike", "")}
    assert fracas.simulate(document, fights=40, seed=1)["wins"]["red"] > 0.8


@pytest.mark.parametrize(("tactics", "runs"), [({}, True), ({"flee_at": 0}, False)])
def test_thugs_who_see_their_friends_cut_down_run_unless_told_not_to(tactics, runs):
    thugs = {"like": "thug", "side": "red", "count": 6, "tactics": tactics}
    told = events(encounter(thugs, {"like": "elder", "side": "blue"}))
    assert any(each.get("action") == "flee" for each in told) == runs


def test_tactics_throw_evenly_among_the_signs_that_they_have():
    document = encounter(ann(30, potence=3), bob(30, health={"healthy": 10}))
    events = [event for index in range(60) for event in fracas.retell(document, 1, index)["events"]]
    signs = Counter(
        event["outcome"] for event in events if (event["type"], event["who"]) == ("rolled", "Ann")
    )
    assert all(0.2 < signs[sign] / signs.total() < 0.3 for sign in ("rock", "paper", "scissors", "bomb"))


@pytest.mark.usefixtures("few_bouts")
def test_advice_is_always_a_legal_answer(scripted):
    for seed in range(40):
        document = chaos.encounter("larp", Random(f"advice{seed}"))
        table = scripted(
            "larp", *document["combatants"], options=document["options"], sides=document["sides"]
        )
        table.roll = Sampler(seed, 0).roll
        table.ask = follow_if_legal
        table.until(lambda table=table: table.scene.turn > 12)


def follow_if_legal(question):
    action = read_action(write_action(question.advice), question.offers)
    assert not question.objection(action)
    return action


@pytest.mark.parametrize(
    ("example", "side"),
    [("starter", "coterie"), ("duel", "challenger"), ("brawl", "court"), ("elysium", "court")],
)
def test_the_players_side_is_favoured_but_not_safe_in_each_example(example, side):
    assert 0.45 <= fracas.simulate(f"larp-{example}", fights=300, seed=1)["wins"][side] <= 0.8


@pytest.mark.parametrize(("left", "item"), [(2, "sword"), (1, "")])
def test_a_heavy_weapon_is_put_aside_when_naming_that_would_leave_too_few_traits(left, item):
    spent = ann(
        **SWORD, physical_left=left, tactics={"spending": "never", "flee_at": 0, "avoid": ["grapple"]}
    )
    fight = fracas.start(encounter(spent, bob(kind="mortal")), seed=1)
    [prompt] = [each for each in fight.prompts if each["who"] == "Ann"]
    while prompt["question"] == "spend":
        fight.answer(prompt["id"])
        [prompt] = [each for each in fight.prompts if each["who"] == "Ann"]
    assert (prompt["advice"]["action"], prompt["advice"]["item"]) == ("strike", item)


def test_wounds_are_not_ignored_for_a_power_in_which_no_trait_is_bid():
    audit = {
        "name": "Audit",
        "use": "action",
        "roll": {"pool": ["finance"], "against": [3]},
        "win": [{"damage": 3}],
    }
    cast = [
        {
            "name": "Ann",
            "side": "red",
            "powers": ["Audit"],
            "lethal": 6,
            "willpower": 10,
            "tactics": {"attack": "Audit", "flee_at": 0},
        },
        {"name": "Bob", "side": "blue"},
    ]
    fight = fracas.start({"rules": "larp", "powers": [audit], "combatants": cast}, seed=1)
    [advised] = [each["advice"] for each in fight.prompts if each["who"] == "Ann"]
    assert (advised["action"], advised["extras"]) == ("audit", {})


@pytest.mark.parametrize(
    ("her", "item"), [({"lethal": 5, "physical_left": 2}, ""), ({"potence": 4, "physical_left": 1}, "sword")]
)
def test_wounds_and_intensity_count_in_whether_a_heavy_weapon_can_be_risked(advised, her, item):
    plan = {"spending": "never", "flee_at": 0, "avoid": ["grapple"]}
    said = advice(advised(ann(**SWORD, **her, willpower=0, tactics=plan), bob()).turn(), "declare")
    assert (said["action"], said["item"]) == ("strike", item)


def test_a_werewolf_uses_its_claws_on_another_who_would_heal_a_punch(advised):
    wolf = {"kind": "werewolf", "active": ["war form"]}
    assert advice(advised(ann(**wolf), bob(**wolf)).turn(), "declare")["item"] == "claws and teeth"
