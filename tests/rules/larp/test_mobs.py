import pytest

import fracas
from fracas.rules.larp.bids import ability_left
from tests.rules.larp.cast import LOSE, WIN, actors, asked, blue, bob, red

NAMES = ["A", "B", "C", "D", "E", "F", "G"]


@pytest.fixture
def mob(fight):
    """A, B and so on set upon Bob, in that order."""

    def make(size, *defenders, **sheet):
        table = fight(*[red(name, 12 - at, **sheet) for at, name in enumerate(NAMES[:size])], *defenders)
        for name in NAMES[:size]:
            table.says(name, "declare", "strike", "Bob")
        return table

    return make


def test_the_defenders_single_sign_meets_each_attacker_in_order(mob):
    table = mob(3, bob()).dice("paper", "scissors", "rock", "rock").turn()
    assert [event["who"] for event in table.told("won")] == ["A", "Bob", "C"]
    assert (table["Bob"].physical_left, table["Bob"].damage(), table["B"].physical_left) == (3, 2, 10)


@pytest.mark.parametrize(
    ("defender", "extras"),
    [(bob(2), {}), (bob(9), {"only_against": 2}), (bob(5, lethal=5), {}), (bob(1, potence=4), {})],
)
def test_the_defender_relents_to_those_not_covered(mob, defender, extras):
    table = (
        mob(3, defender).says("Bob", "defend", "defend", **extras).dice("scissors", "scissors", "rock").turn()
    )
    assert [event["other"] for event in table.told("relents")] == ["C"]
    assert table["Bob"].bashing == 1


@pytest.mark.parametrize(("answer", "hurt"), [("yes", [0, 1, 0]), ("no", [0, 0, 1])])
def test_the_defender_hurts_only_one_attacker_who_lost(mob, answer, hurt):
    table = mob(3, bob()).says("Bob", "defend", "strike_back").says("Bob", "hurt_this_one", answer)
    table.dice("paper", "scissors", "scissors", "rock").turn()
    assert [table[name].damage() for name in "ABC"] == hurt


def test_the_defender_pays_for_a_retest_against_each(mob):
    table = mob(2, bob(dodge=3)).says("Bob", "retest", "retest").says("Bob", "retest", "retest")
    table.dice("paper", "paper", "rock", *LOSE, *WIN).turn()
    assert (ability_left(table.scene, table["Bob"], "dodge"), table["Bob"].damage()) == (1, 1)


def test_a_sixth_attacker_is_refused(mob):
    table = mob(6, bob(), blue("Cy")).says("Bob", "defend", "relent").says("F", "declare", "strike", "Bob")
    with pytest.raises(fracas.FracasError, match="Bob"):
        table.turn()
    assert actors(table) == NAMES[:5]


def test_those_crowded_out_choose_again_and_cannot_make_a_sixth_elsewhere(mob):
    others = [red(f"X{at}", 1 + at) for at in range(4)]
    table = mob(7, bob(), blue("Cy"), *others)
    for name in [each["name"] for each in others] + ["F", "G"]:
        table.says(name, "declare", "strike", "Cy")
    for name in ("Bob", "Cy", "Cy"):
        table.says(name, "defend", "relent")
    with pytest.raises(fracas.FracasError, match="Cy"):
        table.turn()
    assert (table["Cy"].damage(), asked(table, "declare")[-2:]) == (5, ["F", "G"])


def test_a_mob_takes_the_place_of_its_quickest_member(fight):
    table = fight(red("A", 9), red("B", 7), red("C", 3), bob(), blue("Cy"))
    for who, target in (("A", "Bob"), ("B", "Cy"), ("C", "Bob")):
        table.says(who, "declare", "strike", target)
    assert actors(table.says("Bob", "defend", "relent").says("Cy", "defend", "relent").turn()) == [
        "A",
        "C",
        "B",
    ]
