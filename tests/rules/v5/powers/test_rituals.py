"""Rituals and ceremonies, which Ann has made ready. Her Intelligence + Blood Sorcery is 7."""

import pytest

import fracas
from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    actors,
    armed,
    calls,
    fight,
    gifted,
    health,
    hits,
    offered,
    person,
    willpower,
)

GHOUL = {"kind": "ghoul"}
CRITICAL = [10, 10, *hits(0)]
WARDED = [
    ("ghouls", GHOUL),
    ("spirits", {"kind": "ghost", "active": ["solid form"]}),
    ("lupines", {"kind": "werewolf"}),
    ("cainites", {}),
]


def ready(*rituals, **sheet):
    return gifted("blood_sorcery", 5, active=list(rituals), **sheet)


def necromancer(dots, ceremony):
    return gifted("oblivion", dots, active=[ceremony])


@pytest.mark.parametrize(
    ("discipline", "level", "name"),
    [
        ("blood_sorcery", level, name)
        for level, names in {
            1: ["ward against ghouls", "douse the fear"],
            2: ["ward against spirits", "warding circle against ghouls", "soporific touch"],
            3: ["ward against werewolves", "warding circle against spirits", "firewalker"]
            + ["deflection of wooden doom", "fire in the blood", "one with the blade"],
            4: ["ward against vampires", "warding circle against werewolves", "invisible chains of binding"],
            5: ["warding circle against vampires", "heart of stone", "antebrachia ignium"]
            + ["shaft of belated dissolution"],
        }.items()
        for name in names
    ]
    + [("oblivion", 1, "the gift of false life"), ("oblivion", 3, "host spirit")]
    + [("oblivion", 3, "shambling hordes")],
)
def test_a_ritual_above_the_casters_dots_draws_a_warning(discipline, level, name):
    def notes(dots):
        cast = [person("Ann", **gifted(discipline, dots, active=[name])), person("Bob")]
        return fracas.check({"rules": "v5", "combatants": cast})["notes"]

    assert (len(notes(level - 1)), notes(level)) == (1, [])


def test_a_known_ritual_does_nothing_until_the_storyteller_puts_it_in_force(scripted):
    table = fight(scripted, gifted("blood_sorcery", 3, "firewalker"))
    assert health(table.call("Ann", "damage", harm="fire", levels="2")["Ann"]) == (0, 2)
    assert "put_in_force" not in {offer.kind for offer in table.scene.calls(table["Ann"], False)}
    table.call("Ann", "put_in_force", item="firewalker").call("Ann", "damage", harm="fire", levels="2")
    assert (health(table["Ann"]), table["Ann"].hunger) == ((0, 3), 1)
    assert "put_in_force" not in calls(table, "Ann")


@pytest.mark.parametrize(("kind", "bob"), WARDED)
@pytest.mark.parametrize(("way", "levels"), [("", 1), (" (critical)", 3)])
def test_a_ward_burns_its_kind_at_a_touch(scripted, kind, bob, way, levels):
    table = fight(scripted, ready(f"ward against {kind}{way}"), bob)
    table.dice(*MISS).rehearse("Bob", "strike", "Ann")
    assert (health(table["Bob"]), willpower(table["Bob"])) == ((0, levels), (0, 0))


@pytest.mark.parametrize(("bob", "item"), [(MORTAL, ""), ({}, ""), (armed("club", **GHOUL), "club")])
def test_a_ward_spares_other_kinds_and_one_who_uses_a_weapon(scripted, bob, item):
    table = fight(scripted, ready("ward against ghouls"), bob)
    assert health(table.dice(*MISS).rehearse("Bob", "strike", "Ann", item=item)["Bob"]) == (0, 0)


def test_a_blow_from_the_wards_bearer_does_not_set_it_off(scripted):
    table = fight(scripted, ready("ward against ghouls"), GHOUL).dice(hits(1), hits(0))
    assert health(table.rehearse("Ann", "strike", "Bob")["Bob"]) == (1, 0)


