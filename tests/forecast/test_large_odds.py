"""Exact odds of large pools: that they are right, what they cost, what is kept, and what is refused."""

from collections import Counter
from math import comb

import icepool
import pytest

import fracas
from fracas.engine import dice
from fracas.engine.choices import Action
from fracas.engine.combatant import stand_in
from fracas.engine.enumeration import enumerator
from fracas.engine.enumeration.enumerator import Enumerator, TooManyPaths
from fracas.forecast import odds
from fracas.forecast.sampler import Sampler
from fracas.rules.d10.dice import BOTCH_IF_NO_SUCCESS, DOUBLE, Reading
from fracas.rules.v5 import odds as v5_odds
from tests.rules.d10.oracle import assert_same, floor, net
from tests.rules.v5 import oracle


@pytest.fixture
def paths(monkeypatch):
    """Gives the number of paths that the queries so far have followed."""
    tables = []

    def table():
        tables.append(Enumerator())
        return tables[-1]

    monkeypatch.setattr(odds, "Enumerator", table)
    return lambda: sum(each.paths for each in tables)


def brawl(own, theirs, foes=1, hunger=2):
    """Vampires with so many dice to strike and to dodge."""

    def sheet(name, side, size):
        effects = [{"dice": min(20, left)} for left in range(size - 4, 0, -20)]
        traits = {"strength": 2, "brawl": 2, "dexterity": 2, "athletics": 2}
        return {"name": name, "side": side, "traits": traits, "hunger": hunger, "effects": effects}

    others = [sheet(f"Foe {at}", "foes", theirs) for at in range(foes)]
    return {"rules": "v5", "combatants": [sheet("Ann", "Ann", own), *others]}


def dealt(attack, defence):
    """By a vampire's fists to a vampire who fights back: the margin, or 1 for a tie with a success, halved."""

    def levels(own, theirs):
        return (max(1, own - theirs) + 1) // 2 if own >= max(1, theirs) else 0

    return icepool.map(levels, attack, defence)


@pytest.mark.parametrize(
    "scores", [[0, 0, 1], [1, 2, 3, 4, 5, 6], [100, 0, 0, 1, 1, 10_001], [2, 2], [3, 7, 8]]
)
def test_a_pool_too_large_to_tabulate_has_the_right_ways(scores):
    assert dice.Die(scores).distribution(31).ways == dict((31 @ icepool.Die(scores)).items())


def test_a_large_pool_with_doubled_tens_has_exact_odds():
    found = fracas.roll_odds("v20", 45, difficulty=8, specialty=True)
    assert_same(found["successes"], net(45, 8, 2))
    assert found["outcomes"]["botch"] == pytest.approx(0.7**45 - 0.6**45, rel=1e-12, abs=0)


@pytest.mark.parametrize(("rules", "flags"), [("classic", {}), ("v20", {"tens": "specialty_again"})])
def test_sixty_dice_with_tens_rolled_again_have_exact_odds_from_few_paths(rules, flags, paths):
    again = icepool.Die([0])
    for _ in range(15):
        again = icepool.Die([0] * 6 + [1] * 3 + [1 + again])
    one = icepool.Die([-1] + [0] * 5 + [1] * 3 + [1 + again])
    total = sum([15 @ one] * 4)
    found = fracas.roll_odds(rules, 60, difficulty=7, specialty=True, **flags)
    assert_same(found["successes"], floor(total))
    botch = float(total.probability("<", 0)) if rules == "classic" else 0.6**60 - 0.5**60
    assert found["outcomes"]["botch"] == pytest.approx(botch, rel=1e-10, abs=0)
    assert paths() < 1_000


def test_the_least_likely_result_of_the_largest_pool_is_counted():
    successes = fracas.roll_odds("quickstart", 100, difficulty=6)["successes"]
    expected = {count: comb(100, count) * 5 ** (100 - count) / 6**100 for count in range(101)}
    assert successes == pytest.approx(expected, rel=1e-12, abs=0)


def test_a_surge_and_a_reroll_against_fighting_back_at_thirty_dice_are_exact_from_few_paths(paths):
    found = fracas.attack_odds(
        brawl(28, 30), "Ann", "strike", "Foe 0", defence="fight_back", surge=True, willpower=True
    )
    own, theirs = oracle.rerolled(30, 2), oracle.successes(30)
    assert found["damage"]["Foe 0"] == oracle.chances(dealt(own, theirs))
    assert found["damage"]["Ann"] == oracle.chances(dealt(theirs, own))
    assert paths() < 25_000


