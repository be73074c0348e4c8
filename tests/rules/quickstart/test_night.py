import pytest

import fracas
from tests.rules.quickstart.cast import RULES, ann, bob, cal, questions, roll

AREAS = {"rack": 2, "downtown": 3, "uptown": 4, "slums": 4, "suburbs": 4, "rural": 5, "wilderness": 6}


def test_rising_costs_1_blood_once_a_night(scripted):
    fight = scripted(RULES, ann(rising=True), bob()).turn().turn()
    assert (fight["Ann"].blood, fight["Bob"].blood) == (9, 10)
    assert fight.call("Bob", "rise")["Bob"].blood == 9


@pytest.mark.parametrize(("area", "difficulty"), AREAS.items())
def test_a_hunt_is_a_mental_roll_against_the_area_and_only_finds_the_prey(scripted, area, difficulty):
    fight = scripted(RULES, ann(mental=1, blood=6, hunting=area))
    assert fight.says("Ann", "act", "hunt").dice([difficulty - 1]).turn()["Prey 1"] is None
    assert not fight.says("Ann", "act", "hunt").dice([difficulty]).turn()["Prey 1"].out
    assert (fight["Ann"].blood, fight.scene.over) == (6, False)


def test_a_hunter_can_move_to_another_area_and_a_called_hunt_stays_there(scripted):
    fight = scripted(RULES, ann(hunting="rack")).says("Ann", "act", "hunt", area="rural")
    fight.dice(roll(0, 3)).turn().dice(roll(0, 3)).call("Ann", "hunt")
    assert [each["difficulty"] for each in fight.told("rolled")] == [5, 5]


def bitten_prey(scripted):
    fight = scripted(RULES, ann(blood=6, hunting="rack")).says("Ann", "act", "hunt").dice(roll(1, 3)).turn()
    fight.says("Ann", "act", "grab", "Prey 1").dice(roll(1, 3), roll(0, 1)).turn()
    return fight.says("Ann", "act", "bite").turn()


def test_a_hunt_is_won_by_subduing_the_prey_and_feeding(scripted):
    fight = bitten_prey(scripted).says("Ann", "act", "drain").turn().says("Ann", "act", "let_go").turn()
    assert (fight["Ann"].blood, fight["Prey 1"].fate, fight.scene.winning_side()) == (7, "swooned", "red")


def test_prey_that_gets_away_undrained_has_fed_nobody(scripted):
    fight = bitten_prey(scripted).says("Ann", "act", "let_go").says("Prey 1", "act", "flee").turn()
    assert (fight["Prey 1"].fate, fight["Ann"].hunting, fight.scene.over) == ("fled", "rack", False)


def test_six_empty_hunts_use_up_the_night(scripted):
    fight = scripted(RULES, ann(hunting="rural"))
    for _ in range(6):
        assert not fight.scene.over
        fight.says("Ann", "act", "hunt").dice(roll(0, 3)).turn()
    assert (fight.scene.over, fight.scene.winning_side()) == (True, None)


def test_a_hunt_survives_being_called_off_while_the_dice_are_in_hand():
    fight = fracas.start({"rules": RULES, "combatants": [ann(hunting="rack", real_dice=True)]}, seed=1)
    fight.answer(fight.prompts[0]["id"], "hunt")
    fight.edit("set", who="Ann", values={"hunting": "none"})
    assert "dice" in fight.prompts[0]


@pytest.mark.parametrize(
    ("faster", "slower"),
    [
        ({"celerity": "advanced", "physical": 1}, {"celerity": "basic", "potence": "advanced"}),
        ({"celerity": "basic", "physical": 1}, {"potence": "advanced"}),
        ({"potence": "advanced", "physical": 1}, {"potence": "basic"}),
        ({"potence": "basic", "physical": 1}, {"physical": 6}),
        (
            {"celerity": "basic", "potence": "basic", "physical": 4, "mental": 1},
            {"celerity": "basic", "potence": "basic", "physical": 3},
        ),
        ({"physical": 2, "mental": 3}, {"physical": 2, "mental": 2}),
    ],
)
@pytest.mark.parametrize("caught", [True, False])
def test_the_first_difference_decides_a_chase(scripted, faster, slower, caught):
    pursuer, quarry = (faster, slower) if caught else (slower, faster)
    fight = scripted(RULES, ann(**{"mental": 2, **pursuer}), bob(**{"physical": 3, **quarry}))
    for who, sheet in (("Ann", pursuer), ("Bob", quarry)):
        if "celerity" in sheet:
            fight.says(who, "speed", "celerity", item=sheet["celerity"])
    fight.says("Bob", "act", "flee").says("Ann", "give_chase", "yes").turn()
    assert fight["Bob"].fate == ("" if caught else "fled")