@pytest.mark.parametrize(("way", "levels", "difficulty"), [("", 1, 4), (" (critical)", 3, 7)])
def test_a_second_touch_takes_willpower_and_a_roll(scripted, way, levels, difficulty):
    bob = GHOUL | {"traits": {"stamina": 5}}
    table = fight(scripted, ready(f"ward against ghouls{way}"), bob)
    table.dice(*MISS).rehearse("Bob", "strike", "Ann")
    table.dice(hits(difficulty - 1, 8)).rehearse("Bob", "strike", "Ann")
    assert (health(table["Bob"]), willpower(table["Bob"])) == ((0, levels), (1, 0))
    table.dice(hits(difficulty, 8), *MISS).rehearse("Bob", "strike", "Ann")
    assert (health(table["Bob"]), willpower(table["Bob"])) == ((0, 2 * levels), (2, 0))


def test_a_ward_put_in_force_in_mid_fight_burns_as_any_other(scripted):
    table = fight(scripted, gifted("blood_sorcery", 1, "ward against ghouls"), GHOUL)
    table.call("Ann", "put_in_force", item="ward_against_ghouls_critical")
    assert health(table.says("Bob", "declare", "strike", "Ann").dice(*MISS).turn()["Bob"]) == (0, 3)


@pytest.mark.parametrize(
    ("kind", "bob", "marks"),
    [(*each, (levels, 0)) for each, levels in zip(WARDED, [3, 3, 2, 2], strict=True)],
)
def test_a_circle_bars_its_kind_and_deals_three_superficial(scripted, kind, bob, marks):
    table = fight(scripted, ready(f"warding circle against {kind}"), bob).dice(hits(2, 7), hits(1, 6))
    assert health(table.rehearse("Bob", "strike", "Ann")["Bob"]) == marks


def test_a_circle_that_wins_with_a_critical_deals_aggravated(scripted):
    table = fight(scripted, ready("warding circle against cainites"), armed("club"))
    table.says("Bob", "declare", "strike", "Ann", item="club").dice([3, *CRITICAL[:-1]], hits(1, 6)).turn()
    assert health(table["Bob"]) == (0, 3)


def test_one_who_has_crossed_a_circle_is_not_tested_again_and_a_shot_never_is(scripted):
    table = fight(scripted, ready("warding circle against ghouls"), armed("pistol", **GHOUL))
    table.dice(*MISS).rehearse("Bob", "shoot", "Ann")
    table.dice(hits(1, 7), hits(2, 6), *MISS).rehearse("Bob", "strike", "Ann")
    assert health(table.dice(*MISS).rehearse("Bob", "strike", "Ann")["Bob"]) == (0, 0)


@pytest.mark.parametrize(("provocation", "size"), [("bonfire", 10), ("direct_sun", 8), ("provoked", 8)])
def test_douse_the_fear_adds_two_dice_against_terror_of_fire_alone(scripted, provocation, size):
    table = fight(scripted, ready("douse the fear")).dice(hits(4, size))
    assert table.call("Ann", "frenzy_test", provocation=provocation)["Ann"].frenzy == "none"


def test_douse_the_fear_with_a_critical_spares_those_tests_and_no_other(scripted):
    table = fight(scripted, ready("douse the fear (critical)"))
    assert table.call("Ann", "frenzy_test", provocation="burning_building")["Ann"].frenzy == "none"
    table.dice(hits(0, 8)).call("Ann", "frenzy_test", provocation="direct_sun")
    assert table["Ann"].frenzy == "terror"


@pytest.mark.parametrize(("harm", "levels"), [("fire", 2), ("sunlight", 3), ("aggravated", 3)])
def test_firewalker_halves_fire_alone(scripted, harm, levels):
    table = fight(scripted, ready("firewalker")).call("Ann", "damage", harm=harm, levels="3")
    assert health(table["Ann"]) == (0, levels)


