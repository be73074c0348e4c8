"""A stage, a tactic and a menu must leave the scene as they found it, or the drivers part ways."""

import inspect
import sys
from contextlib import contextmanager
from functools import wraps
from random import Random

import pytest

import fracas
from fracas.engine import snapshot
from fracas.engine.table import Table
from fracas.engine.tactics import random_answer
from fracas.forecast.sampler import Sampler
from fracas.forecast.simulation import COMPILED
from tests.conformance import chaos

READ_ONLY_MODULES = ("tactics", "spending", "offers", "preferences", "limits")
TURNS = 4


class Changed(AssertionError):
    pass


class Watchful(Table):
    """Takes the advice or answers at random, and fails as soon as the scene changes where it must not."""

    def __init__(self, encounter, seed):
        self.sampler = Sampler(seed, 0)
        super().__init__(self.sampler.tactics_rng, False, True)
        self.watching = False
        self.watched = 0
        self.scene = encounter._ruleset.scene(encounter._setup, self)
        self.scene.begin()

    def state(self, rolling):
        state = snapshot.dump(self.scene)
        for who in state["combatants"] if rolling else []:
            # What a roll uses up is the one change that the enumerator follows through a stage.
            who.pop("used_this_turn", None)
            who.pop("used_this_scene", None)
            who["effects"] = [effect | {"used": None} for effect in who.get("effects", [])]
        return state

    @contextmanager
    def unchanged(self, what, rolling):
        if self.watching:
            yield
            return
        before, self.watching = self.state(rolling), True
        yield
        self.watching = False
        self.watched += 1
        if (after := self.state(rolling)) != before:
            raise Changed(f"{what} changed {snapshot.difference(before, after)}")

    def stage(self, part, key=None):
        with self.unchanged("a stage", True):
            return part()

    def chain(self, chain, links):
        with self.unchanged("a chain", True):
            return super().chain(chain, links)

    def roll(self, pool):
        return self.sampler.roll(pool)

    def ask(self, question):
        return question.advice if self.tactics_rng.below(2) else random_answer(question, self.tactics_rng)

    def guarded(self, function):
        @wraps(function)
        def call(*arguments, **named):
            with self.unchanged(f"{function.__module__}.{function.__name__}", False):
                return function(*arguments, **named)

        return call

    def play(self):
        self.scene.settle()
        while not self.scene.over and self.scene.turns_done < TURNS:
            self.scene.advance()


def guard_tactics(table, patch):
    for name, module in list(sys.modules.items()):
        if name.startswith("fracas") and name.rpartition(".")[2] in READ_ONLY_MODULES:
            for key, function in inspect.getmembers(module, inspect.isfunction):
                if function.__module__ == name:
                    patch.setattr(module, key, table.guarded(function))


@pytest.mark.usefixtures("few_bouts")
def test_no_stage_tactic_or_menu_changes_the_scene(rules, request):
    if COMPILED and rules == "quickstart":
        pytest.skip("its only stage is a tied chase, which these fights never reach")
    watched = 0
    for seed in range(request.config.option.encounters // 3):
        table = Watchful(fracas.load(chaos.encounter(rules, Random(f"pure{seed}"))), seed)
        with pytest.MonkeyPatch.context() as patch:
            guard_tactics(table, patch)
            table.play()
        watched += table.watched
    # Compiled, only stages can be watched, and a ruleset may have few.
    assert watched > (0 if COMPILED else 20)


def test_the_driver_catches_a_stage_that_changes_the_scene():
    table = Watchful(fracas.load("v5-starter"), 0)
    with pytest.raises(Changed, match="a stage changed"):
        table.stage(lambda: setattr(table.scene.combatants[0], "hunger", 5))


@pytest.mark.skipif(COMPILED, reason="compiled rules call each other directly")
def test_the_driver_catches_a_tactic_that_changes_the_scene(monkeypatch):
    from fracas.rules.v5 import tactics

    def meddling(scene, who, declare=tactics.declare):
        who.stains += 1
        return declare(scene, who)

    meddling.__module__ = tactics.__name__
    monkeypatch.setattr(tactics, "declare", meddling)
    table = Watchful(fracas.load("v5-starter"), 0)
    guard_tactics(table, monkeypatch)
    with pytest.raises(Changed, match="meddling changed"):
        table.play()
