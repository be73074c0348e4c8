import pytest

from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    actors,
    armed,
    fight,
    gifted,
    health,
    hits,
    offered,
    targets,
)


def started(table, who, *powers):
    for power in powers:
        table.dice(PASS).call(who, "activate", item=power)
    return table


@pytest.mark.parametrize(("weapon", "rouse", "hunger"), [("knife", [3, 8], 1), ("", FAIL, 2)])
def test_fluent_swiftness_rerolls_the_rouse_of_a_surge_on_dexterity(scripted, weapon, rouse, hunger):
    table = fight(scripted, gifted("celerity", 1, "fluent swiftness", weapons=["knife"]))
    table.dice(hits(0, 6), hits(0), rouse).rehearse("Ann", "strike", "Bob", item=weapon, surge=True)
    assert table["Ann"].hunger == hunger


@pytest.mark.parametrize(("powers", "size"), [([], 3), (["rapid reflexes"], 5)])
def test_rush_job_makes_putting_out_flames_a_minor_action(scripted, powers, size):
    table = fight(scripted, gifted("celerity", 2, "rush job", *powers, active=["burning"]))
    started(table, "Ann", "rush_job").says("Ann", "declare", "strike", "Bob", power="beat_out_the_flames")
    table.dice(hits(3, 3), hits(0, size), hits(0)).turn()
    assert (health(table["Ann"]), table["Ann"].conditions()) == ((0, 0), ["rush_job"])


def weaver(scripted, *powers):
    bob = gifted("celerity", 3, "rapid reflexes", *powers)
    return started(fight(scripted, armed("pistol"), bob), "Bob", *powers)


def test_weaving_adds_celerity_to_every_ranged_dodge_and_to_no_other(scripted):
    table = weaver(scripted, "weaving").dice(*[hits(0), hits(0, 8)] * 2, *MISS)
    table.rehearse("Ann", "shoot", "Bob").rehearse("Ann", "shoot", "Bob").rehearse("Ann", "strike", "Bob")


@pytest.mark.parametrize("powers", [("weaving", "fleetness"), ("fleetness", "weaving")])
def test_fleetness_does_not_add_to_weaving_and_is_kept_for_a_blow(scripted, powers):
    table = weaver(scripted, *powers).dice(*[hits(0), hits(0, 8)] * 2)
    table.rehearse("Ann", "shoot", "Bob").rehearse("Ann", "strike", "Bob")


@pytest.mark.parametrize(("successes", "reached"), [(4, []), (3, ["Ann"])])
def test_traversal_leaves_only_ranged_attacks_for_a_turn(scripted, successes, reached):
    table = fight(scripted, gifted("celerity", 3, "traversal"), armed("pistol", engaged_with="Ann"))
    table.says("Ann", "declare", "traversal").dice(hits(successes), PASS).turn().turn()
    assert (targets(table, "Bob", "strike"), targets(table, "Bob", "shoot")) == (reached, ["Ann"])
    assert targets(table.turn(), "Bob", "strike") == ["Ann"]


def test_traversal_reaches_someone_who_is_out_of_reach(scripted):
    table = fight(scripted, gifted("celerity", 3, "traversal"), {"active": ["out of reach"]})
    table.says("Ann", "declare", "traversal_pursuit").dice(hits(4), PASS)
    assert [targets(table.turn(), "Ann", "strike") for _ in range(3)] == [[], ["Bob"], []]


@pytest.mark.parametrize("weapon", ["knife", "claws"])
def test_a_thousand_cuts_adds_celerity_to_one_attack_with_a_blade_or_claws(scripted, weapon):
    ann = gifted("celerity", 3, "a thousand cuts", "feral weapons", weapons=["knife"])
    table = fight(scripted, ann | {"disciplines": {"celerity": 3, "protean": 2}})
    started(table, "Ann", "feral_weapons").dice(hits(0, 8), hits(0), FAIL, *MISS)
    table.says("Ann", "declare", "strike", "Bob", item=weapon, a_thousand_cuts=True).turn()
    assert table.rehearse("Ann", "strike", "Bob", item=weapon)["Ann"].hunger == 2


def test_a_thousand_cuts_is_not_offered_with_fists_a_club_or_a_gun(scripted):
    table = fight(scripted, gifted("celerity", 3, "a thousand cuts", weapons=["club", "sword", "pistol"]))
    offers = table.scene.rehearsals(table["Ann"])
    assert [each.item for each in offers if "a_thousand_cuts" in each.extras] == ["sword"]


def blurred(scripted, bob):
    return started(fight(scripted, gifted("celerity", 4, "blurred momentum"), bob), "Ann", "blurred_momentum")


@pytest.mark.parametrize(("successes", "marks"), [(3, 0), (4, 2)])
def test_blurred_momentum_makes_an_attack_with_fewer_successes_than_celerity_miss(scripted, successes, marks):
    table = blurred(scripted, {}).dice(hits(successes), hits(0))
    assert health(table.rehearse("Bob", "strike", "Ann")["Ann"]) == (marks, 0)


def test_blurred_momentum_holds_against_surprise_and_lightning_strike(scripted):
    table = blurred(scripted, gifted("celerity", 5, "lightning strike"))
    table.dice(hits(3), PASS).rehearse("Bob", "strike", "Ann", lightning_strike=True)
    table.dice(hits(1), hits(0, 6), hits(3)).call("Bob", "ambush").rehearse("Bob", "strike", "Ann")
    assert health(table["Ann"]) == (0, 0)


