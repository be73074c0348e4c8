import pytest

import fracas
from tests.rules.larp.cast import (
    CAULDRON,
    LOSE,
    TIE,
    WIN,
    ann,
    asked,
    blue,
    bob,
    encounter,
    strike,
    to_step,
    winner,
    wounds,
)


def quickened(table):
    return to_step(table.says("Ann", "spend", "spend", celerity=True), 1)


@pytest.mark.parametrize(
    ("sheet", "extras", "has_bomb"),
    [
        ({"celerity": 3}, {}, True),
        ({"celerity": 2}, {}, False),
        ({"celerity": 3}, {"trait": "quick"}, True),
        ({"celerity": 3}, {"trait": "brawny"}, False),
        ({"celerity": 3}, {"trait": "brawny", "style": "speed"}, True),
        ({"celerity": 1, "potence": 3}, {"trait": "brawny"}, True),
        ({"celerity": 1, "potence": 3}, {"trait": "quick"}, False),
        ({"celerity": 1, "potence": 2}, {}, False),
    ],
)
def test_rapidity_brings_the_bomb_to_speed_and_vigor_to_strength(fight, sheet, extras, has_bomb):
    table = quickened(fight(ann(["brawny", "quick"], **sheet), bob()))
    if has_bomb:
        assert winner(strike(table, "bomb", "rock", **extras)) == "Ann"
    else:
        with pytest.raises(fracas.FracasError, match="bomb"):
            strike(table, "bomb", **extras)


def test_fleetness_wins_ties_of_speed_only_while_paid_for(fight):
    table = fight(ann(celerity=5), bob(9))
    assert winner(strike(table, *TIE)) == "Bob"
    assert winner(strike(quickened(table), *TIE)) == "Ann"
    assert winner(strike(table, *TIE, style="strength")) == "Bob"
    assert winner(table.dice(*TIE).call("Ann", "mental_challenge", "Bob")) is None


@pytest.mark.parametrize(("extras", "expected"), [({}, (0, 1, 0)), ({"pull_punches": True}, (1, 0, 0))])
def test_prowess_may_make_unarmed_blows_lethal(fight, extras, expected):
    assert wounds(strike(fight(ann(potence=1), bob()), *WIN, **extras)["Bob"]) == expected


@pytest.mark.parametrize(
    ("traits", "strong", "fast"),
    [(["brawny", "quick", "tough"], {"trait": "brawny"}, {"trait": "quick"}), (3, {}, {"style": "speed"})],
)
def test_prowess_restores_strength_traits_once(fight, traits, strong, fast):
    table = strike(strike(fight(ann(traits, potence=1), bob()), *LOSE, **strong), *LOSE, **fast)
    assert table.says("Ann", "spend", "spend", prowess=True).turn()["Ann"].physical_left == 2
    with pytest.raises(fracas.FracasError, match="prowess"):
        strike(table, *LOSE).says("Ann", "spend", "spend", prowess=True).turn()


def test_after_might_there_are_no_more_retests(fight):
    table = fight(ann(potence=2), bob(20, dodge=3)).says("Ann", "retest", "retest", item="might")
    assert winner(strike(table, *LOSE, *WIN)) == "Ann"
    assert (asked(table, "retest"), asked(table, "overbid")) == (["Ann"], [])


def test_might_cancels_might_and_that_too_ends_the_retests(fight):
    table = fight(ann(potence=2), bob(potence=2, dodge=1)).says("Ann", "retest", "retest", item="might")
    assert winner(strike(table.says("Bob", "cancel", "yes"), *TIE)) is None
    assert asked(table, "retest") == ["Ann"]


def test_potence_does_nothing_for_a_shot(fight):
    table = fight(ann(potence=5, weapons=["pistol"]), bob(9)).dice(*TIE, *WIN)
    assert winner(table.rehearse("Ann", "shoot", "Bob")) == "Bob"
    assert (table["Ann"].physical_left, asked(table, "retest")) == (4, [])
    assert table.rehearse("Ann", "shoot", "Bob")["Bob"].lethal == 2


@pytest.mark.parametrize("left", [5, 0])
def test_intensity_bids_potence_which_is_never_lost(fight, left):
    table = strike(fight(ann(potence=4, physical_left=left), bob()), *LOSE)
    assert (winner(table), table["Ann"].physical_left) == ("Bob", left)


def test_puissance_adds_one_to_close_damage(fight):
    assert strike(fight(ann(potence=5, weapons=["axe"]), bob()), *WIN, item="axe")["Bob"].lethal == 3


def test_endurance_keeps_penalties_at_bruised(fight):
    table = fight(ann(7, fortitude=1, lethal=6), bob())
    assert winner(strike(table, *TIE)) == "Ann"
    assert strike(table, *LOSE)["Ann"].physical_left == 6


@pytest.mark.parametrize(
    ("damage", "state"), [(2, "Healthy"), (3, "Bruised"), (7, "Wounded"), (8, "Incapacitated")]
)
def test_mettle_adds_a_healthy_level(fight, damage, state):
    assert fight(ann(fortitude=2, lethal=damage), bob())["Ann"].trackers()[0].note == state


