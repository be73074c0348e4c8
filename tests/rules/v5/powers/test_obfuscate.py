import pytest

import fracas
from tests.rules.v5.cast import (
    FAIL,
    MORTAL,
    PASS,
    actors,
    calls,
    fight,
    gifted,
    health,
    hits,
    offered,
    person,
    traits_rolled,
    willpower,
)

FRIEND = {"side": "us"}


def sneak(dots, *powers, others=None, **sheet):
    return gifted("obfuscate", dots, *powers, disciplines={"obfuscate": dots} | (others or {}), **sheet)


def in_view(table, who="Bob"):
    """Whom they could strike in the coming turn."""
    strike = offered(table.turn(), "declare", who).get("strike")
    return [each.profile.name for each in strike.targets] if strike else []


def cloaked(scripted):
    return fight(scripted, sneak(1, "cloak of shadows")).call("Ann", "activate", item="cloak_of_shadows")


def passing(scripted, *others):
    table = fight(scripted, sneak(2, "unseen passage", weapons=["pistol"]), *others, order="advanced")
    return table.dice(FAIL).call("Ann", "activate", item="unseen_passage")


def test_cloak_of_shadows_is_free_and_hides_someone_who_keeps_still(scripted):
    table = cloaked(scripted)
    assert (in_view(table), in_view(table), table["Ann"].hunger) == ([], [], 1)


def test_cloak_of_shadows_ends_when_the_user_moves(scripted):
    table = fight(scripted, sneak(1, "cloak of shadows"), order="advanced")
    table.call("Ann", "activate", item="cloak_of_shadows").says("Ann", "declare", "manoeuvre").turn()
    assert in_view(table) == ["Ann"]


def test_cloak_of_shadows_needs_cover(scripted):
    assert "activate" not in calls(fight(scripted, sneak(1, "cloak of shadows", cover="none")), "Ann")


@pytest.mark.parametrize("power", ["cloak of shadows", "unseen passage", "cloak the gathering"])
def test_nobody_can_hide_while_watched(scripted, power):
    table = fight(scripted, sneak(5, power))
    assert "activate" in calls(table, "Ann")
    assert "activate" not in calls(table.turn(), "Ann")
    assert "activate" not in calls(fight(scripted, sneak(5, power, engaged_with="Bob")), "Ann")


def test_a_blow_declared_on_someone_who_hides_as_the_fight_opens_is_not_struck(scripted):
    table = fight(scripted, sneak(1, "cloak of shadows")).says(
        "Ann", "declare", "wait", power="cloak_of_shadows"
    )
    table.says("Bob", "declare", "strike", "Ann").turn()
    assert "strike" not in offered(table, "declare_again", "Bob")


@pytest.mark.parametrize(("watch", "blow"), [(2, [hits(5)]), (3, [hits(5), hits(1)])])
def test_an_attack_from_hiding_goes_by_the_surprise_test_and_ends_the_hiding(scripted, watch, blow):
    table = cloaked(scripted).says("Ann", "declare", "strike", "Bob").dice(hits(3), hits(watch), *blow).turn()
    assert [traits_rolled(table, at) for at in (0, 1)] == [["dexterity", "stealth"], ["wits", "awareness"]]
    assert (health(table["Bob"]), in_view(table)) == ((2, 0), ["Ann"])


def test_silence_of_death_adds_two_dice_to_take_by_surprise_and_none_to_keep_watch(scripted):
    table = fight(scripted, sneak(1, "silence of death")).call("Ann", "activate", item="silence_of_death")
    table.dice(hits(0), hits(0, 6)).call("Bob", "ambush").dice(hits(3, 7), hits(2)).call("Ann", "ambush")
    assert health(table.dice(hits(3)).rehearse("Ann", "strike", "Bob")["Bob"]) == (1, 0)


def test_unseen_passage_costs_a_rouse_check_and_hides_someone_who_moves(scripted):
    table = passing(scripted, {"traits": {"composure": 1}}).says("Ann", "declare", "manoeuvre").turn()
    assert (in_view(table), table["Ann"].hunger) == ([], 2)


def test_even_a_shot_that_misses_ends_unseen_passage(scripted):
    table = passing(scripted, {"traits": {"composure": 1}}).says("Ann", "declare", "shoot", "Bob")
    assert in_view(table.dice(hits(3), hits(0), hits(0)).turn()) == ["Ann"]


TRICKSTER = sneak(2, "chimerstry", others={"presence": 1})


def test_chimerstry_costs_the_beaten_their_action_and_the_rest_two_dice(scripted):
    table = fight(scripted, TRICKSTER, {}, {}).says("Ann", "declare", "chimerstry", "Bob", "Cy")
    table.says("Bob", "declare", "persuade", "Ann").says("Cy", "declare", "persuade", "Ann")
    table.dice(hits(2), hits(1, 6), hits(3), FAIL, hits(0, 3), hits(0)).turn()
    assert (actors(table), table["Ann"].hunger) == (["Ann", "Cy"], 2)
    assert table["Bob"].conditions() == table["Cy"].conditions() == []


