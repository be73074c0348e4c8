import pytest

from fracas.rules.d10 import pools
from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    person,
    questions,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    BLADE,
    FRIEND,
    MORTAL,
    acts,
    botch,
    checked,
    lands,
    menu,
    next_menu,
    spent,
    starts,
    tries,
    turn,
    uses,
    wounded,
)

WOLF = {"kind": "werewolf"}
SILVER = {"weapons": [{"name": "blade", "damage": 2, "silver": True}]}


@pytest.fixture
def against(table, rules):
    """Ann against a ready-made Bob."""

    def fight(like, ann=None, **given):
        return table(
            rules,
            person(rules, "Ann", "red", **ann or {}),
            {"like": like, "name": "Bob", "side": "blue", **given},
        )

    return fight


def ratings(fight, *names):
    bob = fight["Bob"]
    return [pools.rated(fight.scene, bob, name, bob.sheet.dots[name]) for name in names]


def test_the_ready_made_werewolf_is_in_war_form(against):
    fight = against("werewolf")
    found = ratings(
        fight, "strength", "dexterity", "stamina", "wits", "brawl", "athletics", "rage", "willpower"
    )
    assert (found, fight["Bob"].sheet.levels) == ([7, 4, 6, 3, 4, 3, 5, 5], 7)


def test_a_rage_buys_an_instant_change_and_an_action_a_free_one(duel):
    fight = starts(duel({}, WOLF), "war_form", who="Bob")
    assert (ratings(fight, "strength", "dexterity", "stamina"), fight["Bob"].rage_left) == ([6, 3, 5], 4)
    fight = acts(duel({}, WOLF), "Bob", "war_form_slowly")
    assert (in_force(fight, "Bob"), fight["Bob"].rage_left) == (["War Form"], 5)


def test_rage_buys_extra_actions_up_to_half_of_it(duel):
    fight = turn(duel(WOLF).says("Ann", "rage", "extra_actions", item="2"))
    assert [each.item for each in questions(fight, "Ann", "rage")[0].offers] == ["", "1", "2"]
    assert (len(questions(fight, "Ann", "extra_action")), fight["Ann"].rage_left) == (2, 3)


def test_a_rage_shakes_off_a_daze(v20):
    fight = v20(BLADE, WOLF).says("Bob", "shake_it_off", "yes")
    tries(fight, "Ann", "strike", "Bob", item="blade", dice=[*lands(fight, 4), miss(2)])
    assert (fight.told("dazed"), fight["Bob"].rage_left) == ([], 4)


def test_a_werewolfs_stamina_soaks_even_fire_which_it_does_not_fear(duel):
    fight = wounded(duel(WOLF), "Ann", 3, "fire", roll(2, 2))
    assert (fight["Ann"].aggravated, fight.told("provoked")) == (1, [])


def test_silver_is_aggravated_to_a_werewolf_and_is_not_soaked(duel):
    fight = duel(SILVER, WOLF | {"stamina": 5})
    hit = [roll(1, 3)] if is_classic(fight) else [roll(1, 3), roll(3, 4)]
    assert tries(fight, "Ann", "strike", "Bob", item="blade", dice=hit)["Bob"].aggravated == 3


def test_bullets_are_lethal_to_a_werewolf_and_nothing_is_halved(v20):
    fight = v20(ARMED, WOLF)
    tries(fight, "Ann", "shoot", "Bob", item="gun", dice=[*lands(fight, 2), miss(2)])
    assert (wounded(fight, "Bob", 2, "bashing", miss(2))["Bob"].bashing, fight["Bob"].lethal) == (2, 2)


def test_once_a_fight_rage_at_8_heals_a_werewolf_past_incapacitated(duel):
    fight = duel(WOLF | {"lethal": 6}, {}, FRIEND).says("Ann", "berserk_recovery", "yes")
    wounded(fight, "Ann", 3, "lethal", miss(2), roll(3, 5))
    assert (rolled(fight, "power"), fight["Ann"].lethal, fight["Ann"].fate) == ((5, 8), 4, "")
    assert wounded(fight, "Ann", 4, "lethal", miss(2))["Ann"].fate == "dead"
    assert len(questions(fight, "Ann", "berserk_recovery")) == 1


@pytest.mark.parametrize(("successes", "left"), [(0, 2), (1, 1)])
def test_a_werewolf_heals_a_lethal_level_a_turn_on_stamina_at_8_and_no_aggravated(duel, successes, left):
    fight = turn(duel(WOLF | {"lethal": 2, "stamina": 3}, WOLF | {"aggravated": 1}), roll(successes, 2))
    assert (rolled(fight, "power"), fight["Ann"].lethal, fight["Bob"].aggravated) == ((2, 8), left, 1)


def test_a_werewolf_heals_a_bashing_level_a_turn_with_no_roll(v20):
    ann = turn(v20(WOLF | {"bashing": 2, "lethal": 1}))["Ann"]
    assert (ann.bashing, ann.lethal) == (1, 1)


def test_a_werewolfs_claws_are_strength_and_2_aggravated(duel):
    fight = duel(WOLF | {"active": ["war form"]}, {"health_levels": [0] * 12})
    assert tries(fight, "Ann", "strike", "Bob", item="claws", dice=lands(fight, 8, 4))["Bob"].aggravated == 8


def test_a_werewolf_bites_with_no_hold_for_strength_and_1_aggravated(v20):
    fight = v20(WOLF | {"active": ["war form"]})
    assert uses(fight, "bite", "Bob", dice=lands(fight, 7, 5))["Bob"].aggravated == 7


