import pytest

from tests.rules.d10.cast import (
    in_force,
    miss,
    offered,
    questions,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    BLADE,
    FRIEND,
    acts,
    can_defend,
    checked,
    damage,
    extras,
    lands,
    menu,
    next_menu,
    spent,
    tries,
    turn,
    turns_lost,
    uses,
    wounded,
)

SHIFTER = {"protean": 5}
MIST = SHIFTER | {"active": ["mist form"]}


def test_eyes_of_the_beast_take_a_turn_and_see_in_the_dark(duel):
    fight = uses(duel(SHIFTER | ARMED, light="dark"), "eyes_of_the_beast")
    assert (rolled(uses(fight, "shoot", "Bob", item="gun", dice=[miss(3)])), spent(fight)) == ((3, 6), (0, 0))


def melded(duel):
    return uses(duel(SHIFTER, {}, FRIEND).says("Ann", "ruling", "yes"), "earth_meld")


def test_earth_meld_takes_its_user_out_of_the_fight_until_they_rise(duel):
    fight = melded(duel)
    assert (list(next_menu(fight, "Ann")), spent(fight)) == (["wait"], (1, 0))
    assert wounded(fight, "Ann", 3, "aggravated")["Ann"].damage() == 0
    assert "strike" in next_menu(fight.call("Ann", "end_power", item="melded"), "Ann")


def test_earth_meld_needs_bare_soil(duel):
    assert in_force(uses(duel(SHIFTER).says("Ann", "ruling", "no"), "earth_meld"), "Ann") == []


def test_the_spot_is_found_at_8(duel):
    fight = acts(melded(duel), "Bob", "strike", "Ann", dice=[miss(5)])
    assert (rolled(fight, "resistance"), in_force(fight, "Ann")) == ((5, 8), ["Melded"])


def test_attacking_the_spot_throws_the_user_out_at_2_less_initiative_for_a_turn(duel):
    fight = duel({}, SHIFTER).says("Bob", "ruling", "yes")
    turn(turn(uses(acts(fight, "Bob", "earth_meld"), "strike", "Bob", dice=[roll(1, 5)])))
    totals = [
        sum(part["amount"] for part in each["parts"])
        for each in rolls(fight, "initiative")
        if each["who"] == "Bob"
    ]
    assert [total - totals[0] for total in totals] == [0, 0, -2, 0]


@pytest.mark.parametrize(
    ("power", "name"), [("shape_of_the_beast", "Shape of the Beast"), ("mist_form", "Mist Form")]
)
@pytest.mark.parametrize(("blood", "turns"), [(1, 3), (2, 2), (3, 1)])
def test_a_change_takes_three_turns_less_one_for_each_further_blood(duel, power, name, blood, turns):
    fight = uses(duel(SHIFTER | {"generation": 8}), power, spend=blood)
    assert (1 + turns_lost(fight, "Ann"), in_force(fight, "Ann"), spent(fight)) == (turns, [name], (blood, 0))


@pytest.mark.parametrize("power", ["shape_of_the_beast", "mist_form"])
def test_no_blood_makes_a_change_quicker_than_a_turn(duel, power):
    assert extras(turn(duel(SHIFTER | {"generation": 7})), "Ann", power)["spend"] == ["1", "2", "3"]


def test_a_wolf_does_strength_and_one_aggravated(duel):
    fight = duel(SHIFTER | {"active": ["shape of the beast"]})
    assert uses(fight, "claw", "Bob", dice=lands(fight, 3))["Bob"].aggravated == 3


def test_a_wolf_runs_twice_as_fast_and_perceives_2_more_easily(duel):
    fight = uses(duel(SHIFTER | {"active": ["shape of the beast"]}, {"distance": 100}), "run", "Bob")
    assert (fight["Ann"].distance, checked(fight, "Ann", "perception", "alertness", 5)) == (52, 4)


@pytest.mark.parametrize("shape", ["shape of the beast", "shape of the beast (bat)"])
def test_a_beast_has_no_weapons_and_none_of_four_disciplines(duel, shape):
    dots = {"necromancy": 5, "serpentis": 2, "thaumaturgy": 4, "vicissitude": 5, "dominate": 1}
    fight = duel(SHIFTER | BLADE | dots | {"active": [shape]})
    can_defend(fight, "Ann", "Bob")
    assert "parry" not in offered(fight, "Ann", "defend")
    assert {"theft_of_vitae", "the_eyes_of_the_serpent", "bloodform", "command"} & set(
        next_menu(fight, "Ann")
    ) == {"command"}
    assert not [offer for offer in questions(fight, "Ann")[-1].offers if offer.item == "blade"]


def test_a_bat_has_strength_1_is_2_harder_to_hit_and_flies_off(duel):
    fight = uses(duel(SHIFTER | {"generation": 8, "strength": 4}), "shape_of_the_beast_bat", spend=3)
    assert rolled(tries(fight, "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 8)
    assert rolled(tries(fight, "Ann", "hold", "Bob", dice=[miss(2)])) == (2, 6)
    assert uses(fight, "flee")["Ann"].fate == "fled"


def test_mist_neither_makes_nor_takes_physical_attacks(duel):
    fight = turn(duel(MIST, ARMED))
    assert not {"strike", "shoot", "clinch"} & {*menu(fight, "Ann"), *menu(fight, "Bob")}


def test_magic_works_on_mist_but_a_hurled_thing_does_not(duel):
    fight = duel(MIST, {"chimerstry": 5, "paths": {"movement_of_the_mind": 4}})
    assert (
        acts(fight, "Bob", "hurl", "Ann", dice=[roll(1, 5), *damage(fight, 4), miss(2)])["Ann"].damage() == 0
    )
    assert acts(fight, "Bob", "horrid_reality", "Ann", dice=[roll(2, 2)])["Ann"].lethal == 2


@pytest.mark.parametrize("harm", ["fire", "sunlight"])
def test_fire_and_sun_do_mist_one_less(duel, harm):
    assert wounded(duel(MIST), "Ann", 3, harm, roll(1, 3))["Ann"].aggravated == 2


def test_mist_has_no_power_that_needs_eyes_or_a_body(duel):
    found = next_menu(duel(MIST | {"dominate": 1, "thaumaturgy": 5, "quietus": 5, "presence": 2}), "Ann")
    assert not {"command", "cauldron_of_blood", "taste_of_death", "dread_gaze", "grow_claws"} & set(found)
    assert "theft_of_vitae" in found


def test_one_changed_shape_ends_another(duel):
    fight = uses(duel(MIST | {"generation": 8}), "shape_of_the_beast", spend=3)
    assert in_force(fight, "Ann") == ["Shape of the Beast"]


@pytest.mark.parametrize(("active", "has_tongue"), [([], True), (["shape of the beast"], False)])
def test_a_beast_has_no_tongue_of_the_asp(duel, active, has_tongue):
    fight = turn(duel(SHIFTER | {"serpentis": 2, "active": active}))
    items = [offer.item for offer in questions(fight, "Ann")[-1].offers if offer.is_open()]
    assert ("tongue" in items) == has_tongue


def test_a_power_by_touch_reaches_mist(duel):
    fight = tries(
        duel(MIST, {"thaumaturgy": 5}), "Bob", "cauldron_of_blood", "Ann", dice=[roll(1, 3), roll(2, 5)]
    )
    assert fight["Ann"].aggravated == 2
