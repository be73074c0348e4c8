import pytest

import fracas
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, encounter, wounds

STATES = ["Healthy"] * 2 + ["Bruised"] * 3 + ["Wounded"] * 2 + ["Incapacitated"]


def hit(table, action="strike", item="", *targets, **extras):
    for target in ("Bob", *targets):
        table.says(target, "defend", "relent")
    return table.rehearse("Ann", action, "Bob", *targets, item=item, **extras)


@pytest.mark.parametrize(("damage", "state"), list(enumerate(STATES)))
def test_the_health_track_has_four_states(fight, damage, state):
    who = fight(ann(), bob(lethal=damage))["Bob"]
    assert (who.trackers()[0].note, who.out) == (state, damage == 7)


@pytest.mark.parametrize(
    ("kind", "harm", "fate"),
    [
        ("vampire", "bashing", "unconscious"),
        ("vampire", "lethal", "torpor"),
        ("vampire", "aggravated", "dead"),
        ("mortal", "bashing", "unconscious"),
        ("mortal", "lethal", "dead"),
        ("ghoul", "lethal", "dead"),
    ],
)
def test_the_harm_that_runs_past_the_track_decides_the_fate(fight, kind, harm, fate):
    assert fight(ann(), bob(kind=kind, lethal=7)).call("Bob", "damage", harm=harm)["Bob"].fate == fate


def test_a_sheet_may_carry_its_own_track(fight):
    table = fight(ann(), bob(health={"healthy": 1, "bruised": 1, "wounded": 1}))
    assert table.call("Bob", "damage", levels=3)["Bob"].fate == "incapacitated"


def test_only_an_edit_to_the_wounds_ends_torpor(fight):
    table = fight(ann(), bob(lethal=6), blue("Cy")).says("Bob", "spend", "spend", heal=1)
    table.until(lambda: table.scene.phase == "step_5").call("Bob", "damage", levels=2).turn()
    assert table.edit("set", who="Bob", values={"pilot": "auto"})["Bob"].fate == "torpor"
    assert table.edit("set", who="Bob", values={"lethal": 3})["Bob"].fate == ""


@pytest.mark.parametrize(
    ("kind", "dealt", "taken"),
    [("vampire", 1, 1), ("vampire", 3, 1), ("vampire", 5, 2), ("mortal", 3, 3), ("ghoul", 3, 3)],
)
def test_vampires_halve_bashing_to_no_less_than_one(fight, kind, dealt, taken):
    assert (
        fight(ann(), bob(kind=kind)).call("Bob", "damage", harm="bashing", levels=dealt)["Bob"].bashing
        == taken
    )


def test_an_unarmed_blow_does_one_bashing(fight):
    assert wounds(hit(fight(ann(), bob(kind="mortal")))["Bob"]) == (1, 0, 0)


@pytest.mark.parametrize(
    ("armor", "levels"), [("vest", 2), ("chain", 2), ("reinforced vest", 3), ("plate", 3), (1, 1)]
)
def test_armour_is_extra_levels_lost_first(fight, armor, levels):
    table = hit(hit(fight(ann(weapons=["axe"]), bob(armor=armor)), item="axe"), item="axe")
    assert table["Bob"].lethal == table["Bob"].taken == 4 - levels


@pytest.mark.parametrize(
    ("sheet", "levels"),
    [
        ({"sunlight": "indirect"}, 1),
        ({"sunlight": "direct"}, 3),
        ({"burning": True}, 1),
        ({"sunlight": "direct", "kind": "ghoul"}, 0),
    ],
)
def test_sun_and_fire_burn_each_round_through_armour(fight, sheet, levels):
    assert wounds(fight(ann(), bob(armor="plate", **sheet)).turn()["Bob"]) == (0, 0, levels)


@pytest.mark.parametrize(
    ("name", "bonus", "damage", "harm", "negative", "specials"),
    [
        ("knife", 2, 1, "lethal", "short", ["speed"]),
        ("fencing blade", 2, 1, "lethal", "fragile", ["speed"]),
        ("stake", 2, 1, "lethal", "short", ["staking", "wooden"]),
        ("club", 2, 1, "bashing", "clumsy", ["wooden"]),
        ("axe", 3, 2, "lethal", "clumsy", []),
        ("sword", 3, 2, "lethal", "heavy", []),
        ("pistol", 2, 2, "lethal", "loud", []),
        ("rifle", 3, 2, "lethal", "loud", []),
        ("heavy pistol", 2, 2, "lethal", "loud", ["high_caliber"]),
        ("shotgun", 3, 2, "lethal", "loud", ["point_blank", "spray"]),
        ("submachine gun", 2, 2, "lethal", "loud", ["fully_automatic", "spray"]),
    ],
)
def test_the_catalogue_has_each_weapon(name, bonus, damage, harm, negative, specials):
    weapon = fracas.load(encounter(ann(weapons=[name]))).to_dict()["combatants"][0]["weapons"][0]
    assert [weapon[key] for key in ("bonus", "damage", "harm", "negatives", "specials")] == [
        bonus,
        damage,
        harm,
        [negative],
        specials,
    ]


