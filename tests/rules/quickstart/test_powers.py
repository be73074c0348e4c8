"""Users' own powers, and each word that an entry may use."""

import pytest
from icepool import d6

import fracas
from tests.rules.quickstart.cast import (
    RULES,
    advice,
    ann,
    bob,
    cal,
    grabbed,
    lost,
    mortal,
    offered,
    order,
    roll,
)

GAZE = {"use": "action", "cost": 1, "roll": {"pool": ["social"], "against": ["psychic"]}}


def gift(**entry):
    return [{"name": "Gift", **entry}]


def always(*modifiers):
    return gift(use="always", modifiers=list(modifiers))


def doing(*outcomes, **entry):
    return gift(use="action", outcomes=list(outcomes), **entry)


def gifted(person=ann, **sheet):
    return person(powers=["Gift"], **sheet)


def parts(event):
    return [(part["source"], part["amount"]) for part in event["parts"]]


def strike(fight, *rolls, **given):
    return fight.dice(*rolls).rehearse("Ann", "strike", "Bob", **given)


def by_hand(sheet, powers=()):
    return fracas.check({"rules": RULES, "powers": list(powers), "combatants": [sheet]})["by_hand"].get(
        "Ann", []
    )


@pytest.mark.parametrize(
    ("item", "bonus"), [("", [("stone_fists", 2)]), ("knife", [("knife", 1)]), ("fangs", [])]
)
def test_a_users_power_comes_with_the_dots_and_touches_only_what_it_names(scripted, item, bonus):
    fists = {"name": "Stone Fists", "discipline": "potence", "level": 1, "use": "always"}
    fists["modifiers"] = [{"damage": 2, "when": ["unarmed"]}]
    fight = scripted(RULES, ann(potence="basic", weapons=["knife"]), mortal(), powers=[fists])
    strike(fight, roll(1, 3), roll(0, 2), item=item)
    assert parts(fight.told("hurt")[0]) == [("physical", 3), ("potence", 1), *bonus]


def test_a_built_in_power_can_be_changed(scripted):
    fight = scripted(RULES, ann(protean="basic"), bob(), powers=[{"name": "Claws", "cost": 3}])
    assert fight.call("Ann", "boost", claws=True)["Ann"].blood == 7


@pytest.mark.parametrize(("successes", "resisted", "damage"), [(2, 1, 1), (1, 1, 0), (3, 0, 5), (0, 2, 0)])
def test_the_higher_roll_wins_and_a_lead_of_three_is_critical(scripted, successes, resisted, damage):
    powers = gift(**GAZE, win=[{"damage": "margin"}], critical=[{"damage": 2}])
    fight = scripted(RULES, gifted(social=3), mortal(), powers=powers)
    fight.says("Ann", "act", "gift", "Bob").dice(roll(successes, 3), roll(resisted, 2)).turn()
    assert (lost(fight["Bob"]), fight["Ann"].blood) == (damage, 9)


def test_against_a_difficulty_the_margin_is_the_successes_and_a_discipline_gives_a_die_a_level(scripted):
    powers = gift(
        use="action", roll={"pool": ["mental", "protean"], "difficulty": 6}, win=[{"damage": "margin"}]
    )
    fight = scripted(RULES, gifted(protean="advanced"), mortal(), powers=powers)
    assert lost(fight.dice([6, 6, 5, 5, 4]).rehearse("Ann", "gift", "Bob")["Bob"]) == 2


def test_a_power_has_exact_odds():
    powers = gift(**GAZE, win=[{"condition": "flees"}])
    encounter = {"rules": RULES, "powers": powers, "combatants": [gifted(social=4), bob(psychic=3)]}
    odds = fracas.attack_odds(encounter, "Ann", "gift", "Bob")
    expected = float((4 @ (d6 >= 4) > 3 @ (d6 >= 4)).probability(True))
    assert odds["works"] == odds["conditions"]["Bob"]["flees"] == pytest.approx(expected)


