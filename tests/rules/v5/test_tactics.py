import pytest

from tests.rules.v5.cast import MORTAL, armed, fight, gifted, hits


def advice(table, key="declare"):
    return next(each for each in table.questions if each.key == key and each.who is table["Ann"]).advice


@pytest.mark.parametrize(
    ("ann", "bob", "plan"),
    [
        (armed("club", "knife"), MORTAL, ("strike", "knife")),
        (armed("sword", "torch"), {}, ("strike", "torch")),
        (armed("knife", "magnum"), {}, ("shoot", "magnum")),
        (gifted("protean", 2, "feral weapons"), {}, ("strike", "claws")),
        ({"aggravated": 5}, {}, ("flee", "")),
    ],
)
def test_tactics_pick_the_best_attack_and_flee_when_beaten(scripted, ann, bob, plan):
    action = advice(fight(scripted, ann, bob).turn())
    assert (action.kind, action.item) == plan


@pytest.mark.parametrize(
    ("ann", "extras"),
    [
        ({}, {"surge"}),
        ({"hunger": 4}, set()),
        ({"hunger": 3, "superficial": 3}, {"mend"}),
        ({"hunger": 4, "superficial": 6}, {"ignore_pain"}),
        (gifted("potence", 2, "prowess", hunger=3), {"power"}),
        ({"superficial": 6, "tactics": {"spending": "never"}}, set()),
    ],
)
def test_tactics_spend_what_they_can_spare(scripted, ann, extras):
    assert set(advice(fight(scripted, ann).turn()).extras or {}) == extras


def test_no_willpower_goes_on_pain_in_an_argument(scripted):
    assert not advice(fight(scripted, {"superficial": 6}, conflict="social").turn()).has("ignore_pain")


@pytest.mark.parametrize(
    ("ann", "answer"),
    [
        ({}, "dodge"),
        ({"traits": {"brawl": 3}}, "fight_back"),
        (armed("shotgun", traits={"firearms": 4, "brawl": 0}), "dodge"),
    ],
)
def test_tactics_fight_back_only_with_the_better_pool(scripted, ann, answer):
    table = fight(scripted, ann).dice(hits(0), hits(0)).rehearse("Bob", "strike", "Ann")
    assert advice(table, "defend").kind == answer


@pytest.mark.parametrize(("dodged", "answer"), [(0, "keep"), (1, "reroll_failures"), (5, "keep")])
def test_tactics_reroll_only_a_near_miss(scripted, dodged, answer):
    table = fight(scripted).dice(hits(1), hits(dodged)).rehearse("Ann", "strike", "Bob")
    assert advice(table, "reroll").kind == answer
