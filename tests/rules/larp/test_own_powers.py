"""Powers that users write: when they are paid for and used, and what their rolls mean."""

import pytest

import fracas
from tests.rules.larp.cast import (
    LOSE,
    TIE,
    WIN,
    actors,
    ann,
    asked,
    blue,
    bob,
    encounter,
    gift,
    passes,
    to_step,
    winner,
    wounds,
)
from tests.scripted import Refused

BOLT = gift("action", roll={"pool": ["mental", "occult"], "against": ["physical"]}, win=[{"damage": 2}])
GAZE = gift("action", roll={"pool": ["social"], "against": ["social"]}, win=[{"condition": "flees"}])
VENOM = gift("attack", cost=1, modifiers=[{"harm": "aggravated"}])


def counts(table):
    return [event["amount"] for event in table.told("counts")]


def document(entry, her=None, him=None):
    return encounter(ann(powers=["Gift"], **her or {}), bob(**him or {})) | {"powers": [entry]}


def test_stone_fists_come_with_potence_and_add_to_bare_hands_only(fight):
    stone = {"name": "Stone Fists", "discipline": "potence", "level": 1, "use": "always"}
    stone["modifiers"] = [{"damage": 2, "when": ["unarmed"]}]
    table = fight(ann(potence=1, weapons=["knife"]), bob(), powers=[stone]).dice(*WIN, *WIN)
    table.rehearse("Ann", "strike", "Bob").rehearse("Ann", "strike", "Bob", item="knife")
    parts = [[(part["source"], part["amount"]) for part in hurt["parts"]] for hurt in table.told("hurt")]
    assert parts == [[("unarmed", 1), ("stone_fists", 2)], [("knife", 1)]]


def test_a_built_in_power_can_be_changed(fight):
    table = fight(
        ann(fortitude=2, lethal=4), bob(), powers=[{"name": "Mettle", "modifiers": [{"health": 3}]}]
    )
    assert table["Ann"].trackers()[0].note == "Healthy"


@pytest.mark.parametrize(
    ("entry", "step"),
    [
        (BOLT, "step_3"),
        (GAZE, "step_4"),
        (BOLT | {"roll": {"pool": ["physical"], "against": ["physical"]}, "discipline": "quietus"}, "step_5"),
        (BOLT | {"roll": {"pool": [4], "against": ["physical"]}, "discipline": "presence"}, "step_4"),
    ],
)
def test_a_power_acts_in_the_step_of_its_traits_or_else_of_its_discipline(gifted, entry, step):
    table = gifted(entry).says("Ann", "declare", "gift", "Bob").dice(*LOSE).turn()
    assert ([event["detail"] for event in table.told("step")], actors(table)) == ([step], ["Ann"])


@pytest.mark.parametrize("entry", [BOLT, GAZE])
@pytest.mark.parametrize(("step", "passed"), [(2, 0), (6, 3)])
def test_a_mental_or_social_power_is_refused_in_a_celerity_step(gifted, entry, step, passed):
    table = passes(gifted(entry, {"celerity": 2}).says("Ann", "spend", "spend", celerity=True), "Ann", passed)
    with pytest.raises(Refused, match="not_with_celerity"):
        table.says("Ann", "declare", "gift", "Bob").turn()
    assert table.scene.phase == f"step_{step}"


def test_a_physical_power_may_take_a_celerity_action(gifted):
    table = gifted(BOLT | {"roll": {"pool": ["physical"], "against": ["physical"]}}, {"celerity": 2})
    passes(table.says("Ann", "spend", "spend", celerity=True), "Ann", 2).says("Ann", "declare", "gift", "Bob")
    assert table.dice(*WIN).turn().told("step")[0]["detail"] == "step_6"


def test_frenzy_bars_a_mental_power(gifted):
    table = gifted(BOLT).edit("set", who="Ann", values={"frenzy": "frenzy"}).turn()
    assert asked(table, "declare") == ["Ann", "Bob"]


def test_blood_and_willpower_are_paid_in_step_one_for_one_use_that_round(gifted):
    table = gifted(BOLT | {"cost": {"blood": 1, "willpower": 1, "mental_traits": 1}}, {"mental": 5})
    to_step(table.says("Ann", "spend", "spend", gift=True), 1)
    assert (table["Ann"].blood, table["Ann"].willpower_left, table["Ann"].mental_left) == (9, 1, 5)
    table.says("Ann", "declare", "gift", "Bob").dice(*WIN).turn()
    assert (table["Ann"].blood, table["Ann"].mental_left, table["Bob"].lethal) == (9, 4, 2)


def test_what_was_paid_for_and_not_used_is_lost_with_the_round(gifted):
    table = gifted(BOLT | {"cost": 1}, {"dominate": 1}).says("Ann", "spend", "spend", gift=True).turn()
    with pytest.raises(Refused, match="blood_step"):
        table.says("Ann", "declare", "gift", "Bob").turn()


