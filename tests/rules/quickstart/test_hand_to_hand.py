import pytest

from tests.rules.quickstart.cast import RULES, ann, bob, cal, grabbed, lost, mortal, offered, order, roll


@pytest.mark.parametrize(("attack", "defence", "damage"), [(2, 1, 3), (2, 2, 3), (1, 2, 0), (0, 0, 3)])
def test_a_strike_hits_on_as_many_successes_or_more(scripted, attack, defence, damage):
    fight = scripted(RULES, ann(), mortal()).dice(roll(attack, 3), roll(defence, 2))
    assert lost(fight.rehearse("Ann", "strike", "Bob")["Bob"]) == damage


def test_attacks_resolve_in_initiative_order_so_the_slower_may_never_strike(scripted):
    fight = scripted(RULES, mortal(wounds=4), ann(), cal(side="blue")).says("Ann", "act", "strike", "Bob")
    fight.dice(roll(1, 3), roll(0, 1)).turn()
    assert (fight["Bob"].fate, [each["who"] for each in fight.told("acted")]) == ("dead", ["Ann", "Cal"])


def test_both_roll_physical_at_difficulty_4_and_the_defence_costs_no_action(scripted):
    fight = scripted(RULES, ann(), mortal()).says("Ann", "act", "strike", "Bob").dice([4, 3, 3], [4, 4])
    fight.turn()
    assert [(each["difficulty"], each["successes"]) for each in fight.told("rolled")] == [(4, 1), (4, 2)]
    assert "strike" in offered(fight, "Bob")


@pytest.mark.parametrize(("attack", "damage"), [(0, 0), (1, 3)])
def test_a_house_rule_makes_a_hit_need_a_success(scripted, attack, damage):
    fight = scripted(RULES, ann(), mortal(), options={"hit_needs_success": True})
    fight.dice(roll(attack, 3), roll(attack, 2)).rehearse("Ann", "strike", "Bob")
    assert lost(fight["Bob"]) == damage


@pytest.mark.parametrize(("soak", "damage"), [([4, 4], 4), ([5, 1], 2)])
def test_a_knife_with_physical_3_hits_for_4_or_2_if_soaked(scripted, soak, damage):
    fight = scripted(RULES, ann(weapons=["knife"]), bob()).dice(roll(2, 3), roll(2, 2), soak)
    assert fight.rehearse("Ann", "strike", "Bob", item="knife")["Bob"].wounds == damage


@pytest.mark.parametrize(("weapon", "damage"), [("claws", 4), ("fangs", 3)])
def test_claws_and_fangs_are_aggravated_and_get_no_soak_roll(scripted, weapon, damage):
    fight = scripted(RULES, ann(protean="basic"), bob()).says("Ann", "act", "strike", "Bob", item=weapon)
    assert fight.dice(roll(1, 3), roll(0, 2)).turn()["Bob"].aggravated == damage


@pytest.mark.parametrize("name", ["claws", "fangs"])
def test_an_animals_claws_and_fangs_are_ordinary_weapons(scripted, name):
    fight = scripted(RULES, ann(), mortal(weapons=[{"name": name}])).dice(roll(1, 2), roll(0, 3), roll(0, 3))
    fight.rehearse("Bob", "strike", "Ann", item=name)
    assert (fight["Ann"].wounds, fight["Ann"].aggravated) == (3, 0)


def test_physical_0_rolls_no_dice_and_does_no_harm(scripted):
    fight = scripted(RULES, ann(0), bob()).dice([], roll(0, 2)).rehearse("Ann", "strike", "Bob")
    assert fight.told("unhurt")


@pytest.mark.parametrize(
    ("holder", "victim", "held"),
    [
        (ann(3), bob(3), True),
        (ann(2), bob(3), False),
        (ann(2, potence="advanced"), bob(4, potence="basic"), True),
        (ann(2, potence="basic"), bob(4, potence="basic"), False),
        (ann(3), bob(3, potence="advanced"), True),
    ],
)
def test_a_grab_holds_with_as_much_physical_or_more_potence(scripted, holder, victim, held):
    fight = scripted(RULES, holder, victim)
    fight.dice(roll(1, holder["traits"]["physical"]), roll(0, victim["traits"]["physical"]))
    assert (fight.rehearse("Ann", "grab", "Bob")["Bob"].holder is not None) == held
    assert lost(fight["Bob"]) == 0


@pytest.mark.parametrize(("options", "held"), [({}, False), ({"grab_needs_hit": False}, True)])
def test_a_grab_must_land_unless_a_house_rule_says_not(scripted, options, held):
    fight = scripted(RULES, ann(), bob(), options=options).dice(roll(0, 3), roll(1, 2))
    assert (fight.rehearse("Ann", "grab", "Bob")["Bob"].holder is not None) == held


def test_a_holder_deals_damage_on_each_later_turn_with_no_roll(scripted):
    fight = grabbed(scripted(RULES, ann(), mortal()))
    for total in (3, 6):
        assert lost(fight.says("Ann", "act", "crush").turn()["Bob"]) == total


def test_a_hold_does_no_damage_in_the_turn_of_the_grab_even_with_celerity(scripted):
    fight = grabbed(scripted(RULES, ann(celerity="basic"), bob()).says("Ann", "speed", "celerity"))
    assert not {"crush", "bite", "drain"} & offered(fight, "Ann", "extra_action")


