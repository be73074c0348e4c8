import pytest

from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    person,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import MORTAL, can_defend, menu, next_menu, spent, tries, turn, uses

BONES = {"paths": {"bone_path": 4}, "occult": 1, "corpses": 3, "generation": 8}
GHOST = {"kind": "ghost"}


def zombies(fight):
    return [who for who in fight.scene.combatants if who.profile.name.lower().startswith("zombie")]


@pytest.mark.parametrize(("blood", "successes", "raised"), [(3, 2, 2), (2, 4, 2), (1, 0, 0)])
def test_shambling_hordes_raises_a_zombie_a_success_for_a_blood_a_corpse(duel, blood, successes, raised):
    fight = uses(duel(BONES), "shambling_hordes", spend=blood, dice=[roll(successes, 6)])
    assert (rolled(fight, "power"), spent(fight)) == ((6, 8), (blood, 1))
    assert ([each.side for each in zombies(fight)], fight["Ann"].corpses) == (
        [fight["Ann"].side] * raised,
        3 - raised,
    )


def test_shambling_hordes_needs_a_corpse(duel):
    assert "shambling_hordes" not in next_menu(duel(BONES | {"corpses": 0}), "Ann")


def test_a_zombie_rises_beside_its_maker(duel):
    fight = uses(duel(BONES | {"distance": 30}), "shambling_hordes", dice=[roll(1, 6)])
    assert [each.distance for each in zombies(fight)] == [30]


@pytest.fixture
def zombie(table, rules):
    def fight(ann=None, **given):
        return table(
            rules,
            {"like": "zombie", "name": "Zed", "side": "blue", **given},
            person(rules, "Ann", "red", **ann or {}),
        )

    return fight


def test_a_zombie_has_its_figures_and_ten_levels(zombie):
    sheet = zombie()["Zed"].sheet
    found = [sheet.dots[name] for name in ("strength", "dexterity", "stamina", "brawl", "willpower")]
    assert (found, sheet.levels) == ([3, 2, 4, 2, 10], 10)


def test_a_zombie_acts_after_even_the_slowest(scripted, rules):
    slow = person(rules, "Ann", "red", dexterity=1, wits=1, alertness=0)
    fight = scripted(rules, {"like": "zombie", "name": "Zed", "side": "blue"}, slow)
    turn(fight, *([[], [2]] if is_classic(fight) else [[10], [1]]))
    assert [who.profile.name for who in fight.scene.order] == ["Ann", "Zed"]


def test_a_zombie_never_dodges(zombie):
    fight = zombie()
    assert not can_defend(fight, "Zed", "Ann", after=[roll(4, 4) if is_classic(fight) else miss(2)])


def test_a_zombie_is_never_healed(table, rules):
    mend = {"name": "Mend", "use": "action", "outcomes": [{"heal": 2}]}
    cast = [
        person(rules, "Ann", "red", powers=["Mend"]),
        {"like": "zombie", "name": "Zed", "side": "red", "lethal": 3},
    ]
    fight = table(rules, *cast, person(rules, "Bob", "blue"), powers=[mend])
    assert uses(fight, "mend", "Zed")["Zed"].lethal == 3


@pytest.mark.parametrize(("wounds", "pool"), [({"lethal": 5}, 4), ({"aggravated": 4, "lethal": 3}, 2)])
def test_only_aggravated_wounds_slow_a_zombie(zombie, wounds, pool):
    assert rolled(tries(zombie(**wounds), "Zed", "strike", "Ann", dice=[miss(pool)])) == (pool, 6)


@pytest.mark.parametrize(("resisted", "left"), [(1, ["Helpless"]), (2, [])])
def test_soul_stealing_is_willpower_against_willpower_and_drops_the_body(duel, resisted, left):
    fight = uses(
        duel(BONES, MORTAL | {"willpower": 4}), "soul_stealing", "Bob", dice=[roll(2, 5), roll(resisted, 4)]
    )
    assert (rolled(fight, "power"), rolled(fight, "resistance")) == ((5, 6), (4, 6))
    assert (in_force(fight, "Bob"), spent(fight)) == (left, (0, 1))


def test_soul_stealing_is_only_for_the_living(duel):
    assert next_menu(duel(BONES, {}, {"kind": "werewolf"}), "Ann")["soul_stealing"] == ["Cal"]


def test_torment_does_a_lethal_level_a_success_to_a_ghost_only(duel):
    fight = duel({"necromancy": 5, "empathy": 2}, GHOST | {"willpower": 7}, {})
    uses(fight, "torment", "Bob", dice=[roll(3, 4)])
    assert (menu(fight, "Ann")["torment"], rolled(fight, "power"), fight["Bob"].lethal) == (
        ["Bob"],
        (4, 7),
        3,
    )


def test_dead_hand_lets_its_user_and_a_ghost_strike_one_another(duel):
    fight = uses(duel({"paths": {"ash_path": 3}, "occult": 1}, GHOST), "dead_hand", dice=[roll(1, 6)])
    assert "strike" not in menu(fight, "Ann") | menu(fight, "Bob")
    assert (rolled(fight, "power"), spent(fight)) == ((6, 7), (0, 1))
    assert (next_menu(fight, "Ann")["strike"], menu(fight, "Bob")["strike"]) == (["Bob"], ["Ann"])
