"""Exact odds of a V5 split, whose paths are merged between one exchange and the next."""

import pytest

import fracas
from fracas.engine.enumeration import rehearsal
from tests.rules.v5 import oracle


def sheet(dice, **more):
    half = dice // 2
    return {"traits": {"strength": half, "dexterity": half, "brawl": half, "athletics": half}, **more}


def split(ann, foes, powers=(), **flags):
    names = [f"Foe {at}" for at in range(len(foes))]
    cast = [{"name": name, "side": "them", **foe} for name, foe in zip(names, foes, strict=True)]
    cast.insert(0, {"name": "Ann", "side": "us", **ann})
    encounter = {"rules": "v5", "powers": list(powers), "combatants": cast}
    return fracas.attack_odds(encounter, "Ann", "strike", names, **flags)


def test_a_large_pool_split_four_ways_with_a_surge_and_rerolls_has_exact_odds():
    ann = sheet(14, hunger=2, willpower=10)
    found = split(ann, [sheet(4, kind="mortal", health=30)] * 4, surge=True, willpower=True)
    margin = oracle.rerolled(4, 2).map(lambda successes: max(0, successes - 1))
    for at in range(4):
        assert found["damage"][f"Foe {at}"] == oracle.chances(margin)


def test_a_split_among_four_who_fight_back_has_exact_odds():
    found = split(sheet(6), [sheet(4)] * 4, defence="fight_back")
    own, theirs = oracle.successes(2), oracle.successes(4)
    wins = sum(own.probability(count) * theirs.probability("<=", count) for count in own if count)
    assert 1 - found["damage"]["Foe 0"][0] == pytest.approx(float(wins))


THORNS = {"name": "Thorns", "use": "always", "trigger": "hurt", "outcomes": [{"condition": "down"}]}
SHRAPNEL = THORNS | {"outcomes": [{"damage": 2, "to": "friends"}]}


@pytest.mark.parametrize(
    ("ann", "foe", "powers"),
    [
        (sheet(4, kind="mortal", health=1), sheet(2, kind="mortal", health=1), []),
        (sheet(4, effects=[{"dice": 2, "once": True}]), sheet(2, effects=[{"dice": 1, "once": True}]), []),
        (sheet(2), sheet(2), []),
        (sheet(4), sheet(2, powers=["Thorns"]), [THORNS]),
        (sheet(4), sheet(2, powers=["Thorns"]), [SHRAPNEL]),
    ],
    ids=["falls", "used once", "too few dice", "a condition", "a third is hurt"],
)
def test_merging_gives_the_same_odds_as_following_every_path(ann, foe, powers, monkeypatch):
    merged = split(ann, [foe] * 3, powers, defence="fight_back")
    monkeypatch.setattr(rehearsal, "can_be_merged", lambda *_: False)
    for column, people in split(ann, [foe] * 3, powers, defence="fight_back").items():
        for name, expected in people.items():
            assert merged[column][name] == pytest.approx(expected), (column, name)