def test_a_reroll_of_tens_is_exact_where_rolls_are_merged(monkeypatch):
    monkeypatch.setattr(v5_odds, "REROLL_FAILURES", Action("reroll_chosen").add("tens", "3"))
    found = fracas.attack_odds(brawl(10, 4), "Ann", "strike", "Foe 0", defence="fight_back", willpower=True)

    def reroll(roll):
        if roll[1] >= 3:
            return oracle.distribution(3, oracle.ORDINARY) + (roll - icepool.Vector([3, 3, 0, 0]))
        return oracle.distribution(min(3, 8 - roll[0]), oracle.ORDINARY) + roll

    ordinary = oracle.distribution(8, oracle.ORDINARY).map(reroll, star=False)
    own = (ordinary + oracle.distribution(2, oracle.HUNGRY)).map(oracle.score, star=False)
    assert found["damage"]["Foe 0"] == oracle.chances(dealt(own, oracle.successes(4)))


def test_a_grenade_is_followed_once_for_a_hit_whatever_the_successes(paths):
    sheet = {"traits": {"dexterity": 10, "athletics": 10}, "weapons": ["grenade"]}
    cast = [{"name": name, "side": name, **sheet} for name in ("Ann", "Bob")]
    fracas.attack_odds({"rules": "v20", "combatants": cast}, "Ann", "throw", "Bob", weapon="grenade")
    assert paths() < 300


def test_no_table_is_kept_of_a_large_pool():
    reading = Reading(6, BOTCH_IF_NO_SUCCESS, DOUBLE)
    reading.chances(40, 0)
    table = Sampler(1, 0, narrating=True)
    table.roll_dice(stand_in(), "test", reading, 100)
    assert len(table.events[0]["faces"]) == 100
    assert len(reading.plain.distributions) == 1


def test_the_outcomes_of_only_so_many_large_pools_are_kept():
    for _ in range(dice.MOST_LARGE_POOLS + 1):
        dice.Dice([0, 1]).chances(31, 0)
    assert dice._chances_of_large_pool.cache_info().currsize == dice.MOST_LARGE_POOLS


def test_a_large_pool_is_sampled_fairly_and_alike_whether_or_not_it_is_told():
    ten = dice.Total(10)
    told, untold = Sampler(1, 0, narrating=True), Sampler(1, 0)
    for _ in range(100):
        tally = untold.roll_dice(stand_in(), "test", ten, 100)
        assert tally == told.roll_dice(stand_in(), "test", ten, 100) == sum(told.events[-1]["faces"])
    faces = Counter(face for event in told.events for face in event["faces"])
    assert faces == pytest.approx(dict.fromkeys(range(1, 11), 1_000), abs=120)


def test_an_attack_past_the_limit_is_refused_early_and_the_limit_is_named(paths):
    targets = [f"Foe {at}" for at in range(4)]
    # A power that reaches past its own exchange keeps those of a split from being merged.
    spite = {"name": "Spite", "use": "always", "trigger": "hurt", "outcomes": [{"damage": 1, "to": "others"}]}
    encounter = brawl(60, 8, foes=4) | {"powers": [spite]}
    encounter["combatants"][1]["powers"] = ["Spite"]
    with pytest.raises(fracas.FracasError, match="at most 500,000 ways for the dice to fall"):
        fracas.attack_odds(encounter, "Ann", "strike", targets, defence="dodge")
    assert paths() < 3 * enumerator.SAMPLE


@pytest.mark.parametrize(("most", "refused"), [(10_000, False), (9_000, True)])
def test_even_work_is_refused_only_if_it_would_pass_the_limit(most, refused):
    table, hundred, who = Enumerator(most), dice.Total(100), stand_in()

    def two_dice():
        return table.roll_dice(who, "test", hundred) == table.roll_dice(who, "test", hundred)

    if refused:
        with pytest.raises(TooManyPaths):
            table.explore(two_dice)
        assert table.paths < most / 2
    else:
        assert table.explore(two_dice)[True] == pytest.approx(0.01)


def test_a_ranking_is_refused_rather_than_leave_out_a_move_past_the_limit(monkeypatch):
    monkeypatch.setattr(odds, "Enumerator", lambda: Enumerator(50))
    with pytest.raises(fracas.FracasError, match="cannot be ranked, because of strike"):
        fracas.best_moves(brawl(10, 10), "Ann", "Foe 0", defence="dodge")
