"""The sampler and the live driver, held against the enumerator."""

from collections import Counter
from math import sqrt
from random import Random

import pytest

import fracas
from fracas.engine.table import Table
from fracas.forecast.sampler import Sampler
from fracas.play.answers import read_action
from fracas.play.live import DiceSource, Live
from tests.conformance import chaos


class Thrifty:
    """Answers as the enumerator does."""

    def ask(self, question):
        return question.standing_answer() or question.plain_answer()

    def ask_together(self, people, question):
        return [self.ask(question(who)) for who in people]


class ThriftySampler(Table):
    """The compiled sampler cannot be subclassed, so this one borrows its rolls."""

    ask = Thrifty.ask

    def __init__(self, *arguments):
        self.sampler = Sampler(*arguments)
        super().__init__(self.sampler.tactics_rng, False, True)

    def roll(self, pool):
        return self.sampler.roll(pool)


class ThriftyLive(Thrifty, Live):
    def throw_together(self, pools):
        return [self.roll(pool) for pool in pools]


def attacks(rules, count):
    for seed in range(count):
        document = chaos.encounter(rules, Random(f"odds{seed}"))
        document["sides"] = {}
        try:
            moves = fracas.best_moves(document, "C0", "C1")["moves"]
        except fracas.FracasError:
            continue
        yield fracas.load(document), moves


def frequencies(encounter, move, table_for, trials):
    seen = Counter()
    for trial in range(trials):
        table = table_for(trial)
        scene = encounter._ruleset.scene(encounter._setup, table)
        scene.begin()
        if isinstance(table, Live):
            table.scene, table.narrating, table.unattended = scene, True, True
        actor, target = scene.named("C0"), scene.named("C1")
        given = {"action": move["action"], "item": move["weapon"], "targets": ["C1"]}
        action = read_action(given, scene.rehearsals(actor))
        scene.arrange(actor, action, encounter._ruleset.odds_flags({}))
        scene.rehearse(actor, action)
        seen[target.taken] += 1
    return seen


def assert_agree(seen, odds):
    trials = seen.total()
    assert set(seen) <= set(odds)
    for value, chance in odds.items():
        assert abs(seen[value] - trials * chance) <= 4.5 * sqrt(trials * chance * (1 - chance)) + 2, value


def test_enumerated_probabilities_sum_to_one(rules):
    everything = [
        odds for _, moves in attacks(rules, 12) for move in moves for odds in move["damage"].values()
    ]
    assert len(everything) > 20
    assert all(sum(odds.values()) == pytest.approx(1, abs=1e-10) for odds in everything)


@pytest.mark.parametrize("driver", ["sampled", "live"])
def test_frequencies_agree_with_exact_odds(rules, driver):
    def table_for(trial):
        return (
            ThriftyLive(trial, [], DiceSource(trial, 0, []))
            if driver == "live"
            else ThriftySampler(7, trial, False, True)
        )

    tried = list(attacks(rules, 5))
    assert tried
    for encounter, moves in tried:
        assert_agree(frequencies(encounter, moves[0], table_for, 800), moves[0]["damage"]["C1"])


def test_lone_rolls_agree_with_their_odds(rules):
    for name, test in fracas.describe(rules)["tests"].items():
        flags = {
            each["key"]: each["choices"][0] if "choices" in each else 4
            for each in test["flags"]
            if each["required"]
        }
        odds = fracas.trial_odds(rules, name, **flags)
        assert sum(odds["outcomes"].values()) == pytest.approx(1, abs=1e-10)
        rolled = Counter(fracas.trial(rules, name, seed=seed, **flags)["outcome"] for seed in range(400))
        assert_agree(rolled, odds["outcomes"])


def test_the_table_and_the_forecast_pick_the_same_winners(rules):
    document = fracas.load(f"{rules}-starter").to_dict()
    for combatant in document["combatants"]:
        combatant["pilot"] = "auto"
    encounter = fracas.load(document)
    report = fracas.simulate(encounter, fights=2000, seed=1)
    played = Counter(fracas.start(encounter, seed=seed).winner for seed in range(120))
    assert_agree(played, report["wins"] | {None: report["undecided"]})


def test_the_chances_of_a_fight_just_begun_are_those_of_its_encounter():
    expected = fracas.simulate("v20-rumble", fights=1200, seed=1)["wins"]["coterie"]
    for seed in range(3):
        report = fracas.simulate(fracas.start("v20-rumble", seed=seed), fights=600, seed=1)
        assert report["wins"]["coterie"] == pytest.approx(expected, abs=0.08)
