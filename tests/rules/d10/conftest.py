import pytest

from tests.rules.d10.cast import duels


@pytest.fixture(params=["classic", "v20"])
def rules(request):
    return request.param


@pytest.fixture
def duel(scripted, rules):
    return duels(scripted, rules)
