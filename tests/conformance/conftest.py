import pytest

import fracas


@pytest.fixture(params=fracas.rulesets())
def rules(request):
    """A ruleset joins this suite by being registered."""
    return request.param


@pytest.fixture(params=fracas.examples())
def example(request):
    return request.param
