import pytest

from tests.rules.d10.cast import duels


@pytest.fixture
def duel(scripted):
    return duels(scripted, "v20")
