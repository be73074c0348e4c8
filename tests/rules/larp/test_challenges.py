import pytest

import fracas
from fracas.rules.larp.bids import ability_left
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, bob, strike, winner, wounds
from tests.scripted import Refused


@pytest.mark.parametrize(("mine", "theirs"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
def test_the_loser_of_the_throw_loses_the_trait_bid(fight, mine, theirs):
    won, lost = (strike(fight(ann(), bob()), *signs) for signs in ((mine, theirs), (theirs, mine)))
    assert (won["Ann"].physical_left, won["Bob"].physical_left, won["Bob"].damage()) == (5, 4, 1)
    assert (lost["Ann"].physical_left, lost["Bob"].physical_left, lost["Bob"].damage()) == (4, 5, 0)


def test_the_trait_that_was_named_is_the_one_lost(fight):
    table = strike(fight(ann(["Brawny", "Quick", "Tough"]), bob()), *LOSE, trait="quick")
    assert table["Ann"].words(0) == ["brawny", "tough"]
    with pytest.raises(fracas.FracasError, match="quick"):
        strike(table, trait="quick")


def test_relenting_loses_the_challenge_but_no_trait(fight):
    table = strike(fight(ann(), bob()).says("Bob", "defend", "relent"))
    assert (table["Bob"].physical_left, table["Bob"].damage()) == (5, 1)


@pytest.mark.parametrize(
    ("attacker", "defender", "extras", "expected"),
    [
        (ann(6), bob(5), {}, "Ann"),
        (ann(5), bob(6), {}, "Bob"),
        (ann(9, physical_left=4), bob(5), {}, "Bob"),
        (ann(4, weapons=["knife"]), bob(5), {"item": "knife"}, "Ann"),
        (ann(6), bob(5, weapons=["sword"]), {}, "Ann"),
        (ann(9), bob(8), {"steps": 1}, None),
        (ann(9), bob(8), {"steps": 2}, "Bob"),
        (ann(5, brawl=1, specialties=["brawl"]), bob(5), {}, "Ann"),
        (ann(5, specialties=["brawl"]), bob(5), {}, None),
        (ann(5, lethal=1), bob(5), {}, None),
        (ann(5, lethal=2), bob(5), {}, "Bob"),
        (ann(6, lethal=4), bob(5), {}, None),
        (ann(20, lethal=5), bob(5), {}, "Bob"),
        (ann(2, potence=5), bob(9), {}, "Ann"),
        (ann(2, potence=5), bob(9, potence=5), {}, "Bob"),
        (ann(9, potence=5, lethal=5), bob(5), {}, "Ann"),
        (ann(3, potence=5, lethal=5), bob(5), {}, "Bob"),
        (ann(9, lethal=5), bob(5, lethal=6), {}, "Ann"),
        (ann(5, effects=[{"dice": 1}]), bob(5), {}, "Ann"),
    ],
)
def test_a_tie_goes_to_the_higher_current_count(fight, attacker, defender, extras, expected):
    assert winner(strike(fight(attacker, defender), *TIE, **extras)) == expected


def test_equal_counts_are_a_draw_that_costs_both_bids_and_hurts_nobody(fight):
    table = strike(fight(ann(), bob()).says("Bob", "defend", "strike_back"), *TIE)
    assert [(who.physical_left, who.damage()) for who in table.scene.combatants] == [(4, 0), (4, 0)]


def test_someone_wounded_bids_an_extra_trait(fight):
    assert strike(fight(ann(lethal=5), bob()), *LOSE)["Ann"].physical_left == 3


@pytest.mark.parametrize("state", [{"physical_left": 0}, {"physical_left": 1, "lethal": 5, "willpower": 0}])
def test_with_too_few_traits_one_can_neither_attack_nor_defend(fight, state):
    table = strike(fight(ann(), bob(**state)))
    assert [offer.kind for offer in table.questions[0].offers] == ["relent"]
    assert table["Bob"].bashing == 1
    with pytest.raises(Refused, match="too_few_traits"):
        table.says("Bob", "declare", "strike", "Ann").turn()


def test_a_defender_who_strikes_back_counts_the_weapon_and_can_hurt(fight):
    table = fight(ann(7), bob(5, weapons=["sword"])).says("Bob", "defend", "strike_back", item="sword")
    assert wounds(strike(table, *TIE)["Ann"]) == (0, 2, 0)


def test_striking_back_uses_the_action(fight):
    table = fight(ann(7), bob()).says("Bob", "defend", "strike_back")
    strike(strike(table, *LOSE), *LOSE)
    assert [offer.kind for offer in table.questions[-2].offers] == ["defend", "relent"]
    assert table["Ann"].damage() == 1


@pytest.mark.parametrize(("weapon", "replies"), [("sword", []), ("pistol", ["pistol"])])
def test_only_a_ranged_weapon_can_answer_a_distant_shooter(fight, weapon, replies):
    table = fight(ann(weapons=["rifle"]), bob(weapons=[weapon], distance=20))
    table.dice(*WIN).rehearse("Ann", "shoot", "Bob", item="rifle")
    assert [offer.item for offer in table.questions[0].offers if offer.kind == "strike_back"] == replies


@pytest.mark.parametrize(("cover", "expected"), [("none", "Ann"), ("some", None), ("good", "Bob")])
def test_cover_adds_one_or_two_against_a_shot(fight, cover, expected):
    table = fight(ann(4, weapons=["pistol"]), bob(5, cover=cover))
    assert winner(table.dice(*TIE).rehearse("Ann", "shoot", "Bob", item="pistol")) == expected


def test_a_shooter_counts_cover_against_return_fire(fight):
    table = fight(ann(weapons=["pistol"], cover="some"), bob(weapons=["pistol"]))
    table.says("Bob", "defend", "strike_back", item="pistol").dice(*TIE)
    assert winner(table.rehearse("Ann", "shoot", "Bob", item="pistol")) == "Ann"


def test_total_cover_cannot_be_hit(fight):
    with pytest.raises(Refused, match="out_of_reach"):
        fight(ann(weapons=["pistol"]), bob(cover="total")).says("Ann", "declare", "shoot", "Bob").turn()


def test_an_ability_gives_one_retest_and_the_first_result_is_discarded(fight):
    table = strike(fight(ann(brawl=3), bob()).says("Ann", "retest", "retest"), *LOSE, *WIN)
    assert (
        table["Ann"].physical_left,
        ability_left(table.scene, table["Ann"], "brawl"),
        table["Bob"].damage(),
    ) == (5, 2, 1)
    table = strike(fight(ann(brawl=3), bob()).says("Ann", "retest", "retest"), *LOSE, *LOSE)
    assert asked(table, "retest") == ["Ann"]


@pytest.mark.parametrize(
    ("action", "weapon", "ability"),
    [
        ("strike", "", "brawl"),
        ("strike", "axe", "melee"),
        ("shoot", "rifle", "firearms"),
        ("throw", "throwing knife", "athletics"),
    ],
)
def test_only_the_fitting_ability_retests(fight, action, weapon, ability):
    skilled = ann(
        brawl=1, melee=1, firearms=1, athletics=1, dodge=1, weapons=["axe", "rifle", "throwing knife"]
    )
    table = fight(skilled, bob()).dice(*LOSE).rehearse("Ann", action, "Bob", item=weapon)
    assert [offer.item for offer in table.questions[1].offers] == ["", ability]


def test_each_side_may_retest_in_turn(fight):
    table = fight(ann(brawl=1), bob(dodge=1)).says("Ann", "retest", "retest").says("Bob", "retest", "retest")
    assert winner(strike(table, *LOSE, *WIN, *LOSE)) == "Bob"


def test_a_matching_ability_cancels_a_retest(fight):
    table = fight(ann(brawl=2), bob(dodge=2)).says("Ann", "retest", "retest").says("Bob", "cancel", "yes")
    assert winner(strike(table, *LOSE)) == "Bob"
    assert (
        ability_left(table.scene, table["Ann"], "brawl"),
        ability_left(table.scene, table["Bob"], "dodge"),
    ) == (1, 1)


def test_a_specialisation_lapses_with_the_last_level_of_its_ability(fight):
    table = fight(ann(brawl=1, specialties=["brawl"]), bob()).says("Ann", "retest", "retest")
    assert winner(strike(table, *LOSE, *TIE)) is None


@pytest.mark.parametrize("kind", ["mental_challenge", "social_challenge"])
def test_willpower_retests_the_defence_of_a_mental_or_social_challenge(fight, kind):
    table = fight(ann(), bob()).says("Bob", "retest", "retest", item="willpower").dice(*WIN, *LOSE)
    assert winner(table.call("Ann", kind, "Bob")) == "Bob"
    assert (table["Bob"].willpower_left, asked(table, "retest")) == (1, ["Bob"])


def test_a_mental_defender_may_name_an_ability_of_their_own(fight):
    table = fight(ann(), bob(occult=1)).says("Bob", "defend", "defend", ability="occult").dice(*WIN, *LOSE)
    table.says("Bob", "retest", "retest", item="occult").call("Ann", "mental_challenge", "Bob")
    assert winner(table) == "Bob"


def test_willpower_does_not_retest_a_physical_challenge(fight):
    assert asked(strike(fight(ann(), bob()), *WIN), "retest") == []


def test_an_overbid_with_double_gets_a_new_throw_and_the_first_trait_stays_lost(fight):
    table = strike(fight(ann(9), bob(4)).says("Ann", "overbid", "yes"), *LOSE, *WIN)
    assert (table["Ann"].physical_left, table["Bob"].physical_left, table["Bob"].damage()) == (8, 3, 1)


@pytest.mark.parametrize(("traits", "extras"), [(8, {}), (9, {"steps": 1})])
def test_an_overbid_short_of_double_loses_the_new_trait_too(fight, traits, extras):
    table = strike(fight(ann(traits), bob(4)).says("Ann", "overbid", "yes"), *LOSE, **extras)
    assert table["Ann"].physical_left == traits - 2


def test_being_bruised_does_not_lower_an_overbid_and_there_is_only_one(fight):
    table = strike(fight(ann(9, lethal=2), bob(4)).says("Ann", "overbid", "yes"), *LOSE, *LOSE)
    assert (table["Ann"].physical_left, asked(table, "overbid")) == (7, ["Ann"])


@pytest.mark.parametrize(
    ("word", "signs", "left"),
    [("lame", WIN, [5, 3]), ("lame", LOSE, [4, 5]), ("puny", LOSE, [3, 5]), ("puny", WIN, [5, 4])],
)
def test_a_negative_trait_raises_the_bid_of_whoever_is_found_out(fight, word, signs, left):
    table = strike(fight(ann(), bob(negatives=["Lame"])), *signs, negative=word)
    assert [who.physical_left for who in table.scene.combatants] == left


def test_a_weapon_in_use_brings_its_negative_trait(fight):
    table = fight(ann(weapons=["axe"]), bob()).says("Bob", "defend", "defend", negative="clumsy")
    assert strike(table, *LOSE, item="axe")["Ann"].physical_left == 3


def test_someone_who_cannot_meet_a_negative_trait_relents_without_a_throw(fight):
    table = strike(fight(ann(), bob(1, negatives=["lame"])), negative="lame")
    assert (table["Bob"].physical_left, table["Bob"].damage()) == (1, 1)


@pytest.mark.parametrize(
    ("sign", "expected"), [("rock", "Ann"), ("paper", "Ann"), ("scissors", "Bob"), ("bomb", None)]
)
def test_the_bomb_beats_rock_and_paper_and_needs_no_announcement(fight, sign, expected):
    assert winner(strike(fight(ann(potence=3), bob(potence=3)), "bomb", sign)) == expected


@pytest.mark.parametrize(
    ("signs", "difficulty", "left"), [(WIN, 9, 5), (TIE, 4, 5), (TIE, 5, 4), (LOSE, 1, 4)]
)
def test_a_static_challenge_takes_the_difficulty_as_the_count(fight, signs, difficulty, left):
    table = fight(ann(), bob()).dice(*signs).call("Ann", "static_challenge", difficulty=difficulty)
    assert (table["Ann"].physical_left, bool(table.told("succeeded"))) == (left, left == 5)


def test_a_static_challenge_can_be_retested_with_an_ability(fight):
    table = fight(ann(occult=1), bob()).dice(*LOSE, *WIN).says("Ann", "retest_static", "yes")
    table.call("Ann", "static_challenge", category="mental", ability="occult")
    assert table.told("succeeded")
    assert ability_left(table.scene, table["Ann"], "occult") == 0


@pytest.mark.parametrize(("signs", "outcome"), [(WIN, "success"), (TIE, "success"), (LOSE, "failure")])
def test_a_simple_test_succeeds_on_a_win_or_a_tie(fight, signs, outcome):
    assert fracas.trial("larp", "simple", faces=signs)["outcome"] == outcome
    assert bool(fight(ann(), bob()).dice(*signs).call("Ann", "simple_test").told("failed")) == (signs == LOSE)


def test_a_narrator_can_settle_one_challenge_from_signs_thrown_by_hand():
    settled = fracas.trial("larp", "challenge", traits=6, defender_traits=5, retest=True, faces=LOSE + TIE)
    assert settled["outcome"] == "attacker_wins"
