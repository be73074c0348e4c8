import pytest

import fracas
from tests.rules.v5.cast import (
    MISS,
    MORTAL,
    PASS,
    armed,
    fight,
    gifted,
    health,
    hits,
    offered,
    person,
    traits_rolled,
)


@pytest.mark.parametrize(
    ("action", "weapon", "pool"),
    [
        ("strike", "", ["strength", "brawl"]),
        ("grapple", "", ["strength", "brawl"]),
        ("strike", "sword", ["dexterity", "melee"]),
        ("strike", "axe", ["strength", "melee"]),
        ("strike", "huge blade", ["strength", "melee"]),
        ("throw", "throwing knife", ["dexterity", "athletics"]),
        ("shoot", "rifle", ["composure", "firearms"]),
        ("snipe", "rifle", ["resolve", "firearms"]),
        ("quick_draw", "rifle", ["dexterity", "firearms"]),
    ],
)
def test_each_action_has_its_pool_and_a_dodge_is_dexterity_and_athletics(scripted, action, weapon, pool):
    table = fight(scripted, armed(weapon or "club")).dice(*MISS).rehearse("Ann", action, "Bob", item=weapon)
    assert [traits_rolled(table, 0), traits_rolled(table, 1)] == [pool, ["dexterity", "athletics"]]


def test_the_storyteller_may_name_other_traits_for_the_next_roll(scripted):
    table = fight(scripted).edit("set", who="Ann", values={"attribute": "wits", "skill": "insight"})
    table.edit("set", who="Bob", values={"skill": "drive"})
    table.dice(hits(0, 6), hits(0, 3), *MISS).rehearse("Ann", "strike", "Bob").rehearse(
        "Ann", "strike", "Bob"
    )


@pytest.mark.parametrize(
    ("ann", "bob", "hurt"),
    [
        (hits(4), hits(1), (0, 3)),
        (hits(1), hits(3), (2, 0)),
        (hits(2), hits(2), (1, 1)),
        (hits(0), hits(0), (0, 0)),
        ([10, 10, 3, 3, 3], [6, 7, 8, 3, 3], (0, 1)),
    ],
)
def test_one_contest_serves_both_who_attack_each_other(scripted, ann, bob, hurt):
    table = fight(scripted, MORTAL, MORTAL).dice(ann, bob)
    table.says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann").turn()
    assert (table["Ann"].superficial, table["Bob"].superficial) == hurt


def test_a_tie_can_fell_both(scripted):
    dying = armed("knife", kind="mortal", aggravated=4)
    table = fight(scripted, dying, dying).says("Bob", "defend", "fight_back", item="knife")
    table.dice(hits(1), hits(1)).rehearse("Ann", "strike", "Bob", item="knife")
    assert (table["Ann"].fate, table["Bob"].fate) == ("dying", "dying")


def test_a_dodger_who_wins_deals_nothing(scripted):
    table = fight(scripted).dice(hits(1), hits(5)).rehearse("Ann", "strike", "Bob")
    assert not table.told("hurt")


def test_fighting_back_takes_the_action_but_others_can_still_be_dodged(scripted):
    table = fight(scripted, {}, {"engaged_with": "Ann"}, {}).says("Ann", "declare", "strike", "Cy")
    table.says("Bob", "declare", "strike", "Ann").says("Cy", "declare", "strike", "Ann")
    table.says("Ann", "defend", "fight_back").dice(*MISS, hits(0), hits(0, 4)).turn()
    assert list(offered(table, "defend", "Ann")) == ["dodge", "none"]


@pytest.mark.parametrize(("bob", "can"), [(armed("sword"), False), (armed("pistol"), True)])
def test_only_a_ranged_weapon_answers_a_shot(scripted, bob, can):
    table = fight(scripted, armed("pistol"), bob).dice(*MISS).rehearse("Ann", "shoot", "Bob")
    assert ("fight_back" in offered(table, "defend", "Bob")) == can


@pytest.mark.parametrize(("successes", "damage"), [(0, 0), (1, 2), (3, 4)])
def test_a_target_who_does_not_defend_is_difficulty_1(scripted, successes, damage):
    table = fight(scripted, armed("club"), MORTAL).says("Bob", "defend", "none").dice(hits(successes))
    assert health(table.rehearse("Ann", "strike", "Bob", item="club")["Bob"]) == (damage, 0)