def stab(table, who, *dice, **extras):
    return table.dice(*dice).rehearse(who, "strike", "Ann", item="stake", **extras)


def test_deflection_of_wooden_doom_shatters_just_the_first_stake(scripted):
    table = fight(scripted, ready("deflection of wooden doom"), armed("stake"), armed("stake"))
    assert health(stab(table, "Bob", hits(4), hits(0))["Ann"]) == (0, 0)
    assert table["Bob"].lost_weapons == ["stake"]
    assert health(stab(table, "Cy", hits(4), hits(0, 4))["Ann"]) == (2, 0)


def test_a_critical_deflection_blinds_the_wielder_for_two_turns(scripted):
    table = fight(scripted, ready("deflection of wooden doom (critical)"), armed("stake"))
    table.says("Bob", "declare", "strike", "Ann", item="stake").dice(hits(4), hits(0)).turn()
    for size in (2, 2, 5):
        table.says("Bob", "declare", "strike", "Ann").dice(hits(0, size), hits(0)).turn()
    assert health(table["Ann"]) == (0, 0)


def test_heart_of_stone_cannot_be_staked(scripted):
    table = fight(scripted, ready("heart of stone"), armed("stake", traits={"melee": 4}))
    stab(table, "Bob", hits(7, 7), hits(0), called_shot="heart")
    assert (health(table["Ann"]), table["Ann"].out) == ((3, 0), False)


@pytest.mark.parametrize(
    ("who", "action", "sizes"),
    [("Ann", "persuade", (2, 5)), ("Ann", "intimidate", (3, 5)), ("Bob", "persuade", (5, 5))],
)
def test_heart_of_stone_costs_three_dice_to_sway_anyone_but_by_fear(scripted, who, action, sizes):
    table = fight(scripted, ready("heart of stone")).dice(*[hits(0, size) for size in sizes])
    assert table.rehearse(who, action, "Bob" if who == "Ann" else "Ann").told("unmoved")


def test_heart_of_stone_resists_presence_and_cannot_use_it(scripted):
    ann = {"disciplines": {"blood_sorcery": 5, "presence": 3}, "powers": ["dread gaze"]}
    table = fight(scripted, ready("heart of stone") | ann, gifted("presence", 3, "dread gaze"))
    table.says("Bob", "declare", "dread_gaze", "Ann").dice(hits(0, 6), hits(1, 9), PASS).turn()
    assert "dread_gaze" not in offered(table, "declare", "Ann")


def test_soporific_touch_takes_the_margin_from_resistance_with_composure_or_resolve(scripted):
    table = fight(scripted, ready("soporific touch")).says("Ann", "declare", "soporific_dose", "Bob")
    table.dice(hits(1), hits(0), hits(3, 7), hits(1, 6)).turn().turn()
    table.dice(hits(0), hits(0, 3)).rehearse("Ann", "persuade", "Bob")
    table.dice(*MISS).rehearse("Ann", "strike", "Bob")
    assert "soporific_dose" not in offered(table, "declare", "Ann")


@pytest.mark.parametrize(("roll", "size"), [(hits(4, 7), 3), (CRITICAL, 2)])
def test_fire_in_the_blood_hurts_hampers_and_makes_a_vampire_rouse(scripted, roll, size):
    table = fight(scripted, ready("fire in the blood")).says("Ann", "declare", "kindle_the_blood", "Bob")
    table.dice(roll, hits(1, 6), FAIL).turn().turn()
    table.dice(hits(0, size), hits(0)).rehearse("Bob", "strike", "Ann")
    assert (health(table["Bob"]), table["Bob"].hunger) == ((2, 0), 2)
    assert "kindle_the_blood" not in offered(table, "declare", "Ann")