@pytest.mark.parametrize(
    ("level", "harm", "signs", "expected"),
    [
        (2, "aggravated", (), (0, 0, 2)),
        (3, "aggravated", WIN, (0, 1, 1)),
        (3, "aggravated", TIE, (0, 0, 2)),
        (3, "lethal", (), (0, 2, 0)),
        (4, "lethal", WIN, (0, 1, 0)),
        (4, "lethal", LOSE, (0, 2, 0)),
        (4, "bashing", WIN, (0, 0, 0)),
        (4, "aggravated", WIN + WIN, (0, 0, 1)),
        (4, "aggravated", LOSE, (0, 0, 2)),
    ],
)
def test_resilience_and_resistance_need_an_outright_win(fight, level, harm, signs, expected):
    table = fight(ann(fortitude=level), bob()).dice(*signs)
    assert wounds(table.call("Ann", "damage", harm=harm, levels=2)["Ann"]) == expected


def test_a_stamina_trait_makes_a_tie_do(fight):
    table = fight(ann(["rugged", "quick"], fortitude=4), bob()).says("Ann", "spend_stamina", "yes")
    table.dice(*TIE, *TIE).call("Ann", "damage").call("Ann", "damage")
    assert (table["Ann"].words(0), table["Ann"].lethal, asked(table, "spend_stamina")) == (
        ["quick"],
        1,
        ["Ann"],
    )


@pytest.mark.parametrize("step", [0, 5])
def test_aegis_cancels_this_rounds_damage_for_a_permanent_willpower(fight, step):
    table = fight(ann(fortitude=5, lethal=1), bob())
    if step:
        to_step(table, step)
    table.dice(*LOSE).call("Ann", "damage", levels=3).call("Ann", "aegis").call("Ann", "damage", levels=3)
    assert (table["Ann"].lethal, table["Ann"].permanent_willpower) == (1, 1)
    assert table.turn().dice(*LOSE).call("Ann", "damage")["Ann"].lethal == 2


def test_aegis_is_offered_before_a_blow_that_would_fell(fight):
    table = fight(ann(fortitude=5, lethal=7), bob()).says("Ann", "aegis", "yes").dice(*WIN, *LOSE)
    assert wounds(table.call("Ann", "damage", harm="aggravated")["Ann"]) == (0, 7, 0)


def test_aegis_raised_late_in_the_round_undoes_torpor(fight):
    table = to_step(fight(ann(), bob(fortitude=5), blue("Cy")), 5).dice(*LOSE).call("Bob", "damage", levels=9)
    assert table["Bob"].fate == "torpor"
    assert not table.call("Bob", "aegis")["Bob"].out


@pytest.mark.parametrize(("spent", "blood"), [(0, 10), (1, 10), (3, 10), (2, 2)])
def test_cauldron_of_blood_burns_a_blood_and_a_level_for_each_mental_trait(fight, spent, blood):
    table = fight(ann(1, **CAULDRON), bob(6, mental=9, armor="plate", blood=blood)).dice(*TIE)
    table.says("Ann", "spend", "spend", cauldron_of_blood=True).says(
        "Ann", "declare", "cauldron_of_blood", "Bob"
    )
    table.says("Ann", "boil", str(spent)).turn()
    assert table.told("step")[0]["detail"] == "step_3"
    assert (table["Ann"].blood, table["Ann"].mental_left) == (9, 7 - spent)
    assert (table["Bob"].physical_left, table["Bob"].blood, table["Bob"].aggravated) == (
        5,
        blood - spent,
        spent,
    )
    assert [q.amount for q in table.questions if q.key == "boil"] == [min(3, blood)]


def test_bonecraft_does_one_lethal_to_a_held_foe_in_step_three(fight):
    table = fight(ann(powers=["bonecraft"]), bob()).says("Ann", "declare", "grapple", "Bob").dice(*WIN).turn()
    table.says("Ann", "declare", "bonecraft").turn()
    assert (wounds(table["Bob"]), table.told("step")[-1]["detail"]) == ((0, 1, 0), "step_3")


def test_feral_claws_cost_a_blood_add_a_trait_and_do_aggravated(fight):
    table = fight(ann(protean=2), bob()).says("Ann", "spend", "spend", claws=True).turn()
    table.says("Ann", "declare", "strike", "Bob", item="claws").dice(*TIE).turn()
    assert (table["Ann"].blood, wounds(table["Bob"])) == (9, (0, 0, 1))


@pytest.mark.parametrize("sheet", [{"claws": True}, {"powers": ["bonecraf"]}])
def test_a_power_that_the_sheet_cannot_have_is_an_error(sheet):
    with pytest.raises(fracas.FracasError):
        fracas.load(encounter(ann(**sheet)))


def test_a_power_with_no_rule_is_left_to_the_narrator():
    assert fracas.check(encounter(ann(powers=["Mind Numb"]), bob()))["by_hand"] == {"Ann": ["Mind Numb"]}
