import pytest

from tests.rules.d10.cast import duels
from tests.rules.d10.powers.cast import InOrder


@pytest.fixture
def table():
    """As `scripted`, with initiative seen to."""
    made = []

    def make(rules, *combatants, **top):
        made.append(InOrder({"rules": rules, "combatants": list(combatants), **top}))
        return made[-1]

    yield make
    for each in made:
        each.assert_used_up()


@pytest.fixture
def duel(table, rules):
    return duels(table, rules)


@pytest.fixture
def v20(table):
    return duels(table, "v20")