def test_a_szlachta_has_its_figures_bone_armour_and_spikes(against):
    fight = against("szlachta")
    found = ratings(
        fight, "strength", "dexterity", "stamina", "wits", "brawl", "potence", "fortitude", "willpower"
    )
    assert (found, fight["Bob"].blood) == ([4, 3, 4, 2, 3, 1, 1, 4], 2)
    assert rolled(wounded(fight, "Bob", 1, "lethal", roll(1, 7)), "soak") == (7, 6)
    assert (
        tries(fight, "Bob", "strike", "Ann", item="spikes", dice=[*lands(fight, 6, 6), miss(2)])["Ann"].lethal
        == 6
    )


def test_a_vozhd_has_fourteen_levels_with_no_penalties_and_no_mind_to_sway(against):
    fight = against("vozhd", {"dominate": 1, "presence": 2}, lethal=13)
    assert ratings(fight, "strength", "dexterity", "stamina", "wits", "brawl", "potence", "fortitude") == [
        8,
        2,
        6,
        1,
        2,
        4,
        3,
    ]
    assert (fight["Bob"].sheet.levels, checked(fight, "Bob", "dexterity", "brawl", 4)) == (14, 6)
    assert not {"command", "dread_gaze"} & set(next_menu(fight, "Ann"))


def test_the_hunter_of_faith_has_the_figures_and_the_gear(against):
    fight = against("faith hunter")
    names = [
        "strength",
        "dexterity",
        "stamina",
        "wits",
        "firearms",
        "melee",
        "athletics",
        "willpower",
        "true_faith",
    ]
    sheet = fight["Bob"].sheet
    assert (ratings(fight, *names), sheet.armor, sheet.vampire) == ([3, 3, 3, 3, 3, 3, 2, 8, 2], 2, False)
    assert [each["name"] for each in sheet.weapons] == ["shotgun", "stake"]


def faithful(dots):
    return MORTAL | {"true_faith": dots}


def test_faith_at_the_vampires_willpower_drives_them_back_a_step_a_success(duel):
    fight = uses(
        duel(faithful(3), {"distance": 2, "willpower": 7}, MORTAL), "ward_off", "Bob", dice=[roll(2, 3)]
    )
    assert (rolled(fight, "power"), fight["Bob"].distance, menu(fight, "Ann")["ward_off"]) == (
        (3, 7),
        4,
        ["Bob"],
    )


def test_a_symbol_that_touches_does_an_aggravated_level_a_success(duel):
    assert (
        uses(duel(faithful(3)), "ward_off_by_touch", "Bob", dice=[roll(1, 3), roll(2, 3)])["Bob"].aggravated
        == 2
    )


@pytest.mark.parametrize(("faces", "attacks"), [(miss(3), 0), (botch(3), 1)])
def test_with_no_successes_the_vampire_still_cannot_advance_unless_it_is_a_botch(duel, faces, attacks):
    fight = duel(faithful(3)).says("Bob", "declare", "strike", "Ann")
    assert len(rolls(uses(fight, "ward_off", "Bob", dice=[faces, *[miss(3)] * attacks]), "attack")) == attacks


def test_a_vampire_who_is_held_at_bay_cannot_close_in(duel):
    fight = acts(duel({"distance": 20}, faithful(3), {}), "Bob", "ward_off", "Ann", dice=[miss(3)])
    assert [uses(fight, "walk", "Bob")["Ann"].distance for _ in range(2)] == [20, 13]


def test_faith_adds_its_dots_to_willpower_and_virtue_rolls(duel):
    fight = duel(faithful(2), {"obtenebration": 1}).dice(miss(7)).call("Ann", "willpower_roll")
    assert rolled(starts(fight, "shadow_play", roll(1, 5), who="Bob"), "power") == (5, 8)


def test_faith_adds_its_dots_once_to_a_roll_against_the_beast(duel):
    assert rolled(duel({"true_faith": 2}).dice(miss(5)).call("Ann", "frenzy_test"), "frenzy") == (5, 6)


def test_at_faith_1_nothing_blocks_dominate(duel):
    fight = uses(duel({"dominate": 1}, faithful(1)), "command", "Bob", dice=[miss(2)])
    assert not questions(fight, "Bob", "shield_of_faith")


def test_faith_adds_its_dots_to_the_roll_to_abort(v20):
    fight = v20({}, faithful(2)).says("Bob", "declare", "flee").says("Bob", "defend", "dodge")
    assert rolled(uses(fight, "strike", "Bob", dice=[roll(1, 3), roll(1, 7), roll(1, 3)]), "abort") == (7, 6)


def test_at_faith_2_a_willpower_blocks_dominate_for_three_turns(duel):
    fight = uses(duel({"dominate": 1}, faithful(2)).says("Bob", "shield_of_faith", "yes"), "command", "Bob")
    assert (["command" in next_menu(fight, "Ann") for _ in range(3)], spent(fight, "Bob")) == (
        [False, False, True],
        (0, 1),
    )


@pytest.mark.parametrize(
    ("dots", "open_to"), [(3, {"command", "dread_gaze", "passion", "ignis_fatuus"}), (4, set())]
)
def test_at_faith_4_the_mind_is_immune(duel, dots, open_to):
    fight = duel({"dominate": 1, "presence": 2, "dementation": 1, "chimerstry": 1}, faithful(dots))
    assert {"command", "dread_gaze", "passion", "ignis_fatuus"} & set(next_menu(fight, "Ann")) == open_to


def test_at_faith_5_the_vampires_who_hear_a_prayer_flee(duel):
    fight = uses(duel(faithful(5), {}, {}), "prayer", "Bob", "Cal")
    assert in_force(fight, "Bob") == in_force(fight, "Cal") == ["Flees"]
    assert "prayer" not in next_menu(duel(faithful(4)), "Ann")