def test_a_power_shares_the_rounds_blood_with_everything_else(gifted):
    with pytest.raises(Refused, match="too_much_blood"):
        gifted(BOLT | {"cost": 1}, {"celerity": 1}).says(
            "Ann", "spend", "spend", gift=True, celerity=True
        ).turn()


def test_a_free_power_starts_in_step_one_and_lasts_its_time(gifted):
    table = gifted(gift("free", cost=1, lasts=2, modifiers=[{"dice": 3}]))
    table.says("Ann", "spend", "spend", gift=True).turn().dice(*TIE).rehearse("Ann", "grapple", "Bob")
    assert (table["Ann"].blood, counts(table)) == (9, [8, 5])
    assert table.turn()["Ann"].in_force == []


def test_a_power_with_an_attack_is_used_up_by_it(gifted):
    table = gifted(VENOM, {"celerity": 2, "generation": 9})
    table.says("Ann", "spend", "spend", gift=True, celerity=True).says(
        "Ann", "declare", "strike", "Bob", gift=True
    )
    table.says("Ann", "declare", "strike", "Bob").dice(*WIN, *WIN).turn()
    assert wounds(table["Bob"]) == (1, 0, 1)
    assert "gift" not in table.questions[-2].offers[0].extras


def test_a_power_with_a_spray_serves_every_target_and_is_paid_once(gifted):
    table = gifted(VENOM | {"cost": {"mental_traits": 1}}, {"weapons": ["shotgun"]}, None, blue("Cy"))
    table.says("Ann", "declare", "shoot", "Bob", "Cy", gift=True).dice(*WIN, *WIN).turn()
    assert (table["Bob"].aggravated, table["Cy"].aggravated, table["Ann"].mental_left) == (2, 2, 1)


def test_a_roll_is_a_challenge_that_costs_the_loser_a_trait_and_is_retested_with_its_ability(gifted):
    table = gifted(BOLT | {"loss": [{"damage": 1, "to": "self"}]}, {"mental": 4, "occult": 1})
    table.says("Ann", "retest", "retest", item="occult").dice(*LOSE, *LOSE).rehearse("Ann", "gift", "Bob")
    assert (table["Ann"].mental_left, table["Ann"].lethal, table["Bob"].damage()) == (3, 1, 0)


def test_nobody_strikes_back_at_a_power(gifted):
    table = gifted(BOLT | {"roll": {"pool": ["physical"], "against": ["physical"]}})
    table.dice(*LOSE).rehearse("Ann", "gift", "Bob")
    assert [offer.kind for offer in table.questions[0].offers] == ["defend", "relent"]


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        ({"pool": ["mental", "occult"], "against": ["social"]}, [6, 2]),
        ({"pool": ["mental", "dominate"], "against": ["social", 3]}, [8, 5]),
        ({"pool": ["mental", "physical"], "against": ["social"], "difficulty": 2}, [11, 4]),
        ({"pool": ["occult", "dominate"], "against": ["courage"]}, [3, 3]),
    ],
)
def test_all_but_the_category_and_its_retest_add_to_the_count(gifted, roll, expected):
    table = gifted(BOLT | {"roll": roll}, {"mental": 6, "occult": 1, "dominate": 2})
    assert counts(table.dice(*TIE).rehearse("Ann", "gift", "Bob")) == expected


@pytest.mark.parametrize(("difficulty", "lethal", "left"), [({}, 2, 6), ({"difficulty": 6}, 0, 5)])
def test_with_nobody_against_it_a_roll_is_a_static_challenge(gifted, difficulty, lethal, left):
    table = gifted(BOLT | {"roll": {"pool": ["mental"], **difficulty}}, {"mental": 6})
    table.dice(*TIE).rehearse("Ann", "gift", "Bob")
    assert (table["Bob"].lethal, table["Ann"].mental_left) == (lethal, left)


@pytest.mark.parametrize(("mental", "lethal"), [(9, 1), (10, 3)])
def test_the_margin_is_one_and_a_critical_needs_double_the_count(gifted, mental, lethal):
    table = gifted(BOLT | {"win": [{"damage": "margin"}], "critical": [{"damage": 2}]}, {"mental": mental})
    assert table.dice(*WIN).rehearse("Ann", "gift", "Bob")["Bob"].lethal == lethal


def test_each_target_is_a_challenge_of_its_own(gifted):
    table = gifted(BOLT | {"targets": 2}, None, None, blue("Cy")).dice(*LOSE, *WIN)
    table.rehearse("Ann", "gift", "Bob", "Cy")
    assert (table["Bob"].lethal, table["Cy"].lethal) == (0, 2)


@pytest.mark.parametrize(("reach", "count"), [("sight", 7), ("touch", 5)])
def test_cover_counts_against_a_power_that_is_a_shot(gifted, reach, count):
    table = gifted(BOLT | {"range": reach}, None, {"cover": "good"})
    assert counts(table.dice(*TIE).rehearse("Ann", "gift", "Bob"))[1] == count


