"""Every power that is aimed at a foe, played through a real round: what it costs, and the step in which it acts."""

import pytest

from fracas import FracasError
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, bob, passes, winner
from tests.rules.larp.powers.using import on, path, pays
from tests.scripted import Refused

MORTAL, ARMED = {"kind": "mortal"}, {"weapons": ["stake"]}
# The power, her sheet, his, its step, and its blood and Willpower.
POWERS = [
    ("dread_gaze", {"presence": 2}, {}, 4, 0, 0),
    ("entrancement", {"presence": 3}, {}, 4, 0, 0),
    ("command", {"dominate": 1}, {}, 3, 0, 0),
    ("mesmerism", {"dominate": 2}, {}, 3, 0, 0),
    ("possession", {"dominate": 5}, MORTAL, 3, 0, 0),
    ("feral_whispers", {"animalism": 1}, {"kind": "animal"}, 4, 0, 0),
    ("quell_the_beast", {"animalism": 3}, {}, 4, 0, 1),
    ("quell_the_beast_the_living", {"animalism": 3}, MORTAL, 4, 0, 0),
    ("blood_rage", {"thaumaturgy": 2}, {}, 3, 1, 0),
    ("theft_of_vitae", {"thaumaturgy": 4}, {}, 3, 1, 0),
    ("cauldron_of_blood", {"thaumaturgy": 5}, {}, 3, 1, 0),
    ("flame_bolt", path("lure_of_flames", 2), {}, 3, 1, 0),
    ("wall_of_fire", path("lure_of_flames", 3), {}, 3, 1, 0),
    ("engulf", path("lure_of_flames", 4), {}, 3, 1, 0),
    ("firestorm", path("lure_of_flames", 5), {}, 3, 1, 0),
    ("force_bolt", path("movement_of_the_mind", 1), {}, 3, 1, 0),
    ("manipulate", path("movement_of_the_mind", 2), ARMED, 3, 1, 0),
    ("repulse", path("movement_of_the_mind", 4), {}, 3, 1, 0),
    ("control", path("movement_of_the_mind", 5), {}, 3, 1, 0),
    ("gnarl_wood", path("hands_of_destruction", 2), ARMED, 3, 1, 0),
    ("atrophy", path("hands_of_destruction", 4), {}, 3, 1, 0),
    ("turn_to_dust", path("hands_of_destruction", 5), MORTAL, 3, 1, 0),
    ("taste_of_death", {"quietus": 5}, {}, 5, 1, 0),
    ("passion", {"dementation": 1}, {}, 4, 0, 0),
    ("the_haunting", {"dementation": 2}, {}, 4, 1, 0),
    ("total_insanity", {"dementation": 5}, {}, 4, 1, 0),
    ("eyes_of_the_serpent", {"serpentis": 1}, {}, 4, 0, 0),
    ("fleshcraft", {"vicissitude": 2}, {}, 3, 1, 0),
    ("ignis_fatuus", {"chimerstry": 1}, {}, 4, 0, 1),
    ("fata_morgana", {"chimerstry": 2}, {}, 4, 1, 1),
    ("apparition", {"chimerstry": 3}, {}, 4, 2, 1),
    ("horrid_reality", {"chimerstry": 5}, {}, 4, 0, 1),
    ("soul_stealing", path("bone_path", 4), {}, 4, 0, 1),
    ("brandish_faith", {"true_faith": 1}, {}, 4, 0, 0),
]
# Steps in which she is asked first, for having a Discipline of that step.
ASKED_FIRST = {"taste_of_death", "soul_stealing"}


@pytest.mark.parametrize(("power", "her", "him", "step", "blood", "willpower"), POWERS)
def test_a_power_is_paid_for_in_step_one_and_acts_in_its_own_step(
    fight, power, her, him, step, blood, willpower
):
    table = fight(ann(generation=8, **her), bob(generation=8, **him))
    if blood or willpower:
        pays(table, power)
    table.until(lambda: table.scene.phase == "step_1")
    assert (15 - table["Ann"].blood, 6 - table["Ann"].willpower_left) == (blood, willpower)
    passes(table, "Ann", power in ASKED_FIRST).says("Ann", "declare", power, "Bob").dice(*LOSE).turn()
    assert [event["detail"] for event in table.told("step")] == [f"step_{step}"]
    assert (15 - table["Ann"].blood, 6 - table["Ann"].willpower_left) == (blood, willpower)


