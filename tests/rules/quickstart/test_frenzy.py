import pytest

from tests.rules.quickstart.cast import (
    RULES,
    advice,
    ann,
    bob,
    cal,
    grabbed,
    mortal,
    offered,
    questions,
    roll,
)

FAILS = [3, 3]
PASSES = [4, 1]


def enraged(fight, provoker="Bob"):
    return fight.dice(FAILS).call("Ann", "frenzy_test", provoker)


@pytest.mark.parametrize("cause", ["enraged", "humiliated"])
@pytest.mark.parametrize(("faces", "frenzied"), [(FAILS, True), (PASSES, False)])
def test_a_provoked_vampire_rolls_psychic_and_failure_is_frenzy(scripted, cause, faces, frenzied):
    fight = scripted(RULES, ann(), bob()).dice(faces).call("Ann", "frenzy_test", "Bob", cause=cause)
    assert fight["Ann"].frenzied == frenzied


def test_a_frenzied_vampire_can_only_attack_the_provoker_even_a_friend(scripted):
    fight = enraged(scripted(RULES, ann(), bob(), cal()), "Cal").dice(roll(0, 3), roll(1, 2)).turn()
    offers = questions(fight, "Ann", "act")[-1].offers
    assert {offer.kind for offer in offers} == {"strike", "grab"}
    assert all(offer.targets == [fight["Cal"]] for offer in offers)


def test_a_frenzied_holder_drops_someone_else_to_reach_the_provoker(scripted):
    fight = enraged(grabbed(scripted(RULES, ann(), bob(), cal())), "Cal").dice(roll(0, 3), roll(1, 2)).turn()
    assert advice(fight, "Ann") == ("strike", "Cal")
    assert fight["Bob"].holder is None


def test_frenzy_ignores_pain(scripted):
    fight = scripted(RULES, ann(wounds=6), bob()).edit("set", who="Ann", values={"frenzy": "rage"})
    fight.dice(roll(0, 3)).call("Ann", "test")


def test_rage_lasts_until_the_foe_is_dead(scripted):
    fight = enraged(scripted(RULES, ann(), mortal(), cal(side="blue")))
    assert fight.dice(roll(0, 3), roll(1, 2)).turn()["Ann"].frenzied
    assert not fight.call("Bob", "damage", levels=7).turn()["Ann"].frenzied


@pytest.mark.parametrize(("blood", "rolls"), [(5, [PASSES]), (6, [])])
def test_spilt_blood_tests_only_the_hungry_and_only_once(scripted, blood, rolls):
    scripted(RULES, ann(blood=blood), mortal()).turn().call("Bob", "damage").dice(*rolls).turn().turn()


def test_blood_is_still_smelled_after_the_first_to_bleed_has_died(scripted):
    fight = scripted(RULES, ann(blood=5), mortal(), cal(kind="mortal", side="blue"))
    fight.call("Bob", "damage", levels=7).turn().call("Cal", "damage").dice(PASSES).turn()


def test_a_hunger_frenzy_ends_once_the_vampire_has_fed(scripted):
    fight = grabbed(scripted(RULES, ann(blood=5), mortal())).says("Ann", "act", "bite").turn()
    fight.dice(FAILS).says("Ann", "act", "drain").turn()
    assert fight["Ann"].frenzied
    assert "let_go" not in offered(fight, "Ann")
    assert not fight.turn()["Ann"].frenzied


@pytest.mark.parametrize("hazard", [{"fire": "small"}, {"sunlight": "indirect"}])
def test_a_vampire_who_fails_to_face_fire_or_sun_can_only_flee(scripted, hazard):
    fight = scripted(RULES, ann(**hazard), bob()).dice(FAILS).turn()
    assert (offered(fight, "Ann"), fight["Ann"].fate) == ({"flee"}, "fled")


@pytest.mark.parametrize("cause", ["fire", "sunlight"])
def test_the_storyteller_can_call_for_flight_at_the_mere_sight(scripted, cause):
    fight = scripted(RULES, ann(), bob()).dice(FAILS).call("Ann", "flight_test", sunlight=cause == "sunlight")
    assert (fight.told("provoked")[0]["detail"], fight["Ann"].frenzy) == (cause, "flight")


def test_flight_ends_when_the_fire_is_out(scripted):
    fight = scripted(RULES, ann(fire="small"), bob(4)).dice(FAILS).says("Bob", "give_chase", "yes").turn()
    assert fight["Ann"].frenzied
    assert not fight.edit("set", who="Ann", values={"fire": "none"}).turn()["Ann"].frenzied
