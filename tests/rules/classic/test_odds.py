"""Exact odds against an oracle written with icepool."""

import pytest
from icepool import Die, d10

import fracas
from tests.rules.d10.cast import GUN, encounter
from tests.rules.d10.oracle import assert_same, counts, floor, net

ANN = {"strength": 3, "dexterity": 3, "brawl": 2, "melee": 3, "firearms": 2, "perception": 2, "potence": 1,
       "protean": 2, "weapons": [GUN | {"scope": True}, "sword", "throwing knife"]}  # fmt: skip
BOB = {"stamina": 3, "fortitude": 1, "armor": 1, "dodge": 2, "melee": 2, "weapons": ["club", "sword"]}
FIGHT = encounter("classic", ANN, BOB, {"kind": "mortal"})


def specialty_ten(difficulty):
    """A 10, and all that rolling it again brings."""
    further = Die([0])
    for _ in range(13):
        further = Die([int(face >= difficulty) for face in range(1, 10)] + [1 + further])
    return 1 + further


def outcome(total):
    return "success" if total > 0 else "botch" if total < 0 else "failure"


@pytest.mark.parametrize("flag", ["", "specialty", "willpower"])
@pytest.mark.parametrize("difficulty", [2, 6, 10])
@pytest.mark.parametrize("pool", [1, 4, 7])
def test_the_odds_of_a_roll(pool, difficulty, flag):
    ten = specialty_ten(difficulty) if flag == "specialty" else 1
    total = pool @ d10.map(lambda face: -1 if face == 1 else ten if face == 10 else int(face >= difficulty))
    total = floor(total) + 1 if flag == "willpower" else total
    odds = fracas.roll_odds("classic", pool, difficulty=difficulty, **{flag: True} if flag else {})
    assert_same(odds["successes"], floor(total))
    assert_same(odds["outcomes"], total.map(outcome))


@pytest.mark.parametrize(
    ("provocation", "difficulty", "state"), [("taunts", 4, "frenzy"), ("burned", 7, "rotschreck")]
)
@pytest.mark.parametrize("blood", [2, 10])
def test_the_odds_of_frenzy(provocation, difficulty, state, blood):
    odds = fracas.trial_odds("classic", "frenzy", virtue=5, provocation=provocation, blood=blood)
    ends = counts(min(5, blood), difficulty).map(
        lambda hits, ones, _: "mastered" if hits - ones >= 5 else "holding_on" if hits > ones else state,
        star=True,
    )
    assert_same(odds["outcomes"], ends)


@pytest.mark.parametrize(
    ("action", "flags", "hit", "defence", "base", "adds", "soak"),
    [
        ("strike", {}, (5, 6), None, 4, 0, (5, 5)),
        ("kick", {"defence": "dodge"}, (5, 7), (4, 6), 5, 0, (5, 5)),
        ("strike", {"defence": "parry"}, (5, 6), (5, 7), 4, 0, (5, 5)),
        (
            "strike",
            {"weapon": "sword", "defence": "parry", "target_weapon": "sword"},
            (6, 6),
            (6, 7),
            5,
            1,
            (5, 6),
        ),
        (
            "strike",
            {"raise_strength": 2, "raise_dexterity": 1, "defence": "dodge"},
            (6, 6),
            (4, 7),
            6,
            0,
            (5, 5),
        ),
        ("claw", {}, (5, 6), None, 5, 0, (2, 6)),
        ("bite", {}, (5, 6), None, 4, 0, (2, 6)),
        ("clinch", {}, (5, 6), None, 4, 0, (5, 5)),
        ("shoot", {"willpower": True, "defence": "dodge"}, (5, 6), (4, 6), 2, 1, (5, 6)),
        ("shoot", {"specialty": True}, (5, 6), None, 2, 1, (5, 6)),
        ("shoot", {"range": 1}, (5, 4), None, 5, 1, (5, 6)),
        ("shoot", {"range": 25, "aim": 3}, (9, 9), None, 2, 1, (5, 6)),
        ("burst", {"range": 20, "defence": "dodge"}, (8, 9), (4, 6), 2, 1, (5, 7)),
        ("full-auto", {"defence": "dodge"}, (12, 8), (4, 8), 2, 1, (5, 8)),
        ("throw", {"range": 15, "defence": "dodge"}, (4, 8), (4, 6), 2, 1, (5, 6)),
    ],
)
def test_the_odds_of_an_attack(action, flags, hit, defence, base, adds, soak):
    successes = net(*hit, specialty_ten(hit[1]) if "specialty" in flags else 1) + ("willpower" in flags)
    left = successes - net(*defence) if defence else successes
    levels = left.map(lambda won: floor(base + adds * won - net(*soak)) if won > 0 else 0)
    assert_same(fracas.attack_odds(FIGHT, "Ann", action, "Bob", **flags)["damage"]["Bob"], levels)


def staked(points, stake, soak):
    """The points left, and the levels done."""
    if points <= 0:
        return 0, 0
    stake = min(stake, points)
    return d10.map(
        lambda face: (
            (points - stake, 0)
            if face > stake
            else floor(face + 2 - net(soak, 8)).map(lambda levels: (points - face, levels))
        )
    )


@pytest.mark.parametrize(
    ("flags", "difficulty"),
    [({"stakes": [5, 4], "yards": 4}, 7), ({"stakes": [1, 10], "defence": "dodge"}, 5), ({"range": 1}, 5)],
)
def test_the_odds_of_a_spray_for_given_stakes(flags, difficulty):
    odds = fracas.attack_odds(FIGHT, "Ann", "spray", ["Bob", "Cal"], **flags)["damage"]
    points = net(12, difficulty)
    for name, stake, dodge, soak in zip(
        ["Bob", "Cal"], flags.get("stakes", [10, 10]), [4, 3], [5, 2], strict=True
    ):
        points = points - net(dodge, 8) if "defence" in flags else points
        result = points.map(staked, stake, soak)
        assert_same(odds[name], result.marginals[1])
        points = result.marginals[0]


@pytest.mark.parametrize(
    ("action", "flags", "why"),
    [
        ("spray", {"stakes": [5, 4]}, "one stake for each"),
        ("spray", {"stakes": [11]}, "stakes"),
        ("shoot", {"stakes": [5]}, "only go with a spray"),
        ("shoot", {"range": 41}, "out of range"),
        ("shoot", {"defence": "parry"}, "cannot parry"),
    ],
)
def test_odds_that_make_no_sense_are_refused(action, flags, why):
    with pytest.raises(fracas.FracasError, match=why):
        fracas.attack_odds(FIGHT, "Ann", action, "Bob", **flags)
