import pytest

from tests.rules.v5.cast import MORTAL, armed, fight, health, hits, willpower

FULL = {"superficial": 6}


def hurt(table, levels, harm="superficial"):
    return table.call("Bob", "damage", harm=harm, levels=str(levels))["Bob"]


def attack(table, weapon, margin, **extras):
    action = "shoot" if table["Ann"].sheet.attacks[0].gun else "strike"
    return table.dice(hits(margin), hits(0)).rehearse("Ann", action, "Bob", item=weapon, **extras)["Bob"]


@pytest.mark.parametrize("kind", ["vampire", "ghoul", "mortal"])
@pytest.mark.parametrize(
    ("weapon", "bonus", "pierces"),
    [
        ("", 0, False),
        ("improvised weapon", 0, False),
        ("stake", 0, True),
        ("knuckledusters", 1, False),
        ("club", 2, False),
        ("knife", 2, True),
        ("crossbow", 2, True),
        ("small pistol", 2, True),
        ("sword", 3, True),
        ("axe", 3, True),
        ("9 mm", 3, True),
        ("rifle", 3, True),
        ("shotgun", 3, True),
        ("huge blade", 4, True),
        ("magnum", 4, True),
    ],
)
def test_damage_is_margin_plus_weapon_and_its_kind_depends_on_the_target(
    scripted, weapon, bonus, pierces, kind
):
    bob = attack(fight(scripted, armed(weapon or "club"), {"kind": kind}), weapon, 2)
    levels = 2 + bonus
    assert health(bob) == (
        (-(-levels // 2), 0) if kind == "vampire" else (0, levels) if pierces else (levels, 0)
    )


@pytest.mark.parametrize(
    ("fields", "marks"),
    [
        ({}, (3, 0)),
        ({"piercing": True}, (0, 3)),
        ({"type": "firearm"}, (0, 3)),
        ({"type": "firearm", "piercing": False}, (3, 0)),
    ],
)
def test_a_spelled_out_weapon_pierces_only_if_a_firearm_unless_it_says(scripted, fields, marks):
    assert (
        health(attack(fight(scripted, armed({"name": "it", "damage": 1} | fields), MORTAL), "it", 2)) == marks
    )


def test_a_shotgun_up_close_leaves_a_mortal_dying(scripted):
    table = fight(scripted, armed("shotgun", engaged_with="Bob"), MORTAL | {"health": 5})
    table.dice(hits(2, 3), hits(0)).rehearse("Ann", "shoot", "Bob")
    assert (table.told("hurt")[0]["levels"], health(table["Bob"]), table["Bob"].fate) == (6, (0, 5), "dying")


@pytest.mark.parametrize(
    ("sheet", "levels", "harm", "marks"),
    [
        (MORTAL | {"superficial": 5, "aggravated": 1}, 2, "superficial", (3, 3)),
        (MORTAL | {"superficial": 5, "aggravated": 1}, 2, "aggravated", (3, 3)),
        (MORTAL | {"health": 5}, 8, "superficial", (2, 3)),
        (FULL, 3, "superficial", (4, 2)),
    ],
)
def test_damage_past_a_full_track_turns_boxes_aggravated(scripted, sheet, levels, harm, marks):
    assert health(hurt(fight(scripted, {}, sheet, crippling_injuries=False), levels, harm)) == marks


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({}, 3),
        ({"halve_superficial": "all"}, 2),
        ({"core_book": True}, 2),
        ({"core_book": True, "halve_superficial": "vampire_health"}, 3),
    ],
)
def test_the_core_book_halves_for_everyone_on_both_tracks(scripted, options, marked):
    table = fight(scripted, {}, MORTAL, **options)
    assert (health(hurt(table, 3)), willpower(hurt(table, 3, "willpower"))) == ((marked, 0), (marked, 0))


