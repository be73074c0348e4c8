"""What questions and the story say, and to whom."""

import pytest

import fracas


def start(rules, *cast, **options):
    return fracas.start({"rules": rules, "options": options, "combatants": list(cast)}, seed=1)


def story(fight, player=None):
    return [line["text"] for line in fight.view(player)["story"]]


def until(fight, question, **answers):
    """Those named give their answers to every main question, and all else is as spends nothing."""
    while (prompt := fight.prompts[0])["question"] != question:
        action, given = answers.get(prompt["who"], ("wait", {})) if prompt.get("main") else (None, {})
        fight.answer(prompt["id"], action, **given)
    return prompt


def mob(**third):
    cast = [{"name": "Ana", "side": "us", "traits": {"physical": 9}}]
    cast += [{"name": name, "side": "them"} for name in ("Abe", "Bea")] + [
        {"name": "Cy", "side": "them", **third}
    ]
    fight = start("larp", *cast, opening_challenge=False)
    until(fight, "defend", **dict.fromkeys(("Abe", "Bea", "Cy"), ("strike", {"targets": "Ana"})))
    return fight


def test_a_mobs_challenge_names_them_all_and_says_what_relenting_does():
    text = mob().prompts[0]["text"]
    assert all(part in text for part in ("Abe", "Bea", "Cy", "gives way to them all"))


def test_nothing_counts_a_hidden_member_of_a_mob_but_their_victim_feels_the_attack():
    fight = mob(hidden=True)
    assert "A mob of 3 sets upon Ana." in story(fight)
    told = " ".join([*story(fight, "Ana"), fight.view("Ana")["prompts"][0]["text"]])
    assert not any(part in told for part in ("Cy", "mob of", "2 others"))
    assert "Someone unseen attacks Ana." in told
    assert "unseen" not in " ".join(story(fight, "Abe"))


def test_a_step_that_only_a_hidden_foe_has_is_not_shown():
    quick = {"name": "Cy", "side": "them", "hidden": True, "disciplines": {"celerity": 2}, "pilot": "manual"}
    fight = start(
        "larp", {"name": "Ana", "side": "us"}, {"name": "Abe", "side": "them"}, quick, opening_challenge=False
    )
    for prompt in fight.prompts:
        fight.answer(
            prompt["id"],
            *["spend"] * (prompt["who"] == "Cy"),
            extras={"celerity": True} if prompt["who"] == "Cy" else None,
        )
    assert ("Alacrity" in fight.view()["phase"], fight.view("Ana")["phase"]) == (True, "")
    fight.answer(fight.prompts[0]["id"], "strike", targets="Abe")
    assert "Step 2, Alacrity." in story(fight)
    assert "Step 2, Alacrity." not in story(fight, "Ana")


def test_secret_rolls_keep_a_foes_bestial_failure_secret():
    fight = start(
        "v5", {"name": "Ana", "side": "us"}, {"name": "Bo", "side": "them", "real_dice": True, "hunger": 5}
    )
    fight.edit("secret_rolls", on=True)
    fight.edit("call", who="Bo", action="test")
    fight.answer(fight.prompts[0]["id"], faces=[1] * fight.prompts[0]["dice"]["count"])
    while fight.prompts[0]["question"] == "reroll":
        fight.answer(fight.prompts[0]["id"], fight.prompts[0]["offers"][0]["action"])
    assert "A Bestial Failure for Bo." in story(fight)
    assert "Bestial" not in " ".join(story(fight, "Ana"))


def test_a_split_names_its_action_its_target_and_the_dice_that_are_left():
    fight = start(
        "v20",
        {"name": "Ana", "side": "us", "traits": {"dexterity": 4, "brawl": 3}},
        {"name": "Bo", "side": "b"},
    )
    until(fight, "declare_more", Ana=("strike", {"targets": "Bo", "extras": {"split": 2}}))
    fight.answer(fight.prompts[0]["id"], "strike", targets="Bo")
    assert fight.prompts[0]["text"] == "Strike, against Bo: how many dice does Ana put in? 7 are left."


def test_a_spray_is_declared_against_all_of_its_targets():
    gunner = {"name": "Ana", "side": "us", "weapons": ["assault rifle"], "traits": {"firearms": 3}}
    fight = start("v20", gunner, {"like": "thug", "count": 2, "side": "them"})
    while (prompt := fight.prompts[0])["who"] != "Ana":
        fight.answer(prompt["id"], "wait")
    spray = next(each for each in prompt["offers"] if each["most"] > 1)
    fight.answer(prompt["id"], spray["action"], item=spray["item"], targets=["Thug 1", "Thug 2"])
    assert any(
        line.startswith("Ana declares") and line.endswith("on Thug 1 and Thug 2.") for line in story(fight)
    )