@pytest.mark.parametrize(("bob", "size"), [(MORTAL, 6), (gifted("fortitude", 5, kind="ghoul"), 8)])
def test_fire_in_the_blood_is_resisted_with_the_better_of_occult_and_fortitude(scripted, bob, size):
    table = fight(scripted, ready("fire in the blood"), bob).dice(hits(4, 7), hits(1, size))
    assert health(table.rehearse("Ann", "kindle_the_blood", "Bob")["Bob"]) == (3, 0)


def test_invisible_chains_root_the_target_and_cost_four_dice_to_fight(scripted):
    table = fight(scripted, ready("invisible chains of binding"), armed("pistol"))
    table.says("Ann", "declare", "throw_the_chain", "Bob").dice(hits(2, 7), hits(1, 6)).turn().turn()
    assert {"flee", "strike", "shoot"} & set(offered(table, "declare", "Bob")) == {"shoot"}
    table.dice(*MISS).rehearse("Bob", "shoot", "Ann")
    table.dice(hits(0), hits(0, 1)).rehearse("Ann", "strike", "Bob")
    table.dice(hits(0, 1), hits(0)).rehearse("Bob", "strike", "Ann")


def test_one_with_the_blade_takes_a_turn_and_a_rouse_for_two_dice(scripted):
    table = fight(scripted, ready("one with the blade", weapons=["sword"]))
    table.dice(*MISS).rehearse("Ann", "strike", "Bob", item="sword")
    table.says("Ann", "declare", "anoint_the_blade").dice(FAIL).turn()
    table.dice(hits(0, 7), hits(0)).rehearse("Ann", "strike", "Bob", item="sword")
    assert table.dice(*MISS).rehearse("Ann", "strike", "Bob")["Ann"].hunger == 2


def test_antebrachia_ignium_frightens_other_vampires_as_the_fight_opens(scripted):
    table = fight(scripted, ready("antebrachia ignium"), {}, {}, MORTAL).dice(hits(1, 8), hits(2, 8)).turn()
    assert [table[name].frenzy for name in ("Ann", "Bob", "Cy")] == ["none", "terror", "none"]


def test_burning_arms_deal_two_aggravated_whatever_the_margin(scripted):
    table = fight(scripted, ready("antebrachia ignium", traits={"dexterity": 4})).dice(hits(5, 6), hits(0))
    assert health(table.rehearse("Ann", "strike", "Bob", item="burning arms")["Bob"]) == (0, 2)


@pytest.mark.parametrize(
    ("bob", "margin", "marks", "fate"),
    [({}, 4, (2, 0), ""), ({}, 5, (3, 0), "dead"), (MORTAL, 5, (0, 5), "")],
)
def test_the_shaft_is_a_stake_with_three_more_dice_that_destroys_a_vampire_at_margin_five(
    scripted, bob, margin, marks, fate
):
    table = fight(scripted, ready("shaft of belated dissolution"), bob).dice(hits(margin, 8), hits(0))
    table.rehearse("Ann", "strike", "Bob", item="rowan stake")
    assert (health(table["Bob"]), table["Bob"].fate) == (marks, fate)


def test_host_spirit_adds_two_physical_dice_and_two_health(scripted):
    table = fight(scripted, necromancer(3, "host spirit"))
    table.dice(hits(0, 7), hits(0)).rehearse("Ann", "strike", "Bob")
    assert table.dice(*MISS).rehearse("Ann", "persuade", "Bob")["Ann"].health() == 8


def test_the_gift_of_false_life_raises_a_corpse_a_dot_that_never_defends(scripted):
    table = fight(scripted, necromancer(2, "the gift of false life")).turn().turn()
    corpses = table.scene.combatants[2:]
    assert [(each.side, each.health()) for each in corpses] == [(table["Ann"].side, 4)] * 2
    table.dice(hits(4)).rehearse("Bob", "strike", corpses[0].profile.name)
    table.dice(hits(0, 2), hits(0)).rehearse(corpses[1].profile.name, "strike", "Bob")
    assert health(corpses[0]) == (2, 0)


