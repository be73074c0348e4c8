import pytest

import fracas
from fracas.forecast.levers import Adjustment, Levers
from fracas.rules import find_ruleset

STREET = "quickstart-street"


def side_of(source, side):
    return [spec for spec in fracas.load(source).to_dict()["combatants"] if spec["side"] == side]


def extremes(source, *pins):
    """The encounter with every lever pulled all the way down, and then up."""
    encounter = fracas.load(source)
    levers = Levers(find_ruleset(encounter.rules), encounter.to_dict(), "coterie", pins)
    for way, numbers in ((-1, -len(levers.fewer)), (1, len(levers.more))):
        yield levers.pulled(Adjustment(numbers).plus(levers.ladder(levers.ratings, numbers, way)))


def test_several_distinct_offers_hit_the_target_on_fresh_seeds():
    result = fracas.balance(STREET, "coterie", 0.4, fights=800, tolerance=0.05, seed=1)
    offers = result["offers"]
    assert result["reached"]
    assert 2 <= len({tuple(offer["changes"]) for offer in offers}) == len(offers) <= 3
    assert len({1, *(offer["seed"] for offer in offers)}) == 1 + len(offers)
    for offer in offers:
        assert offer["win"] == pytest.approx(0.4, abs=0.05)
        again = fracas.simulate(offer["encounter"], fights=800, seed=99)
        assert again["wins"]["coterie"] == pytest.approx(0.4, abs=0.09)
        assert side_of(offer["encounter"], "coterie") == side_of(STREET, "coterie")


@pytest.mark.parametrize("rules", ["v5", "v20", "classic", "larp"])
def test_every_ruleset_can_be_balanced(rules):
    result = fracas.balance(f"{rules}-starter", win=0.4, fights=60, tolerance=0.15, seed=1)
    assert result["reached"]
    assert any(offer["changes"] for offer in result["offers"])


def test_a_crowd_is_changed_one_by_one_when_a_dot_for_all_is_too_much():
    cast = [
        {"name": "Ana", "side": "us", "count": 4, "kind": "mortal", "traits": {"physical": 3}},
        {"name": "Bo", "side": "them", "count": 4, "kind": "mortal", "traits": {"physical": 3}},
    ]
    encounter = {"rules": "quickstart", "combatants": cast}
    pins = ["count", "mental", "social", "psychic"]
    result = fracas.balance(encounter, win=0.75, pins=pins, fights=400, tolerance=0.1, seed=1)
    assert result["reached"]
    assert {spec["traits"]["physical"] for spec in side_of(result["offers"][0]["encounter"], "them")} == {
        2,
        3,
    }


def test_a_target_out_of_reach_is_said_to_be():
    result = fracas.balance(STREET, win=0.05, pins=["count", "ratings"], fights=100, seed=1)
    assert not result["reached"]
    assert "out of reach" in result["verdict"]
    assert [offer["changes"] for offer in result["offers"]] == [[]]


@pytest.mark.parametrize("rules", fracas.rulesets())
def test_the_furthest_changes_still_make_sound_encounters(rules):
    weakest, strongest = extremes(f"{rules}-starter")
    assert len(weakest["combatants"]) == 2
    assert fracas.check(strongest)["sides"]["coterie"] == fracas.check(weakest)["sides"]["coterie"]


def test_what_is_pinned_is_kept():
    before = side_of("v5-starter", "hunters")
    for encounter in extremes("v5-starter", "guard-dog", "hunter.count", "Stamina"):
        after = side_of(encounter, "hunters")
        assert (len(after), after[2]) == (3, before[2])
        assert after[0]["traits"]["stamina"] == 3 != after[0]["traits"]["strength"]
    for encounter in extremes("v5-starter", "hunters"):
        assert side_of(encounter, "hunters") == before
