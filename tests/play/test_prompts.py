import pytest

import fracas
from fracas.engine.choices import Offer
from fracas.play.answers import refusal
from tests.play.duel import ANN, BOB, marked, prompt, rolls, say, start, up_to_the_roll


def test_a_prompt_keeps_its_id_while_another_seat_answers():
    fight = start()
    before = prompt(fight, "Bob")["id"]
    say(fight, "Ann", "wait")
    assert [each["id"] for each in fight.prompts] == [before]


def test_a_doubled_answer_changes_nothing():
    fight = start()
    asked = prompt(fight, "Ann")["id"]
    fight.answer(asked, "wait")
    before = fight.to_dict()
    with pytest.raises(fracas.StaleAnswer):
        fight.answer(asked, "flee")
    assert fight.to_dict() == before


def test_a_prompt_that_an_undo_reopens_has_a_new_id():
    fight = start()
    asked = prompt(fight, "Ann")["id"]
    fight.answer(asked, "wait")
    fight.undo()
    with pytest.raises(fracas.StaleAnswer):
        fight.answer(asked, "wait")


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"action": "strik"}, "Did you mean 'strike'"),
        ({"action": "strike", "targets": "Ann"}, "cannot be the target"),
        ({"action": "strike", "item": "sword"}, "no 'sword'"),
        ({"action": "wait", "extras": {"surge": True}}, "unknown extra"),
        ({"faces": [1]}, "not dice"),
    ],
)
def test_an_illegal_answer_is_refused_and_leaves_the_prompt_open(answer, message):
    fight = start()
    before = fight.to_dict()
    with pytest.raises(fracas.FracasError, match=message):
        say(fight, "Ann", **answer)
    assert fight.to_dict() == before


def test_real_dice_are_asked_for_with_their_working_and_then_judged():
    fight = up_to_the_roll(start(ANN | {"real_dice": True}, BOB | {"real_dice": True}))
    assert prompt(fight, "Ann")["dice"]["working"] == "Strength 3 + Brawl 2 = 5 dice"
    with pytest.raises(fracas.FracasError, match="5 dice, but you gave 2 faces"):
        say(fight, "Ann", faces="6 7")
    say(fight, "Ann", faces="6, 7, 8, 9, 0")
    say(fight, "Bob", faces=[1, 2, 6])
    say(fight, "Ann", "keep")
    say(fight, "Bob", "keep")
    assert rolls(fight) == [[6, 7, 8, 9, 10], [1, 2, 6]]
    assert marked(fight, "Bob") == ["superficial"] * 2


def test_a_standing_answer_is_given_until_it_is_withdrawn():
    fight = start()
    fight.edit("always", who="all", question="reroll", action="keep")
    assert up_to_the_roll(fight).prompts[0]["question"] != "reroll"
    fight.undo()
    fight.edit("always", who="Ann", question="reroll")
    say(fight, "Bob", "dodge")
    assert [(each["who"], each["question"]) for each in fight.prompts] == [("Ann", "reroll")]


def test_an_assisted_combatant_is_asked_for_actions_only():
    fight = start(ANN, BOB | {"pilot": "assisted"})
    say(fight, "Ann", "strike")
    say(fight, "Bob", "wait")
    assert [(each["who"], each["question"]) for each in fight.prompts] == [("Ann", "reroll")]


def test_a_fight_on_autopilot_that_cannot_end_is_cut_off():
    fight = start(ANN | {"pilot": "auto"})
    assert (fight.over, fight.winner, fight.turn) == (True, None, 100)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"action": "strike", "extras": {"surprise": "yes"}}, ""),
        ({"action": "strike", "item": "Sword"}, "out_of_reach"),
        ({"action": "strike", "extras": {"steps": 3}}, "three_steps"),
        ({"action": "strike", "extras": {"steps": 2}}, ""),
        ({"action": "flee"}, "held"),
    ],
)
def test_an_offer_that_is_barred_bars_only_itself(given, reason):
    fists = Offer("strike", extras={"surprise": ["yes"], "steps": ["1", "2"]})
    barred = [
        Offer("strike", item="sword", extras={"surprise": ["yes"]}, barred="out_of_reach"),
        Offer("strike", extras={"steps": ["3"]}, barred="three_steps"),
        Offer("flee", barred="held"),
    ]
    assert refusal(given, [fists], barred) == reason
