import pytest

import fracas
from tests.rules.d10.cast import GIFTED, GUN, deeds, does, gift, miss, offered, play, questions, roll, rolled


@pytest.mark.parametrize(
    ("action", "dice", "difficulty"),
    [("shoot", 5, 6), ("burst", 8, 6), ("full_auto", 12, 8), ("strike", 5, 7)],
)
def test_a_dodge_is_at_6_or_8_against_guns_and_dexterity_and_3_up_close(duel, action, dice, difficulty):
    fight = duel({"dexterity": 4, "weapons": [GUN]}, {"dodge": 3}).says("Bob", "defend", "dodge")
    fight.dice(roll(2, dice), roll(2, 5)).rehearse("Ann", action, "Bob")
    assert (rolled(fight, "dodge"), len(fight.told("missed"))) == ((5, difficulty), 1)


@pytest.mark.parametrize(("melee", "difficulty"), [(3, 7), (0, 4)])
@pytest.mark.parametrize(("weapon", "bonus"), [("knife", 0), ("club", 1), ("sword", 2), ("axe", 0)])
def test_a_parry_adds_the_weapons_bonus_and_is_at_the_attackers_melee_and_4(
    duel, melee, difficulty, weapon, bonus
):
    fight = duel({"melee": melee}, {"weapons": [weapon]}).says("Bob", "defend", "parry")
    fight.dice(roll(1, 3), roll(1, 3 + bonus)).rehearse("Ann", "strike", "Bob")
    assert rolled(fight, "parry") == (3 + bonus, difficulty)


@pytest.mark.parametrize(("action", "weapons"), [("shoot", ["sword"]), ("strike", [GUN])])
def test_a_parry_needs_a_melee_weapon_and_a_close_attack(duel, action, weapons):
    fight = duel({"weapons": [GUN]}, {"weapons": weapons}).dice(roll(1, 3), miss(2))
    assert offered(fight.rehearse("Ann", action, "Bob"), "Bob", "defend") == {"none", "dodge"}


@pytest.mark.parametrize("defence", ["dodge", "parry"])
def test_a_defence_uses_the_action_still_to_come(duel, defence):
    fight = (
        duel(bob={"weapons": ["knife"]})
        .says("Bob", "declare", "strike", "Ann")
        .says("Bob", "defend", defence)
    )
    assert deeds(does(fight, "strike", "Bob", rolls=[roll(1, 3), roll(1, 3)])) == [("Ann", "strike")]


def test_someone_who_has_acted_dodges_with_the_next_turns_action_and_only_once(duel):
    fight = duel(cal={}).says("Bob", "declare", "strike", "Ann").says("Cal", "declare", "strike", "Ann")
    play(fight.says("Ann", "defend", "dodge"), roll(1, 3), roll(1, 3), roll(1, 3), roll(2, 2))
    assert len(questions(fight, "Ann", "defend")) == 1
    assert [who for who, _ in deeds(play(fight))[3:]] == ["Bob", "Cal"]


def test_a_dodge_with_part_of_the_pool_leaves_the_rest_for_the_action(duel):
    fight = duel(bob={"dodge": 3, "brawl": 4}).says("Bob", "declare", "strike", "Ann")
    does(
        fight.says("Bob", "defend", "dodge", dice=2), "strike", "Bob", rolls=[roll(1, 3), roll(1, 2), miss(3)]
    )


def test_dice_spent_on_a_dodge_are_gone_from_a_later_split(duel):
    fight = duel({"dodge": 4, "brawl": 4}).says("Bob", "declare", "strike", "Ann")
    play(fight.says("Ann", "defend", "dodge", dice=3), roll(1, 3), roll(1, 3))
    fight.says("Ann", "declare_more", "kick", "Bob").says("Ann", "split", "2")
    does(fight, "strike", "Bob", split=2, rolls=[miss(2), miss(1)])


def test_there_is_no_block():
    with pytest.raises(fracas.FracasError):
        fracas.attack_odds("classic-rumble", "Anselm", "strike", "Ductus", defence="block")


def dodged_with_2_of_3_dice(duel, *action):
    fight = duel(bob=GIFTED, **gift("action", roll={"pool": [6]}, win=[{"blood": -1}]))
    return fight.says("Bob", "declare", *action).says("Bob", "defend", "dodge", dice=2)


def test_dice_spent_on_a_dodge_are_gone_from_a_power(duel):
    fight = dodged_with_2_of_3_dice(duel, "gift", "Ann")
    assert rolled(does(fight, "strike", "Bob", rolls=[roll(1, 3), roll(1, 2), miss(1)]), "power") == (1, 6)


def test_dice_spent_on_a_dodge_are_gone_from_an_escape(duel):
    fight = dodged_with_2_of_3_dice(duel, "flee")
    assert does(fight, "strike", "Bob", rolls=[roll(1, 3), roll(1, 2), miss(1), miss(3)]).told("cut_off")