def test_celerity_that_is_not_active_is_no_help_in_a_chase(scripted):
    assert scripted(RULES, ann(), bob(celerity="advanced")).call("Ann", "chase", "Bob").told("caught")


def test_an_even_chase_goes_to_a_die_and_ends_hand_to_hand(scripted):
    fight = scripted(RULES, ann(2, 2), bob(range="long")).dice([4], [4], [2], [1]).call("Ann", "chase", "Bob")
    assert fight["Ann"].gap(fight["Bob"]) == 0


def test_the_fastest_foe_in_reach_may_chase_someone_who_has_fought_nobody(scripted):
    fight = scripted(RULES, ann(), bob(), cal(4)).says("Bob", "act", "flee").turn()
    assert questions(fight, "Cal", "give_chase")
    assert fight["Bob"].fate == "fled"


@pytest.mark.parametrize(
    ("call", "extras", "dice", "against"),
    [
        ("intimidate", {"approach": "threats"}, 3, 4),
        ("intimidate", {"approach": "condescension"}, 5, 4),
        ("intimidate", {"approach": "bullying"}, 6, 4),
        ("lead", {"inclined_to_disobey": True}, 5, 2),
        ("seduce", {}, 5, 4),
    ],
)
@pytest.mark.parametrize(("resisted", "result"), [(0, "won"), (1, "tied"), (2, "lost")])
def test_the_higher_roll_wins_a_social_challenge(scripted, call, extras, dice, against, resisted, result):
    fight = scripted(RULES, ann(3, 6, social=5), bob(1, 2, psychic=4))
    assert (
        fight.dice(roll(1, dice), roll(resisted, against))
        .call("Ann", call, "Bob", **extras)
        .told(f"sway_{result}")
    )


@pytest.mark.parametrize(("successes", "result"), [(1, "won"), (0, "lost")])
def test_leadership_is_not_resisted_by_the_merely_hesitant(scripted, successes, result):
    assert (
        scripted(RULES, ann(), bob())
        .dice(roll(successes, 2))
        .call("Ann", "lead", "Bob")
        .told(f"sway_{result}")
    )


@pytest.mark.parametrize(("watch", "result"), [(0, "unseen"), (1, "half_noticed"), (2, "seen")])
def test_stealth_is_physical_against_the_watchers_mental(scripted, watch, result):
    fight = scripted(RULES, ann(hidden=True), bob(1, 4)).dice(roll(1, 3), roll(watch, 4))
    assert fight.call("Ann", "stalk", "Bob").told(result)
    assert fight["Ann"].hidden == (result != "seen")


def test_after_a_tie_the_watcher_rolls_at_3_against_that_stalker_only(scripted):
    fight = (
        scripted(RULES, ann(), bob(), cal(3)).dice(roll(1, 3), roll(1, 2)).call("Ann", "stalk", "Bob").turn()
    )
    for stalker in ("Cal", "Ann", "Ann"):
        fight.dice(roll(3, 3), roll(0, 2)).call(stalker, "stalk", "Bob")
    assert [e["difficulty"] for e in fight.told("rolled") if e["who"] == "Bob"] == [4, 4, 3, 3]


@pytest.mark.parametrize(
    ("faces", "successes", "outcome"), [([6, 4, 1], 2, "success"), ([1, 1, 3], 0, "failure")]
)
def test_one_success_is_enough_and_ones_do_not_botch(faces, successes, outcome):
    rolled = fracas.roll(RULES, 3, faces=faces)
    assert (rolled["successes"], rolled["outcome"]) == (successes, outcome)


@pytest.mark.parametrize("difficulty", [1, 7])
def test_difficulty_runs_from_2_to_6(difficulty):
    with pytest.raises(fracas.FracasError):
        fracas.roll(RULES, 3, difficulty=difficulty)