def test_blurred_momentum_must_be_paid_for_each_turn(scripted):
    table = fight(scripted, gifted("celerity", 4, "blurred momentum"))
    table.says("Ann", "declare", "wait", power="blurred_momentum").says("Bob", "declare", "strike", "Ann")
    assert health(table.dice(PASS, hits(2), hits(0)).turn()["Ann"]) == (0, 0)
    table.says("Bob", "declare", "strike", "Ann").dice(hits(2), hits(0))
    assert health(table.turn()["Ann"]) == (1, 0)


def drunk(scripted, bob):
    ann = gifted("celerity", 5, "draught of elegance", "rapid reflexes", "fleetness", "blink")
    table = fight(scripted, ann, bob | {"side": "us"}, armed("pistol", **MORTAL))
    return table.says("Ann", "declare", "draught_of_elegance", "Bob").dice(PASS).turn()


@pytest.mark.parametrize(("own", "size"), [(0, 7), (1, 7), (3, 8)])
def test_draught_of_elegance_gives_half_the_dots_and_the_powers_to_that_level(scripted, own, size):
    table = drunk(scripted, gifted("celerity", own, cover="none"))
    table.says("Bob", "declare", "wait", power="fleetness").says("Cy", "declare", "shoot", "Bob")
    table.dice(PASS, hits(0), hits(0, size)).turn()
    assert "blink" not in offered(table, "declare", "Bob")["strike"].extras


def test_a_mortal_can_drink_it(scripted):
    table = drunk(scripted, MORTAL | {"cover": "none"})
    table.dice(*MISS).rehearse("Cy", "shoot", "Bob")


def test_the_draught_and_its_powers_end_at_hunger_5(scripted):
    table = drunk(scripted, {"hunger": 4, "cover": "none"}).dice(FAIL).call("Bob", "rouse_check")
    table.dice(hits(0), hits(0, 3)).rehearse("Cy", "shoot", "Bob")


def test_the_draught_ends_on_feeding(scripted):
    table = drunk(scripted, {}).says("Bob", "declare", "bite", "Cy").dice(hits(3), hits(0)).turn()
    assert "draught_of_elegance" in table["Bob"].conditions()
    table.says("Bob", "declare", "feed", "Cy").turn()
    assert "draught_of_elegance" not in table["Bob"].conditions()


@pytest.mark.parametrize(
    ("rolls", "marks"),
    [([hits(2, 7), hits(1, 6), hits(4)], 2), ([hits(1, 7), hits(2, 6), hits(4), hits(5)], 0)],
)
def test_unseen_strike_comes_before_a_shot_and_on_a_win_is_against_difficulty_1(scripted, rolls, marks):
    bob = gifted("celerity", 4, "blink", "unseen strike", disciplines={"celerity": 4, "obfuscate": 4})
    table = fight(scripted, armed("pistol"), bob, {})
    table.says("Ann", "declare", "shoot", "Cy").says("Bob", "declare", "strike", "Ann", unseen_strike=True)
    table.dice(*rolls, FAIL, FAIL, *MISS).turn()
    assert (actors(table)[0], health(table["Ann"]), table["Bob"].hunger) == ("Bob", (marks, 0), 3)


@pytest.mark.parametrize("order", ["basic", "advanced"])
def test_split_second_puts_an_action_first_for_one_turn(scripted, order):
    bob = gifted("celerity", 5, "split second", traits={"composure": 2})
    table = fight(scripted, {}, bob, order=order).says("Bob", "declare", "wait", power="split_second")
    assert actors(table.dice(PASS).turn().turn()) == ["Bob", "Ann", "Ann", "Bob"]


def test_split_second_cancels_surprise(scripted):
    table = fight(scripted, gifted("celerity", 5, "split second"), {"ambush": True})
    table.says("Bob", "declare", "strike", "Ann").says("Ann", "split_second_alert", "yes")
    table.dice(hits(1), hits(0, 6), FAIL, hits(3), hits(4)).turn()
    assert (health(table["Ann"]), table["Ann"].hunger) == ((0, 0), 2)


def test_split_second_takes_the_user_alone_clear_of_a_blast(scripted):
    table = fight(scripted, armed("fragmentation grenade"), gifted("celerity", 5, "split second"), {})
    table.says("Ann", "declare", "throw", "Bob", "Cy").says("Bob", "split_second_clear_of_the_blast", "yes")
    table.dice(hits(2), PASS, hits(0)).turn()
    assert [health(table["Bob"]), health(table["Cy"])] == [(0, 0), (3, 0)]


def test_traversal_leaves_close_combat(scripted):
    table = fight(scripted, gifted("celerity", 3, "traversal", engaged_with="Bob")).dice(hits(4), PASS)
    assert not table.rehearse("Ann", "traversal")["Ann"].engaged_with(table["Bob"])


def test_beating_at_the_flames_is_a_minor_action_even_if_it_fails(scripted):
    table = started(fight(scripted, gifted("celerity", 2, "rush job", active=["burning"])), "Ann", "rush_job")
    table.says("Ann", "declare", "strike", "Bob", power="beat_out_the_flames")
    assert health(table.dice(hits(2, 3), hits(0, 3), hits(0)).turn()["Ann"]) == (0, 1)
