"""Through `fracas.start`: what people are asked, when, and what each can see."""

import json
from random import Random

import pytest

import fracas
from tests.conformance import chaos
from tests.rules.larp.cast import ann, blue, bob, encounter, red

BY_HAND = {"pilot": "manual", "player": True}
MORTAL = BY_HAND | {"kind": "mortal"}


def start(*cast):
    return fracas.start(encounter(*cast), seed=1)


def waiting(game):
    return [(prompt["who"], prompt["question"]) for prompt in game.prompts]


def say(game, who, action, **more):
    (prompt,) = game.view(who)["prompts"]
    game.answer(prompt["id"], action, **more)
    return game


def told(game, what):
    return [event for event in game.events if what in (event["type"], event.get("what"))]


def at_the_throw(attacker, defender):
    game = say(say(start(attacker, defender), "Ann", "strike"), "Bob", "wait")
    return say(game, "Bob", "defend")


def throw(game, anns, bobs):
    return say(say(game, "Ann", anns), "Bob", bobs)


def test_spending_is_gathered_from_everyone_at_once_and_unseen_until_all_have_answered():
    seen = []
    for action, extras in (("spend", {"celerity": True}), ("spend_nothing", {})):
        game = start(ann(celerity=2, **BY_HAND), bob(**BY_HAND))
        assert waiting(game) == [("Ann", "spend"), ("Bob", "spend")]
        seen.append(say(game, "Ann", action, extras=extras).view("Bob"))
    assert seen[0] == seen[1]


def test_declarations_are_gathered_at_once_in_any_order_and_keep_their_prompts():
    game = start(ann(7, **MORTAL), red("Cy", 6, **MORTAL), bob(**MORTAL))
    before = {prompt["who"]: prompt["id"] for prompt in game.prompts}
    assert waiting(game) == [("Ann", "declare"), ("Cy", "declare"), ("Bob", "declare")]
    game.answer(before["Bob"], "wait")
    game.answer(before["Cy"], "strike", targets="Bob")
    assert not told(game, "acted")
    game.answer(before["Ann"], "strike", targets="Bob")
    assert [event["who"] for event in told(game, "acted")] == ["Ann", "Cy"]
    assert waiting(say(game, "Bob", "defend")) == [("Ann", "throw"), ("Cy", "throw"), ("Bob", "throw")]


@pytest.mark.parametrize("viewer", ["Bob", "Cy"])
def test_a_declaration_is_secret_from_friend_and_foe_until_all_are_in(viewer):
    seen = []
    for action, targets in (("strike", "Bob"), ("grapple", "Cy"), ("wait", ())):
        game = start(ann(**MORTAL), red("Cy", **MORTAL), bob(**MORTAL))
        seen.append(say(game, "Ann", action, targets=targets).view(viewer))
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("viewer", ["Bob", None])
def test_a_throw_is_secret_even_from_the_narrator_until_both_are_shown(viewer):
    seen = []
    for sign in ("rock", "paper", "bomb"):
        game = at_the_throw(ann(potence=3, **MORTAL), bob(**MORTAL))
        assert waiting(game) == [("Ann", "throw"), ("Bob", "throw")]
        assert all(prompt["secret"] and prompt["advice"] is None for prompt in game.prompts)
        seen.append(say(game, "Ann", sign).view(viewer))
        assert not told(game, "rolled")
        assert [event["outcome"] for event in told(say(game, "Bob", "rock"), "rolled")] == [sign, "rock"]
    assert seen[0] == seen[1] == seen[2]


def test_nothing_tells_an_opponent_of_the_bomb_or_of_winning_ties_beforehand():
    views = [at_the_throw(ann(potence=level, **MORTAL), bob(**MORTAL)).view("Bob") for level in (0, 3)]
    assert views[0] == views[1]
    assert "ties" not in json.dumps(
        at_the_throw(ann(potence=5, **MORTAL), bob(**MORTAL)).view("Bob")["story"]
    )


def test_an_opponent_does_not_see_the_count_that_settles_a_tie():
    game = throw(at_the_throw(ann(9, **MORTAL), bob(**MORTAL)), "rock", "rock")
    lines = [line["text"] for line in game.view("Bob")["story"]]
    assert "On the tie, Bob counts 5." in lines
    assert "On the tie, Ann counts 9." not in lines


