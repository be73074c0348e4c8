"""What the default tactics do in every ruleset."""

import pytest

import fracas
from fracas.engine.prices import stand_ins
from fracas.engine.prices.price_list import price_list
from fracas.forecast import workers
from fracas.forecast.sampler import Sampler
from fracas.forecast.simulation import COMPILED
from fracas.forecast.tally import interval
from fracas.rules import find_ruleset
from tests.conformance import chaos
from tests.scripted import Scripted

DUELS = 2000 if COMPILED else 120
STYLES = [
    {"style": "reckless"},
    {"style": "careful"},
    {"spending": "freely"},
    {"flee_at": 0},
]
STUBBORN = {"tactics": {"flee_at": 0}}


def against(rules, red, blue, **more):
    sides = {"red": red, "blue": blue}
    cast = [
        {"name": side.title(), "side": side, **each}
        for side, people in sides.items()
        for each in (people if isinstance(people, list) else [people])
    ]
    known = {each["key"] for each in fracas.describe(rules)["options"]}
    options = {"opening_challenge": False} if "opening_challenge" in known else {}
    return {"rules": rules, "options": options, "combatants": cast, **more}


def actions(encounter, who, fights=10):
    """Those of each fight, by everyone whose name begins so."""
    loaded = fracas.load(encounter)
    return [
        [
            event
            for event in fracas.retell(loaded, 1, index)["events"]
            if event["type"] == "acted" and event["who"].startswith(who)
        ]
        for index in range(fights)
    ]


def moves_of(encounter):
    loaded = fracas.load(encounter)
    scene = loaded._ruleset.scene(loaded._setup, Sampler(0, 0))
    scene.begin()
    return list(dict.fromkeys(move.name() for move in price_list(scene, scene.combatants[0]).moves))


def least_chance(rules, sheet, habit):
    report = fracas.simulate(against(rules, sheet | {"tactics": habit}, sheet), fights=DUELS, seed=1)
    return interval(round(report["wins"]["red"] * DUELS), DUELS)[0]


@pytest.mark.parametrize(
    "sheet",
    [{"like": "neonate"}, {"like": "neonate", "weapons": []}, {"like": "ancilla"}, {"like": "thug"}],
    ids=["neonate", "unarmed", "ancilla", "thug"],
)
def test_no_single_habit_beats_the_default_more_than_65_times_in_100(rules, sheet):
    habits = STYLES + [{"attack": name} for name in moves_of(against(rules, sheet, sheet))]
    for habit in habits:
        assert least_chance(rules, sheet, habit) < 0.65, habit


def test_a_power_that_helps_only_the_defence_is_used_when_foes_can_gang_up():
    four = {"like": "neonate", "count": 4}
    encounter = fracas.load(against("v5", four, four))
    for index in range(3):
        events = fracas.retell(encounter, 1, index)["events"]
        assert "fleetness" in [each["detail"] for each in events if each.get("what") == "activated"]


def gift(rules, **parts):
    if find_ruleset(rules).power_rules is None:
        pytest.skip("it has no powers")
    return {"powers": [{"name": "Gift", "use": "action", "targets": 1, **parts}]}


GIFTED = {"like": "neonate", "powers": ["Gift"], **STUBBORN}
NEONATE = {"like": "neonate", **STUBBORN}


def test_a_users_power_is_used_when_it_pays(rules):
    fights = actions(against(rules, GIFTED, NEONATE, **gift(rules, outcomes=[{"fate": "fled"}])), "Red")
    assert {fight[0]["action"] for fight in fights if fight} == {"gift"}


def test_a_users_power_is_left_alone_when_it_helps_the_foe(rules):
    fights = actions(against(rules, GIFTED, NEONATE, **gift(rules, modifiers=[{"dice": 2}])), "Red")
    assert "gift" not in {each["action"] for fight in fights for each in fight}


def test_nobody_chases_a_foe_whom_their_own_side_has_sent_away(rules):
    banishing = gift(rules, lasts="scene", modifiers=[{"forbids": ["staying"]}])
    brawler = {"like": "elder", "name": "Brawler", "weapons": [], **STUBBORN}
    caster = GIFTED | {"tactics": {"attack": "Gift", "flee_at": 0}}
    foes = {"like": "ancilla", "count": 2, "weapons": [], **STUBBORN}
    flights = [
        [each["who"] for each in fight if each["action"] == "flee"]
        for fight in actions(against(rules, [caster, brawler], foes, **banishing), "Blue", 20)
    ]
    assert any(flights)
    assert all(len(set(runners)) == len(runners) for runners in flights)


