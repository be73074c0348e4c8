import pytest

from fracas.engine.powers.actions import assume
from tests.rules.d10.cast import GUN, hurt, miss, roll, rolled

TOUGH = {"stamina": 4, "fortitude": 2, "armor": 1, "courage": 5}


def clawed(fight):
    assume(fight.scene, fight["Ann"], fight.scene.setup.power("feral_claws"))
    return fight


@pytest.mark.parametrize(
    ("action", "difficulty", "lethal", "aggravated", "impact"),
    [
        ("strike", 6, 4, 0, 1),
        ("kick", 7, 5, 0, 1),
        ("clinch", 6, 4, 0, 1),
        ("bite", 6, 0, 4, 2),
        ("claw", 6, 0, 5, 2),
    ],
)
def test_a_brawl_does_the_manoeuvre_and_potence_whatever_the_successes(
    duel, action, difficulty, lethal, aggravated, impact
):
    fight = clawed(duel({"strength": 3, "dexterity": 3, "potence": 1, "protean": 2}, {"fortitude": 1}))
    bob = fight.dice(roll(3, 4), miss(3 if lethal else 1)).rehearse("Ann", action, "Bob")["Bob"]
    assert (bob.lethal, bob.aggravated) == (lethal, aggravated)
    assert (rolled(fight)[1], rolled(fight, "soak")[1]) == (difficulty, 4 + impact)


def test_a_sword_with_potence_2_and_4_successes_less_1_parried_does_9(duel):
    fight = duel({"melee": 2, "potence": 2, "weapons": ["sword"]}, {"weapons": ["knife"]})
    fight.says("Bob", "defend", "parry").dice(roll(4, 4), roll(1, 3), miss(2))
    assert fight.rehearse("Ann", "strike", "Bob", item="sword").told("hurt")[0]["levels"] == 9


@pytest.mark.parametrize(
    ("action", "options", "dice"),
    [("shoot", {}, 7)]
    + [(action, {}, 3) for action in ("claw", "bite")]
    + [(action, {"armor_soaks_claws": False}, 2) for action in ("claw", "bite")],
)
def test_soak_is_7_dice_against_bullets_and_3_against_claws_and_fangs(duel, action, options, dice):
    fight = clawed(duel({"protean": 2, "weapons": [GUN]}, TOUGH, **options))
    fight.dice(roll(1, 3), miss(dice)).rehearse("Ann", action, "Bob")
    assert rolled(fight, "soak")[0] == dice


@pytest.mark.parametrize(
    ("bane", "options", "difficulty"),
    [
        ("fire", {}, 6),
        ("sunlight", {}, 8),
        ("fire", {"fire_impact": 3}, 7),
        ("sunlight", {"sunlight_impact": 1}, 5),
        ("fire", {"soak_base": 6}, 8),
    ],
)
def test_soak_is_2_dice_against_fire_and_sun_at_the_base_and_their_impact(duel, bane, options, difficulty):
    fight = hurt(duel(bob=TOUGH, **options).dice(miss(2), roll(5, 5)), "Bob", 1, bane)
    assert rolled(fight, "soak") == (2, difficulty)


@pytest.mark.parametrize("kind", ["vampire", "mortal"])
def test_everyone_soaks_ones_cancel_and_nothing_is_halved(duel, kind):
    assert hurt(duel(bob={"kind": kind, "stamina": 3}).dice([6, 6, 1]), "Bob", 5)["Bob"].lethal == 4


def test_a_manoeuvres_figures_can_be_replaced(duel):
    fight = duel(punch={"damage": 2, "impact": 4, "difficulty": 5}).dice(roll(1, 3), miss(2))
    fight.rehearse("Ann", "strike", "Bob")
    assert (rolled(fight), rolled(fight, "soak"), fight["Bob"].lethal) == ((3, 5), (2, 8), 4)


def test_armour_costs_no_dice(duel):
    duel({"armor": 5}).dice(miss(3)).rehearse("Ann", "strike", "Bob")


@pytest.mark.parametrize(
    ("name", "damage", "impact", "reach", "rounds", "automatic"),
    [
        ("knife", 2, 2, None, None, False),
        ("club", 2, 1, None, None, False),
        ("sword", 4, 2, None, None, False),
        ("axe", 5, 3, None, None, False),
        ("light pistol", 2, 2, 20, 16, False),
        ("heavy pistol", 3, 3, 30, 14, False),
        ("submachine gun", 2, 2, 25, 31, True),
        ("assault rifle", 4, 3, 150, 31, True),
        ("rifle", 5, 4, 200, 4, False),
        ("shotgun", 5, 3, 20, 6, False),
        ({"name": "pipe", "damage": 1}, 1, 2, None, None, False),
    ],
)
def test_the_weapon_chart(duel, name, damage, impact, reach, rounds, automatic):
    weapon = duel({"weapons": [name]})["Ann"].profile.spec["weapons"][0]
    assert [weapon.get(key) for key in ("damage", "impact", "range", "rounds")] == [
        damage,
        impact,
        reach,
        rounds,
    ]
    assert weapon["modes"] == ["burst", "auto"] * automatic
