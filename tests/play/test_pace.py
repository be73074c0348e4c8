"""Being asked only when it matters."""

import pytest

import fracas
from benchmarks.pace import questions_asked


def after_rolls(ana, bo, **sheet):
    """Ana strikes with five dice, the last her Hunger die, and Bo dodges with four."""
    cast = [
        {
            "name": "Ana",
            "side": "a",
            "pilot": "brief",
            "traits": {"strength": 3, "brawl": 2},
            "real_dice": True,
            **sheet,
        },
        {"name": "Bo", "side": "b", "kind": "mortal", "traits": {"athletics": 2}, "real_dice": True},
    ]
    fight = fracas.start({"rules": "v5", "combatants": cast}, seed=1)
    first, second = fight.prompts
    fight.answer(first["id"], "strike", targets="Bo")
    fight.answer(second["id"], "wait")
    for faces in (ana, bo):
        fight.answer(fight.prompts[0]["id"], faces=faces)
    return fight


@pytest.mark.parametrize(
    ("ana", "bo", "matters"),
    [
        ([6, 2, 2, 2, 2], [6, 6, 2, 2], True),
        ([10, 2, 2, 2, 10], [6, 2, 2, 2], True),
        ([6, 6, 6, 6, 2], [2, 2, 2, 2], False),
        ([2, 2, 2, 2, 2], [6, 6, 6, 6], False),
    ],
    ids=["it could win", "it could calm a messy critical", "it is won", "it is out of reach"],
)
def test_a_reroll_is_offered_only_where_it_could_change_who_wins_or_calm_the_beast(ana, bo, matters):
    fight = after_rolls(ana, bo)
    assert (fight.prompts[0]["question"] == "reroll") == matters
    assert set(fight.view()["combatants"][0]["trackers"][1]["boxes"]) == {""}


@pytest.mark.parametrize(
    ("sheet", "asked"),
    [({}, False), ({"superficial": 5}, True)],
    ids=["unhurt", "impaired, with a surge to spend"],
)
def test_someone_who_can_only_dodge_is_not_asked_how_they_defend(sheet, asked):
    cast = [
        {"name": "Ana", "side": "a", "pilot": "brief", "traits": {"dexterity": 5, "wits": 5}, **sheet},
        {"name": "Bo", "side": "b", "health": 30},
        {"name": "Cy", "side": "b"},
    ]
    fight = fracas.start({"rules": "v5", "combatants": cast}, seed=1)
    for prompt, answer in zip(
        fight.prompts, [("strike", "Bo"), ("wait", ()), ("strike", "Ana")], strict=True
    ):
        fight.answer(prompt["id"], answer[0], targets=answer[1])
    questions = []
    while fight.turn == 1:
        questions.append(fight.prompts[0]["question"])
        fight.answer(fight.prompts[0]["id"])
    assert ("defend" in questions) == asked
    assert any(e["type"] == "rolled" and (e["who"], e["purpose"]) == ("Ana", "dodge") for e in fight.events)


def test_an_npc_whose_target_has_fallen_takes_the_advice_and_a_player_is_asked():
    def asked_again(is_player):
        cast = [
            {"name": "Ana", "side": "a", "player": True, "real_dice": True, "traits": {"wits": 5}},
            {"name": "Cy", "side": "a", "player": is_player, "pilot": "brief"},
            {"name": "Foe", "side": "b", "count": 2},
        ]
        fight = fracas.start({"rules": "v5", "combatants": cast}, seed=1)
        for prompt, target in zip(fight.prompts, ["Foe 2", "Foe 1", (), ()], strict=True):
            fight.answer(prompt["id"], "strike" if target else "wait", targets=target)
        fight.edit("remove", who="Foe 1")
        questions = []
        while fight.turn == 1:
            questions.append(fight.prompts[0]["question"])
            fight.answer(fight.prompts[0]["id"])
        return "declare_again" in questions

    assert (asked_again(False), asked_again(True)) == (False, True)


def test_the_rumble_takes_little_more_than_half_as_many_questions_a_turn():
    usual, brief = (questions_asked("v5-rumble", is_brief, 8) for is_brief in (False, True))
    assert brief.questions / brief.turns < 0.6 * usual.questions / usual.turns
