import pytest

import fracas
from fracas.engine.choices import Action
from fracas.engine.entries.hooks import InForce
from fracas.engine.powers import durations
from fracas.engine.prices.price_list import gains_on
from fracas.engine.tactics import pick_target
from fracas.rules.d10 import tactics
from tests.rules.d10.cast import GUN, advice, does, encounter, person, play, questions, roll, soaked

NO_HOLDS = {"tactics": {"avoid": ["clinch", "hold", "tackle", "sweep"]}}
GUNNER = {"firearms": 4, "strength": 1, "weapons": [GUN | {"damage": 5}], **NO_HOLDS}


@pytest.mark.parametrize(
    ("ann", "bob", "advised"),
    [
        ({}, {"distance": 30}, ("run", "Bob")),
        ({"protean": 2, "tactics": {"opening": "feral claws"}}, {}, ("grow_claws",)),
        ({"lethal": 6}, {}, ("flee",)),
        (GUNNER | {"weapons": [GUN | {"damage": 5, "loaded": 0}]}, {"kind": "mortal"}, ("reload",)),
        (GUNNER, {"distance": 20, "kind": "mortal"}, None),
    ],
)
def test_tactics_do_what_has_to_come_first(duel, rules, ann, bob, advised):
    at_full_range = ("shoot", "Bob") if rules == "classic" else ("full_auto", "Bob")
    assert advice(play(duel(ann, bob))) == (advised or at_full_range)


def test_tactics_run_in_rather_than_take_a_hopeless_shot(duel):
    popgun = {"firearms": 0, "dexterity": 1, "weapons": [GUN | {"damage": 1, "modes": []}]}
    assert advice(play(duel(popgun, {"distance": 35, "stamina": 5}))) == ("run", "Bob")


def test_tactics_fire_over_foes_who_stand_together(duel, rules):
    foe = {"distance": 18, "kind": "mortal"}
    sprayer = GUNNER | {"tactics": {"avoid": ["shoot", "burst", "full auto"]}}
    kind, *targets = advice(play(duel(GUNNER if rules == "v20" else sprayer, foe, foe)))
    assert (kind, sorted(targets)) == ("spray" if rules == "classic" else "strafe", ["Bob", "Cal"])


def test_a_vampire_takes_hold_and_then_bites(duel):
    fight = duel({"strength": 3, "brawl": 3})
    assert advice(play(fight))[0] in ("clinch", "hold")
    fight.scene.hold(fight["Ann"], fight["Bob"])
    assert advice(play(fight)) == ("bite", "Bob")


def test_a_friend_does_not_go_for_a_hold_that_another_has(duel):
    fight = duel({"strength": 3, "brawl": 3, "weapons": ["sword"]}, {}, {"side": "red"})
    fight.scene.hold(fight["Cal"], fight["Bob"])
    assert advice(play(fight))[0] not in ("clinch", "hold", "tackle")


def test_a_large_pool_is_split_between_two_blows(duel):
    master = {"dexterity": 5, "melee": 5, "strength": 5, "weapons": ["sword"], "kind": "mortal", **NO_HOLDS}
    assert questions(play(duel(master, {"stamina": 3})), "Ann")[-1].advice.extra("split") == "2"


def test_the_second_blow_of_a_split_is_not_advised_on_someone_who_is_out(duel):
    master = {"dexterity": 5, "melee": 5, "strength": 5, "weapons": ["sword"], "kind": "mortal", **NO_HOLDS}
    fight = duel(master, {"stamina": 3}, {"stamina": 3})
    ann, bob = fight["Ann"], fight["Bob"]
    ann.plans = [Action("strike", bob, "sword")]
    assert tactics.act(fight.scene, ann, "declare_more").kind == "strike"
    fight.edit("remove", who="Bob")
    assert tactics.act(fight.scene, ann, "declare_more").kind == "defend"


def test_a_weapons_only_round_is_aimed_first(duel):
    archer = GUNNER | {"weapons": [GUN | {"damage": 5, "rounds": 1, "modes": []}]}
    assert advice(play(duel(archer, {"distance": 15, "kind": "mortal"}))) == ("aim", "Bob")


