"""What a power changes while it lasts."""

import pytest

import fracas
from tests.rules.d10.cast import (
    GIFTED,
    GUN,
    gift,
    hurt,
    miss,
    offered,
    play,
    questions,
    roll,
    rolled,
    rolls,
)

STONE_FISTS = {
    "name": "Stone Fists",
    "discipline": "potence",
    "level": 1,
    "use": "always",
    "modifiers": [{"damage": 2, "when": ["unarmed"]}],
}
MORTAL = {"kind": "mortal"}


def punch(fight, levels=2, soak=2):
    """Ann hits by one for this much damage, of which Bob soaks none with so many dice."""
    damage = [roll(levels, levels)] * (fight.ruleset.name == "v20")
    return fight.dice(roll(1, 3), *damage, *[miss(soak)] * bool(soak)).rehearse("Ann", "strike", "Bob")["Bob"]


def test_damage_is_dice_in_v20_and_levels_in_classic_and_shows_its_source(duel, rules):
    fight = duel({"potence": 1}, MORTAL, powers=[STONE_FISTS])
    assert punch(fight, 5).damage() == 5
    event = rolls(fight, "damage")[0] if rules == "v20" else fight.told("hurt")[0]
    assert {"source": "stone_fists", "amount": 2, "base": False} in event["parts"]


@pytest.mark.parametrize(
    ("ann", "bob", "modifier", "attack"),
    [
        (GIFTED, {}, {"dice": 2, "when": ["unarmed"]}, (5, 6)),
        (GIFTED, {}, {"dice": 2, "when": ["melee"]}, (3, 6)),
        (GIFTED, {}, {"dice": "generation", "using": ["brawl"]}, (16, 6)),
        (GIFTED, {}, {"difficulty": -1}, (3, 5)),
        (GIFTED, {}, {"trait": ["dexterity", "brawl"], "by": 1}, (5, 6)),
        (GIFTED | {"lethal": 4}, {}, {"ignores": ["wounds"]}, (3, 6)),
        (GIFTED | {"lethal": 1, "blood": 2}, {}, {"dice": "wounds"}, (4, 6)),
        (GIFTED | {"blood": 2}, {}, {"dice": "blood"}, (5, 6)),
        ({}, GIFTED, {"attackers_dice": -1}, (2, 6)),
        ({}, GIFTED, {"attackers_difficulty": 2}, (3, 8)),
    ],
)
def test_a_modifier_changes_the_roll_to_hit(duel, ann, bob, modifier, attack):
    fight = duel(ann, bob, **gift("always", modifier)).dice(miss(attack[0]))
    assert rolled(fight.rehearse("Ann", "strike", "Bob")) == attack


def test_successes_are_automatic_and_a_defence_has_the_manner_of_the_attack(duel):
    fight = duel({}, GIFTED, **gift("always", {"successes": 2, "when": ["defence", "unarmed"]}))
    fight.says("Bob", "defend", "dodge").dice(roll(2, 3), miss(3)).rehearse("Ann", "strike", "Bob")
    assert fight.told("missed")


def test_a_raised_trait_counts_in_damage_and_soak(duel):
    fight = duel(GIFTED, GIFTED | MORTAL, **gift("always", {"trait": ["strength", "stamina"], "by": 1}))
    assert punch(fight, 3, soak=3).damage() == 3


def test_plain_dice_touch_neither_damage_nor_soak_nor_initiative(duel):
    fight = duel({}, GIFTED | MORTAL, **gift("always", {"dice": 3}))
    assert punch(play(fight)).damage() == 2


@pytest.mark.parametrize(("harm", "dice"), [("lethal", 5), ("aggravated", 1)])
def test_soak_dice_can_depend_on_the_harm(duel, harm, dice):
    entry = gift("always", {"dice": 2, "when": ["soak"], "unless": ["aggravated"]})
    assert rolled(hurt(duel(GIFTED | {"fortitude": 1}, **entry), "Ann", 1, harm, dice), "soak")[0] == dice


@pytest.mark.parametrize(("harm", "dice"), [("aggravated", 3), ("fire", 1)])
def test_a_power_lets_stamina_soak_aggravated_damage(duel, harm, dice):
    fight = duel(
        GIFTED | MORTAL | {"fortitude": 1},
        **gift("always", {"grants": ["stamina_soak"], "unless": ["energy"]}),
    )
    assert rolled(hurt(fight, "Ann", 1, harm, dice), "soak")[0] == dice


@pytest.mark.parametrize(("modifier", "soak"), [({"pierces": 2}, 3), ({"ignores": ["armor"]}, 2)])
def test_a_power_gets_past_armour(duel, modifier, soak):
    assert punch(duel(GIFTED, MORTAL | {"armor": 3}, **gift("always", modifier)), soak=soak).damage() == 2


def test_a_change_of_harm_comes_before_soak(duel):
    assert punch(duel(GIFTED, **gift("always", {"harm": "aggravated"})), soak=0).aggravated == 2


@pytest.mark.parametrize(("modifier", "levels"), [({"damage_taken": -1}, 1), ({"immune": True}, 0)])
def test_protection_acts_on_what_soak_has_left(duel, modifier, levels):
    assert punch(duel({}, GIFTED | MORTAL, **gift("always", modifier))).damage() == levels


def test_the_order_is_added_to_initiative(duel, rules):
    fight = duel(GIFTED, **gift("always", {"order": 2}))
    fight.dice(*([miss(10), miss(8)] if rules == "classic" else [[1], [1]])).turn()
    assert {"source": "gift", "amount": 2, "base": False} in rolls(fight, "initiative")[0]["parts"]


def test_extra_health_is_more_levels_with_no_penalty(duel):
    ann = duel(GIFTED | {"lethal": 4}, **gift("always", {"health": 2}))["Ann"]
    assert (ann.sheet.levels, ann.penalty(1)) == (9, 1)


def test_a_sheet_cannot_hold_more_damage_than_its_powers_leave_room_for(duel):
    with pytest.raises(fracas.FracasError, match="track's 6 levels"):
        duel(GIFTED | {"lethal": 7}, **gift("always", {"health": -1}))


def test_dice_against_frenzy_are_still_capped_by_blood(duel):
    fight = duel(GIFTED | {"blood": 4}, **gift("always", {"dice": 2, "when": ["frenzy"]}))
    assert rolled(fight.dice(miss(4)).call("Ann", "frenzy_test"), "frenzy")[0] == 4


def test_surprise_allows_no_defence(duel):
    fight = duel(GIFTED, MORTAL, **gift("always", {"grants": ["surprise"]}))
    assert (punch(fight).damage(), questions(fight, "Bob", "defend")) == (2, [])


def test_a_power_allows_a_bite_with_no_hold(duel):
    fight = play(duel(GIFTED, **gift("always", {"grants": ["biting"]})))
    assert ("bite" in offered(fight, "Ann"), "bite" in offered(fight, "Bob")) == (True, False)


def test_fire_over_a_group_is_as_hard_as_its_best_protected_target(duel, rules):
    fight = duel({"weapons": [GUN]}, {}, GIFTED, **gift("always", {"attackers_difficulty": 1}))
    action, expected = ("strafe", (13, 9)) if rules == "v20" else ("spray", (10, 6))
    assert rolled(fight.dice(miss(expected[0])).rehearse("Ann", action, "Bob", "Cal", item="gun")) == expected
