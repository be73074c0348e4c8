from concurrent.futures import ThreadPoolExecutor

import pytest

import fracas
from fracas.forecast import candidates, plans, workers
from fracas.forecast.planning import SEARCH_EFFORT
from fracas.forecast.plans import Order
from fracas.forecast.racing import work_of
from fracas.forecast.sampler import Sampler


def duel(rules="quickstart", ana=(), bo=(), **top):
    cast = [
        {"like": "neonate", "name": "Ana", "side": "us", **dict(ana)},
        {"like": "neonate", "name": "Bo", "side": "them", **dict(bo)},
    ]
    return {"rules": rules, "combatants": cast, **top}


def timid(rules="quickstart"):
    """Ana runs at once, so almost any plan betters her tactics."""
    return duel(rules, ana={"tactics": {"flee_at": 100}})


def orders_for(source):
    scene = workers.simulator(workers.matchup(fracas.load(source).to_dict())).opening(Sampler(0, 0), 0)
    first = scene.combatants[0]
    return candidates.orders(
        scene, [who for who in scene.combatants if who.side == first.side], scene.foes(first)
    )


@pytest.mark.parametrize("rules", fracas.rulesets())
def test_a_plan_mends_bad_tactics_and_its_encounter_plays_as_promised(rules):
    found = fracas.plan(timid(rules), fights=60, seed=1)
    assert found["win"] > found["original"] + 0.1
    assert "Never run." in found["plan"]
    assert found["tactics"]["Ana"]["flee_at"] == 0
    for source, key in ((timid(rules), "original"), (found["encounter"], "win")):
        assert fracas.simulate(source, fights=found["fights"], seed=1)["wins"]["us"] == found[key]
    assert fracas.check(found["encounter"])["notes"] == []


def test_it_does_as_well_as_the_best_fixed_style():
    found = fracas.plan("quickstart-starter", fights=300, seed=1)
    styles = fracas.compare(
        "quickstart-starter", [f"coterie style={each}" for each in candidates.STYLES], fights=300, seed=1
    )
    assert found["win"] >= max(each["wins"]["coterie"] for each in styles["changes"]) - 0.03


def test_it_finds_whom_to_go_for_first():
    stubborn = {"side": "them", "tactics": {"flee_at": 0}}
    cast = [
        {
            "like": "neonate",
            "name": "Ana",
            "side": "us",
            "tactics": {"style": "reckless", "targets": ["Crowd"]},
        },
        {"name": "Crowd", "count": 5, "kind": "mortal", "traits": {"physical": 1}, **stubborn},
        {"name": "Sniper", "kind": "mortal", "traits": {"physical": 4}, "weapons": ["pistol"], **stubborn},
    ]
    found = fracas.plan({"rules": "quickstart", "combatants": cast}, fights=150, seed=1)
    assert found["tactics"]["Ana"]["targets"] in ([], ["Sniper"], ["Sniper", "Crowd"])


def test_when_nothing_helps_it_says_so_and_changes_nothing():
    rout = duel(ana={"like": "elder"}, bo={"like": "thug"})
    found = fracas.plan(rout, fights=40, seed=1)
    assert (found["tactics"], found["win"]) == ({}, found["original"])
    assert found["verdict"].startswith("No plan")
    assert fracas.load(found["encounter"]).to_dict() == fracas.load(rout).to_dict()


def test_the_work_keeps_to_its_budget_and_never_uses_the_confirming_seed(monkeypatch):
    done, fill = [], workers.fill

    def counted(request):
        done.append((request.seed, work_of(batch := fill(request)), request.fights))
        return batch

    monkeypatch.setattr(workers, "fill", counted)
    fracas.plan("quickstart-starter", fights=150, seed=1)
    confirming = [each for each in done if each[0] == 1]
    assert [fights for _, _, fights in confirming] == [150, 150]
    assert sum(work for _, work, _ in done) <= 1.25 * (SEARCH_EFFORT + 2) * confirming[0][1]


def test_a_seed_gives_the_same_plan_whoever_does_the_work():
    with ThreadPoolExecutor(3) as pool:
        shared = fracas.plan(timid(), fights=40, seed=5, executor=pool)
    with workers.process_pool(2) as pool:
        spawned = fracas.plan(timid(), fights=40, seed=5, executor=pool)
    assert shared == spawned == fracas.plan(timid(), fights=40, seed=5)


def test_progress_only_rises_and_raising_from_it_cancels():
    seen = []
    fracas.simulate(timid(), range=True, fights=20, seed=1, progress=lambda *told: seen.append(told))
    assert seen == sorted(seen)
    assert {total for _, total in seen} == {seen[-1][0]}

    def stop(done, total):
        if done > total / 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fracas.plan(timid(), fights=20, seed=1, progress=stop)


@pytest.mark.parametrize(
    ("source", "asked", "said"),
    [
        (duel(), {"side": "thme"}, "them"),
        (duel(), {"fights": 0}, "fights"),
        (duel(bo={"side": "us"}), {}, "two sides"),
    ],
)
def test_bad_input_is_named(source, asked, said):
    with pytest.raises(fracas.FracasError, match=said):
        fracas.plan(source, **asked)