@pytest.mark.parametrize(
    ("options", "each", "damage"),
    [
        ({}, 2, 0),
        ({"dodge_tie": "margin_0"}, 2, 2),
        ({"dodge_tie": "margin_1"}, 2, 3),
        ({"dodge_tie": "margin_1"}, 0, 0),
    ],
)
def test_dodge_tie_says_what_a_tied_dodge_suffers(scripted, options, each, damage):
    table = fight(scripted, armed("club"), MORTAL, **options).dice(hits(each), hits(each))
    assert health(table.rehearse("Ann", "strike", "Bob", item="club")["Bob"]) == (damage, 0)


@pytest.mark.parametrize(
    ("ann", "bob", "rule", "damage"),
    [
        ([10, 10, 3, 3, 3], hits(5), False, 0),
        ([10, 10, 3, 3, 3], hits(5), True, 1),
        ([10, 10, 3, 3, 3], hits(1), True, 3),
        (hits(5), [10, 10, 3, 3, 3], True, 0),
        ([10, 10, 7, 7, 3], [10, 10, 3, 3, 3], True, 2),
    ],
)
def test_critical_wins_gives_the_contest_to_the_only_pair(scripted, ann, bob, rule, damage):
    table = fight(scripted, {}, MORTAL, critical_wins=rule).dice(ann, bob).rehearse("Ann", "strike", "Bob")
    assert health(table["Bob"]) == (damage, 0)


def set_upon(table, *blows):
    for who, action, defence in blows:
        table.says(who, "declare", action, "Ann").dice(hits(0), hits(0, defence))
    return table.turn()


NIMBLE = {"traits": {"athletics": 4}}


@pytest.mark.parametrize(
    ("options", "next_turn"),
    [
        ({}, (4, 3)),
        ({"outnumbered": "turn"}, (7, 6)),
        ({"core_book": True}, (7, 6)),
        ({"core_book": True, "outnumbered": "conflict"}, (4, 3)),
    ],
)
def test_each_defence_of_the_outnumbered_loses_one_more_die(scripted, options, next_turn):
    table = fight(scripted, NIMBLE, {}, {}, {}, **options)
    set_upon(table, ("Bob", "strike", 7), ("Cy", "strike", 6), ("Di", "strike", 5))
    set_upon(table, ("Bob", "strike", next_turn[0]), ("Cy", "strike", next_turn[1]))


def test_one_foe_never_outnumbers(scripted):
    table = fight(scripted, NIMBLE)
    for _ in range(3):
        set_upon(table, ("Bob", "strike", 7))


def test_the_count_ends_when_only_one_foe_is_left(scripted):
    table = set_upon(fight(scripted, NIMBLE, {}, {}), ("Bob", "strike", 7), ("Cy", "strike", 6))
    set_upon(table.edit("remove", who="Cy"), ("Bob", "strike", 7))


def test_ranged_attacks_neither_suffer_nor_add_to_being_outnumbered(scripted):
    table = fight(scripted, NIMBLE, {}, {}, armed("pistol"))
    set_upon(table, ("Di", "shoot", 7), ("Bob", "strike", 7), ("Cy", "strike", 6))
    set_upon(table, ("Bob", "strike", 5), ("Cy", "strike", 4), ("Di", "shoot", 7))


def test_attacking_several_foes_splits_the_pool(scripted):
    table = fight(scripted, {}, MORTAL, MORTAL).says("Ann", "split", "3")
    table.dice(hits(3, 3), hits(0), hits(2, 2), hits(1)).rehearse("Ann", "strike", "Bob", "Cy")
    assert (health(table["Bob"]), health(table["Cy"])) == ((3, 0), (1, 0))


def test_a_split_pool_keeps_every_surge_die_and_pays_once(scripted):
    table = fight(scripted, {}, {}, {}).says("Ann", "split", "6")
    table.dice(hits(0, 6), hits(0), hits(0, 1), hits(0), PASS).rehearse(
        "Ann", "strike", "Bob", "Cy", surge=True
    )


def test_named_traits_and_fist_of_caine_reach_every_part_of_a_split(scripted):
    table = fight(scripted, gifted("potence", 5, "fist of caine", traits={"occult": 5}), {}, {})
    table.edit("set", who="Ann", values={"skill": "occult"}).says("Ann", "split", "1")
    table.dice(hits(1, 1), hits(0), hits(2, 7), hits(0), PASS)
    table.rehearse("Ann", "strike", "Bob", "Cy", fist_of_caine=True)
    assert (health(table["Bob"]), health(table["Cy"])) == ((0, 1), (0, 2))


