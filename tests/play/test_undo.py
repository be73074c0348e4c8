import pytest

import fracas
from tests.play.duel import ANN, BOB, CY, rolls, say, start, up_to_the_roll

BIG = ANN | {"traits": {"strength": 10, "brawl": 10}}


def test_the_roll_after_an_undo_is_a_fresh_one():
    fight = up_to_the_roll(start(BIG, BOB))
    first = rolls(fight)
    assert fight.undo() == "Bob: Dodge"
    say(fight, "Bob", "dodge")
    assert rolls(fight)[0] != first[0]


def test_kept_dice_follow_the_attack_to_the_right_target():
    fight = up_to_the_roll(start(BIG, BOB, CY))
    first = rolls(fight)
    for _ in range(4):
        fight.undo(keep_dice=True)
    assert rolls(up_to_the_roll(fight, "Cy"))[0] == first[0]


def test_what_was_undone_stays_in_the_record_marked():
    fight = start()
    say(fight, "Ann", "flee")
    fight.undo()
    say(fight, "Ann", "wait")
    assert [(move["label"], move["undone"]) for move in fight.to_dict()["moves"][1:]] == [
        ("Ann: Flee", True),
        ("Ann: Wait", False),
    ]
    with pytest.raises(fracas.FracasError, match="nothing to redo"):
        fight.redo()


def test_finishing_on_autopilot_is_one_step_to_undo():
    fight = start()
    before = fight.view()
    fight.finish()
    assert fight.over
    fight.undo()
    assert (fight.view()["combatants"], fight.view()["story"]) == (before["combatants"], before["story"])
    with pytest.raises(fracas.FracasError, match="nothing to undo"):
        fight.undo()