def test_a_pool_that_wounds_have_shrunk_is_not_split(duel):
    master = {"dexterity": 4, "melee": 3, "strength": 5, "weapons": ["sword"], **NO_HOLDS}
    assert not questions(play(duel(master | {"lethal": 4}, {"stamina": 1})), "Ann")[-1].advice.has("split")


@pytest.mark.parametrize(("stamina", "heals"), [(4, True), (3, False)])
def test_the_wounded_heal_in_haste_if_they_have_the_dice_for_it(duel, stamina, heals):
    advised = questions(play(duel({"lethal": 4, "stamina": stamina})), "Ann")[-1].advice
    assert advised.has("heal_in_haste") == heals


def test_the_crippled_stop_to_heal_once_their_willpower_is_gone(duel):
    assert advice(play(duel({"lethal": 6, "willpower_left": 0, "tactics": {"flee_at": 0}}))) == ("heal",)


def test_tactics_go_for_whoever_has_a_friend_spellbound(scripted, rules):
    cast = encounter(rules, {}, {}, {})["combatants"] + [person(rules, "Dee", "red")]
    fight = scripted(rules, *cast)
    fight["Ann"].foe = fight["Bob"]
    durations.put_on(fight.scene, fight["Dee"], InForce(fight.scene.setup.power("helpless"), source=2))
    assert pick_target(fight.scene, fight["Ann"]) is fight["Cal"]


@pytest.mark.parametrize(("style", "advised"), [("sensible", "none"), ("careful", "parry")])
def test_only_the_careful_give_up_an_attack_while_unhurt_and_for_their_best_defence(duel, style, advised):
    fight = duel(bob={"tactics": {"style": style}, "melee": 4, "weapons": ["sword"]})
    does(fight, "strike", "Bob", rolls=[roll(1, 3), *soaked(fight)])
    assert advice(fight, "Bob", "defend") == (advised,)


@pytest.mark.parametrize("example", ["starter", "rumble", "firefight"])
def test_the_players_are_favoured_in_each_example_but_not_safe(rules, example):
    assert 0.45 <= fracas.simulate(f"{rules}-{example}", fights=400, seed=1)["wins"]["coterie"] <= 0.8


def test_the_rumble_is_four_against_four(rules):
    sides = [each["side"] for each in fracas.load(f"{rules}-rumble").to_dict()["combatants"]]
    assert sorted(sides) == ["coterie"] * 4 + ["pack"] * 4


def test_the_firefight_is_fought_with_automatic_weapons(rules):
    for fight in range(5):
        actions = {event.get("action") for event in fracas.retell(f"{rules}-firefight", 1, fight)["events"]}
        assert actions & {"burst", "full_auto", "spray", "strafe"}


@pytest.mark.parametrize("rules", ["v20", "classic"])
@pytest.mark.parametrize(("frenzy", "advised"), [("none", "flee"), ("frenzy", "wait")])
def test_someone_who_can_touch_nobody_leaves_unless_in_frenzy(rules, frenzy, advised):
    cast = [
        {"name": "Ann", "side": "a", "powers": ["incorporeal"]},
        {"name": "Bob", "side": "b", "pilot": "auto"},
    ]
    fight = fracas.start({"rules": rules, "combatants": cast}, seed=1)
    fight.edit("set", who="Ann", values={"frenzy": frenzy})
    assert fight.prompts[0]["advice"]["action"] == advised


def test_a_vampire_who_has_hold_bites_and_does_not_turn_to_a_lesser_line(scripted):
    cast = [{"like": "Ventrue", "name": "Ann", "side": "a"}, {"like": "Lasombra", "name": "Bob", "side": "b"}]
    fight = scripted("v20", *cast)
    assert "command_lie_down" in [move.kind for move, _ in gains_on(fight.scene, fight["Bob"], fight["Ann"])]
    fight.scene.hold(fight["Bob"], fight["Ann"])
    assert advice(play(fight), "Bob") == ("bite", "Ann")


@pytest.mark.parametrize(("kind", "advised"), [("vampire", "bite"), ("ghoul", "stand_up")])
def test_a_holder_who_is_on_the_ground_bites_from_there_if_they_can(duel, kind, advised):
    fight = duel({"kind": kind, "strength": 3, "brawl": 3}).edit("set", who="Ann", values={"prone": True})
    fight.scene.hold(fight["Ann"], fight["Bob"])
    assert advice(play(fight))[0] == advised
