import pytest

from tests.rules.d10.cast import GIFTED, GUN, does, gift, miss, offered, play, roll, rolled

MORTAL = {"kind": "mortal", "stamina": 1}


@pytest.mark.parametrize(
    ("action", "item", "pool", "damage", "harm"),
    [
        ("strike", "", (3, 6), 3, "bashing"),
        ("kick", "", (3, 7), 4, "bashing"),
        ("claw", "", (3, 6), 4, "aggravated"),
        ("bite", "", (4, 6), 4, "aggravated"),
        ("clinch", "", (4, 6), 3, "bashing"),
        ("strike", "sap", (3, 6), 4, "bashing"),
        ("strike", "club", (3, 6), 5, "bashing"),
        ("strike", "knife", (3, 6), 4, "lethal"),
        ("strike", "stake", (3, 6), 4, "lethal"),
        ("strike", "sword", (3, 6), 5, "lethal"),
        ("strike", "axe", (3, 6), 6, "lethal"),
    ],
)
def test_each_manoeuvre_and_weapon_has_its_pool_damage_and_harm(duel, action, item, pool, damage, harm):
    fight = duel({"strength": 3, "protean": 2, "weapons": [item] if item else []}, MORTAL)
    fight.dice(roll(1, pool[0]), roll(1, damage), *[miss(1)] * (harm == "bashing"))
    fight.rehearse("Ann", action, "Bob", item=item)
    assert (rolled(fight), rolled(fight, "damage"), fight.told("hurt")[0]["harm"]) == (
        pool,
        (damage, 6),
        harm,
    )


@pytest.mark.parametrize(("defence", "dice"), [("dodge", 4), ("block", 5), ("parry", 6)])
def test_a_defence_subtracts_and_each_net_success_after_the_first_is_a_damage_die(duel, defence, dice):
    fight = duel(bob={"athletics": 2, "brawl": 3, "melee": 4, "weapons": ["knife"]}).says(
        "Bob", "defend", defence
    )
    fight.dice(roll(3, 3), roll(1, dice), miss(3)).rehearse("Ann", "strike", "Bob")
    assert rolled(fight, defence) == (dice, 6)


@pytest.mark.parametrize(
    ("item", "bob", "blocks"),
    [
        ("club", {}, True),
        ("sword", {}, False),
        ("sword", {"fortitude": 1}, True),
        ("sword", {"armor": 1}, True),
    ],
)
def test_a_block_stops_a_lethal_attack_only_with_fortitude_or_armour(duel, item, bob, blocks):
    fight = (
        duel({"weapons": [item]}, bob).dice(roll(1, 3), miss(4)).rehearse("Ann", "strike", "Bob", item=item)
    )
    assert ("block" in offered(fight, "Bob", "defend")) == blocks


@pytest.mark.parametrize(("bob", "blocks"), [({}, False), ({"fortitude": 1}, True)])
def test_a_block_stops_claws_only_with_fortitude(duel, bob, blocks):
    fight = duel({"protean": 2}, bob).dice(roll(1, 3), miss(3)).rehearse("Ann", "claw", "Bob")
    assert ("block" in offered(fight, "Bob", "defend")) == blocks


def test_a_shot_can_only_be_dodged(duel):
    fight = duel({"weapons": [GUN]}, {"weapons": ["sword"]}).dice(roll(1, 3), miss(2))
    assert offered(fight.rehearse("Ann", "shoot", "Bob"), "Bob", "defend") == {"none", "dodge"}


def test_after_a_tackle_both_roll_at_7_or_fall_and_the_fallen_can_be_bitten(duel):
    fight = (
        duel({"strength": 3}).dice(roll(1, 4), miss(4), [7, 2, 2], [6, 6, 6]).rehearse("Ann", "tackle", "Bob")
    )
    assert (rolled(fight), fight["Ann"].prone, fight["Bob"].prone) == ((4, 7), False, True)
    assert "bite" in offered(play(fight.says("Bob", "declare", "stand_up")), "Ann")
    assert "strike" not in offered(fight, "Bob")
    assert "bite" not in offered(play(fight), "Ann")


