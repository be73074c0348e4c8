import pytest

import fracas
from tests.rules.d10.cast import calls, does, miss, offered, play, roll, rolled
from tests.scripted import Refused


@pytest.mark.parametrize(
    ("generation", "blood", "a_turn", "highest"),
    [(15, 10, 1, 5), (13, 10, 1, 5), (12, 11, 1, 5), (11, 12, 1, 5), (10, 13, 1, 5), (9, 14, 2, 5),
     (8, 15, 3, 5), (7, 20, 4, 6), (6, 30, 6, 7), (5, 40, 8, 8), (4, 50, 10, 9)],
)  # fmt: skip
def test_generation_sets_blood_its_flow_and_the_highest_trait(duel, generation, blood, a_turn, highest):
    fight = duel({"generation": generation, "strength": highest, "stamina": highest + 1})
    assert (fight["Ann"].blood, fight["Ann"].blood_to_spend()) == (blood, a_turn)
    boosts = calls(fight, "Ann")["boost"]
    assert boosts["raise_strength"] == ["1"]
    assert "raise_stamina" not in boosts


def test_one_blood_raises_an_attribute_for_the_scene(duel):
    fight = does(duel(), "strike", "Bob", raise_dexterity=1, rolls=[miss(4)])
    assert does(fight, "strike", "Bob", rolls=[miss(4)])["Ann"].blood == 9


def test_no_more_blood_flows_in_a_turn_than_the_generation_allows(duel):
    with pytest.raises(Refused, match="too_much_blood"):
        does(duel(), "wait", raise_strength=1, raise_stamina=1)


@pytest.mark.parametrize(("extras", "healed"), [({}, 3), ({"levels": 1}, 1)])
def test_a_turn_of_healing_mends_a_level_for_each_blood(duel, extras, healed):
    ann = does(duel({"generation": 8, "lethal": 4}), "heal", **extras)["Ann"]
    assert (ann.lethal, ann.blood) == (4 - healed, 15 - healed)


@pytest.mark.parametrize(("faces", "left"), [([8, 2, 2], 0), ([7, 7, 7], 1)])
def test_healing_while_acting_needs_stamina_and_survival_at_8(duel, faces, left):
    fight = does(duel({"lethal": 1, "survival": 1}), "wait", heal_in_haste=1, rolls=[faces])
    assert (fight["Ann"].lethal, fight["Ann"].blood, rolled(fight, "healing")) == (left, 9, (3, 8))


def test_an_incapacitated_vampire_can_heal_and_get_up(duel):
    assert not duel(bob={"lethal": 7}, cal={}).call("Bob", "heal")["Bob"].out


def test_an_aggravated_level_takes_five_blood_once_the_fight_is_over(duel):
    fight = duel({"aggravated": 2})
    assert not {"heal", "heal_aggravated"} & (set(calls(fight, "Ann")) | offered(play(fight), "Ann"))
    ann = fight.edit("end").call("Ann", "heal_aggravated")["Ann"]
    assert (ann.aggravated, ann.blood) == (1, 5)


def test_claws_take_protean_2_one_blood_and_a_turn(duel):
    fight = does(duel({"protean": 2}, {"protean": 1}), "grow_claws")
    assert "claw" not in offered(fight, "Ann")
    assert "grow_claws" not in offered(fight, "Bob")
    assert "claw" in offered(play(fight), "Ann")
    assert fight["Ann"].blood == 9


def test_a_vampire_drinks_three_a_turn_from_the_helpless_until_they_die(duel):
    fight = duel({"blood": 1}, {"kind": "mortal", "lethal": 7}, {})
    assert [does(fight, "feed", "Bob")["Ann"].blood for _ in range(4)] == [4, 7, 10, 10]
    assert fight["Bob"].fate == "dead"


def test_feeding_is_once_a_turn_even_with_celerity(duel):
    fight = duel({"celerity": 1}, {"lethal": 7}, {}).says("Ann", "celerity", "extra_actions", item="1")
    assert "feed" not in offered(does(fight, "feed", "Bob", blood=2), "Ann", "extra_action")
    assert fight["Bob"].blood == 8


def test_a_ghoul_has_two_blood_and_a_mortal_none(duel):
    fight = duel({"kind": "ghoul"}, {"kind": "mortal"})
    assert (fight["Ann"].blood, fight["Ann"].blood_to_spend(), fight["Bob"].blood) == (2, 1, 0)


def test_a_sheet_cannot_hold_more_blood_than_its_generation(duel):
    with pytest.raises(fracas.FracasError, match="allows only 10"):
        duel({"blood": 11})


def test_a_specialty_is_claimed_roll_by_roll(duel, rules):
    fight = duel({"specialties": ["kicks"]}).dice([10, 2, 2], *[[7]] * (rules == "classic"))
    fight.says("Bob", "defend", "dodge").dice(roll(3, 3)).rehearse("Ann", "kick", "Bob", specialty="kicks")
    assert fight.questions[-1].amount == 2
