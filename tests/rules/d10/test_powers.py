"""Powers that are chosen: their costs, rolls and outcomes."""

import pytest

import fracas
from tests.example_powers import BONE_SPLINTER
from tests.rules.d10.cast import (
    GIFTED,
    GUN,
    advice,
    deeds,
    does,
    encounter,
    gift,
    in_force,
    miss,
    offered,
    play,
    questions,
    roll,
    rolled,
    rolls,
    soaked,
)
from tests.rules.d10.oracle import assert_same, floor, net
from tests.scripted import Refused

A_WOUND = [{"damage": "margin", "ignores": ["soak"]}]
GLARE = {"roll": {"pool": ["charisma", "brawl"]}, "win": A_WOUND}
A_DIE = {"dice": 1}


def used(duel, *outcomes, ann=None, bob=None, rolls=()):
    """Ann uses a power that has no roll on Bob."""
    fight = duel(GIFTED | (ann or {}), bob, {}, **gift("action", targets=1, outcomes=list(outcomes)))
    return fight.dice(*rolls).rehearse("Ann", "gift", "Bob")


def test_dots_bring_a_power_whose_net_successes_are_its_margin(duel):
    fight = duel({"protean": 3}, {"protean": 2}, powers=[BONE_SPLINTER])
    does(fight, "bone_splinter", "Bob", rolls=[roll(3, 5), roll(1, 3)])
    assert (fight["Bob"].aggravated, fight["Ann"].blood) == (2, 9)
    assert deeds(fight) == [("Ann", "bone_splinter")]
    assert "bone_splinter" not in offered(fight, "Bob")


def test_a_tie_is_a_loss_that_is_still_paid_for(duel):
    fight = duel({"protean": 3}, powers=[BONE_SPLINTER]).dice(roll(1, 5), roll(1, 3))
    fight.rehearse("Ann", "bone_splinter", "Bob")
    assert (fight["Bob"].damage(), in_force(fight, "Bob"), fight["Ann"].blood) == (0, [], 9)


def test_a_powers_odds_are_those_of_its_contest(rules):
    document = encounter(
        rules, {"protean": 3}, {"armor": 1, "athletics": 2, "stamina": 3}, powers=[BONE_SPLINTER]
    )
    odds = fracas.attack_odds(document, "Ann", "bone splinter", "Bob")
    margin = floor(net(5, 6) - net(5, 6))
    assert_same(odds["damage"]["Bob"], margin)
    assert odds["works"] == pytest.approx(1 - float(margin.probability(0)))
    assert odds["conditions"]["Bob"] == pytest.approx({"loses_action": odds["works"]})


def test_five_successes_are_a_critical(duel):
    fight = duel(GIFTED, **gift("action", roll={"pool": [5]}, win=[{"blood": -1}], critical=[{"blood": -2}]))
    assert fight.dice(roll(4, 5)).rehearse("Ann", "gift", "Bob")["Bob"].blood == 9
    assert fight.dice(roll(5, 5)).rehearse("Ann", "gift", "Bob")["Bob"].blood == 6


@pytest.mark.parametrize(("faces", "levels"), [([2, 2, 2], 0), ([1, 2, 2], 1)])
def test_a_botch_is_a_loss_by_one(duel, faces, levels):
    fight = duel(GIFTED, **gift("action", **GLARE, loss=[A_WOUND[0] | {"to": "self"}]))
    assert fight.dice(faces).rehearse("Ann", "gift", "Bob")["Ann"].lethal == levels


@pytest.mark.parametrize(
    ("given", "difficulty"),
    [({}, 6), ({"difficulty": 8}, 8), ({"at": ["wits", "courage"]}, 8), ({"at": ["willpower_left"]}, 4)],
)
def test_the_difficulty_is_6_or_given_or_the_targets_ratings(duel, given, difficulty):
    fight = duel(GIFTED, {"willpower_left": 4}, **gift("action", roll={"pool": [2]} | given, win=A_WOUND))
    assert rolled(fight.dice(miss(2)).rehearse("Ann", "gift", "Bob"), "power") == (2, difficulty)