def test_a_share_that_is_fought_back_against_is_a_later_defence(scripted):
    table = fight(scripted, {}, {}, {}).says("Ann", "split", "2")
    table.says("Bob", "defend", "fight_back").says("Cy", "defend", "fight_back")
    table.dice(hits(0, 2), hits(0), hits(0, 2), hits(0)).rehearse("Ann", "strike", "Bob", "Cy")


@pytest.mark.parametrize(("gun", "size", "damage"), [("pistol", 6, 4), ("rifle", 4, 4), ("shotgun", 4, 5)])
def test_a_gun_in_close_combat_takes_strength_and_a_large_one_loses_two_dice(scripted, gun, size, damage):
    table = fight(
        scripted, armed(gun, engaged_with="Bob", traits={"strength": 4}), MORTAL | {"cover": "none"}
    )
    table.dice(hits(1, size), hits(0)).rehearse("Ann", "shoot", "Bob")
    assert health(table["Bob"]) == (0, damage)


def test_a_shot_beyond_effective_range_loses_two_dice(scripted):
    fight(scripted, armed("pistol"), {"distant": True}).dice(hits(0, 3), hits(0)).rehearse(
        "Ann", "shoot", "Bob"
    )


@pytest.mark.parametrize(("cover", "size"), [("none", 3), ("some", 5), ("strong", 6), ("very_strong", 7)])
def test_cover_changes_only_a_ranged_dodge(scripted, cover, size):
    table = fight(scripted, armed("pistol"), {"cover": cover})
    table.dice(hits(0), hits(0, size), *MISS).rehearse("Ann", "shoot", "Bob").rehearse("Ann", "strike", "Bob")


def test_traits_named_after_the_dice_fell_wait_for_the_next_roll():
    cast = [person("Ann", real_dice=True, hunger=0), person("Bob", pilot="manual")]
    live = fracas.start({"rules": "v5", "combatants": cast}, seed=1)
    for answer in [
        {"action": "strike", "targets": "Bob"},
        {"action": "wait"},
        {"action": "none"},
        {"faces": hits(0)},
    ]:
        live.answer(live.prompts[0]["id"], **answer)
    live.edit("set", who="Ann", values={"skill": "drive"})
    live.answer(live.prompts[0]["id"], "keep")
    odds = fracas.attack_odds(live, "Ann", "strike", "Bob")
    assert (
        odds["damage"]["Bob"]
        == fracas.attack_odds(live, "Ann", "strike", "Bob", skill="drive")["damage"]["Bob"]
    )


def dice_shown(table, key="defend"):
    return [each.detail for each in table.questions if each.key == key][-1]


def test_the_question_of_a_defence_shows_each_pool_as_it_would_be_rolled(scripted):
    ann = armed("sword", "rifle", superficial=6, traits={"melee": 5, "athletics": 4})
    table = set_upon(fight(scripted, ann, {}, {}), ("Bob", "strike", 5))
    assert dice_shown(table) == "dodge 5, sword 6, rifle 1, fists 3"
    assert dice_shown(set_upon(table, ("Cy", "strike", 4))) == "dodge 4, sword 5, rifle 1, fists 2"


def test_showing_a_pool_uses_up_nothing_that_is_good_for_one_roll(scripted):
    bob = gifted("celerity", 2, "fleetness", active=["fleetness"], cover="strong")
    table = fight(scripted, armed("pistol"), bob).dice(hits(0), hits(0, 8)).rehearse("Ann", "shoot", "Bob")
    assert dice_shown(table) == "dodge 8"
    assert dice_shown(table.dice(hits(0), hits(0, 6)).rehearse("Ann", "shoot", "Bob")) == "dodge 6"


def test_a_player_reads_the_pools_in_the_question():
    cast = [person("Ann"), person("Bob", pilot="manual")]
    live = fracas.start({"rules": "v5", "combatants": cast}, seed=1)
    live.answer(live.prompts[0]["id"], "persuade", targets="Bob")
    live.answer(live.prompts[0]["id"], "wait")
    assert live.prompts[0]["text"].endswith("Dice: stand firm 5, persuade 5, intimidate 3, deceive 3.")


def test_there_is_no_defense_statistic():
    with pytest.raises(fracas.FracasError, match="defense"):
        fracas.load({"rules": "v5", "combatants": [person("Ann", defense=2)]})