@pytest.mark.parametrize(
    ("full", "physical", "other"), [("superficial", 4, 5), ("willpower_superficial", 6, 3)]
)
def test_impaired_costs_two_dice_from_the_pools_of_that_track(scripted, full, physical, other):
    table = fight(scripted, armed("pistol", traits={"firearms": 3, "athletics": 3}) | {full: 6})
    table.dice(hits(0, physical), hits(0)).rehearse("Ann", "shoot", "Bob")
    table.dice(hits(0), hits(0, physical)).rehearse("Bob", "strike", "Ann")
    table.dice(hits(0, other), hits(0)).rehearse("Ann", "persuade", "Bob")
    table.dice(hits(0, other), hits(0)).rehearse("Ann", "outwit", "Bob")


@pytest.mark.parametrize(("kind", "fate"), [("vampire", "torpor"), ("ghoul", "dying"), ("mortal", "dying")])
def test_an_all_aggravated_track_is_torpor_or_dying(scripted, kind, fate):
    assert hurt(fight(scripted, {}, {"kind": kind}), 6, "aggravated").fate == fate


@pytest.mark.parametrize(("harm", "fate"), [("fire", "dead"), ("sunlight", "dead"), ("aggravated", "torpor")])
def test_only_fire_or_sun_brings_final_death_in_torpor(scripted, harm, fate):
    table = fight(scripted)
    assert hurt(table, 9, harm).fate == "torpor"
    assert hurt(table, 1, harm).fate == fate


def test_a_staked_vampire_can_burn_to_final_death(scripted):
    table = fight(scripted, armed("crossbow"))
    attack(table, "crossbow", 5, called_shot="heart")
    assert [hurt(table, 9, "fire").fate, hurt(table, 1, "fire").fate] == ["staked", "dead"]


def test_fire_and_sun_burn_at_each_turns_end_and_sun_spares_mortals(scripted):
    table = fight(scripted, {"fire": 1, "sunlight": 2}, MORTAL | {"fire": 1, "sunlight": 2}).turn()
    assert (health(table["Ann"]), health(table["Bob"])) == ((0, 3), (0, 1))


def test_a_torch_is_aggravated_through_any_armour(scripted):
    assert health(attack(fight(scripted, armed("torch"), {"armor": "kevlar"}), "torch", 3)) == (0, 3)


@pytest.mark.parametrize(
    ("kind", "rule", "fate"), [("mortal", False, ""), ("mortal", True, "down"), ("ghoul", True, "")]
)
def test_mortals_drop_when_impaired_only_by_that_option(scripted, kind, rule, fate):
    assert hurt(fight(scripted, {}, {"kind": kind}, mortals_drop_when_impaired=rule), 6).fate == fate


@pytest.mark.parametrize(
    ("armor", "weapon", "marks"),
    [
        ("leather", "sword", (2, 3)),
        ("leather", "9 mm", (0, 5)),
        ("leather", "crossbow", (2, 2)),
        ("ballistic cloth", "9 mm", (2, 3)),
        ("kevlar", "9 mm", (4, 1)),
        ("kevlar", "club", (4, 0)),
        (3, "sword", (3, 2)),
    ],
)
def test_armour_turns_aggravated_into_superficial_and_subtracts_nothing(scripted, armor, weapon, marks):
    table = fight(scripted, armed(weapon), MORTAL | {"armor": armor, "health": 12})
    assert health(attack(table, weapon, 2)) == marks
    assert health(attack(table, weapon, 2)) == (2 * marks[0], 2 * marks[1])


def test_military_armour_turns_six_and_costs_a_dexterity_die(scripted):
    table = fight(scripted, armed("magnum"), MORTAL | {"armor": "military", "health": 9})
    assert health(table.dice(hits(3), hits(0, 4)).rehearse("Ann", "shoot", "Bob")["Bob"]) == (6, 1)
    table.dice(hits(0, 5), hits(0)).rehearse("Bob", "strike", "Ann")


def injured(scripted, total, sheet=None):
    """Bob is Impaired, and has 3 Aggravated boxes after the hit."""
    return fight(scripted, {}, {"superficial": 4, "aggravated": 2} | (sheet or {})).dice([total - 3])


def healed(table):
    hurt(table, 1)
    return table.edit("set", who="Bob", values={"superficial": 0})