@pytest.mark.parametrize(("reach", "him"), [("sight", {"cover": "total"}), ("touch", {"distance": 6})])
def test_a_power_cannot_be_aimed_through_total_cover_or_beyond_a_touch(gifted, reach, him):
    table = gifted(BOLT | {"range": reach}, None, him).turn()
    step_3 = next(question for question in table.questions if question.key == "declare")
    assert [offer.kind for offer in step_3.offers] == ["mental_challenge", "wait"]


def test_a_power_can_open_with_surprise(gifted):
    table = gifted(GAZE, opening_challenge=True).says("Ann", "open", "gift", "Bob", surprise=True).dice(*WIN)
    table.until(lambda: table.told("won"))
    assert (len(table.told("surprised")), table["Bob"].imposed()) == (1, ["flees"])


def test_a_reaction_to_being_hurt_hurts_back_and_sets_nothing_off(gifted):
    thorns = gift("reaction", trigger="hurt", outcomes=[{"damage": 1}])
    table = gifted(thorns, None, {"powers": ["Gift"]}).says("Bob", "gift", "yes").dice(*WIN)
    table.rehearse("Ann", "strike", "Bob")
    assert (table["Ann"].lethal, asked(table, "gift")) == (1, ["Bob"])


def test_a_reaction_can_stop_an_attack_with_a_challenge_of_its_own(gifted):
    majesty = GAZE | {"use": "reaction", "trigger": "attacked", "win": [{"condition": "cannot_attack"}]}
    table = gifted(majesty).says("Ann", "gift", "yes").dice(*WIN).rehearse("Bob", "strike", "Ann")
    assert (len(table.told("attack_stopped")), table["Ann"].damage()) == (1, 0)


@pytest.mark.parametrize(("paid", "questions"), [(True, ["Ann"]), (False, [])])
def test_a_reactions_blood_is_paid_in_step_one_too(gifted, paid, questions):
    table = gifted(gift("reaction", trigger="hurt", cost=1, outcomes=[{"damage": 1}]))
    if paid:
        table.says("Ann", "spend", "spend", gift=True)
    assert asked(table.says("Bob", "declare", "strike", "Ann").dice(*WIN).turn(), "gift") == questions


def test_a_power_can_be_a_retest(gifted):
    table = gifted(
        gift("reaction", trigger="retest", when=["social"], cost={"social_traits": 1}), {"social": 5}
    )
    table.says("Ann", "retest", "retest", item="gift").dice(*LOSE, *WIN).call(
        "Ann", "social_challenge", "Bob"
    )
    assert (winner(table), table["Ann"].social_left) == ("Ann", 4)
    assert asked(table.dice(*LOSE).rehearse("Ann", "strike", "Bob"), "retest").count("Ann") == 1


def test_a_power_can_retest_a_static_challenge(gifted):
    table = gifted(gift("reaction", trigger="retest", uses=1)).says("Ann", "gift", "yes")
    table.dice(*LOSE, *WIN, *LOSE).call("Ann", "static_challenge").call("Ann", "static_challenge")
    assert (len(table.told("succeeded")), len(table.told("failed"))) == (1, 1)


def test_a_power_can_cancel_a_blow_that_would_fell(gifted):
    table = gifted(gift("reaction", trigger="falling", uses=1), {"lethal": 6}).says("Ann", "gift", "yes")
    assert table.call("Ann", "damage")["Ann"].lethal == 6
    assert table.call("Ann", "damage")["Ann"].out


@pytest.mark.parametrize(("social", "works"), [(3, 2 / 3), (2, 1 / 3)])
def test_exact_odds_give_the_chance_that_it_works_and_of_its_condition(social, works):
    odds = fracas.attack_odds(document(GAZE | {"cost": 1}, {"social": social}), "Ann", "gift", "Bob")
    assert (odds["works"], odds["conditions"]["Bob"]["flees"]) == pytest.approx((works, works))


def test_exact_odds_can_put_a_lasting_power_in_force():
    given = document(gift("free", modifiers=[{"dice": 1}]))
    hits = [
        fracas.attack_odds(given, "Ann", "strike", "Bob", powers=on)["damage"]["Bob"][1]
        for on in ([], ["gift"])
    ]
    assert hits == pytest.approx([1 / 3, 2 / 3])


@pytest.mark.parametrize(
    ("entry", "line"),
    [
        (BOLT, ("action", "gift")),
        (BOLT | {"cost": 1}, ("action", "gift")),
        (GAZE, ("action", "gift")),
        (VENOM, ("extras", {"gift": "yes"})),
        (gift("free", cost=1, modifiers=[{"damage": 3}]), ("what", "activated")),
    ],
)
def test_autopilot_uses_a_power_that_plainly_helps(entry, line):
    her = {"physical": 9, "mental": 9, "social": 9, "generation": 8, "tactics": {"avoid": ["grapple"]}}
    told = fracas.retell(document(entry, her), 1, 0)
    assert line in [each for event in told["events"] if event["who"] == "Ann" for each in event.items()]


def test_a_word_of_the_dice_editions_is_refused_with_what_would_do():
    with pytest.raises(fracas.FracasError, match=r"dexterity"):
        fracas.load(document(BOLT | {"roll": {"pool": ["dexterity"], "against": ["physical"]}}))