def test_a_setting_is_undone_in_words():
    fight = start("v5", {"name": "Ana", "side": "us"}, {"name": "Bo", "side": "them"})
    fight.edit("set", who="Ana", values={"real_dice": True, "pilot": "brief"})
    assert fight.undo() == "Ana: Real dice on, Asked only when it matters"


def test_a_larp_sheet_has_the_traits_and_abilities_that_are_left():
    ana = {
        "name": "Ana",
        "side": "us",
        "player": True,
        "traits": {"physical": ["quick", "tough"], "brawl": 2},
    }
    fight = start("larp", ana, {"name": "Bo", "side": "them", "player": True, "kind": "mortal"})
    until(fight, "throw", Ana=("strike", {"targets": "Bo", "extras": {"trait": "quick"}}))
    for answer in ("retest", "no"):
        for prompt, sign in zip(fight.prompts, ("rock", "paper"), strict=True):
            fight.answer(prompt["id"], sign)
        fight.answer(fight.prompts[0]["id"], answer)
    left = fight.details("Ana")["current_traits"]
    assert (left["physical"], left["brawl"]) == (["tough"], 1)


@pytest.mark.parametrize("is_secret", [False, True])
def test_a_foes_total_after_a_reroll_is_told_unless_their_rolls_are_secret(is_secret):
    bo = {"name": "Bo", "side": "them", "real_dice": True, "pilot": "manual", "hunger": 0}
    fight = start("v5", {"name": "Ana", "side": "us"}, bo)
    fight.edit("secret_rolls", on=is_secret)
    until(fight, "dice", Bo=("strike", {"targets": "Ana"}))
    fight.answer(fight.prompts[0]["id"], faces=[10, 2])
    fight.answer(fight.prompts[0]["id"], "reroll_failures")
    fight.answer(fight.prompts[0]["id"], faces=[10])
    assert ("That brings the successes of Bo to 4." in story(fight, "Ana")) != is_secret


def test_a_hold_is_told_to_cost_the_action_and_to_end_an_earlier_one():
    thugs = {"name": "Thug", "side": "them", "count": 2, "real_dice": True, "pilot": "manual"}
    fight = start("v5", {"name": "Ana", "side": "us", "real_dice": True}, thugs)
    grab = ("grapple", {"targets": "Ana"})
    until(fight, "dice", **{"Thug 1": grab, "Thug 2": grab})
    while fight.turn == 1:
        prompt = fight.prompts[0]
        if prompt["question"] == "dice":
            fight.answer(prompt["id"], faces=[2 if prompt["who"] == "Ana" else 7] * prompt["dice"]["count"])
        else:
            fight.answer(prompt["id"], prompt["offers"][0]["action"])
    assert [line for line in story(fight) if "hold" in line] == [
        "Thug 1 has hold of Ana.",
        "The hold costs Ana the action for this turn.",
        "Thug 1 loses hold of Ana.",
        "Thug 2 has hold of Ana.",
    ]


def test_willpower_that_went_on_the_beast_is_not_said_to_be_spent_on_the_declared_action():
    ana = {"name": "Ana", "side": "us", "traits": {"wits": 1, "dexterity": 1}, "willpower": 8}
    bo = {"name": "Bo", "side": "them", "traits": {"wits": 10, "dexterity": 10}, "generation": 3}
    fight = start("v20", ana, bo | {"pilot": "manual"})
    fight.answer(fight.prompts[0]["id"], "strike", targets="Bo", extras={"willpower": True})
    fight.edit("call", who="Ana", action="frenzy_test", extras={"provocation": "taunts"})
    fight.answer(fight.prompts[0]["id"], "yes")
    while fight.turn == 1:
        fight.answer(fight.prompts[0]["id"], "wait" if fight.prompts[0]["main"] else None)
    told = story(fight)
    assert (
        told[told.index("Ana strikes at Bo.") - 1]
        == "Ana can no longer spend the Willpower that was declared."
    )


def test_a_real_die_for_initiative_is_added_to_the_traits_and_is_not_their_sum():
    ana = {"name": "Ana", "side": "us", "traits": {"dexterity": 4, "wits": 3}, "real_dice": True}
    dice = start("v20", ana, {"name": "Bo", "side": "them"}).prompts[0]["dice"]
    assert (dice["count"], dice["working"]) == (1, "the die + Dexterity 4 + Wits 3")


def test_a_defence_says_what_it_would_be_paid_with():
    quick = {
        "name": "Ana",
        "side": "us",
        "traits": {"wits": 10, "dexterity": 10, "brawl": 10},
        "generation": 3,
    }
    fight = start("v20", quick, {"name": "Bo", "side": "them", "pilot": "manual"})
    asked = until(fight, "defend", Ana=("strike", {"targets": "Bo"}), Bo=("strike", {"targets": "Ana"}))
    assert asked["text"].endswith("Does Bo defend? It draws on this turn's action.")