def test_the_second_target_of_a_power_limited_by_its_margin_needs_two_successes():
    powers = gift(
        use="action", targets=3, most_affected="margin", roll={"pool": [3]}, win=[{"condition": "helpless"}]
    )
    encounter = {"rules": RULES, "powers": powers, "combatants": [gifted(), bob(count=3)]}
    crowd = ["Bob 1", "Bob 2", "Bob 3"]
    odds = fracas.attack_odds(encounter, "Ann", "gift", crowd)["conditions"]
    assert [odds[name]["helpless"] for name in crowd] == pytest.approx([7 / 8, 4 / 8, 1 / 8])


def test_odds_can_assume_the_lasting_powers_of_either_side():
    powers = gift(use="free", modifiers=[{"dice": 2}])
    encounter = {"rules": RULES, "powers": powers, "combatants": [gifted(), gifted(mortal)]}
    for flag, attack, defence in (("powers", 5, 2), ("target_powers", 3, 4)):
        odds = fracas.attack_odds(encounter, "Ann", "strike", "Bob", **{flag: ["gift"]})
        hits = (attack @ (d6 >= 4) >= defence @ (d6 >= 4)).probability(True)
        assert odds["damage"]["Bob"][3] == pytest.approx(float(hits))


@pytest.mark.parametrize(
    ("modifier", "faces", "damage"),
    [
        ({"dice": 1, "when": ["attack"]}, [4, 1, 1, 1], 3),
        ({"dice": -9}, [4], 3),
        ({"successes": 1}, [1, 1, 1], 3),
        ({"difficulty": -1}, [3, 1, 1], 3),
        ({"difficulty": -5}, [1, 1, 1], 0),
        ({"difficulty": 5}, [6, 1, 1], 3),
        ({"difficulty": 5}, [5, 5, 5], 0),
        ({"trait": ["physical"], "by": 2}, [4, 1, 1, 1, 1], 5),
    ],
)
def test_modifiers_change_an_attack_within_the_bounds_of_the_dice(scripted, modifier, faces, damage):
    fight = scripted(RULES, gifted(), mortal(), powers=always(modifier))
    assert lost(strike(fight, faces, roll(1, 2))["Bob"]) == damage


@pytest.mark.parametrize(
    ("modifier", "rolls", "damage"),
    [
        ({"attackers_dice": -1}, [[4, 1], [4, 1]], 3),
        ({"attackers_difficulty": 1}, [[4, 4, 4], [4, 1]], 0),
        ({"dice": 1, "when": ["defence", "close"]}, [[4, 1, 1], [4, 4, 1]], 0),
        ({"damage_taken": -2}, [[4, 1, 1], [1, 1]], 1),
        ({"immune": True, "when": ["unarmed"]}, [[4, 1, 1], [1, 1]], 0),
        ({"grants": ["soak"]}, [[4, 1, 1], [1, 1], [5, 1]], 2),
    ],
)
def test_modifiers_protect_their_bearer(scripted, modifier, rolls, damage):
    fight = scripted(RULES, ann(), gifted(mortal), powers=always(modifier))
    assert lost(strike(fight, *rolls)["Bob"]) == damage


@pytest.mark.parametrize(("modifier", "soak"), [({"difficulty": -1}, [4, 1]), ({"successes": 1}, [1, 1])])
def test_a_modifier_that_names_the_soak_changes_it(scripted, modifier, soak):
    fight = scripted(RULES, ann(), gifted(bob), powers=always(modifier | {"when": ["soak"]}))
    assert lost(strike(fight, roll(1, 3), roll(0, 2), soak)["Bob"]) == 2


@pytest.mark.parametrize(
    ("modifier", "wounds"), [({"harm": "aggravated"}, (0, 3)), ({"ignores": ["soak"]}, (3, 0))]
)
def test_a_power_can_deny_the_soak(scripted, modifier, wounds):
    fight = strike(scripted(RULES, gifted(), bob(), powers=always(modifier)), roll(1, 3), roll(0, 2))
    assert (fight["Bob"].wounds, fight["Bob"].aggravated) == wounds


