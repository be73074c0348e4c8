import pytest

from tests.rules.d10.cast import GUN, advice, play, questions

MARKSMAN = {"kind": "mortal", "dexterity": 3, "firearms": 3, "weapons": [GUN | {"damage": 5, "modes": []}]}
NO_HOLDS = ["clinch", "hold", "tackle", "sweep"]


def aim_of(fight):
    return questions(play(fight), "Ann")[-1].advice.extra("called_shot")


def test_a_stake_goes_for_the_heart(duel):
    hunter = {"kind": "mortal", "strength": 4, "dexterity": 3, "melee": 3, "weapons": ["stake"]}
    assert aim_of(duel(hunter | {"tactics": {"avoid": NO_HOLDS}})) == "heart"


@pytest.mark.parametrize(
    ("ann", "plan", "aim"),
    [({}, {}, ""), ({"occult": 1}, {}, "head"), ({}, {"attack": "at the head"}, "head")],
)
def test_a_mortal_shoots_for_a_vampires_head_only_if_they_know_to(duel, ann, plan, aim):
    assert aim_of(duel(MARKSMAN | ann | {"tactics": {"avoid": NO_HOLDS} | plan})) == aim


@pytest.mark.parametrize(("covered", "open_to_fire"), [(0, "Cal"), (1, "Bob")])
def test_a_shot_goes_to_the_foe_who_has_no_cover(duel, covered, open_to_fire):
    foes = [{"kind": "mortal"} | ({"cover": "head_only"} if at == covered else {}) for at in range(2)]
    assert advice(play(duel(MARKSMAN | {"tactics": {"avoid": NO_HOLDS}}, *foes)))[1] == open_to_fire
