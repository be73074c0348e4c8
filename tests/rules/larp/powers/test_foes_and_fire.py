import pytest

import fracas
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, encounter, red, wounds
from tests.rules.larp.powers.using import can_be_called, counts, hit, in_force, menu, on, pays, tied

CLANS = [
    *["Assamite", "Brujah", "Follower of Set", "Gangrel", "Giovanni", "Lasombra", "Malkavian"],
    *["Nosferatu", "Ravnos", "Toreador", "Tremere", "Tzimisce", "Ventrue"],
]


def made(like, **more):
    return {"like": like, "name": "Ann", "side": "red", **more}


@pytest.mark.parametrize(
    ("like", "physical_mental_social", "abilities"),
    [
        ("werewolf", [11, 6, 9], {"brawl": 4, "dodge": 3}),
        ("war ghoul", [9, 3, 1], {"brawl": 3}),
        ("faithful hunter", [7, 7, 6], {"firearms": 3, "melee": 2}),
    ],
)
def test_each_other_foe_has_its_traits_and_abilities(fight, like, physical_mental_social, abilities):
    sheet = fight(made(like), bob())["Ann"].sheet
    assert (sheet.counts, sheet.abilities) == (physical_mental_social, abilities)


@pytest.mark.parametrize(
    ("like", "figures"),
    [
        ("werewolf", {"willpower": 4, "rage": 5}),
        ("war ghoul", {"kind": "ghoul", "disciplines": {"potence": 1, "fortitude": 1}}),
        ("faithful hunter", {"kind": "mortal", "willpower": 5, "true_faith": 2}),
    ],
)
def test_each_other_foe_has_its_figures_and_the_usual_track(fight, like, figures):
    sheet = fight(made(like), bob())["Ann"].sheet
    assert ({key: sheet.spec[key] for key in figures}, sheet.levels) == (figures, 7)


def test_a_faithful_hunter_has_a_vest_a_shotgun_and_a_stake(fight):
    spec = fight(made("faithful hunter"), bob())["Ann"].sheet.spec
    assert [each["name"] for each in (spec["armor"], *spec["weapons"])] == ["vest", "shotgun", "stake"]


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("molotov", {"negatives": ["fragile"]}),
        ("flamethrower", {"negatives": ["heavy", "hot"]}),
        (
            "dragonsbreath",
            {
                "bonus": 3,
                "negatives": ["loud"],
                "specials": ["spray"],
                "spray_targets": 3,
                "spray_beyond": 20,
            },
        ),
        ("grenade", {"type": "thrown", "bonus": 0}),
    ],
)
def test_each_fire_weapon_has_its_other_figures(fight, name, figures):
    (weapon,) = fight(ann(weapons=[name]), bob())["Ann"].sheet.spec["weapons"]
    assert {key: weapon[key] for key in figures} == figures


def test_war_form_adds_eight_traits_and_aggravated_claws(fight):
    table = pays(fight(made("werewolf"), bob()), "war_form").turn()
    assert (tied(table, action="strike", item="claws and teeth"), wounds(table["Bob"])) == (
        [19, 5],
        (0, 0, 1),
    )
    assert all(
        can_be_called(table, word, "Ann", "Bob", "social") for word in ("bestial", "feral", "repugnant")
    )


@pytest.mark.parametrize(("power", "rage", "steps"), [("rage", 4, [5, 6]), ("rage_twice", 3, [5, 6, 7])])
def test_each_rage_buys_an_action_in_step_six_or_seven(fight, power, rage, steps):
    table = pays(fight(made("werewolf"), bob()), power)
    for _ in steps:
        table.says("Ann", "declare", "strike", "Bob").dice(*WIN)
    told = [event["detail"] for event in table.turn().told("step")]
    assert ([step for step in told if step != "step_8"], table["Ann"].rage_left) == (
        [f"step_{n}" for n in steps],
        rage,
    )
    assert asked(table.turn(), "declare").count("Ann") == len(steps) + 1


def test_a_werewolf_heals_a_level_a_round_but_not_from_silver(fight):
    table = fight(made("werewolf"), bob(weapons=["sword", "silver knife"]))
    hit(hit(table, "Bob", "Ann", item="sword"), "Bob", "Ann", item="silver knife")
    assert [wounds(table.turn()["Ann"]) for _ in range(3)] == [(0, 1, 1), (0, 0, 1), (0, 0, 1)]


