import pytest

from tests.rules.quickstart.cast import RULES, ann, bob, cal, lost, mortal, offered, order, questions, roll


def shot(scripted, distance="medium", *others, **top):
    fight = scripted(RULES, ann(weapons=["pistol"]), mortal(range=distance), *others, **top)
    return fight.says("Ann", "act", "shoot", "Bob")


@pytest.mark.parametrize(
    ("distance", "difficulty"), [("long", 5), ("medium", 4), ("point-blank", 3), ("hand-to-hand", 3)]
)
def test_range_sets_the_difficulty_to_hit_but_not_to_defend(scripted, distance, difficulty):
    fight = shot(scripted, distance).dice([difficulty, difficulty - 1, 1], [4, 3]).turn()
    assert [(e["difficulty"], e["successes"]) for e in fight.told("rolled")] == [(difficulty, 1), (4, 1)]


@pytest.mark.parametrize(("attack", "defence", "damage"), [(2, 1, 5), (1, 1, 4), (1, 2, 0), (0, 0, 0)])
def test_a_bullet_does_its_successes_and_3_and_needs_one(scripted, attack, defence, damage):
    assert lost(shot(scripted).dice(roll(attack, 3), roll(defence, 2)).turn()["Bob"]) == damage


@pytest.mark.parametrize(("soak", "damage"), [(0, 3), (1, 2)])
def test_a_thrown_object_does_its_successes_and_1_whatever_the_potence_and_is_soaked(scripted, soak, damage):
    fight = scripted(RULES, ann(weapons=["brick"], potence="advanced"), bob(range="medium"))
    fight.dice(roll(2, 3), roll(0, 2), roll(soak, 2)).rehearse("Ann", "throw", "Bob")
    assert fight["Bob"].wounds == damage


@pytest.mark.parametrize(
    ("action", "sheet"), [("shoot", {"weapons": ["pistol"], "bullets": 1}), ("throw", {"weapons": ["brick"]})]
)
def test_a_shot_needs_a_bullet_and_a_throw_something_to_throw(scripted, action, sheet):
    fight = scripted(RULES, ann(**sheet), bob(range="medium")).says("Ann", "act", action, "Bob")
    assert action not in offered(fight.dice(roll(0, 3), roll(0, 2)).turn().turn(), "Ann")


def test_there_is_one_shot_a_turn_and_celerity_allows_more(scripted):
    fight = scripted(RULES, ann(weapons=["pistol"], celerity="basic"), bob(range="medium"))
    fight.says("Ann", "act", "shoot", "Bob").dice(roll(0, 3), roll(0, 2)).turn()
    assert not questions(fight, "Ann", "extra_action")
    fight.says("Ann", "speed", "celerity").says("Ann", "act", "shoot", "Bob")
    fight.says("Ann", "extra_action", "shoot", "Bob").dice(*[roll(0, 3), roll(0, 2)] * 2).turn()
    assert fight["Ann"].bullets == 3


def test_nobody_strikes_or_grabs_at_a_distance(scripted):
    assert not {"strike", "grab"} & offered(scripted(RULES, ann(), bob(range="point-blank")).turn(), "Ann")


@pytest.mark.parametrize(("answer", "can_strike"), [("yes", True), ("no", False)])
def test_a_target_at_point_blank_may_enter_hand_to_hand(scripted, answer, can_strike):
    fight = shot(scripted, "point-blank").says("Bob", "close_in", answer).dice(roll(0, 3), roll(0, 2)).turn()
    assert ("strike" in offered(fight, "Bob")) == can_strike


@pytest.mark.parametrize("distance", ["medium", "long"])
def test_a_target_further_off_may_not_enter_hand_to_hand(scripted, distance):
    assert not questions(shot(scripted, distance).dice(roll(0, 3), roll(0, 2)).turn(), "Bob", "close_in")


def test_dodging_a_shot_is_two_dice_and_the_turn_and_wins_no_initiative(scripted):
    fight = shot(scripted).says("Bob", "defend", "dodge").dice(roll(1, 3), roll(4, 4)).turn()
    assert not questions(fight, "Bob", "act")
    assert order(fight.turn()) == ["Ann", "Bob"]


@pytest.mark.parametrize("defence", [0, 2])
@pytest.mark.parametrize(
    ("start", "end"), [("long", "medium"), ("medium", "point_blank"), ("point-blank", "hand_to_hand")]
)
def test_a_running_dodge_has_no_bonus_and_ends_one_range_closer_whatever_the_result(
    scripted, defence, start, end
):
    fight = shot(scripted, start).says("Bob", "defend", "running_dodge").dice(roll(1, 3), roll(defence, 2))
    assert fight.turn()["Bob"].range == end
    assert not questions(fight, "Bob", "act")


def test_a_running_dodge_moves_once_however_many_shoot(scripted):
    fight = shot(scripted, "long", cal(weapons=["pistol"])).says("Bob", "defend", "running_dodge")
    fight.says("Cal", "act", "shoot", "Bob").dice(roll(0, 3), roll(0, 2), roll(0, 2), roll(0, 2))
    assert fight.turn()["Bob"].range == "medium"


def test_a_straight_run_has_no_defence_and_ends_hand_to_hand_ready_to_attack_next_turn(scripted):
    fight = shot(scripted, "long").says("Bob", "defend", "straight_run").dice(roll(1, 3))
    assert fight.until(lambda: fight.told("hurt"))["Bob"].range == "long"
    assert fight.turn()["Bob"].range == "hand_to_hand"
    assert not questions(fight, "Bob", "act")
    assert "strike" in offered(fight.turn(), "Bob")


@pytest.mark.parametrize(("run", "end"), [("running_dodge", "point_blank"), ("straight_run", "long")])
def test_a_run_can_be_made_on_ones_own_action(scripted, run, end):
    assert scripted(RULES, ann(), bob(range="long")).says("Ann", "act", run, "Bob").turn()["Ann"].range == end


def test_a_runner_keeps_the_free_roll_hand_to_hand_and_if_grabbed_goes_nowhere(scripted):
    fight = scripted(RULES, ann(), bob(3), cal(side="blue", range="long"))
    fight.says("Ann", "act", "straight_run", "Cal").says("Bob", "act", "grab", "Ann")
    fight.dice(roll(1, 3), roll(1, 3)).turn().says("Bob", "act", "let_go").turn()
    assert fight["Ann"].range == "hand_to_hand"


@pytest.mark.parametrize(
    ("defence", "rolls"), [("none", []), ("running_dodge", [roll(0, 2)]), ("dodge", [roll(0, 4)])]
)
def test_a_house_rule_leaves_only_dodgers_a_roll_against_a_shot(scripted, defence, rolls):
    fight = shot(scripted, options={"ranged_auto_defence": False}).says("Bob", "defend", defence)
    assert lost(fight.dice(roll(1, 3), *rolls).turn()["Bob"]) == 4