def test_softened_levels_are_ordinary_and_bring_torpor_in_place_of_final_death(scripted):
    fight = scripted(RULES, ann(), gifted(bob, wounds=3), powers=always({"softens": 4}))
    fight.call("Bob", "damage", levels=4, aggravated=True)
    assert (fight["Bob"].wounds, fight["Bob"].fate) == (7, "torpor")


def test_a_power_can_ignore_pain(scripted):
    fight = scripted(RULES, gifted(wounds=6), mortal(), powers=always({"ignores": ["pain"]}))
    assert lost(strike(fight, roll(1, 3), roll(0, 2))["Bob"]) == 3


def test_a_trait_from_a_power_counts_in_initiative_and_holds(scripted):
    fight = scripted(RULES, gifted(), bob(4), powers=always({"trait": ["physical"], "by": 2}))
    fight.says("Ann", "act", "grab", "Bob").dice(roll(1, 5), roll(0, 4)).turn()
    assert order(fight) == ["Ann", "Bob"]
    assert fight["Bob"].holder is fight["Ann"]


def test_nothing_adds_to_the_bite_of_a_hold(scripted):
    fight = grabbed(scripted(RULES, gifted(potence="basic"), mortal(), powers=always({"damage": 2})))
    assert lost(fight.says("Ann", "act", "bite", "Bob").turn()["Bob"]) == 1


def test_a_mortal_with_such_a_power_and_dots_of_celerity_is_advised_no_celerity(scripted):
    mortal = gifted(bob) | {"kind": "mortal", "disciplines": {"celerity": "basic"}}
    fight = scripted(RULES, ann(), mortal, powers=gift(use="free", lasts="turn", modifiers=[{"order": 2}]))
    assert advice(fight.turn(), "Bob", "speed")[0] == "no_celerity"


def test_a_free_power_that_changes_the_order_is_bought_as_the_turn_begins(scripted):
    powers = gift(use="free", cost=2, lasts="turn", modifiers=[{"order": 2}])
    fight = scripted(RULES, ann(powers=["Hunter's Instinct"]), gifted(bob), powers=powers)
    fight.says("Ann", "speed", "no_celerity", hunters_instinct=True)
    fight.says("Bob", "speed", "no_celerity", gift=True).turn()
    assert (order(fight), fight["Bob"].blood) == (["Bob", "Ann"], 8)
    assert order(fight.turn()) == ["Ann", "Bob"]


def test_a_power_that_goes_with_an_attack_is_paid_for_even_on_a_miss(scripted):
    fight = scripted(RULES, gifted(), bob(), powers=gift(use="attack", cost=2, modifiers=[{"dice": 1}]))
    assert strike(fight, roll(0, 4), roll(1, 2), gift=True)["Ann"].blood == 8


def test_a_reaction_that_pushes_the_attacker_away_stops_a_strike(scripted):
    powers = gift(use="reaction", trigger="attacked", cost=1, outcomes=[{"move": 1}])
    fight = strike(scripted(RULES, ann(), gifted(bob), powers=powers).says("Bob", "gift", "yes"))
    assert (fight["Ann"].range, fight["Bob"].blood, len(fight.told("attack_stopped"))) == (
        "point_blank",
        9,
        1,
    )


def test_an_action_is_lost_if_raising_physical_took_its_blood(scripted):
    fight = scripted(RULES, gifted(blood=2), mortal(), powers=doing({"damage": 1}, cost=2))
    fight.says("Ann", "act", "gift", "Bob", raise_physical=1).turn()
    assert (lost(fight["Bob"]), fight["Ann"].blood, len(fight.told("action_lost"))) == (0, 1, 1)


@pytest.mark.parametrize(
    ("outcome", "rolls", "wounds"),
    [
        ({}, [[5, 1]], (2, 0)),
        ({"ignores": ["soak"]}, [], (4, 0)),
        ({"harm": "aggravated"}, [], (0, 4)),
    ],
)
def test_a_powers_damage_is_soaked_as_any_other_and_gets_no_potence(scripted, outcome, rolls, wounds):
    fight = scripted(RULES, gifted(potence="basic"), bob(), powers=doing({"damage": 4} | outcome))
    fight.dice(*rolls).rehearse("Ann", "gift", "Bob")
    assert (fight["Bob"].wounds, fight["Bob"].aggravated) == wounds