@pytest.mark.parametrize(
    ("rolls", "free"), [([roll(1, 2), roll(1, 3), roll(1, 3)], True), ([roll(0, 2), roll(1, 3)], False)]
)
def test_a_victim_breaks_free_by_hurting_the_holder_even_in_the_turn_of_the_grab(scripted, rolls, free):
    fight = scripted(RULES, ann(), bob()).says("Ann", "act", "grab", "Bob").says("Bob", "act", "strike")
    assert (fight.dice(roll(1, 3), roll(0, 2), *rolls).turn()["Bob"].holder is None) == free


def test_a_hit_that_does_no_damage_frees_nobody(scripted):
    fight = scripted(RULES, ann(), bob(0)).says("Ann", "act", "grab", "Bob").says("Bob", "act", "strike")
    fight.dice(roll(1, 3), [], [], roll(0, 3)).turn()
    assert fight.told("unhurt")
    assert fight["Bob"].holder is fight["Ann"]


def test_a_friend_who_hurts_the_holder_does_not_free_the_victim(scripted):
    fight = grabbed(scripted(RULES, ann(), bob(), cal(side="blue")))
    fight.dice(roll(1, 2), roll(0, 3), roll(0, 3)).rehearse("Cal", "strike", "Ann")
    assert (lost(fight["Ann"]), fight["Bob"].holder) == (2, fight["Ann"])


def test_a_victim_can_only_strike_the_holder(scripted):
    assert offered(grabbed(scripted(RULES, ann(), bob(weapons=["pistol"]))), "Bob") == {"strike", "wait"}


def test_a_bite_does_1_level_and_then_drains_1_blood_a_turn(scripted):
    fight = grabbed(scripted(RULES, ann(blood=6), mortal())).says("Ann", "act", "bite").turn()
    assert "drain" not in offered(fight, "Ann")
    fight.says("Ann", "act", "drain").turn().says("Ann", "act", "drain").turn()
    assert (fight["Bob"].aggravated, fight["Bob"].blood, fight["Ann"].blood) == (1, 8, 8)


def test_celerity_drains_no_faster(scripted):
    fight = grabbed(scripted(RULES, ann(celerity="basic"), mortal())).says("Ann", "act", "bite").turn()
    fight.says("Ann", "speed", "celerity").says("Ann", "act", "drain").turn()
    assert "drain" not in offered(fight, "Ann", "extra_action")


def test_only_a_vampire_bites(scripted):
    assert "bite" not in offered(grabbed(scripted(RULES, ann(kind="ghoul"), bob())).turn(), "Ann")


def test_a_holder_who_turns_to_something_else_lets_go(scripted):
    fight = grabbed(scripted(RULES, ann(), bob())).says("Ann", "act", "dodge").turn()
    assert fight["Bob"].holder is None
    assert fight.told("released")


def test_a_hold_ends_if_the_storyteller_moves_the_two_apart(scripted):
    fight = grabbed(scripted(RULES, ann(), bob())).edit("set", who="Bob", values={"range": "long"})
    assert fight["Bob"].holder is None


def test_a_dodge_is_two_dice_against_every_attacker_and_takes_the_whole_turn(scripted):
    fight = scripted(RULES, ann(), bob(), cal(3)).says("Bob", "defend", "dodge")
    fight.says("Ann", "act", "strike", "Bob").says("Cal", "act", "strike", "Bob")
    fight.dice(roll(1, 3), roll(2, 4), roll(1, 3), roll(2, 4)).turn()
    assert [each["who"] for each in fight.told("acted")] == ["Ann", "Cal"]


def test_a_dodge_leaves_no_celerity_action(scripted):
    fight = scripted(RULES, ann(celerity="basic"), bob()).says("Ann", "speed", "celerity")
    fight.says("Ann", "act", "dodge").turn()
    assert [each["who"] for each in fight.told("acted")] == ["Ann", "Bob"]


@pytest.mark.parametrize("attack", ["strike", "grab"])
@pytest.mark.parametrize(("defence", "first"), [(2, "Bob"), (1, "Ann")])
def test_a_dodger_with_more_successes_has_the_initiative_for_one_turn(scripted, attack, defence, first):
    fight = scripted(RULES, ann(celerity="basic"), mortal()).says("Ann", "act", attack, "Bob")
    fight.says("Bob", "defend", "dodge").dice(roll(1, 3), roll(defence, 4)).turn()
    assert order(fight.says("Ann", "speed", "celerity").turn())[0] == first
    assert order(fight.turn())[0] == "Ann"


def test_the_free_roll_wins_no_initiative(scripted):
    fight = scripted(RULES, ann(), bob()).says("Ann", "act", "strike", "Bob").dice(roll(0, 3), roll(2, 2))
    assert order(fight.turn().turn()) == ["Ann", "Bob"]


def test_someone_who_has_acted_cannot_dodge(scripted):
    fight = scripted(RULES, ann(), bob()).says("Bob", "act", "strike", "Ann").dice(roll(0, 2), roll(1, 3))
    assert "defend" not in [each.key for each in fight.turn().questions]
