import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from statistics import NormalDist

import pytest

import fracas
from fracas.forecast import summary
from fracas.forecast.verdict import percent, verdict

Z = NormalDist().inv_cdf(0.975)
QUICK = "quickstart-starter"


def untimed(report):
    return {key: value for key, value in report.items() if key != "seconds"}


def test_each_end_of_an_interval_is_where_the_score_test_just_rejects():
    report = fracas.simulate(QUICK, fights=200, seed=1)
    for side, share in report["wins"].items():
        scores = [(share - end) / (end * (1 - end) / 200) ** 0.5 for end in report["intervals"][side]]
        assert scores == pytest.approx([Z, -Z])


def test_the_report_adds_up_the_fights_that_can_be_retold():
    report = fracas.simulate("v5-starter", fights=40, seed=2)
    told = [fracas.retell("v5-starter", 2, index) for index in range(40)]
    assert report["wins"]["coterie"] == sum(each["winner"] == "coterie" for each in told) / 40
    lengths = Counter(each["turns"] for each in told)
    assert report["turns"]["spread"] == {turns: count / 40 for turns, count in lengths.items()}
    torpors = sum(any(line["text"] == "Mara falls into torpor." for line in each["story"]) for each in told)
    assert report["combatants"]["Mara"]["torpor"] == torpors / 40
    assert told[report["typical_fight"]]["winner"] == max(report["wins"], key=report["wins"].get)
    assert told[report["worst_fight"]]["winner"] == "hunters"
    assert sum(summary.lengths(report).values()) == pytest.approx(1)


def test_precision_plays_until_every_interval_is_that_tight():
    report = fracas.simulate(QUICK, precision=0.03, seed=1)
    for side, (low, high) in report["intervals"].items():
        assert max(high - report["wins"][side], report["wins"][side] - low) <= 0.03
    assert report["fights"] < 2 * (Z / 2 / 0.03) ** 2


def test_threads_processes_and_jobs_give_the_same_answers(monkeypatch):
    def forecasts(**work):
        return [
            untimed(fracas.simulate(QUICK, fights=1100, seed=5, **work)),
            fracas.compare(QUICK, ["Gunman count-1"], fights=100, seed=5, **work),
            fracas.balance(QUICK, fights=100, tolerance=0.15, pins=["Gunman"], seed=5, **work),
        ]

    alone = forecasts()
    with ThreadPoolExecutor(3) as threads:
        assert forecasts(executor=threads) == alone
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes:
        assert forecasts(executor=processes) == alone
    monkeypatch.setattr("fracas.forecast.workers.WORTH_SHARING", 0)
    assert untimed(fracas.simulate(QUICK, fights=1100, seed=5, jobs=2)) == alone[0]


@pytest.mark.parametrize(
    "work", [fracas.simulate, fracas.balance, lambda *a, **k: fracas.compare(*a, "pain=no", **k)]
)
def test_progress_can_cancel_and_leaves_the_executor_open(work):
    class Cancelled(Exception):
        pass

    def cancel(done, total):
        assert 0 <= done <= total
        raise Cancelled

    with ThreadPoolExecutor(1) as pool:
        with pytest.raises(Cancelled):
            work(QUICK, fights=10_000_000, executor=pool, progress=cancel)
        assert pool.submit(int).result() == 0


@pytest.mark.parametrize("rules", fracas.rulesets())
def test_the_default_tactics_clearly_beat_random_play_in_a_mirror_match(rules):
    model = fracas.load(f"{rules}-starter").to_dict()["combatants"][0]
    model.pop("opens", None)
    cast = [
        model | {"name": style, "side": style, "count": 2, "tactics": {"style": style}}
        for style in ("random", "sensible")
    ]
    report = fracas.simulate({"rules": rules, "combatants": cast}, fights=100, seed=1)
    assert report["intervals"]["sensible"][0] > 0.6


@pytest.mark.parametrize(
    ("win", "fates", "expected"),
    [
        (
            0.99,
            (0, 0, 0),
            "A walkover for us, who win 99.0% of the time. No player character is in real danger.",
        ),
        (0.5, (0.4, 0.4, 0), "Ana is most at risk, and ends in torpor in 40.0% of fights."),
        (0.5, (0.42, 0.4, 0.02), "ends in torpor in 40.0% of fights and dies in 2.0%."),
        (0.1, (0.9, 0.4, 0.2), "falls in 90.0% of fights, ends in torpor in 40.0% and dies in 20.0%."),
    ],
)
def test_the_verdict_names_each_risk_worth_a_warning(win, fates, expected):
    ana = {"player": True, "side": "us", **dict(zip(("falls", "torpor", "death"), fates, strict=True))}
    report = {
        "wins": {"us": win},
        "undecided": 0,
        "combatants": {"Ana": ana},
        "any_player": {"dies": fates[2]},
    }
    assert verdict(report).endswith(expected)


def test_the_chance_that_any_player_dies_lies_between_the_greatest_and_the_sum():
    cast = [{"like": "thug", "side": "us", "count": 3}, {"like": "swat", "side": "them"}]
    report = fracas.simulate({"rules": "v5", "combatants": cast}, fights=300, seed=1)
    deaths = [each["death"] for each in report["combatants"].values() if each["player"]]
    assert max(deaths) < report["any_player"]["dies"] < sum(deaths)
    assert f"Some player character dies in {percent(report['any_player']['dies'])}" in report["verdict"]


def test_a_long_shot_is_never_rounded_to_a_certainty():
    assert [percent(each) for each in (0, 0.0001, 0.9999, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]


def test_the_tactics_and_the_powers_left_out_are_stated():
    cast = [
        {"name": "Ana", "side": "us", "tactics": {"style": "reckless"}},
        {"name": "Bo", "side": "them", "count": 2, "disciplines": {"presence": 4}, "powers": ["wingman"]},
    ]
    notes = " ".join(summary.assumptions(fracas.simulate({"rules": "v5", "combatants": cast}, fights=2)))
    assert "Tactics for us: reckless, spending freely, never fleeing." in notes
    assert "Tactics for everyone else: sensible" in notes
    assert "Bo 1: wingman" in notes