@pytest.mark.parametrize(
    ("harm", "levels", "fates"), [("lethal", 7, ["", ""]), ("bashing", 8, ["incapacitated", ""])]
)
def test_a_werewolf_who_is_down_still_heals_a_level_a_round(fight, harm, levels, fates):
    table = fight(made("werewolf"), red("Cy"), bob()).call("Ann", "damage", harm=harm, levels=levels)
    assert ([table.turn()["Ann"].fate for _ in fates], table["Ann"].damage()) == (fates, levels - 2)


def test_silver_is_only_lethal_to_others(fight):
    assert wounds(hit(fight(ann(weapons=["silver knife"]), bob()), item="silver knife")["Bob"]) == (0, 1, 0)


def test_a_war_ghoul_has_spurs_and_two_levels_of_bone(fight):
    table = fight(made("war ghoul"), bob(weapons=["sword"]))
    assert (tied(table, action="strike", item="spurs"), wounds(table["Bob"])) == ([11, 5], (0, 1, 0))
    assert hit(table, "Bob", "Ann", item="sword")["Ann"].damage() == 0


def test_faith_adds_its_levels_and_drives_the_loser_three_steps_off_for_the_round(fight):
    table = fight(made("faithful hunter"), bob(social=7, distance=1), blue("Cy", kind="mortal"))
    assert menu(table, "Ann", 4)["brandish_faith"] == ["Bob"]
    table.says("Ann", "declare", "brandish_faith", "Bob").dice(*TIE)
    assert "Ann" not in menu(table, "Bob", 5).get("strike", [])
    assert (counts(table), table["Bob"].distance, menu(table, "Bob", 5)["strike"]) == (
        [8, 7],
        10,
        ["Ann", "Cy"],
    )


def test_the_touch_of_faith_does_one_aggravated(fight):
    assert wounds(on(fight(made("faithful hunter"), bob()), "brandish_faith_touch")["Bob"]) == (0, 0, 1)


@pytest.mark.parametrize(
    ("weapon", "action", "count", "levels"), [("molotov", "throw", 7, 1), ("flamethrower", "shoot", 5, 2)]
)
def test_a_fire_weapon_sprays_frightens_and_burns_on_until_it_is_put_out(
    fight, weapon, action, count, levels
):
    table = fight(
        ann(weapons=[weapon]), bob(2, courage=5, self_control=5), blue("Cy"), virtue_tests="automatic"
    )
    table.dice(*TIE, *LOSE).rehearse("Ann", action, "Bob", "Cy")
    assert (counts(table)[0], table["Bob"].aggravated, table["Bob"].virtue_tests_due[0]) == (
        count,
        levels,
        "burned",
    )
    table.dice(*TIE, *TIE, *WIN).turn().says("Bob", "declare", "put_out_the_flames").turn()
    assert (table["Bob"].aggravated, table["Cy"].damage()) == (levels + 1, 0)


def test_dragonsbreath_does_two_aggravated_even_up_close_and_calls_for_courage(fight):
    table = hit(fight(ann(weapons=["dragonsbreath"]), bob(distance=2)), action="shoot")
    assert (wounds(table["Bob"]), table["Bob"].virtue_tests_due, in_force(table["Bob"])) == (
        (0, 0, 2),
        ["burned"],
        [],
    )


def test_a_grenade_does_three_to_losers_and_one_to_the_rest_within_ten_feet(fight):
    cast = bob(distance=30), blue("Cy", distance=40), blue("Di", distance=41), red("Ed", distance=20)
    table = hit(fight(ann(weapons=["grenade"]), *cast), action="throw", signs=WIN + LOSE + WIN)
    assert [table[name].lethal for name in ("Ann", "Bob", "Cy", "Di", "Ed")] == [0, 3, 1, 0, 3]


def test_with_no_distances_a_grenade_catches_those_named_and_those_trading_blows(fight):
    table = hit(fight(ann(weapons=["grenade"]), bob(), blue("Cy"), blue("Di"), red("Ed")), "Ed", signs=LOSE)
    table.dice(*WIN * 3).rehearse("Ann", "throw", "Bob", "Cy")
    assert [table[name].lethal for name in ("Bob", "Cy", "Di", "Ed")] == [3, 3, 0, 3]


@pytest.mark.parametrize("clan", CLANS)
def test_each_clan_has_a_ready_made_vampire_with_its_weakness_who_can_beat_a_thug(clan):
    document = encounter(made(clan), {"like": "thug", "side": "blue"})
    held = [power["name"] for power in fracas.start(document).details("Ann")["powers"]]
    assert (f"{clan} Weakness" in held, fracas.check(document)["by_hand"]) == (True, {})
    assert fracas.simulate(document, fights=30, seed=1)["wins"]["red"] > 0.7