def test_a_roll_has_only_one_difficulty(duel):
    with pytest.raises(fracas.FracasError, match="remove 'difficulty'"):
        duel(**gift("action", roll={"pool": [2], "at": ["wits"], "difficulty": 7}, win=A_WOUND))


def test_wounds_touch_a_powers_roll_unless_it_is_of_willpower(duel):
    entry = gift("action", roll={"pool": ["wits"], "against": ["willpower"]}, win=A_WOUND)
    fight = duel(GIFTED | {"lethal": 4}, {"lethal": 4}, **entry).dice(miss(3), miss(5))
    assert rolled(fight.rehearse("Ann", "gift", "Bob"), "resistance") == (5, 6)


def test_one_roll_serves_all_the_targets_and_is_paid_for_once(duel):
    fight = duel(GIFTED, cal={}, **gift("action", **GLARE, targets=2, cost=1)).dice(roll(1, 3))
    fight.rehearse("Ann", "gift", "Bob", "Cal", willpower=True)
    assert (fight["Bob"].lethal, fight["Cal"].lethal, fight["Ann"].blood) == (2, 2, 9)


def test_where_the_target_sets_the_difficulty_each_is_rolled_for_and_willpower_helps_against_the_first(duel):
    rated = GLARE | {"roll": {"pool": GLARE["roll"]["pool"], "at": ["willpower"]}}
    fight = duel(GIFTED, cal={}, **gift("action", **rated, targets=2)).dice(roll(1, 3), roll(1, 3))
    fight.rehearse("Ann", "gift", "Bob", "Cal", willpower=True)
    assert (fight["Bob"].lethal, fight["Cal"].lethal) == (2, 1)


def test_someone_held_is_touched_with_no_roll(duel):
    fight = duel(GIFTED, **gift("action", **GLARE, range="touch")).dice(roll(1, 3), roll(2, 3))
    assert fight.rehearse("Ann", "hold", "Bob").rehearse("Ann", "gift", "Bob")["Bob"].lethal == 2


def test_a_touch_reaches_only_as_far_as_a_walk(duel):
    fight = play(duel(GIFTED, {"distance": 9}, **gift("action", **GLARE, range="touch")))
    assert "gift" not in offered(fight, "Ann")


def test_a_rolled_power_never_takes_a_celerity_action(duel):
    fight = duel(GIFTED | {"celerity": 1, "protean": 2}, **gift("action", **GLARE))
    play(fight.says("Ann", "celerity", "extra_actions", item="1"))
    assert offered(fight, "Ann", "extra_action") & {"gift", "grow_claws"} == {"grow_claws"}


def test_frenzy_rules_out_a_social_or_mental_roll(duel):
    fight = duel(GIFTED | {"protean": 2}, **gift("action", **GLARE))
    play(fight.edit("set", who="Ann", values={"frenzy": "frenzy"}))
    assert offered(fight, "Ann") & {"gift", "grow_claws"} == {"grow_claws"}


def test_someone_held_can_use_only_a_power_that_works_by_sight(duel):
    fight = duel(GIFTED | {"protean": 2}, **gift("action", **GLARE)).dice(roll(1, 3))
    assert offered(play(fight.rehearse("Bob", "hold", "Ann")), "Ann") == {"break_free", "gift", "wait"}


def test_blood_beyond_a_turns_limit_comes_out_of_the_next_turns(duel):
    fight = does(duel(GIFTED, **gift("free", A_DIE, cost=3)), "wait", gift=True)
    assert (fight["Ann"].blood, in_force(fight, "Ann")) == (7, ["Gift"])
    assert [fight["Ann"].blood_to_spend()] + [play(fight)["Ann"].blood_to_spend() for _ in range(2)] == [
        0,
        0,
        1,
    ]


def test_a_powers_blood_counts_toward_the_limit(duel):
    with pytest.raises(Refused, match="too_much_blood"):
        does(duel(GIFTED, **gift("free", A_DIE, cost=1)), "wait", gift=True, raise_strength=1)


def test_a_power_whose_blood_has_gone_elsewhere_is_chosen_again(duel):
    fight = does(duel({"protean": 2}), "grow_claws", raise_strength=1)
    assert (len(questions(fight, "Ann", "declare_again")), in_force(fight, "Ann")) == (1, [])