@pytest.mark.parametrize("harm", ["fire", "sunlight"])
def test_fire_and_sunlight_are_aggravated_and_call_for_the_roll_against_flight(scripted, harm):
    fight = scripted(RULES, gifted(), bob(), powers=doing({"damage": 1, "harm": harm}))
    fight.dice(roll(0, 2)).rehearse("Ann", "gift", "Bob")
    assert (fight["Bob"].aggravated, fight["Bob"].frenzy) == (1, "flight")


def test_sunlight_from_a_power_does_not_harm_a_mortal(scripted):
    fight = scripted(RULES, gifted(), mortal(), powers=doing({"damage": 1, "harm": "sunlight"}))
    assert lost(fight.rehearse("Ann", "gift", "Bob")["Bob"]) == 0


@pytest.mark.parametrize(("outcome", "left"), [({}, (0, 2)), ({"harm": "aggravated"}, (1, 0))])
def test_healing_clears_ordinary_wounds_unless_it_names_aggravated_ones(scripted, outcome, left):
    powers = doing({"heal": "wounds"} | outcome, targets="self")
    fight = (
        scripted(RULES, gifted(wounds=1, aggravated=2), bob(), powers=powers)
        .says("Ann", "act", "gift")
        .turn()
    )
    assert (fight["Ann"].wounds, fight["Ann"].aggravated) == left


def test_blood_is_taken_and_gained_within_the_track(scripted):
    powers = doing({"blood": -3}, {"blood": "blood", "to": "self"})
    fight = scripted(RULES, gifted(blood=6), bob(blood=2), powers=powers).rehearse("Ann", "gift", "Bob")
    assert (fight["Ann"].blood, fight["Bob"].blood, fight["Bob"].fate) == (10, 0, "torpor")


@pytest.mark.parametrize("fate", ["torpor", "swooned"])
def test_a_power_can_put_someone_out_of_the_fight(scripted, fate):
    fight = scripted(RULES, gifted(), bob(), powers=doing({"fate": fate}))
    assert fight.rehearse("Ann", "gift", "Bob")["Bob"].fate == fate


@pytest.mark.parametrize(
    ("own", "before", "move", "after"),
    [
        ("hand_to_hand", "hand_to_hand", 2, "medium"),
        ("hand_to_hand", "medium", 5, "long"),
        ("point_blank", "long", -5, "point_blank"),
        ("long", "long", 1, "medium"),
    ],
)
def test_a_move_is_along_the_line_of_ranges(scripted, own, before, move, after):
    fight = scripted(RULES, gifted(range=own), bob(range=before), powers=doing({"move": move}))
    assert fight.rehearse("Ann", "gift", "Bob")["Bob"].range == after


def test_someone_held_can_use_a_power_and_a_move_breaks_the_hold(scripted):
    fight = scripted(RULES, ann(), gifted(bob), powers=doing({"move": 1})).says("Bob", "act", "gift", "Ann")
    assert grabbed(fight)["Bob"].holder is None
    assert len(fight.told("held")) == 1


def test_a_frenzy_from_a_power_turns_on_its_user_and_bars_powers(scripted):
    fight = scripted(RULES, gifted(), gifted(bob), cal(), powers=doing({"frenzy": "enraged"}))
    fight.says("Ann", "act", "gift", "Bob").dice(roll(0, 2), roll(0, 2), roll(1, 3))
    fight.says("Bob", "act", "strike", "Ann").turn()
    assert fight["Bob"].provoker is fight["Ann"]
    assert offered(fight, "Bob") == {"strike", "grab"}


def test_the_smell_of_blood_from_a_power_tests_only_the_hungry(scripted):
    fight = scripted(RULES, gifted(), bob(), powers=doing({"frenzy": "blood"})).rehearse("Ann", "gift", "Bob")
    assert not fight.told("provoked")