@pytest.mark.parametrize(("resisted", "dodge"), [(1, 3), (3, 5)])
def test_only_those_whom_chimerstry_beats_defend_at_two_dice_less(scripted, resisted, dodge):
    table = (
        fight(scripted, TRICKSTER).dice(hits(2), hits(resisted, 6), PASS).rehearse("Ann", "chimerstry", "Bob")
    )
    assert health(table.dice(hits(3), hits(1, dodge)).rehearse("Ann", "strike", "Bob")["Bob"]) == (1, 0)


def test_chimerstry_is_tried_on_each_target_once(scripted):
    table = (
        fight(scripted, TRICKSTER, {}, {})
        .dice(hits(1), hits(3, 6), PASS)
        .rehearse("Ann", "chimerstry", "Bob")
    )
    assert offered(table.turn(), "declare", "Ann")["chimerstry"].targets == [table["Cy"]]


ILLUSIONIST = sneak(3, "fata morgana", others={"presence": 2})


@pytest.mark.parametrize(("way", "frenzy"), [("fata_morgana", "terror"), ("fata_morgana_blood", "hunger")])
def test_false_fire_or_blood_calls_for_a_frenzy_test_at_difficulty_1(scripted, way, frenzy):
    table = fight(scripted, ILLUSIONIST, {"hunger": 4}, {"hunger": 4})
    table.dice(hits(3, 6), hits(0, 8), hits(1, 8), FAIL).rehearse("Ann", way, "Bob", "Cy")
    assert (table["Bob"].frenzy, table["Cy"].frenzied, table["Ann"].hunger) == (frenzy, False, 2)


def test_a_poor_illusion_frightens_nobody(scripted):
    table = fight(scripted, ILLUSIONIST).dice(hits(2, 6), PASS).rehearse("Ann", "fata_morgana", "Bob")
    assert not table.told("provoked")


def test_false_blood_tempts_only_a_hungry_vampire(scripted):
    table = fight(scripted, ILLUSIONIST, {"hunger": 3}, {"hunger": 4}, MORTAL).turn()
    assert offered(table, "declare", "Ann")["fata_morgana_blood"].targets == [table["Cy"]]


def mazed(scripted, bob):
    table = fight(scripted, sneak(3, "mental maze", others={"dominate": 1}), bob, conflict="social")
    return table.says("Ann", "declare", "mental_maze", "Bob").dice(hits(4, 6), hits(1, 6), PASS).turn()


def test_a_mortal_in_a_mental_maze_cannot_leave_until_a_fight_breaks_out(scripted):
    table = mazed(scripted, MORTAL).says("Ann", "declare", "strike", "Bob").dice(hits(0), hits(0)).turn()
    assert not {"flee", "find_the_way_out"} & set(offered(table, "declare", "Bob"))
    assert "flee" in offered(table.turn(), "declare", "Bob")


@pytest.mark.parametrize(("successes", "marks", "ways_out"), [(4, 0, {"flee"}), (1, 3, set())])
def test_a_vampire_has_one_try_at_the_maze_against_the_users_successes(scripted, successes, marks, ways_out):
    table = mazed(scripted, {}).says("Bob", "declare", "find_the_way_out").dice(hits(successes)).turn().turn()
    assert willpower(table["Bob"]) == (marks, 0)
    assert {"flee", "find_the_way_out"} & set(offered(table, "declare", "Bob")) == ways_out


def vanisher(scripted, *powers, **sheet):
    ann = sneak(4, "cloak of shadows", "vanish", *powers, **sheet)
    return fight(scripted, ann, {}, {"traits": {"awareness": 5}}).turn()


@pytest.mark.parametrize(("watch", "seen"), [(2, ["Cy"]), (3, ["Ann", "Cy"])])
def test_vanish_hides_the_user_in_plain_view_of_the_best_watcher_once_a_scene(scripted, watch, seen):
    table = vanisher(scripted, "unseen passage").says("Ann", "declare", "vanish")
    assert in_view(table.dice(hits(3, 8), hits(watch, 7)).turn()) == seen
    assert not [kind for kind in offered(table, "declare", "Ann") if kind.startswith("vanish")]


def test_vanishing_into_unseen_passage_costs_its_rouse_check_and_needs_no_cover(scripted):
    table = vanisher(scripted, "unseen passage", cover="none").says("Ann", "declare", "vanish_unseen_passage")
    table.dice(hits(3, 8), hits(0, 7), FAIL).turn()
    assert "vanish" not in offered(table, "declare", "Ann")
    assert (in_view(table), table["Ann"].hunger) == (["Cy"], 2)


def test_nobody_vanishes_into_a_power_that_they_lack(scripted):
    assert "vanish_unseen_passage" not in offered(vanisher(scripted), "declare", "Ann")


def secluded(scripted):
    table = fight(scripted, sneak(4, "seclusion", others={"dominate": 1}), {}, FRIEND)
    return table.says("Ann", "declare", "seclusion", "Bob").dice(hits(3, 7), hits(1), FAIL).turn()


