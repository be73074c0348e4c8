import os

import pytest
from hypothesis import settings

from fracas.engine.prices import stand_ins
from fracas.forecast import workers
from fracas.forecast.simulation import COMPILED
from tests.conformance.chaos import FEW_BOUTS
from tests.scripted import Scripted

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--plain-python", help="an uncompiled install, to compare this one with")
    parser.addoption("--installs", action="store_true", help="also install Fracas afresh in several ways")
    parser.addoption("--record", action="store_true", help="rewrite the recorded playthroughs")
    parser.addoption("--encounters", type=int, default=60, help="random encounters to play for each ruleset")


def pytest_configure():
    # The server's forecasts give way to other work. Unless the tests do too, a busy one starves another's server.
    if hasattr(os, "nice"):
        os.nice(19)


@pytest.fixture
def few_bouts(monkeypatch):
    """For random sheets, with scores of powers that would take minutes to try out uncompiled."""
    if not COMPILED:
        for setting in FEW_BOUTS:
            monkeypatch.setattr(*setting)
        monkeypatch.setattr(stand_ins, "WORKSHOPS", {})
        workers.simulator.cache_clear()
    yield
    workers.simulator.cache_clear()


@pytest.fixture
def scripted():
    """Makes scripted fights, and fails the test if any die or answer is left over."""
    made = []

    def make(rules, *combatants, **top):
        made.append(Scripted({"rules": rules, "combatants": list(combatants), **top}))
        return made[-1]

    yield make
    for each in made:
        each.assert_used_up()