def test_a_touch_needs_the_target_hand_to_hand(scripted):
    fight = scripted(RULES, gifted(), bob(range="medium"), powers=doing({"damage": 1}, range="touch")).turn()
    assert "gift" not in offered(fight, "Ann")


def test_an_extra_action_cannot_be_a_power(scripted):
    fight = scripted(RULES, gifted(celerity="basic"), bob(), powers=doing({"damage": 1}))
    fight.says("Ann", "speed", "celerity", item="basic").turn()
    assert "gift" in offered(fight, "Ann") - offered(fight, "Ann", "extra_action")


def test_a_weapon_names_its_pool_its_harm_and_what_a_hit_does(scripted):
    whip = {"name": "whip", "pool": ["mental", 1], "harm": "aggravated", "on_hit": [{"condition": "down"}]}
    fight = scripted(RULES, ann(2, 4, weapons=[whip]), bob())
    strike(fight, roll(1, 5), roll(0, 2), item="whip")
    assert (fight["Bob"].aggravated, fight["Bob"].imposed()) == (3, ["down"])


def test_a_powers_missile_is_started_by_throwing_it_and_never_runs_out(scripted):
    powers = gift(use="free", cost=1, weapon={"name": "shard", "type": "thrown"})
    fight = scripted(RULES, gifted(), mortal(range="medium"), powers=powers)
    for _ in range(2):
        fight.says("Ann", "act", "throw", "Bob", item="shard").dice(roll(1, 3), roll(0, 2)).turn()
    assert (lost(fight["Bob"]), fight["Ann"].blood) == (4, 9)
    assert advice(fight, "Ann") == ("throw", "Bob")


def test_an_attack_is_lost_if_the_power_that_gives_its_weapon_fails(scripted):
    powers = gift(use="free", roll={"pool": ["psychic"]}, weapon={"name": "spur"})
    fight = scripted(RULES, gifted(), bob(), powers=powers)
    fight.says("Ann", "act", "strike", "Bob", item="spur").dice(roll(0, 2)).turn()
    assert len(fight.told("action_lost")) == 1


@pytest.mark.parametrize(
    ("powers", "kind", "added"),
    [
        (gift(use="action", cost=1, outcomes=[{"fate": "fled"}]), "gift", False),
        (gift(use="free", cost=1, modifiers=[{"damage": 4}]), "strike", True),
        (gift(use="attack", cost=1, modifiers=[{"damage": 4}]), "strike", True),
        (gift(use="attack", cost=10, modifiers=[{"damage": 4}]), "strike", False),
    ],
)
def test_autopilot_uses_a_power_that_helps_if_it_can_spare_the_blood(scripted, powers, kind, added):
    advised = scripted(RULES, gifted(), bob(3), powers=powers).turn().questions[0].advice
    assert (advised.kind, advised.has("gift")) == (kind, added)


def test_advanced_protean_is_by_hand_until_an_entry_is_of_that_level():
    form = gift(discipline="protean", level="advanced", use="free", modifiers=[{"dice": 1}])
    assert by_hand(ann(protean="advanced")) == ["advanced protean"]
    assert by_hand(ann(protean="advanced"), form) == []


def test_a_power_that_a_mortal_cannot_pay_for_is_by_hand():
    assert by_hand(gifted(kind="mortal"), doing({"damage": 1}, cost=1)) == ["Gift"]


def test_a_name_like_a_built_in_one_is_by_hand_but_a_slip_in_a_users_own_is_refused():
    assert by_hand(ann(powers=["Claw"])) == ["Claw"]
    with pytest.raises(fracas.FracasError, match="Did you mean 'gift'"):
        by_hand(ann(powers=["Gifts"]), doing({"damage": 1}))


def test_only_four_disciplines_have_built_in_powers():
    book = fracas.load({"rules": RULES, "combatants": [ann(), bob()]})._setup.powers
    disciplines = {power.discipline for power in book.everything()} - {""}
    assert disciplines == {"celerity", "fortitude", "potence", "protean"}