def test_a_fight_is_planned_from_where_it_stands_and_one_edit_adopts_the_plan():
    fight = fracas.start(duel(ana={"pilot": "manual"}), seed=1)
    fight.edit("sheet", who="Ana", values={"name": "Anna", "flee_at": 100})
    found = fracas.plan(fight, fights=60, seed=1)
    assert found["win"] > found["original"] == fracas.simulate(fight, fights=60, seed=1)["wins"]["us"]

    fight.edit("tactics", tactics=found["tactics"])
    fight = fracas.resume(fight.to_dict())
    assert fight.details("Anna")["sheet"]["tactics"]["flee_at"] == 0
    assert fracas.simulate(fight, fights=60, seed=1)["wins"]["us"] == found["win"]
    fight.undo()
    assert fight.details("Anna")["sheet"]["tactics"] == {"flee_at": 100}

    fight.finish()
    with pytest.raises(fracas.FracasError, match="is over"):
        fracas.plan(fight)


def test_a_newcomer_is_planned_for():
    fight = fracas.start(duel(ana={"like": "thug", "pilot": "manual"}), seed=1)
    elder = {"like": "elder", "name": "Cy", "side": "us", "tactics": {"flee_at": 100}}
    fight.edit("add", combatants=[elder])
    assert fracas.plan(fight, fights=60, seed=1)["tactics"]["Cy"]["flee_at"] == 0


def test_tactics_edited_in_mid_fight_are_forecast():
    fight = fracas.start(duel(ana={"pilot": "manual"}), seed=1)
    fight.edit("tactics", tactics={"us": {"flee_at": 100}, "Bo": {"style": "reckless"}})
    people = fracas.simulate(fight, fights=20, seed=1)["combatants"]
    assert (people["Ana"]["tactics"]["flee_at"], people["Bo"]["tactics"]["style"]) == (100, "reckless")


@pytest.mark.parametrize(
    ("tactics", "said"),
    [
        (None, "by combatant"),
        ({"Anx": {"flee_at": 0}}, "Ana"),
        ({"Ana": {"stile": "x"}}, "style"),
        ({"Ana": {}}, "nothing"),
    ],
)
def test_a_bad_edit_of_tactics_is_refused(tactics, said):
    with pytest.raises(fracas.FracasError, match=said):
        fracas.start(duel(), seed=1).edit("tactics", tactics=tactics)


def test_orders_are_said_plainly_and_leave_out_what_is_avoided_or_hidden():
    encounter = fracas.load("v5-starter").to_dict()
    encounter["combatants"][0]["tactics"] = {"avoid": ["bite"]}
    encounter["combatants"][-1]["hidden"] = True
    said = [order.sentence for order in orders_for(encounter)]
    assert {"Mara opens with Prowess.", "Mara uses the knife whenever possible."} <= set(said)
    assert "Go for each Hunter in turn, before anyone else." in said
    assert [each for each in said if "bite" in each or "dog" in each] == []


def test_an_order_for_the_side_outranks_a_sheet_and_avoiding_adds_up():
    own = {"tactics": {"style": "careful", "flee_at": 10}}
    encounter = fracas.load(duel(ana=own, sides={"us": {"tactics": {"avoid": ["grab"]}}})).to_dict()
    plan = (Order((), "style", "reckless", ""), Order(("Ana",), "avoid", "bite", ""))
    planned = plans.planned_encounter(encounter, ["us"], plan)
    assert planned["sides"]["us"]["tactics"] == {"avoid": ["grab"], "style": "reckless"}
    assert planned["combatants"][0]["tactics"] == {"flee_at": 10, "avoid": ["grab", "bite"]}
    assert encounter["combatants"][0]["tactics"] == own["tactics"]


def test_the_range_lies_either_side_of_the_forecast_and_agrees_with_plan():
    wary = {"tactics": {"flee_at": 80}}
    both = duel(ana=wary, bo=wary)
    report = fracas.simulate(both, range=True, fights=80, seed=1)
    found = report["range"]
    assert found["low"] < found["usual"] == report["wins"]["us"] < found["high"]
    assert found["high"] == fracas.plan(both, fights=80, seed=1)["win"]
    assert (
        found["low"] == fracas.simulate(found["plans"]["low"]["encounter"], fights=80, seed=1)["wins"]["us"]
    )
    assert "range" not in fracas.simulate(both, fights=5)


def test_several_sides_of_foes_plan_together():
    three = duel()
    three["combatants"].append({"like": "thug", "name": "Cy", "side": "police"})
    found = fracas.simulate(three, range=True, fights=10, seed=1)["range"]
    assert found["plans"]["low"]["side"] == "them and police"


def test_balance_can_aim_at_the_chance_with_a_plan():
    result = fracas.balance(timid(), win=0.5, aim="high", tolerance=0.2, fights=50, seed=1, pins=["count"])
    assert result["reached"]
    assert "when they play their best" in result["verdict"]
    offer = result["offers"][0]
    assert fracas.simulate(offer["encounter"], fights=100, seed=9)["wins"]["us"] < offer["win"] - 0.1
    with pytest.raises(fracas.FracasError, match="low"):
        fracas.balance(timid(), aim="lowe")


def test_compare_takes_the_keys_of_a_plan():
    changes = ["Mara attack=bite opening=Prowess", "coterie targets=Guard dog, Hunter avoid+strike"]
    result = fracas.compare("v5-starter", changes, fights=40, seed=1)
    assert all(each["wins"] != result["original"]["wins"] for each in result["changes"])