def test_autopilot_throws_only_after_the_person_has():
    game = say(
        start(ann(**MORTAL), bob(pilot="auto", tactics={"spending": "never"}, physical=2)), "Ann", "strike"
    )
    assert (waiting(game), told(game, "rolled")) == ([("Ann", "throw")], [])


def test_signs_thrown_by_hand_can_be_typed_in_for_anyone():
    game = start(ann(**MORTAL), bob(4, kind="mortal", real_dice=True))
    throw(say(say(game, "Ann", "strike"), "Bob", "wait"), "rock", "scissors")
    assert told(game, "won")[0]["who"] == "Ann"


def test_always_retest_with_brawl_and_never_overbid_are_not_asked_again():
    game = at_the_throw(ann(brawl=1, **MORTAL), bob(**MORTAL))
    game.edit("always", who="Ann", question="retest", action="retest", item="Brawl")
    game.edit("always", who="Ann", question="overbid", action="no")
    assert waiting(throw(game, "rock", "paper")) == [("Ann", "throw"), ("Bob", "throw")]
    assert told(game, "retests")[0]["detail"] == "brawl"
    assert waiting(throw(game, "rock", "paper")) == [("Ann", "spend")]


def test_a_standing_answer_that_does_not_fit_or_is_withdrawn_leaves_the_question_open():
    game = at_the_throw(ann(potence=2, **MORTAL), bob(**MORTAL))
    game.edit("always", who="Ann", question="retest", action="retest", item="brawl")
    game.edit("always", who="Ann", question="overbid", action="no")
    game.edit("always", who="Ann", question="overbid")
    assert waiting(throw(game, "rock", "paper")) == [("Ann", "retest")]
    assert waiting(say(game, "Ann", "no")) == [("Ann", "overbid")]


def test_standing_answers_serve_spending_and_defence_and_outlast_a_save():
    game = start(ann(**BY_HAND), bob(**BY_HAND))
    game.edit("always", who="all", question="spend", action="spend_nothing")
    game.edit("always", who="Bob", question="defend", action="relent")
    game = say(say(fracas.resume(game.to_dict()), "Ann", "strike"), "Bob", "wait")
    assert (game.turn, waiting(game)) == (2, [("Ann", "declare"), ("Bob", "declare")])
    assert told(game, "hurt")


def test_empty_steps_pass_by_themselves_and_the_step_is_in_view():
    game = start(ann(dominate=1, **MORTAL) | {"willpower": 0}, bob(**MORTAL))
    assert (waiting(game), game.view("Bob")["phase"]) == ([("Ann", "declare")], "Step 3, Mental actions")
    with pytest.raises(fracas.FracasError, match="step 5"):
        say(game, "Ann", "strike")
    assert say(game, "Ann", "wait").view()["phase"] == "Step 5, Physical actions"


def test_someone_who_can_only_relent_is_not_asked():
    game = start(ann(**MORTAL), bob(1, lethal=5, willpower=0, **MORTAL), blue("Cy", **MORTAL))
    assert waiting(game) == [("Ann", "declare"), ("Cy", "declare")]
    say(say(game, "Ann", "strike", targets="Bob"), "Cy", "wait")
    assert (game.turn, len(told(game, "relents"))) == (2, 1)


def test_willpower_can_be_spent_on_wounds_between_two_throws():
    game = say(at_the_throw(ann(9, lethal=5, **MORTAL), bob(**MORTAL)), "Ann", "rock")
    game.edit("call", who="Ann", action="ignore_wounds")
    assert told(say(game, "Bob", "rock"), "won")[0]["who"] == "Ann"


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.usefixtures("few_bouts")
def test_nobody_is_asked_a_question_with_one_answer(seed):
    rng = Random(seed)
    document = chaos.encounter("larp", rng)
    for each in document["combatants"]:
        each |= {"pilot": "manual", "real_dice": False, "physical_left": rng.randint(0, 4)}
    game = fracas.start(document, seed=seed)
    for _ in range(80):
        if not game.prompts:
            break
        for prompt in game.prompts:
            first, *rest = prompt["offers"]
            assert rest or first["extras"] or len(first["targets"] or []) > 1, prompt["text"]
        chaos.make(game, chaos.answer(game, rng))
