import pytest

import fracas
from fracas.rules import find_ruleset

V5 = find_ruleset("v5")


def vampire(**sheet):
    return {"rules": "v5", "combatants": [{"name": "Odile", "side": "a", **sheet}]}


def typical(**sheet):
    return V5.typical_powers(fracas.load(vampire(**sheet)).to_dict()["combatants"][0])


@pytest.mark.parametrize("dots", range(1, 6))
@pytest.mark.parametrize("discipline", sorted(V5.power_rules.disciplines))
def test_each_dot_brings_one_typical_power_that_the_dots_allow(discipline, dots):
    powers = typical(disciplines={discipline: dots})
    assert len(set(powers)) == dots
    assert not fracas.check(vampire(disciplines={discipline: dots}, powers=powers))["notes"]


def test_a_discipline_with_a_chosen_power_is_given_no_more():
    assert typical(disciplines={"potence": 3, "celerity": 1}, powers=["Soaring Leap"]) == ["Rapid Reflexes"]


def test_a_sheet_with_a_power_of_no_known_discipline_is_given_none():
    assert typical(disciplines={"potence": 3}, powers=["Grandmother's Ladle"]) == []


@pytest.mark.parametrize(("rules", "dots"), [("v20", 3), ("larp", 3), ("quickstart", "basic")])
def test_where_dots_bring_their_powers_there_are_none_to_give(rules, dots):
    sheet = fracas.load(vampire(disciplines={"potence": dots}) | {"rules": rules}).to_dict()["combatants"][0]
    assert find_ruleset(rules).typical_powers(sheet) == []
