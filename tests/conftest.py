import os

import pytest
from hypothesis import settings

from tests.scripted import Scripted

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--plain-python", help="an uncompiled install, to compare this one with")
    parser.addoption("--record", action="store_true", help="rewrite the recorded playthroughs")
    parser.addoption("--encounters", type=int, default=60, help="random encounters to play for each ruleset")


def pytest_configure():
    # The server's forecasts give way to other work. Unless the tests do too, a busy one starves another's server.
    if hasattr(os, "nice"):
        os.nice(19)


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
