"""Fire, sun, and the weapons of those who hunt vampires. Ann has the weapon."""

import pytest

from tests.rules.v5.cast import MORTAL, armed, fight, gifted, health, hits, offered

TOUGH = {"health": 12}


def attack(scripted, action, weapon, *dice, bob=TOUGH):
    """A whole turn, so that whoever is set alight has burned once."""
    table = fight(scripted, armed(weapon), bob).says("Ann", "declare", action, "Bob", item=weapon)
    return table.dice(*dice).turn()


def items(table, who):
    asked = [each for each in table.questions if each.key == "declare" and each.who is table[who]]
    return {offer.item for offer in asked[-1].offers}


@pytest.mark.parametrize(("potency", "levels"), [(1, 2), (3, 3), (5, 4)])
def test_direct_sun_deals_bane_severity_each_turn(scripted, potency, levels):
    table = fight(scripted, TOUGH | {"blood_potency": potency}).edit(
        "condition", who="Ann", name="direct sun"
    )
    assert [health(table.turn()["Ann"]) for _ in range(2)] == [(0, levels), (0, 2 * levels)]


def test_filtered_sun_deals_it_every_second_turn(scripted):
    table = fight(scripted, {"active": ["filtered sun"]})
    assert [table.turn()["Ann"].aggravated for _ in range(4)] == [0, 2, 2, 4]


@pytest.mark.parametrize(("sun", "turns", "difficulty"), [("direct sun", 1, 4), ("filtered sun", 2, 3)])
@pytest.mark.parametrize(("short", "frenzy"), [(0, "none"), (1, "terror")])
def test_the_sun_provokes_terror_by_its_strength(scripted, sun, turns, difficulty, short, frenzy):
    table = fight(scripted, {"active": [sun]}).says("Ann", "terror", "yes").dice(hits(difficulty - short, 8))
    assert table.until(lambda: table.scene.turns_done == turns)["Ann"].frenzy == frenzy


@pytest.mark.parametrize("kind", ["mortal", "ghoul", "werewolf", "corpse"])
def test_the_sun_harms_only_vampires(scripted, kind):
    assert health(fight(scripted, {"kind": kind, "active": ["direct sun"]}).turn()["Ann"]) == (0, 0)


@pytest.mark.parametrize(("successes", "levels"), [(2, 6), (3, 2)])
def test_one_who_is_alight_puts_it_out_with_composure_and_survival_at_three(scripted, successes, levels):
    table = fight(scripted, TOUGH).edit("condition", who="Ann", name="burning", amount=2).turn()
    table.says("Ann", "declare", "put_out_the_flames").dice(hits(successes, 3)).turn().turn()
    assert health(table["Ann"]) == (0, levels)
    assert ("put_out_the_flames" in offered(table, "declare", "Ann")) == (successes < 3)


@pytest.mark.parametrize(("weapon", "burn"), [("incendiary shells", 1), ("flamethrower", 2)])
def test_a_fiery_gun_deals_the_margin_as_aggravated_and_sets_alight(scripted, weapon, burn):
    table = attack(scripted, "shoot", weapon, hits(3), hits(1))
    assert health(table["Bob"]) == (0, 2 + burn)
    assert health(table.turn()["Bob"]) == (0, 2 + 2 * burn)


def test_home_made_incendiaries_are_a_pistol_less_one_and_aggravated(scripted):
    assert health(attack(scripted, "shoot", "home-made incendiaries", hits(1), hits(0)).turn()["Bob"]) == (
        0,
        3,
    )


@pytest.mark.parametrize(("successes", "levels"), [(0, 3), (1, 0)])
def test_home_made_incendiaries_burn_their_user_on_a_total_failure(scripted, successes, levels):
    table = attack(scripted, "shoot", "home-made incendiaries", hits(successes), hits(2))
    assert health(table["Ann"]) == (0, levels)


@pytest.mark.parametrize("bob", [{}, MORTAL])
def test_explosive_rounds_add_five_aggravated_past_any_armour(scripted, bob):
    table = attack(
        scripted, "shoot", "explosive rounds", hits(1), hits(0), bob=bob | TOUGH | {"armor": "kevlar"}
    )
    assert health(table["Bob"]) == (0, 6)


