"""Exact odds against an oracle written with icepool."""

import pytest
from icepool import d10

import fracas
from tests.rules.d10.cast import GUN, encounter
from tests.rules.d10.oracle import assert_same, counts, floor, net

ANN = {"strength": 3, "dexterity": 3, "brawl": 2, "melee": 3, "firearms": 2, "potence": 1, "protean": 2,
       "weapons": [GUN | {"scope": True, "damage": 4}, "sword", "throwing knife", "stake"]}  # fmt: skip
BOB = {
    "stamina": 3,
    "fortitude": 1,
    "armor": 2,
    "athletics": 3,
    "brawl": 2,
    "melee": 4,
    "weapons": ["club", "sword"],
}
CAL = {"kind": "mortal", "armor": 1}
FIGHT = encounter("v20", ANN, BOB, CAL)


def plain(dice):
    return dice @ d10.map(lambda face: int(face >= 6))


def levels(successes, base, soak, halved, count=plain, automatic=0):
    def hit(won):
        return floor(count(base + won - 1) + automatic - count(soak)) // (2 if halved else 1)

    return successes.map(lambda won: hit(won) if won > 0 else 0)


@pytest.mark.parametrize(
    "flags", [{}, {"willpower": True}, {"specialty": True}, {"specialty": True, "one_cancels_ten": "whole"}]
)
@pytest.mark.parametrize("difficulty", [2, 6, 10])
@pytest.mark.parametrize("pool", [1, 4, 9])
def test_the_odds_of_a_roll(pool, difficulty, flags):
    def judge(hits, ones, tens):
        worth = [2 if "specialty" in flags else 1] * tens + [1] * (hits - tens)
        total = sum(worth[ones:]) if "one_cancels_ten" in flags else max(0, sum(worth) - ones)
        total += "willpower" in flags
        return total, "success" if total else "botch" if ones and not hits else "failure"

    expected = counts(pool, difficulty).map(judge, star=True)
    odds = fracas.roll_odds("v20", pool, difficulty=difficulty, **flags)
    assert_same(odds["successes"], expected.marginals[0])
    assert_same(odds["outcomes"], expected.marginals[1])


@pytest.mark.parametrize(("provocation", "difficulty"), [("public_humiliation", 8), ("torch", 5)])
def test_the_odds_of_frenzy(provocation, difficulty):
    odds = fracas.trial_odds("v20", "frenzy", virtue=5, provocation=provocation, blood=3)
    assert_same(odds["successes"], net(3, difficulty))


@pytest.mark.parametrize(
    ("action", "flags", "hit", "defence", "base", "soak", "halved"),
    [
        ("strike", {}, (5, 6), 0, 4, 6, True),
        ("kick", {"defence": "block"}, (5, 7), 3, 5, 6, True),
        ("strike", {"weapon": "sword", "defence": "parry", "target_weapon": "sword"}, (6, 6), 5, 6, 6, False),
        ("strike", {"weapon": "sword", "potence": True}, (6, 6), 0, 5, 6, False),
        (
            "strike",
            {"raise_strength": 2, "raise_dexterity": 1, "extras": {"angle": "rear"}},
            (8, 6),
            0,
            6,
            6,
            True,
        ),
        ("claw", {"defence": "dodge", "willpower": True}, (5, 6), 4, 5, 3, False),
        ("bite", {}, (8, 6), 0, 5, 3, False),
        ("clinch", {}, (6, 6), 0, 4, 6, True),
        ("tackle", {"defence": "dodge"}, (6, 7), 4, 5, 6, True),
        ("sweep", {}, (5, 7), 0, 4, 6, True),
        ("shoot", {"specialty": True, "range": 2}, (5, 4), 0, 4, 6, True),
        ("shoot", {"range": 30, "aim": 3, "cover": "prone"}, (9, 9), 0, 4, 6, True),
        ("shoot", {"extras": {"called_shot": "head"}}, (5, 8), 0, 5, 6, False),
        ("burst", {"defence": "dodge"}, (7, 7), 4, 4, 6, True),
        ("full-auto", {"defence": "dodge"}, (15, 8), 4, 4, 6, True),
        ("throw", {}, (4, 6), 0, 5, 6, False),
    ],
)
def test_the_odds_of_an_attack(action, flags, hit, defence, base, soak, halved):
    successes = net(*hit, 1 + ("specialty" in flags)) + ("willpower" in flags) - net(defence, 6)
    expected = levels(successes, base, soak, halved, automatic=int("potence" in flags))
    assert_same(fracas.attack_odds(FIGHT, "Ann", action, "Bob", **flags)["damage"]["Bob"], expected)


def test_the_odds_follow_the_house_rules():
    fight = encounter("v20", ANN, BOB, ones_cancel_damage=True, one_cancels_ten="whole")
    successes = counts(6, 6).map(
        lambda hits, ones, tens: sum(([2] * tens + [1] * (hits - tens))[ones:]), star=True
    )
    odds = fracas.attack_odds(fight, "Ann", "strike", "Bob", weapon="sword", specialty=True)
    assert_same(odds["damage"]["Bob"], levels(successes, 6, 6, False, lambda dice: net(dice, 6)))


def test_the_odds_of_a_staking():
    odds = fracas.attack_odds(FIGHT, "Ann", "strike", "Bob", weapon="stake", extras={"called_shot": "heart"})
    assert odds["falls"]["Bob"] == pytest.approx(float(levels(net(6, 9), 7, 6, False).probability(">=", 3)))


@pytest.mark.parametrize("defence", ["none", "dodge"])
@pytest.mark.parametrize("targets", [["Bob"], ["Bob", "Cal"], ["Cal", "Bob"]])
def test_the_odds_of_strafing(targets, defence):
    odds = fracas.attack_odds(FIGHT, "Ann", "strafe", targets, defence=defence)["damage"]
    for at, name in enumerate(targets):
        dodge, soak = (4, 6) if name == "Bob" else (3, 1)
        share = (net(15, 8) + (len(targets) == 2 and at == 0)) // 2
        assert_same(odds[name], levels(share - net(dodge * (defence == "dodge"), 7), 4, soak, name == "Bob"))
