"""The words that only V20's powers have, and its built-in powers as data."""

import pytest

from tests.rules.d10.cast import GIFTED, GUN, does, gift, in_force, miss, play, questions, roll, rolled


def test_the_potence_surge_is_over_when_the_turn_is(duel):
    fight = does(duel({"potence": 2}), "wait", potence=True)
    assert (in_force(fight, "Ann"), fight.told("wore_off")) == ([], [])


@pytest.mark.parametrize(("weapon", "surges"), [("sword", True), ("rifle", False)])
def test_tactics_spend_on_potence_only_where_it_helps(duel, weapon, surges):
    ann = {"potence": 5, "firearms": 5, "weapons": [weapon], "tactics": {"attack": weapon}}
    advice = questions(play(duel(ann, {"stamina": 5, "strength": 4, "brawl": 4})), "Ann")[-1].advice
    assert advice.has("potence") == surges


def test_a_house_rule_changes_a_built_in_power(duel):
    fight = duel({"potence": 2}, powers=[{"name": "Potence Surge", "cost": {"willpower": 1}}])
    ann = does(fight, "wait", potence=True)["Ann"]
    assert (ann.blood, ann.willpower_left) == (10, 4)


def test_a_damage_roll_takes_only_modifiers_that_name_it(duel):
    fight = duel(GIFTED, **gift("always", {"difficulty": -2, "when": ["damage_roll", "bashing"]}))
    fight.dice(roll(1, 3), miss(2)).rehearse("Ann", "strike", "Bob")
    assert (rolled(fight), rolled(fight, "damage")) == ((3, 6), (2, 4))


def test_a_power_shoots_past_cover(duel):
    fight = duel(GIFTED | {"weapons": [GUN]}, {"cover": "wall"}, **gift("always", {"ignores": ["cover"]}))
    assert rolled(fight.dice(miss(3)).rehearse("Ann", "shoot", "Bob", item="gun")) == (3, 6)


@pytest.mark.parametrize(
    ("ignored", "fate", "dazed"),
    [(["staking"], "", 1), (["staking", "daze"], "", 0), (["daze"], "staked", 0)],
)
def test_a_power_keeps_off_a_stake_or_a_daze(duel, ignored, fate, dazed):
    fight = duel({"weapons": ["stake"]}, GIFTED, **gift("always", {"ignores": ignored}))
    fight.dice(roll(1, 3), roll(5, 5), miss(2)).rehearse(
        "Ann", "strike", "Bob", item="stake", called_shot="heart"
    )
    assert (fight["Bob"].fate, len(fight.told("dazed"))) == (fate, dazed)


def test_a_power_can_stake(duel):
    fight = duel(GIFTED, **gift("action", outcomes=[{"fate": "staked"}]))
    assert fight.rehearse("Ann", "gift", "Bob")["Bob"].fate == "staked"


def test_fire_from_a_power_is_soaked_at_the_targets_fire_difficulty(duel):
    bob = {"kind": "ghoul", "fortitude": 1, "fire_difficulty": 7}
    fight = duel(GIFTED, bob, **gift("action", outcomes=[{"damage": 1, "harm": "fire"}]))
    assert rolled(fight.dice(miss(1)).rehearse("Ann", "gift", "Bob"), "soak") == (1, 7)


def test_a_target_who_turns_a_strafe_aside_wastes_their_share(duel):
    entry = gift("reaction", {"forbids": ["being_targeted"]}, trigger="attacked")
    fight = duel({"weapons": [GUN]}, GIFTED, {}, **entry).says("Bob", "gift", "yes")
    fight.dice(roll(4, 13), miss(3)).rehearse("Ann", "strafe", "Bob", "Cal", item="gun")
    assert [(each["other"], each["amount"]) for each in fight.told("hit")] == [("Cal", 2)]
