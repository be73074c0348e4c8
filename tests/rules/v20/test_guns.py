import pytest

from tests.rules.d10.cast import GUN, miss, roll, rolled

ARMED = {"weapons": [GUN]}


@pytest.mark.parametrize(
    ("action", "yards", "pool"),
    [("shoot", 2, (3, 4)), ("shoot", 3, (3, 6)), ("shoot", 20, (3, 6)), ("shoot", 21, (3, 8)), ("shoot", 40, (3, 8)),
     ("burst", 10, (5, 7)), ("full_auto", 10, (13, 8)), ("strafe", 10, (13, 8))],
)  # fmt: skip
def test_range_and_the_way_of_firing_set_the_roll(duel, action, yards, pool):
    assert rolled(duel(ARMED, {"distance": yards}).dice(miss(pool[0])).rehearse("Ann", action, "Bob")) == pool


@pytest.mark.parametrize(
    ("values", "difficulty"),
    [({"cover": "prone"}, 7), ({"prone": True}, 7), ({"cover": "wall"}, 8), ({"cover": "head_only"}, 9)],
)
def test_cover_makes_a_shot_harder(duel, values, difficulty):
    fight = duel(ARMED).edit("set", who="Bob", values=values).dice(miss(3))
    assert rolled(fight.rehearse("Ann", "shoot", "Bob")) == (3, difficulty)


@pytest.mark.parametrize(
    ("part", "difficulty", "dice", "harm"),
    [("", 6, 2, "bashing"), ("limb", 7, 2, "bashing"), ("hand", 8, 3, "bashing"), ("head", 8, 3, "lethal"),
     ("heart", 9, 4, "bashing"), ("eye", 9, 4, "lethal")],
)  # fmt: skip
def test_a_called_shot_is_harder_and_bullets_are_bashing_to_a_vampire_but_at_the_head(
    duel, part, difficulty, dice, harm
):
    fight = (
        duel(ARMED).dice(roll(1, 3), roll(2, dice), miss(2)).rehearse("Ann", "shoot", "Bob", called_shot=part)
    )
    assert (rolled(fight)[1], fight.told("hurt")[0]["harm"]) == (difficulty, harm)


@pytest.mark.parametrize(("action", "item", "dice"), [("strike", "stake", 5), ("shoot", "crossbow", 7)])
@pytest.mark.parametrize(("soaked", "fate"), [(1, "staked"), (2, "")])
def test_a_stake_at_the_heart_paralyses_with_3_levels_after_soak(duel, action, item, dice, soaked, fate):
    fight = duel({"weapons": [item]}).dice(roll(1, 3), roll(4, dice), roll(soaked, 2))
    assert fight.rehearse("Ann", action, "Bob", item=item, called_shot="heart")["Bob"].fate == fate


@pytest.mark.parametrize(
    ("targets", "successes", "shares"),
    [(["Bob"], 5, [2]), (["Bob", "Cal"], 4, [2, 2]), (["Cal", "Bob"], 5, [3, 2])],
)
def test_strafing_shares_the_successes_evenly_and_a_lone_target_takes_half(duel, targets, successes, shares):
    fight = duel(ARMED, cal={}).dice(roll(successes, 13), *[miss(1 + share) for share in shares])
    hits = fight.rehearse("Ann", "strafe", *targets).told("hit")
    assert [(hit["other"], hit["amount"]) for hit in hits] == list(zip(targets, shares, strict=True))


@pytest.mark.parametrize(("action", "difficulty"), [("full_auto", 6), ("strafe", 7)])
def test_strafing_is_harder_to_dodge(duel, action, difficulty):
    fight = duel(ARMED).says("Bob", "defend", "dodge").dice(roll(2, 13), roll(2, 3))
    assert rolled(fight.rehearse("Ann", action, "Bob"), "dodge") == (3, difficulty)


@pytest.mark.parametrize("targets", [["Bob", "Cal"], ["Cal", "Bob"]])
def test_a_strafe_is_as_hard_as_its_hardest_target(duel, targets):
    fight = duel(ARMED, {"distance": 1}, {"distance": 9, "cover": "prone"}).dice(miss(13))
    assert rolled(fight.rehearse("Ann", "strafe", *targets)) == (13, 9)


@pytest.mark.parametrize(
    ("name", "figures", "automatic"),
    [
        ("light revolver", [4, 12, 3, 6], False),
        ("heavy revolver", [6, 35, 2, 6], False),
        ("light pistol", [4, 20, 4, 16], False),
        ("heavy pistol", [5, 25, 3, 14], False),
        ("rifle", [8, 200, 1, 4], False),
        ("small SMG", [4, 20, 3, 18], True),
        ("large SMG", [4, 50, 3, 31], True),
        ("assault rifle", [7, 150, 3, 31], True),
        ("shotgun", [8, 20, 1, 6], False),
        ("semi-automatic shotgun", [8, 20, 3, 7], False),
        ("crossbow", [5, 20, 1, 1], False),
    ],
)
def test_the_gun_chart(duel, name, figures, automatic):
    gun = duel({"weapons": [name]})["Ann"].profile.spec["weapons"][0]
    assert [gun[key] for key in ("damage", "range", "rate", "rounds")] == figures
    assert gun["modes"] == ["burst", "auto"] * automatic
