"""Powers that hold Bob only while Ann stands, or for as long as she wants."""

import pytest

from tests.rules.v5.cast import MORTAL, PASS, adept, fight, hits, offered, use

ANIMAL = {"kind": "animal"}


def holding(scripted, way, bob, rolls, rouses):
    table = fight(scripted, adept(way), bob, {}, {"side": "us"}).dice(*rolls, *[PASS] * rouses)
    use(table, table.scene.setup.powers.find(way).offered, "Bob")
    assert table["Bob"].imposed()
    return table


@pytest.mark.parametrize(
    ("way", "bob", "rolls", "rouses"),
    [
        ("Animal Dominion (attack)", ANIMAL, [hits(5, 8)], 2),
        ("Marionette", MORTAL, [hits(5, 8), hits(0, 6)], 1),
        ("Envelop", MORTAL, [hits(2, 4), hits(0, 3)], 1),
        ("Theft of Vitae", MORTAL, [hits(2, 9), hits(0, 6)], 1),
    ],
)
def test_the_target_is_free_once_the_user_falls(scripted, way, bob, rolls, rouses):
    table = holding(scripted, way, bob, rolls, rouses).call("Ann", "damage", harm="aggravated", levels="6")
    assert (table["Bob"].imposed(), table["Bob"].side) == ([], table["Cy"].side)


@pytest.mark.parametrize(
    ("way", "state", "bob", "rolls", "rouses"),
    [
        ("Subsume the Spirit", "out_of_body", ANIMAL, [hits(4, 8)], 1),
        ("Possession", "possessing", MORTAL, [hits(2, 8), hits(0)], 2),
        ("Theft of Vitae", "stealing_vitae", MORTAL, [hits(2, 9), hits(0, 6)], 1),
        ("Eyes of the Serpent", "concentrating", MORTAL, [], 0),
    ],
)
def test_the_user_may_let_the_target_go(scripted, way, state, bob, rolls, rouses):
    assert (
        holding(scripted, way, bob, rolls, rouses).call("Ann", "end_power", item=state)["Bob"].imposed() == []
    )


def test_a_body_whose_spirit_is_in_an_animal_does_nothing(scripted):
    table = holding(scripted, "Subsume the Spirit", ANIMAL, [hits(4, 8)], 1).turn()
    assert list(offered(table, "declare", "Ann")) == ["wait"]