def test_a_sheet_that_began_with_no_blood_can_be_priced():
    fight = fracas.start(
        against(
            "quickstart", NEONATE | {"pilot": "manual"}, [NEONATE, NEONATE | {"name": "Dry", "blood": 0}]
        ),
        seed=1,
    )
    fight.edit("set", who="Dry", values={"blood": 5})
    fight.finish()
    assert any(
        event["type"] == "acted" and event["who"] == "Dry" and event["targets"] for event in fight.events
    )


def test_a_plan_opens_with_what_it_names_and_then_fights_as_usual(rules):
    planned = GIFTED | {"tactics": {"opening": "gift", "flee_at": 0, "style": "reckless"}}
    weak = {"like": "thug", "count": 3, **STUBBORN}
    for fight in actions(against(rules, planned, weak, **gift(rules, modifiers=[{"dice": 1}])), "Red", 5):
        assert [each["action"] for each in fight].count("gift") == 1
        assert fight[0]["action"] == "gift"


def test_a_plan_avoids_what_it_names(rules):
    planned = GIFTED | {"tactics": {"avoid": ["Gift"]}}
    fights = actions(against(rules, planned, NEONATE, **gift(rules, outcomes=[{"fate": "fled"}])), "Red")
    assert "gift" not in {each["action"] for fight in fights for each in fight}


@pytest.mark.parametrize("first", ["Abe", "Bea"])
def test_a_plan_takes_its_targets_in_order(rules, first):
    foes = [{"like": "thug", "name": name, **STUBBORN} for name in ("Abe", "Bea")]
    fights = actions(against(rules, {"like": "elder", "tactics": {"targets": [first]}}, foes), "Red", 5)
    assert {next(each["targets"][0] for each in fight if each["targets"]) for fight in fights} == {first}


def test_mortals_run_when_their_friends_are_cut_down_unless_told_never_to(rules):
    def flights(**tactics):
        thugs = {"like": "thug", "count": 9, "tactics": tactics}
        report = fracas.simulate(against(rules, {"like": "elder", **STUBBORN}, thugs), fights=30, seed=1)
        return sum(each["flees"] for each in report["combatants"].values() if each["side"] == "blue")

    assert flights() > 0.5
    assert flights(flee_at=0) == 0


def test_captors_do_not_stand_by_while_one_of_them_wrestles(rules):
    goal = {"red": {"goal": "capture", "who": "Blue"}}
    encounter = against(rules, {"like": "thug", "count": 6, **STUBBORN}, NEONATE, sides=goal)
    taken = [each for fight in actions(encounter, "Red") for each in fight]
    assert sum(each["action"] == "wait" for each in taken) < len(taken) / 4
    report = fracas.simulate(encounter, fights=40, seed=1)
    assert report["combatants"]["Blue"]["death"] < 0.1


def test_a_stand_in_has_the_moves_of_its_sheet_in_the_same_order(rules):
    for seed in range(25):
        scene = Scripted({"rules": rules, "combatants": [chaos.random_sheet(rules, seed)]}).scene
        one = stand_ins.stand_in_for(scene.setup, scene.combatants[0].profile)
        theirs, its = (
            [move.name() for move in price_list(each, each.combatants[0]).moves]
            for each in (scene, one.workshop.scene(Sampler(0, 0), one, 1, one, 1))
        )
        assert its == theirs, seed


def test_prices_do_not_depend_on_what_was_priced_before(rules):
    def forecast():
        workers.simulator.cache_clear()
        return fracas.simulate(f"{rules}-starter", fights=40, seed=1)["combatants"]

    stand_ins.forget()
    first = forecast()
    stand_ins.forget()
    fracas.simulate(against(rules, NEONATE, {"like": "thug", "count": 3}), fights=5, seed=2)
    fracas.simulate(f"{rules}-starter", fights=10, seed=9)
    assert forecast() == first


def test_a_name_in_a_plan_that_is_not_there_gets_a_warning_with_its_line(rules, tmp_path):
    path = tmp_path / "plan.yaml"
    path.write_text(
        f"rules: {rules}\ncombatants:\n"
        "  - {like: neonate, side: red, tactics: {targets: [Thugg], attack: bazooka}}\n"
        "  - {like: thug, side: blue}\n"
    )
    said = " ".join(text for note in fracas.check(path)["notes"] for text in note["warnings"])
    assert "line 3" in said
    assert "Did you mean 'Thug'?" in said
    assert "'bazooka' is no attack or power" in said