def test_someone_in_seclusion_can_target_nobody(scripted):
    table = secluded(scripted)
    assert (in_view(table), in_view(table, "Cy"), table["Ann"].hunger) == ([], ["Bob", "Ann"], 2)


@pytest.mark.parametrize(("resisted", "seen"), [(1, []), (3, ["Ann", "Cy"])])
def test_someone_in_seclusion_is_taken_by_surprise_and_contests_again_when_hurt(scripted, resisted, seen):
    table = secluded(scripted).says("Cy", "declare", "strike", "Bob")
    table.dice(hits(2), hits(0), hits(3), hits(2, 7), hits(resisted)).turn()
    assert (health(table["Bob"]), sorted(in_view(table))) == ((1, 0), seen)


def gathered(scripted, way, rouses):
    ann = sneak(5, "cloak of shadows", "unseen passage", "cloak the gathering", traits={"wits": 1})
    table = fight(scripted, ann, {}, FRIEND, FRIEND).dice(*[FAIL] * rouses)
    return table.call("Ann", "activate", item=f"cloak_the_gathering{way}")


@pytest.mark.parametrize(
    ("way", "rouses", "seen"), [("_cloak_of_shadows", 1, ["Di"]), ("", 2, ["Di"]), ("_one_more", 3, [])]
)
def test_cloak_the_gathering_covers_wits_friends_and_one_more_for_more_blood(scripted, way, rouses, seen):
    table = gathered(scripted, way, rouses)
    assert (in_view(table), table["Ann"].hunger) == (seen, 1 + rouses)


@pytest.mark.parametrize(("way", "rouses"), [("_cloak_of_shadows", 1), ("", 2)])
@pytest.mark.parametrize(("attacker", "seen"), [("Ann", ["Ann", "Cy", "Di"]), ("Cy", ["Cy", "Di"])])
def test_the_whole_gathering_is_exposed_with_the_user_but_not_with_a_friend(
    scripted, way, rouses, attacker, seen
):
    table = gathered(scripted, way, rouses).says(attacker, "declare", "strike", "Bob")
    assert sorted(in_view(table.dice(hits(2), hits(0), hits(0)).turn())) == seen


@pytest.mark.parametrize(
    ("level", "names"),
    [
        (1, "ensconce mask_of_ages"),
        (2, "cache doubletalk ghosts_passing ventriloquism"),
        (
            3,
            "ghost_in_the_machine guise_of_the_departed mask_of_a_thousand_faces mask_of_isolation mind_masque",
        ),
        (4, "conceal"),
        (5, "impostors_guise"),
    ],
)
def test_the_powers_with_no_figures_are_listed_at_their_levels(level, names):
    powers = fracas.describe("v5")["powers"]
    for name in names.split():
        assert powers[name].startswith(f"Obfuscate {level}. Does nothing in a fight")


def test_someone_hidden_can_step_into_view_without_attacking(scripted):
    table = fight(scripted, sneak(2, "unseen passage", active=["unseen passage"]))
    assert in_view(table) == []
    table.says("Ann", "declare", "step_out").turn()
    assert (in_view(table), "step_out" in offered(table, "declare", "Ann")) == (["Ann"], False)


def test_two_who_hide_from_each_other_do_not_wait_for_ever():
    sheet = sneak(2, "unseen passage", active=["unseen passage"], traits={"strength": 4, "brawl": 4})
    cast = [{"name": name, "side": name, **sheet} for name in ("Ann", "Bob")]
    assert fracas.simulate({"rules": "v5", "combatants": cast}, fights=10, seed=1)["turns"]["high"] < 30


def test_one_more_rouse_check_covers_just_one_more_friend(scripted):
    ann = person("Ann", {"wits": 1}, **sneak(5, "unseen passage", "cloak the gathering"))
    friends = [{"name": name, **FRIEND} for name in ("Cy", "Di", "Ed")]
    table = scripted("v5", ann, person("Bob"), *friends).dice(PASS, PASS, PASS)
    assert in_view(table.call("Ann", "activate", item="cloak_the_gathering_one_more")) == ["Ed"]


def test_a_friend_under_a_cloak_of_shadows_is_seen_once_they_move(scripted):
    table = gathered(scripted, "_cloak_of_shadows", 1).says("Cy", "declare", "step_out").turn()
    assert in_view(table) == ["Cy", "Di"]


@pytest.mark.parametrize(
    ("sheet", "able"), [({}, True), ({"cover": "none"}, False), ({"engaged_with": "Bob"}, False)]
)
def test_a_cloak_of_shadows_for_the_gathering_needs_cover_and_no_watcher(scripted, sheet, able):
    table = fight(scripted, sneak(5, "cloak of shadows", "cloak the gathering", **sheet))
    ways = [each.item for each in table.scene.calls(table["Ann"], False)]
    assert ("cloak_the_gathering_cloak_of_shadows" in ways) == able