def test_willpower_for_a_power_is_outside_the_one_a_turn(duel):
    fight = duel(GIFTED, **gift("action", **GLARE, cost={"willpower": 2})).dice(miss(3))
    assert fight.rehearse("Ann", "gift", "Bob", willpower=True)["Ann"].willpower_left == 2


def test_the_last_willpower_cannot_be_spent_twice(duel):
    fight = duel(GIFTED | {"willpower_left": 1}, **gift("attack", A_DIE, cost={"willpower": 1}))
    with pytest.raises(Refused, match="too_much_willpower"):
        does(fight, "strike", "Bob", gift=True, willpower=True)


def test_a_free_power_can_be_started_at_any_moment(duel):
    fight = duel(GIFTED, **gift("free", A_DIE, cost=1)).call("Ann", "activate", item="gift")
    assert rolled(fight.dice(miss(4)).rehearse("Ann", "strike", "Bob")) == (4, 6)


def test_an_attack_power_is_for_one_attack_and_is_paid_for_on_a_miss(duel):
    fight = does(duel(GIFTED, **gift("attack", A_DIE, cost=1)), "strike", "Bob", gift=True, rolls=[miss(4)])
    assert does(fight, "strike", "Bob", rolls=[miss(3)])["Ann"].blood == 9


def test_an_attack_power_is_paid_for_once_in_a_split(duel):
    fight = duel(GIFTED, **gift("attack", A_DIE, cost=1)).says("Ann", "split", "2")
    fight.says("Ann", "declare_more", "strike", "Bob", gift=True)
    assert does(fight, "strike", "Bob", gift=True, split=2, rolls=[miss(2), miss(2)])["Ann"].blood == 9


def test_a_reaction_can_stop_an_attack_before_a_round_is_fired(duel):
    entry = gift("reaction", {"forbids": ["being_targeted"]}, trigger="attacked", cost=1)
    fight = duel({"weapons": [GUN]}, GIFTED, **entry).says("Bob", "gift", "yes")
    fight.rehearse("Ann", "shoot", "Bob", item="gun")
    assert (fight["Ann"].loaded, fight["Bob"].blood, len(fight.told("attack_stopped"))) == ([30], 9, 1)


def test_a_weapon_has_its_own_pool_and_its_damage_is_the_margin_of_its_effect(duel, rules):
    leech = {
        "name": "leech",
        "damage": 2,
        "pool": ["wits", "melee"],
        "on_hit": [{"blood": {"of": "margin", "times": -1}}],
    }
    fight = duel({"weapons": [leech]}).dice(roll(1, 6), *[roll(3, 4)] * (rules == "v20"), roll(1, 2))
    bob = fight.rehearse("Ann", "strike", "Bob", item="leech")["Bob"]
    assert (bob.lethal, bob.blood) == (2, 8)


def test_a_weapon_of_fire_passes_armour_and_calls_for_courage(duel, rules):
    fight = duel({"weapons": [{"name": "torch", "damage": 0, "harm": "fire"}]}, {"armor": 3})
    fight.dice(roll(1, 3), *[roll(1, 2)] * (rules == "v20"), miss(3)).rehearse(
        "Ann", "strike", "Bob", item="torch"
    )
    assert (fight["Bob"].aggravated, fight["Bob"].frenzy) == (1, "rotschreck")


def test_a_power_gives_a_weapon_of_the_body_only_while_it_lasts(duel, rules):
    spikes = {"name": "spikes", "type": "unarmed", "damage": 1}
    fight = does(duel(GIFTED | {"brawl": 2}, **gift("free", weapon=spikes)), "wait", gift=True)
    assert "spikes" not in [offer.item for offer in questions(fight, "Ann")[-1].offers]
    does(fight, "strike", "Bob", item="spikes", rolls=[roll(1, 4), *[roll(3, 3)] * (rules == "v20"), miss(2)])
    assert fight["Bob"].lethal == 3


def test_a_powers_damage_is_soaked_without_armour(duel):
    fight = used(duel, {"damage": 3}, bob={"armor": 3, "fortitude": 1}, rolls=[roll(1, 3)])
    assert (fight["Bob"].lethal, rolled(fight, "soak")) == (2, (3, 6))


