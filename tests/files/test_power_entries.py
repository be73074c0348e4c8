"""Entries and weapons whose parts cannot work, and how some that can are put in words."""

import re
import threading

import pytest

import fracas
from fracas.engine import power_book
from fracas.engine.entries.hooks import InForce
from fracas.engine.enumeration.enumerator import Enumerator
from fracas.engine.powers import durations
from fracas.engine.schema import read_encounter
from fracas.rules import find_ruleset


def encounter(rules="v5", ann=None, **top):
    cast = [{"name": "Ann", "side": "us", **(ann or {})}, {"name": "Bob", "side": "them"}]
    return {"rules": rules, "combatants": cast, **top}


def assert_refused(document, problem):
    with pytest.raises(fracas.FracasError, match=re.escape(problem)):
        fracas.load(document)


def description(**entry):
    fight = fracas.start(
        encounter(ann={"powers": ["Zap"]}, powers=[{"name": "Zap", "use": "action", **entry}])
    )
    return fight.details("Ann")["powers"][0]["help"]


@pytest.mark.parametrize(
    ("powers", "problem"),
    [
        ([{"name": "Zap"}], "'use' is missing from 'Zap'"),
        ({"Zap": None}, "'use' is missing from 'Zap'"),
        ([{"name": "Prowes", "cost": 2}], "'use' is missing from 'Prowes'"),
        ([{"name": "Zap", "use": "action"}], "'Zap' does nothing"),
        (
            [{"name": "Zap", "use": "free", "note": "?", "ways": [{"name": "idly", "note": ""}]}],
            "'Zap (idly)' does",
        ),
    ],
)
def test_the_error_for_an_empty_power_names_it(powers, problem):
    assert_refused(encounter(powers=powers), problem)


def test_a_weapon_with_only_its_name_as_a_key_is_told_what_it_lacks():
    assert_refused(encounter(weapons={"pike": None}), "weapons.pike: 'damage' is missing")


def test_a_name_of_nothing_but_brackets_is_refused():
    assert_refused(
        encounter(powers=[{"name": "( )", "use": "none"}]), "powers[1].name: a name needs a letter"
    )


@pytest.mark.parametrize(
    ("scaling", "problem"),
    [
        ({"halved": "up", "per": 3}, "halved: 'halved' and 'per' both divide"),
        ({"rounded": "up"}, "rounded: this only goes with 'per'"),
        ({"least": 3, "most": 2}, "least: this is more than 'most'"),
    ],
)
def test_an_amount_that_contradicts_itself_is_refused(scaling, problem):
    zap = {"name": "Zap", "use": "action", "outcomes": [{"damage": {"of": "strength", **scaling}}]}
    assert_refused(encounter(powers=[zap]), problem)


@pytest.mark.parametrize(
    ("rules", "outcome", "problem"),
    [
        ("v5", {"damage": 1, "count": 2}, "on_hit[1].count: this counts those to whom it happens"),
        ("v5", {"damage": 1, "when": ["paid"]}, "on_hit[1]: nobody has been asked to pay"),
        ("v5", {"starts": "compel"}, "on_hit[1].starts: 'Compel' is not 'use: free'"),
        ("v20", {"stop": False}, "on_hit[1].stop: that does nothing"),
    ],
)
@pytest.mark.parametrize("where", ["catalogue", "sheet", "power"])
def test_the_outcomes_of_a_weapon_are_checked_as_those_of_a_power_are(rules, outcome, problem, where):
    pike = {"name": "pike", "damage": 1, "on_hit": [outcome]}
    places = {
        "catalogue": {"weapons": [pike]},
        "sheet": {"ann": {"weapons": [pike]}},
        "power": {"powers": [{"name": "Zap", "use": "free", "weapon": pike}]},
    }
    assert_refused(encounter(rules, **places[where]), problem)


@pytest.mark.parametrize("rules", ["v5", "v20", "classic", "larp", "quickstart"])
def test_any_built_in_entry_can_be_changed_in_just_the_key_that_is_given(rules):
    ruleset = find_ruleset(rules)
    usual, change = ruleset.power_book([]), {"note": "Ours.", "standing": "house"}
    keys = list(usual.built_ins)
    changed = ruleset.power_book(
        usual.read([{"name": usual.headers[key]["name"]} | change for key in keys], ())
    )
    assert [key for key in keys if changed.entry(key) != usual.entry(key) | change] == []


def test_a_way_takes_the_place_of_its_power_however_the_sheet_spells_that():
    ward = {"name": "Grey Ward", "use": "free", "modifiers": [{"dice": 1}]}
    ward["ways"] = [{"name": "greater", "modifiers": [{"dice": 2}]}]
    v5 = find_ruleset("v5")
    setup = v5.set_up(read_encounter(encounter(ann={"active": ["GREY ward"]}, powers=[ward]), v5))
    scene = v5.scene(setup, Enumerator())
    scene.begin()
    ann = scene.combatants[0]
    assert [each.power.name for each in ann.in_force] == ["Grey Ward"]
    durations.put_on(scene, ann, InForce(setup.power("grey_ward_greater")))
    assert [each.power.name for each in ann.in_force] == ["Grey Ward (greater)"]


def test_another_thread_cannot_find_a_power_that_is_half_built(monkeypatch):
    book = find_ruleset("v5").power_book(
        [{"name": "Zap", "use": "action", "outcomes": [{"condition": "down"}]}]
    )
    named, seen = power_book.entries_named, []
    other = threading.Thread(target=lambda: seen.extend(each.key for each in book.find("zap").linked))

    def named_once_the_other_has_looked(*arguments):
        if other.ident is None:
            other.start()
            other.join(0.2)
        return named(*arguments)

    monkeypatch.setattr(power_book, "entries_named", named_once_the_other_has_looked)
    book.power("zap")
    other.join()
    assert seen == ["down"]


ROLL = {"pool": ["wits"], "against": ["wits"]}


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (
            {"roll": ROLL, "win": [{"hunger": "margin"}]},
            "On a win: the target gains Hunger equal to the margin.",
        ),
        (
            {"roll": ROLL, "win": [{"damage": 1}, {"willpower": {"of": "margin", "times": -1}}]},
            " damage and loses Willpower equal to the margin.",
        ),
        (
            {"roll": ROLL, "win": [{"hunger": 1}], "loss": [{"hunger": 1}]},
            "Win or lose: +1 Hunger for the target. St",
        ),
        (
            {"roll": ROLL, "win": [{"hunger": 1, "unless": ["critical"]}], "critical": [{"hunger": 2}]},
            "On a critical: +2 Hunger",
        ),
    ],
)
def test_an_outcome_is_put_in_plain_words(entry, said):
    assert said in description(**entry)
