import pytest

import fracas
from tests.rules.v5.cast import actors, armed, calls, fight, hits, offered, person


@pytest.mark.parametrize(
    ("provocation", "kind", "difficulty"),
    [
        ("provoked", "fury", 2),
        ("friend_killed", "fury", 2),
        ("touchstone_hurt", "fury", 3),
        ("touchstone_killed", "fury", 4),
        ("sight_of_blood", "hunger", 2),
        ("taste_of_blood", "hunger", 3),
        ("forced_to_rouse", "hunger", 4),
        ("bonfire", "terror", 2),
        ("burned", "terror", 2),
        ("burning_building", "terror", 3),
        ("filtered_sun", "terror", 3),
        ("direct_sun", "terror", 4),
    ],
)
def test_frenzy_is_tested_with_undamaged_willpower_and_a_third_of_humanity(
    scripted, provocation, kind, difficulty
):
    table = fight(
        scripted, {"hunger": 4, "willpower_superficial": 1, "willpower_aggravated": 1, "humanity": 8}
    )
    for successes, frenzy in [(difficulty, "none"), (difficulty - 1, kind)]:
        table.dice(hits(successes, 6)).call("Ann", "frenzy_test", provocation=provocation)
        assert (table["Ann"].frenzy, table.told("rolled")[-1]["marked"]) == (frenzy, 0)


def test_the_sight_of_blood_tempts_only_from_hunger_4(scripted):
    assert (
        "sight_of_blood"
        not in calls(fight(scripted, {"hunger": 3}), "Ann")["frenzy_test"].extras["provocation"]
    )


@pytest.mark.parametrize("steps", range(3))
@pytest.mark.parametrize(("faces", "turns"), [(hits(2, 8), 1), ([10, 10, *hits(0, 6)], 2)])
def test_resisting_costs_one_turn_and_a_critical_none(scripted, faces, turns, steps):
    table = fight(scripted)
    table.until(lambda: table.scene.steps_done == steps).dice(faces).call("Ann", "frenzy_test").turn().turn()
    assert actors(table).count("Ann") == turns


def test_resisting_while_others_declare_costs_only_that_turn():
    cast = [person("Ann"), person("Bob", pilot="manual"), person("Cy", pilot="manual")]
    live = fracas.start({"rules": "v5", "combatants": [cast[0] | {"real_dice": True}, *cast[1:]]}, seed=1)
    live.answer(live.prompts[-1]["id"], "wait")
    live.edit("call", who="Ann", action="frenzy_test")
    live.answer(live.prompts[0]["id"], faces=hits(2, 8))
    while live.turn < 3:
        live.answer(live.prompts[0]["id"], "wait")
    assert [event["who"] for event in live.events if event["type"] == "acted"].count("Ann") == 1


def test_being_forced_to_rouse_at_hunger_5_provokes_frenzy(scripted):
    ann = fight(scripted, {"hunger": 5}).dice(hits(3, 8)).call("Ann", "rouse_check")["Ann"]
    assert (ann.frenzy, ann.hunger) == ("hunger", 5)


def test_the_storyteller_may_call_for_terror_at_the_first_burn(scripted):
    table = fight(scripted, armed("torch")).says("Bob", "terror", "yes").dice(hits(1), hits(0), hits(1, 8))
    table.rehearse("Ann", "strike", "Bob", item="torch").turn()
    assert list(offered(table, "declare", "Bob")) == ["flee", "wait"]


def test_frenzy_ignores_health_penalties_and_bars_rerolls_words_and_subtle_disciplines(scripted):
    table = fight(scripted, {"superficial": 6}).edit("set", who="Ann", values={"frenzy": "fury"})
    table.says("Ann", "declare", "strike", "Bob").dice(hits(0, 5), hits(0)).turn()
    assert [each.who for each in table.questions if each.key == "reroll"] == [table["Bob"]]
    assert not {"persuade", "flee", "concede"} & set(offered(table, "declare", "Ann"))
    assert {"potence", "dominate"} & set(calls(table, "Ann")["test"].extras["skill"]) == {"potence"}


def test_a_hunger_frenzy_ends_at_hunger_1(scripted):
    table = fight(scripted, {"hunger": 2}).edit("set", who="Ann", values={"frenzy": "hunger"})
    table.says("Ann", "declare", "bite", "Bob").dice(hits(2), hits(0)).turn()
    assert table.says("Ann", "declare", "feed").turn()["Ann"].frenzy == "none"