@pytest.mark.parametrize(
    ("power", "her", "him", "step", "blood", "willpower"), [p for p in POWERS if p[3] < 5]
)
def test_no_mental_or_social_power_takes_a_celerity_action(fight, power, her, him, step, blood, willpower):
    table = fight(ann(generation=8, celerity=2, **her), bob(generation=8, **him))
    table.says("Ann", "spend", "spend", celerity=True, **{power: True} if blood or willpower else {})
    with pytest.raises(Refused, match="not_with_celerity"):
        table.says("Ann", "declare", power, "Bob").turn()
    assert table.scene.phase == "step_2"


# Those with no challenge: the power, her sheet, its targets, its step, and its blood and Willpower.
UNOPPOSED = [
    ("blood_of_potency", {"thaumaturgy": 3}, [], 3, 1, 0),
    ("hand_of_flame", path("lure_of_flames", 1), [], 3, 1, 0),
    ("flight", path("movement_of_the_mind", 3), [], 3, 1, 0),
    ("acidic_touch", path("hands_of_destruction", 3), [], 3, 1, 0),
    ("shambling_hordes", path("bone_path", 3), [], 3, 1, 1),
    ("baals_caress", {"quietus": 4}, [], 3, 1, 0),
    ("horrid_form", {"vicissitude": 4}, [], 3, 2, 0),
    ("bloodform", {"vicissitude": 5}, [], 3, 0, 0),
    ("shadow_play", {"obtenebration": 1}, [], 4, 1, 0),
    ("shroud_of_night", {"obtenebration": 2}, ["Bob"], 4, 1, 0),
    ("arms_of_the_abyss", {"obtenebration": 3}, [], 4, 1, 0),
    ("black_metamorphosis", {"obtenebration": 4}, [], 4, 2, 0),
    ("tenebrous_form", {"obtenebration": 5}, [], 4, 3, 0),
    ("skin_of_the_adder", {"serpentis": 3}, [], 4, 1, 1),
    ("form_of_the_cobra", {"serpentis": 4}, [], 4, 1, 0),
]
CHOSEN_BLOOD = {"shambling_hordes", "baals_caress"}


def paying_for(power, blood):
    return {power: 1 if power in CHOSEN_BLOOD else True} if blood else {}


@pytest.mark.parametrize(("power", "her", "targets", "step", "blood", "willpower"), UNOPPOSED)
def test_a_power_with_no_challenge_acts_in_the_step_of_its_discipline(
    fight, power, her, targets, step, blood, willpower
):
    table = fight(ann(generation=8, **her), bob())
    if blood:
        table.says("Ann", "spend", "spend", **paying_for(power, blood))
    table.says("Ann", "declare", power, *targets).turn()
    assert table.told("step")[0]["detail"] == f"step_{step}"
    assert (15 - table["Ann"].blood, 6 - table["Ann"].willpower_left) == (blood, willpower)


@pytest.mark.parametrize(
    ("power", "her", "blood"),
    [
        *[(power, her, blood) for power, her, _, _, blood, _ in UNOPPOSED],
        ("vanish_from_the_minds_eye", {"obfuscate": 4}, 0),
        ("voice_of_madness", {"dementation": 4}, 1),
    ],
)
def test_swiftness_serves_no_other_mental_or_social_power_either(fight, power, her, blood):
    table = fight(ann(generation=7, celerity=2, **her), bob())
    table.says("Ann", "spend", "spend", celerity=True, **paying_for(power, blood))
    table.says("Ann", "declare", "strike", "Bob").dice(*LOSE)
    with pytest.raises(Refused, match="not_with_celerity"):
        table.says("Ann", "declare", power).turn()
    assert table.scene.phase == "step_6"


