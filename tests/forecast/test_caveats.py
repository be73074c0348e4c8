import pytest

import fracas
from fracas.forecast import rulings, workers
from fracas.rules import find_ruleset


def mob(**options):
    thugs = {"like": "thug", "count": 10, "side": "mob", "tactics": {"flee_at": 0}}
    return {"rules": "v5", "options": options, "combatants": [{"like": "elder", "side": "court"}, thugs]}


def against_a_thug(rules, **sheet):
    return {
        "rules": rules,
        "combatants": [{"name": "Ana", "side": "us", **sheet}, {"like": "thug", "side": "them"}],
    }


def verdicts(encounter):
    yield fracas.simulate(encounter, fights=5, seed=1)["verdict"]
    yield fracas.plan(encounter, fights=5, seed=1)["verdict"]
    yield fracas.balance(encounter, fights=5, seed=1, pins=["ratings", "count"])["verdict"]


def test_every_verdict_names_a_power_that_was_left_out():
    for verdict in verdicts(against_a_thug("v5", powers=["Zephyr Quill"])):
        assert "This leaves out Ana's Zephyr Quill" in verdict


def test_every_verdict_names_dots_that_bring_no_power():
    for verdict in verdicts(against_a_thug("v5", disciplines={"potence": 3})):
        assert "Ana has Discipline dots but no powers" in verdict


@pytest.mark.parametrize(("rules", "powers"), [("v5", ["prowess"]), ("v20", [])])
def test_a_whole_sheet_gets_no_caveat(rules, powers):
    encounter = against_a_thug(rules, disciplines={"potence": 2}, powers=powers)
    verdict = fracas.simulate(encounter, fights=5, seed=1)["verdict"]
    assert "dots" not in verdict
    assert "leaves out" not in verdict


def test_a_ruling_that_decides_the_fight_is_given_with_the_other_figure():
    report = fracas.simulate(mob(), fights=rulings.FEWEST_FIGHTS, seed=1)
    found = next(each for each in report["rulings"] if each["option"] == "outnumbered")
    assert found["win"] > report["wins"]["court"] + rulings.DECIDING
    assert f"(outnumbered: turn), court win about {found['win']:.0%}." in report["verdict"]
    assert fracas.simulate(mob(outnumbered="turn"), fights=60, seed=7)["wins"]["court"] == pytest.approx(
        found["win"], abs=0.2
    )


@pytest.mark.parametrize(
    "options", [{"core_book": True}, {"outnumbered": "conflict", "halve_superficial": "vampire_health"}]
)
def test_a_ruling_that_the_table_has_made_is_not_tried(options, monkeypatch):
    monkeypatch.setattr(workers, "fill", lambda request: pytest.fail("a fight was played"))
    encounter = fracas.load(mob(**options)).to_dict()
    assert rulings.deciding(find_ruleset("v5"), encounter, "court", 0.2, 1, workers.Workers(), print) == []


def test_a_ruling_that_changes_little_costs_few_fights(monkeypatch):
    played, fill = [], workers.fill
    monkeypatch.setattr(workers, "fill", lambda request: played.append(request.fights) or fill(request))
    report = fracas.simulate(against_a_thug("v5", like="elder"), fights=200, seed=1)
    assert report["rulings"] == []
    assert 200 < sum(played) <= 240


@pytest.mark.parametrize("rules", fracas.rulesets())
def test_each_ruling_is_a_real_option_at_another_value(rules):
    ruleset = find_ruleset(rules)
    fields = {each.key: each for each in ruleset.option_fields}
    assert ruleset.rulings
    for ruling in ruleset.rulings:
        assert fields[ruling.option].read(ruling.other, ()) == ruling.other != fields[ruling.option].default
        assert any(ruling.could_matter(fracas.load(name).to_dict()) for name in ruleset.examples())