@pytest.mark.parametrize(
    ("action", "weapon", "difficulty", "at_once", "burn"),
    [("shoot", "flame launcher", 3, 3, 3), ("throw", "molotov", 4, 0, 2)],
)
def test_a_one_shot_incendiary_hits_at_a_difficulty_and_burns_each_turn(
    scripted, action, weapon, difficulty, at_once, burn
):
    assert health(attack(scripted, action, weapon, hits(difficulty - 1))["Bob"]) == (0, 0)
    table = attack(scripted, action, weapon, hits(difficulty)).turn()
    assert health(table["Bob"]) == (0, at_once + 2 * burn)
    assert weapon not in items(table, "Ann")


def test_a_net_takes_half_its_damage_from_dexterity_and_none_from_health(scripted):
    table = attack(scripted, "shoot", "net gun", hits(3), hits(0))
    table.dice(hits(0), hits(0, 3)).rehearse("Ann", "strike", "Bob").turn()
    assert (health(table["Bob"]), "strike" in offered(table, "declare", "Bob")) == ((0, 0), True)


def test_nets_add_up_and_at_dexterity_zero_there_is_no_attacking(scripted):
    table = attack(scripted, "shoot", "net gun", hits(4), hits(0))
    table.dice(hits(2), hits(0, 3)).rehearse("Ann", "shoot", "Bob").turn()
    assert {"strike", "bite", "escape_the_net"} & set(offered(table, "declare", "Bob")) == {"escape_the_net"}


def test_a_net_goes_by_dexterity_as_powers_have_raised_it(scripted):
    bob = {"kind": "werewolf", "active": ["war form"]}
    table = attack(scripted, "shoot", "net gun", hits(5), hits(0, 8), bob=bob).turn()
    assert "strike" in offered(table, "declare", "Bob")


@pytest.mark.parametrize(("successes", "free"), [(3, False), (4, True)])
def test_escape_is_strength_and_athletics_against_the_nets_successes(scripted, successes, free):
    table = fight(scripted, armed("net gun"), {"traits": {"dexterity": 2}})
    table.dice(hits(4), hits(0, 4)).rehearse("Ann", "shoot", "Bob")
    table.says("Bob", "declare", "escape_the_net").dice(hits(successes)).turn().turn()
    assert ("strike" in offered(table, "declare", "Bob"), table["Bob"].conditions() == []) == (free, free)


def test_a_fragmentation_grenade_is_one_throw_against_each_dodge_and_harms_as_bullets_do(scripted):
    table = fight(scripted, armed("fragmentation grenade"), {}, MORTAL | {"armor": "leather"}, MORTAL)
    table.says("Ann", "declare", "throw", "Bob", "Cy", "Di", item="fragmentation grenade")
    table.dice(hits(3), hits(0), hits(2), hits(4)).turn().turn()
    assert [health(table[name]) for name in ("Bob", "Cy", "Di")] == [(4, 0), (0, 5), (0, 0)]
    assert "fragmentation grenade" not in items(table, "Ann")


def test_a_phosphorus_grenade_adds_one_aggravated_and_burns_for_two(scripted):
    table = attack(scripted, "throw", "phosphorus grenade", hits(2), hits(1))
    assert [health(table["Bob"]), health(table.turn()["Bob"])] == [(0, 4), (0, 6)]


def test_a_flash_grenade_costs_three_dice_from_the_next_action_alone(scripted):
    table = fight(scripted, armed("flash grenade")).says("Ann", "declare", "throw", "Bob")
    table.says("Bob", "declare", "strike", "Ann").dice(hits(2), hits(1), hits(0, 2), hits(0)).turn()
    table.says("Bob", "declare", "strike", "Ann").dice(hits(0), hits(0)).turn()
    assert health(table["Bob"]) == (0, 0)


def test_what_helps_to_escape_bonds_helps_against_a_net(scripted):
    table = fight(scripted, armed("net gun"), gifted("potence", 5, "subtle hammer"))
    table.dice(hits(4), hits(0)).rehearse("Ann", "shoot", "Bob")
    assert table.says("Bob", "declare", "escape_the_net").dice(hits(4, 9)).turn()["Bob"].conditions() == []