@pytest.mark.parametrize(
    ("power", "her"), [("fleshcraft", {"vicissitude": 2}), ("atrophy", path("hands_of_destruction", 4))]
)
@pytest.mark.parametrize("extras", [{}, {"style": "speed"}])
def test_celerity_wins_no_tie_for_a_mental_action_that_bids_physical_traits(fight, power, her, extras):
    table = fight(ann(celerity=5, generation=9, **her), bob(9))
    passes(table.says("Ann", "spend", "spend", celerity=True, **{power: True}), "Ann", 1)
    assert winner(table.says("Ann", "declare", power, "Bob", **extras).dice(*TIE).turn()) == "Bob"


def test_rapidity_brings_no_bomb_to_a_mental_action_but_vigor_does(fight):
    def fleshcraft(potence):
        table = fight(ann(celerity=4, potence=potence, vicissitude=2, generation=9), bob())
        passes(table.says("Ann", "spend", "spend", celerity=True, fleshcraft=True), "Ann", 1)
        return table.says("Ann", "declare", "fleshcraft", "Bob")

    assert winner(fleshcraft(3).dice("bomb", "rock").turn()) == "Ann"
    with pytest.raises(FracasError, match="bomb"):
        fleshcraft(0).dice("bomb").turn()


@pytest.mark.parametrize(("power", "paid"), [("earth_meld", True), ("mist_form", 3)])
def test_what_takes_the_whole_round_cannot_follow_a_blow_as_a_celerity_action(fight, power, paid):
    table = fight(ann(protean=5, celerity=2, generation=7), bob())
    table.says("Ann", "spend", "spend", celerity=True, **{power: paid})
    table.says("Ann", "declare", "strike", "Bob").dice(*LOSE)
    with pytest.raises(Refused, match="whole_round"):
        table.says("Ann", "declare", power).turn()


@pytest.mark.parametrize(
    ("power", "her", "ability"),
    [
        ("dread_gaze", {"presence": 2}, "leadership"),
        ("command", {"dominate": 1}, "intimidation"),
        ("quell_the_beast", {"animalism": 3}, "animal_ken"),
        ("flame_bolt", path("lure_of_flames", 2), "occult"),
        ("taste_of_death", {"quietus": 5}, "athletics"),
        ("passion", {"dementation": 1}, "empathy"),
        ("eyes_of_the_serpent", {"serpentis": 1}, "subterfuge"),
        ("fleshcraft", {"vicissitude": 2}, "crafts"),
        ("ignis_fatuus", {"chimerstry": 1}, "subterfuge"),
        ("soul_stealing", path("bone_path", 4), "occult"),
    ],
)
def test_each_discipline_retests_with_its_own_ability(fight, power, her, ability):
    table = fight(ann(**her, **{ability: 1}), bob()).says("Ann", "retest", "retest", item=ability)
    assert winner(on(table, power, signs=LOSE + WIN)) == "Ann"


def test_one_payment_serves_whichever_way_is_then_chosen(fight):
    table = pays(fight(ann(**path("movement_of_the_mind", 4)), bob()), "repulse")
    table.says("Ann", "declare", "repulse_hurl_an_object", "Bob").dice("rock", "scissors").turn()
    assert (table["Ann"].blood, table["Bob"].lethal) == (9, 1)
    assert "repulse_hurl_an_object" not in table.questions[0].offers[1].extras


def test_what_costs_more_than_a_rounds_blood_is_paid_over_several(fight):
    table = pays(fight(ann(vicissitude=4), bob()), "horrid_form").turn()
    assert (table["Ann"].blood, table["Ann"].in_force) == (9, [])
    pays(table, "horrid_form").says("Ann", "declare", "horrid_form").turn()
    assert (table["Ann"].blood, table["Ann"].conditions(), table["Ann"].paid_toward) == (
        8,
        ["horrid_form"],
        [],
    )


def test_a_part_payment_does_not_buy_the_power(fight):
    table = pays(fight(ann(vicissitude=4), bob()), "horrid_form")
    with pytest.raises(Refused, match="blood_step"):
        table.says("Ann", "declare", "horrid_form").turn()
