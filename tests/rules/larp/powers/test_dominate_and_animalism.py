import pytest

from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, red
from tests.rules.larp.powers.using import can_be_called, hit, in_force, menu, on


def test_command_takes_the_losers_next_action_but_not_their_defence(fight):
    table = fight(ann(dominate=1), bob(), red("Cy")).says("Ann", "declare", "command", "Bob")
    table.says("Cy", "declare", "strike", "Bob").dice(*WIN, *LOSE).turn()
    assert (len(table.told("cannot_act")), table["Cy"].physical_left) == (1, 4)
    assert "strike" in menu(table, "Bob", 5)


def test_a_command_to_drop_a_weapon_leaves_bare_hands_until_an_action_picks_it_up(fight):
    table = on(fight(ann(dominate=1), bob(weapons=["axe", "pistol"])), "command_drop_it").turn()
    assert set(menu(table, "Bob", 5)) == {"strike", "grapple", "pick_up_the_weapon", "flee", "wait"}
    table.says("Bob", "declare", "pick_up_the_weapon").turn()
    assert {"axe", "pistol"} <= set(menu(table, "Bob", 5))


def test_a_command_to_run_moves_them_three_steps(fight):
    table = on(fight(ann(dominate=1), bob(distance=3)), "command_run")
    assert (table["Bob"].distance, in_force(table["Bob"])) == (12, ["loses_action"])


@pytest.mark.parametrize("power", ["command", "mesmerism"])
def test_dominate_fails_on_a_lower_generation_with_no_throw(fight, power):
    table = on(fight(ann(dominate=2, generation=10), bob(generation=9)), power, signs=())
    assert (in_force(table["Bob"]), len(table.told("power_lost_on"))) == ([], 1)


@pytest.mark.parametrize(
    ("power", "her", "kind", "step"),
    [
        ("command", {"dominate": 1}, "vampire", 3),
        ("mesmerism", {"dominate": 2}, "vampire", 3),
        ("possession", {"dominate": 5}, "mortal", 3),
        ("feral_whispers", {"animalism": 1}, "animal", 4),
        ("eyes_of_the_serpent", {"serpentis": 1}, "vampire", 4),
    ],
)
def test_a_power_of_the_eyes_needs_eye_contact(fight, power, her, kind, step):
    table = fight(ann(**her), bob(cover="total", kind=kind), blue("Cy", kind=kind))
    assert menu(table, "Ann", step)[power] == ["Cy"]


def test_mesmerism_governs_three_rounds(fight):
    table = fight(ann(dominate=2), bob()).says("Ann", "declare", "mesmerism", "Bob").dice(*WIN)
    table.turn().turn().turn().turn()
    assert (len(table.told("cannot_act")), asked(table, "declare").count("Bob")) == (3, 1)


def test_mesmerism_ends_when_the_users_side_hurts_the_victim(fight):
    table = on(fight(ann(dominate=2), bob(), red("Cy"), blue("Di")), "mesmerism")
    assert in_force(hit(table, "Di")["Bob"]) == ["mesmerism"]
    assert in_force(hit(table, "Cy")["Bob"]) == []


def test_mesmerism_can_order_someone_to_leave_or_to_change_sides(fight):
    table = fight(ann(dominate=2), bob(), blue("Cy"), blue("Di"))
    on(on(table, "mesmerism_leave"), "mesmerism_fight_for_me", "Cy")
    assert (list(menu(table, "Bob", 5)), table["Cy"].side) == (["flee"], table["Ann"].side)


def test_possession_takes_a_mortal_and_leaves_the_users_body_helpless_until_they_return(fight):
    table = fight(ann(dominate=5), bob(kind="mortal"), blue("Cy"))
    assert menu(table, "Ann", 3)["possession"] == ["Bob"]
    hit(on(table, "possession"), "Cy", "Ann", ())
    assert (table["Bob"].controller, table["Ann"].bashing) == (table["Ann"], 1)
    table.call("Ann", "end_power", item="out_of_body").turn()
    assert table["Bob"].side == table["Cy"].side


@pytest.mark.parametrize(("social", "fate"), [(8, "fled"), (7, "")])
def test_feral_whispers_sends_an_animal_off_with_a_static_challenge_against_seven(fight, social, fate):
    table = fight(
        ann(animalism=1, social=social), {"like": "guard dog", "name": "Bob", "side": "blue"}, blue("Cy")
    )
    assert menu(table, "Ann", 4)["feral_whispers"] == ["Bob"]
    assert on(table, "feral_whispers", signs=TIE)["Bob"].fate == fate


def test_quell_the_beast_ends_a_frenzy_in_combat_and_does_no_more(fight):
    table = fight(ann(animalism=3), bob()).edit("set", who="Bob", values={"frenzy": "frenzy"})
    assert (on(table, "quell_the_beast")["Bob"].frenzy, in_force(table["Bob"])) == ("none", [])


def test_the_quelled_are_submissive_and_cannot_spend_willpower(fight):
    table = on(fight(ann(animalism=3, mental=5), bob(mental=5, lethal=2, physical_left=1)), "quell_the_beast")
    before = len(asked(table, "retest"))
    assert can_be_called(table, "submissive", kind="mental")
    assert len(asked(table, "retest")) == before
    assert "ignore_wounds" not in [offer.kind for offer in table.scene.calls(table["Bob"], False)]
    spending = [each for each in table.turn().questions if each.key == "spend" and each.who is table["Bob"]]
    assert "refresh" not in spending[0].offers[1].extras


@pytest.mark.parametrize(("signs", "frenzies"), [(WIN, ["none", "frenzy"]), (LOSE, ["frenzy", "none"])])
def test_drawing_out_the_beast_replaces_the_test_with_a_social_challenge(fight, signs, frenzies):
    table = fight(ann(animalism=5), bob()).says("Ann", "drawing_out_the_beast", "yes").dice(*signs)
    table.call("Ann", "virtue_test", cause="attacked")
    assert ([table[name].frenzy for name in ("Ann", "Bob")], table.told("virtue_test")) == (frenzies, [])


def test_drawing_out_the_beast_is_no_help_against_fear(fight):
    table = fight(ann(animalism=5), bob()).dice(*WIN).call("Ann", "virtue_test", cause="torch")
    assert asked(table, "drawing_out_the_beast") == []