def test_the_hit_that_first_fills_the_track_does_not_cripple(scripted):
    assert health(hurt(fight(scripted, {}, MORTAL), 7)) == (5, 1)


@pytest.mark.parametrize(("total", "pays"), [(4, "yes"), (6, "no")])
def test_the_stunned_pay_willpower_or_lose_a_turn(scripted, total, pays):
    table = healed(injured(scripted, total).says("Bob", "shake_off_stun", pays)).turn().turn()
    assert (willpower(table["Bob"]), len(table.told("lost_turn"))) == (
        ((1, 0), 0) if pays == "yes" else ((0, 0), 1)
    )


@pytest.mark.parametrize(
    ("total", "where", "strike", "dodge", "mental"),
    [
        (7, "", 4, 4, 3),
        (8, "", 4, 4, 3),
        (9, "maimed_arm", 2, 5, 5),
        (10, "maimed_leg", 5, 2, 5),
        (10, "blinded", 2, 2, 5),
        (11, "", 3, 3, 3),
        (12, "maimed_arm", 2, 5, 5),
    ],
)
def test_an_injury_costs_dice_where_it_matters(scripted, total, where, strike, dodge, mental):
    table = injured(scripted, total)
    healed(table.says("Bob", "maimed", where) if where else table)
    table.dice(hits(0, strike), hits(0)).rehearse("Bob", "strike", "Ann")
    table.dice(hits(0), hits(0, dodge)).rehearse("Ann", "strike", "Bob")
    table.dice(hits(0, mental), hits(0)).rehearse("Bob", "outwit", "Ann")


@pytest.mark.parametrize(("total", "lost"), [(10, False), (12, True)])
def test_only_a_limb_that_is_lost_stays_lost_after_the_fight(scripted, total, lost):
    table = healed(injured(scripted, total).says("Bob", "maimed", "maimed_arm"))
    assert (table["Bob"].lost_arm, table["Bob"].lost_leg) == (lost, False)


@pytest.mark.parametrize(("limb", "strike", "dodge"), [("lost_arm", 2, 5), ("lost_leg", 5, 2)])
def test_a_limb_lost_in_an_earlier_fight_still_costs_three_dice(scripted, limb, strike, dodge):
    table = fight(scripted, {}, {limb: True})
    table.dice(hits(0, strike), hits(0)).rehearse("Bob", "strike", "Ann")
    table.dice(hits(0), hits(0, dodge)).rehearse("Ann", "strike", "Bob")


def test_a_massive_wound_adds_one_to_later_damage(scripted):
    assert health(hurt(healed(injured(scripted, 11, MORTAL)), 1)) == (2, 3)


@pytest.mark.parametrize(("sheet", "fate"), [({}, "torpor"), (MORTAL, "dead")])
def test_an_injury_of_13_is_torpor_or_death(scripted, sheet, fate):
    assert hurt(injured(scripted, 13, sheet), 1).fate == fate


def test_torpor_with_boxes_left_is_not_yet_final_death_by_fire(scripted):
    table = injured(scripted, 13)
    hurt(table, 1)
    assert [hurt(table, 3, "fire").fate, hurt(table, 1, "fire").fate] == ["torpor", "dead"]


@pytest.mark.parametrize(
    ("weapon", "aim", "successes", "marks", "fate"),
    [
        ("stake", "heart", 7, 3, "staked"),
        ("stake", "heart", 6, 2, ""),
        ("crossbow", "heart", 5, 3, "staked"),
        ("huge blade", "neck", 8, 5, "dead"),
        ("huge blade", "neck", 7, 5, ""),
        ("club", "elsewhere", 2, 0, ""),
    ],
)
def test_a_called_shot_costs_two_successes_and_counts_damage_before_halving(
    scripted, weapon, aim, successes, marks, fate
):
    table = fight(scripted, armed(weapon, traits={"melee": 5, "firearms": 5})).dice(
        hits(successes, 8), hits(0)
    )
    table.rehearse("Ann", "shoot" if weapon == "crossbow" else "strike", "Bob", item=weapon, called_shot=aim)
    assert (table["Bob"].superficial, table["Bob"].fate) == (marks, fate)