def test_bashing_is_halved_in_v20_and_is_ordinary_damage_in_classic(duel, rules):
    bob = used(duel, {"damage": 4, "harm": "bashing", "ignores": ["soak"]})["Bob"]
    assert (bob.bashing, bob.lethal) == ((2, 0) if rules == "v20" else (0, 4))


@pytest.mark.parametrize(("kind", "levels"), [("vampire", 2), ("mortal", 0)])
def test_a_powers_sunlight_harms_only_vampires(duel, kind, levels):
    fight = used(
        duel, {"damage": 2, "harm": "sunlight"}, bob={"kind": kind}, rolls=[roll(3, 3)] * bool(levels)
    )
    assert fight["Bob"].aggravated == levels


@pytest.mark.parametrize(("given", "left"), [({}, (0, 2)), ({"harm": "aggravated"}, (1, 0))])
def test_healing_leaves_aggravated_levels_unless_it_names_them(duel, given, left):
    bob = used(duel, {"heal": 3} | given, bob={"lethal": 1, "aggravated": 2})["Bob"]
    assert (bob.lethal, bob.aggravated) == left


def test_blood_and_willpower_stay_within_their_bounds(duel):
    changes = [{"blood": -20}, {"willpower": -9}, {"blood": 5, "to": "self"}, {"willpower": 5, "to": "self"}]
    fight = used(duel, *changes, ann={"blood": 8, "willpower_left": 3})
    assert [(fight[who].blood, fight[who].willpower_left) for who in ("Ann", "Bob")] == [(10, 5), (0, 0)]


def test_a_mortal_dies_of_losing_ten_blood(duel):
    assert used(duel, {"blood": -10}, bob={"kind": "mortal"})["Bob"].fate == "dead"


@pytest.mark.parametrize(("yards", "distance"), [(20, 25), (-20, 1)])
def test_a_power_moves_its_target_along_the_line(duel, yards, distance):
    bob = used(duel, {"move": yards}, bob={"distance": 5})["Bob"]
    assert (bob.distance, bob.running) == (distance, False)


def test_with_no_distances_a_push_only_ends_close_combat_and_a_hold(duel):
    fight = (
        duel(GIFTED, **gift("action", outcomes=[{"move": 5}])).dice(roll(1, 3)).rehearse("Bob", "hold", "Ann")
    )
    bob = fight.rehearse("Ann", "gift", "Bob")["Bob"]
    assert (bob.holding, bob.close_to, bob.distance) == (None, None, 0)


def test_a_power_provokes_the_beast(duel):
    assert used(duel, {"frenzy": "taunts"}, rolls=[miss(3)])["Bob"].frenzy == "frenzy"


def test_torpor_from_a_power_outlasts_an_unrelated_edit(duel):
    assert used(duel, {"fate": "torpor"}).edit("set", who="Bob", values={"blood": 3})["Bob"].fate == "torpor"


def test_a_power_that_fires_on_a_hit_needs_damage(duel):
    fight = duel(GIFTED, **gift(trigger="hit", outcomes=[{"blood": -1}]))
    assert fight.dice(roll(1, 3), *soaked(fight)).rehearse("Ann", "strike", "Bob")["Bob"].blood == 10


def test_a_contest_is_between_any_two_pools(duel):
    fight = duel({"dominate": 3}).dice(roll(1, 5), roll(3, 5))
    fight.call("Ann", "contest", "Bob", pool="dominate", plus="charisma", against="willpower")
    assert [(each["who"], each["amount"]) for each in fight.told("contest_won")] == [("Bob", 2)]
    assert [part["source"] for part in rolls(fight, "test")[0]["parts"]] == ["charisma", "dominate"]


def test_tactics_use_a_power_that_beats_a_punch(duel):
    fight = duel(GIFTED | {"charisma": 5, "kind": "mortal"}, **gift("action", **GLARE))
    assert advice(play(fight)) == ("gift", "Bob")


def test_tactics_keep_a_power_that_they_cannot_spare_the_blood_for(duel):
    fight = duel(GIFTED | {"charisma": 5, "blood": 4}, **gift("action", **GLARE, cost=1))
    assert advice(play(fight))[0] != "gift"