def test_shambling_hordes_raises_fierce_corpses_whose_bite_is_aggravated_to_mortals(scripted):
    table = fight(scripted, gifted("oblivion", 3, "shambling hordes"), MORTAL)
    corpses = table.call("Ann", "put_in_force", item="shambling_hordes").scene.combatants[2:]
    table.dice(hits(1, 6), hits(0)).rehearse(corpses[0].profile.name, "strike", "Bob", item="teeth")
    assert ([each.health() for each in corpses], health(table["Bob"])) == ([6] * 3, (0, 3))


def test_a_corpse_is_hurt_as_a_vampire_is_but_not_by_the_sun(scripted):
    table = fight(scripted, armed("sword"), {"kind": "corpse"}).dice(hits(1), hits(0))
    table.rehearse("Ann", "strike", "Bob", item="sword").call("Bob", "damage", harm="sunlight", levels="3")
    assert health(table.call("Bob", "damage", harm="fire", levels="1")["Bob"]) == (2, 1)
    assert "mend" not in calls(table, "Bob")


def test_a_corpse_is_beyond_words_and_mental_powers(scripted):
    table = fight(scripted, gifted("presence", 3, "dread gaze"), {"kind": "corpse"}, {}).turn()
    menu = offered(table, "declare", "Ann")
    assert menu["dread_gaze"].targets == menu["persuade"].targets == [table["Cy"]]


@pytest.mark.parametrize("ritual", ["ward", "warding circle"])
@pytest.mark.parametrize(("kind", "bob"), WARDED)
def test_a_ward_or_a_circle_does_nothing_to_a_mortal_or_to_its_own_kind_from_afar(
    scripted, ritual, kind, bob
):
    table = fight(scripted, ready(f"{ritual} against {kind}"), bob | armed("pistol"), MORTAL).dice(*MISS * 3)
    table.rehearse("Bob", "shoot", "Ann").rehearse("Bob", "persuade", "Ann").rehearse("Cy", "strike", "Ann")
    assert not table.told("hurt")


@pytest.mark.parametrize(
    ("ritual", "action", "targets", "dice"),
    [
        ("one with the blade", "anoint_the_blade", [], [PASS]),
        ("invisible chains of binding", "throw_the_chain", ["Bob"], [hits(0, 7), hits(1, 6)]),
    ],
)
def test_a_blade_is_anointed_last_in_the_turn_and_once_and_a_chain_thrown_once(
    scripted, ritual, action, targets, dice
):
    table = fight(scripted, ready(ritual)).says("Ann", "declare", action, *targets).dice(*dice).turn()
    assert actors(table)[-1] == ("Bob" if targets else "Ann")
    assert action not in offered(table.turn(), "declare", "Ann")


def test_the_shaft_shatters_on_a_deflection_as_any_stake_does(scripted):
    table = fight(scripted, ready("shaft of belated dissolution"), ready("deflection of wooden doom"))
    table.dice(hits(5, 8), hits(0)).rehearse("Ann", "strike", "Bob", item="rowan stake")
    assert (table["Bob"].out, table["Ann"].lost_weapons) == (False, ["rowan stake"])


def test_a_werewolf_takes_even_a_critical_circle_as_superficial(scripted):
    table = fight(scripted, ready("warding circle against lupines"), {"kind": "werewolf"})
    assert health(table.dice([3, *CRITICAL[:-1]], hits(1, 6)).rehearse("Bob", "strike", "Ann")["Bob"]) == (
        2,
        0,
    )


def test_someone_burned_by_a_ward_can_still_use_a_weapon_freely(scripted):
    table = fight(scripted, ready("ward against ghouls"), armed("club", "pistol", **GHOUL)).dice(*MISS * 4)
    table.rehearse("Bob", "strike", "Ann").rehearse("Bob", "strike", "Ann", item="club")
    table.rehearse("Bob", "shoot", "Ann").rehearse("Bob", "persuade", "Ann")
    assert (health(table["Bob"]), willpower(table["Bob"])) == ((0, 1), (0, 0))