def test_a_tackler_who_fails_at_7_falls_too(duel):
    fight = duel().dice(roll(1, 3), miss(3), [6, 6, 6], [7, 2, 2]).rehearse("Ann", "tackle", "Bob")
    assert (fight["Ann"].prone, fight["Bob"].prone) == (True, False)


@pytest.mark.parametrize(("item", "dice"), [("", 3), ("axe", 5)])
@pytest.mark.parametrize(("face", "falls"), [(7, True), (8, False)])
def test_a_sweep_does_strength_and_the_target_rolls_at_8_or_falls(duel, item, dice, face, falls):
    fight = duel({"melee": 3, "weapons": ["axe"]}).dice(roll(1, dice), miss(2), [face, 2, 2])
    assert (rolled(fight.rehearse("Ann", "sweep", "Bob", item=item)), fight["Bob"].prone) == (
        (dice, 7),
        falls,
    )


@pytest.mark.parametrize(("successes", "drops"), [(2, False), (3, True)])
def test_a_disarm_needs_more_damage_successes_than_strength_and_wounds_nobody(duel, successes, drops):
    fight = duel({"weapons": ["sword"]}, {"weapons": [GUN]}).dice(roll(1, 3), roll(successes, 4))
    assert (rolled(fight.rehearse("Ann", "disarm", "Bob")), fight["Bob"].damage()) == ((3, 7), 0)
    assert offered(play(fight), "Bob") & {"shoot", "pick_up"} == {"pick_up" if drops else "shoot"}


@pytest.mark.parametrize("action", ["strike", "shoot"])
@pytest.mark.parametrize(("angle", "dice"), [("flank", 4), ("rear", 5)])
def test_the_flank_adds_a_die_and_the_rear_two(duel, action, angle, dice):
    duel({"weapons": [GUN]}).dice(miss(dice)).rehearse("Ann", action, "Bob", angle=angle)


def test_a_held_target_adds_two_dice(duel):
    fight = does(duel(cal={"side": "red"}), "hold", "Bob", rolls=[roll(1, 3)])
    fight.dice(miss(5)).rehearse("Cal", "strike", "Bob")


@pytest.mark.parametrize(("opponents", "difficulty"), [(1, 4), (2, 5), (5, 8), (6, 8)])
def test_each_extra_close_opponent_adds_to_the_difficulty_up_to_4(duel, opponents, difficulty):
    """Ann attacks at 4, so that the limit of 10 hides nothing."""
    names = [f"Foe {number}" for number in range(opponents)]
    fight = duel(GIFTED, **gift("always", {"difficulty": -2}))
    fight.edit("add", combatants=[{"name": name, "side": "blue"} for name in names])
    for name in names:
        fight.dice(miss(2)).rehearse(name, "strike", "Ann")
    assert rolled(fight.dice(miss(3)).rehearse("Ann", "strike", "Bob")) == (3, difficulty)


def test_an_opponent_who_has_been_left_behind_does_not_count(duel):
    fight = duel(cal={}).dice(miss(3), miss(3), miss(3))
    fight.rehearse("Bob", "strike", "Ann").rehearse("Cal", "strike", "Ann").edit(
        "set", who="Cal", values={"distance": 20}
    )
    assert rolled(fight.rehearse("Ann", "strike", "Bob")) == (3, 6)


@pytest.mark.parametrize(("rating", "dice"), [(1, 6), (2, 5), (3, 5), (4, 4), (5, 3)])
def test_armour_costs_dice_from_dexterity_pools_only(duel, rating, dice):
    fight = duel({"brawl": 4, "armor": rating}).dice(miss(dice), miss(6))
    fight.rehearse("Ann", "strike", "Bob").rehearse("Ann", "hold", "Bob")
