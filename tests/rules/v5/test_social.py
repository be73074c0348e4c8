import pytest

from tests.rules.v5.cast import MISS, MORTAL, fight, health, hits, offered, traits_rolled, willpower


@pytest.mark.parametrize(
    ("audience", "bonus"),
    [("none", 0), ("coterie", 1), ("valued kindred", 2), ("primogen", 3), ("prince", 4)],
)
def test_social_damage_is_margin_plus_audience_to_willpower(scripted, audience, bonus):
    table = fight(scripted, conflict="social", audience=audience).says("Ann", "declare", "persuade", "Bob")
    bob = table.dice(hits(3), hits(1)).turn()["Bob"]
    assert (willpower(bob), health(bob)) == ((2 + bonus, 0), (0, 0))
    assert list(offered(table, "resist", "Bob")) == ["stand_firm", "fight_back", "none"]


def test_an_argument_can_be_turned_back(scripted):
    table = fight(scripted).says("Bob", "resist", "fight_back", item="persuade").dice(hits(1), hits(4))
    assert willpower(table.rehearse("Ann", "persuade", "Bob")["Ann"]) == (3, 0)


@pytest.mark.parametrize(("options", "marks"), [({}, (0, 3)), ({"mental_damage": "health"}, (3, 0))])
def test_a_mental_conflict_damages_the_named_tracker_whoever_watches(scripted, options, marks):
    table = fight(scripted, {}, MORTAL, conflict="mental", audience="prince", **options).dice(
        hits(3), hits(0)
    )
    bob = table.rehearse("Ann", "outwit", "Bob")["Bob"]
    assert (bob.superficial, bob.willpower_superficial) == marks


def test_someone_whose_willpower_is_all_aggravated_breaks(scripted):
    table = fight(scripted, {}, {"willpower_aggravated": 5}).says("Ann", "declare", "persuade", "Bob")
    table.dice(hits(2), hits(0)).turn()
    assert (table["Bob"].fate, table.scene.winning_side()) == ("broken", "us")


@pytest.mark.parametrize(
    ("action", "pool", "against"),
    [
        ("persuade", ["charisma", "persuasion"], ["composure", "insight"]),
        ("intimidate", ["charisma", "intimidation"], ["composure", "insight"]),
        ("deceive", ["manipulation", "subterfuge"], ["composure", "insight"]),
        ("outwit", ["intelligence", "occult"], ["resolve", "intelligence"]),
    ],
)
def test_each_argument_has_its_pool_and_its_resistance(scripted, action, pool, against):
    table = (
        fight(scripted, {"traits": {"intimidation": 2, "subterfuge": 2}})
        .dice(*MISS)
        .rehearse("Ann", action, "Bob")
    )
    assert [traits_rolled(table, 0), traits_rolled(table, 1)] == [pool, against]