@pytest.mark.parametrize(("signs", "fate"), [(WIN + TIE, "staked"), (TIE + LOSE, ""), (LOSE, "")])
def test_a_stake_paralyses_after_two_simple_tests_in_a_row(fight, signs, fate):
    assert hit(fight(ann(weapons=["stake"]), bob()).dice(*signs), item="stake")["Bob"].fate == fate


@pytest.mark.parametrize(("signs", "levels"), [(WIN, 3), (TIE, 2), (LOSE, 2)])
def test_high_caliber_adds_one_on_an_outright_win(fight, signs, levels):
    assert hit(fight(ann(weapons=["heavy pistol"]), bob()).dice(*signs), "shoot")["Bob"].lethal == levels


@pytest.mark.parametrize(("feet", "levels"), [(5, 3), (6, 2)])
def test_a_shotgun_or_full_automatic_adds_one_within_five_feet(fight, feet, levels):
    assert hit(fight(ann(weapons=["shotgun"]), bob(distance=feet)), "shoot")["Bob"].lethal == levels
    table = hit(fight(ann(weapons=["submachine gun"]), bob(distance=feet)), "shoot", fully_automatic=True)
    assert (table["Bob"].lethal, bool(table["Ann"].must_reload)) == (levels, feet == 5)


def test_an_emptied_gun_takes_an_action_to_reload(fight):
    table = hit(fight(ann(weapons=["submachine gun"]), bob(distance=3)), "shoot", fully_automatic=True)
    table.says("Ann", "declare", "reload").turn().turn()
    menus = [
        [offer.kind for offer in q.offers]
        for q in table.questions
        if (q.key, q.who) == ("declare", table["Ann"])
    ]
    assert ["shoot" in menu for menu in menus] == [False, True]


@pytest.mark.parametrize(("gun", "most", "beyond"), [("shotgun", 3, 20), ("submachine gun", 5, 10)])
def test_a_spray_hits_several_but_only_beyond_its_range(fight, gun, most, beyond):
    names = [f"T{at}" for at in range(most)]

    def at(feet):
        return fight(ann(weapons=[gun]), bob(distance=feet), *[blue(name, distance=feet) for name in names])

    table = hit(at(beyond + 1), "shoot", gun, *names[1:])
    assert sum(who.lethal == 2 for who in table.scene.combatants) == most
    assert at(beyond).dice(*WIN).rehearse("Ann", "shoot", "Bob", "T0")["T0"].lethal == 0
    with pytest.raises(fracas.FracasError, match="too many"):
        table.rehearse("Ann", "shoot", "Bob", *names)


@pytest.mark.parametrize(("before", "fate"), [(0, ""), (5, "incapacitated"), (6, "torpor"), (7, "dead")])
def test_a_called_shot_adds_nothing_and_comes_true_only_past_torpor(fight, before, fate):
    table = fight(ann(weapons=["sword"]), bob(lethal=before), blue("Cy")).says("Bob", "defend", "relent")
    table.says("Ann", "declare", "strike", "Bob", item="sword", called_shot="neck").turn()
    assert (table["Bob"].taken, table["Bob"].fate) == (2, fate)
    assert asked(table, "dispute") == ["Bob"] * (fate == "dead")


def test_a_called_shot_that_does_bashing_never_comes_true(fight):
    maul = {"name": "maul", "damage": 6, "harm": "bashing"}
    table = hit(fight(ann(weapons=[maul]), bob(bashing=6), blue("Cy")), item="maul", called_shot="head")
    assert (table["Bob"].fate, len(table.told("shot_is_colour"))) == ("unconscious", 1)


@pytest.mark.parametrize(
    ("said", "ruling", "fate"),
    [("dispute", "", "torpor"), ("ask_a_narrator", "no", "torpor"), ("ask_a_narrator", "yes", "dead")],
)
def test_a_disputed_called_shot_goes_the_targets_way_unless_a_narrator_says_not(fight, said, ruling, fate):
    table = fight(ann(weapons=["sword"], potence=5), bob(lethal=6)).says("Bob", "dispute", said)
    if ruling:
        table.says("Bob", "disputed_shot", ruling)
    assert hit(table, item="sword", called_shot="head")["Bob"].fate == fate
    assert [question.for_storyteller for question in table.questions[2:]] == [True] * bool(ruling)


@pytest.mark.parametrize(("extras", "levels"), [({"called_shot": "head"}, 1), ({}, 0)])
def test_a_specialisation_may_apply_to_a_called_shot(fight, extras, levels):
    table = fight(ann(brawl=1, called_shot_specialties=["brawl"]), bob()).dice(*TIE)
    assert table.rehearse("Ann", "strike", "Bob", **extras)["Bob"].damage() == levels
