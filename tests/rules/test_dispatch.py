"""An action or a call that a ruleset has no rule for is a bug, and is never taken for another."""

import pytest

import fracas
from fracas.engine.choices import Action
from fracas.engine.errors import NoRule


@pytest.mark.parametrize("rules", fracas.rulesets())
def test_an_unknown_call_fails_loudly_and_ends_nothing(scripted, rules):
    table = scripted(rules, {"name": "Ann", "side": "us"}, {"name": "Bob", "side": "them"})
    with pytest.raises(NoRule, match="juggle"):
        table.scene.take_call(table["Ann"], Action("juggle"))
    assert not table.scene.over
