import pytest

import fracas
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


def test_the_roll_against_frenzy_is_a_die_for_each_dot_of_psychic(scripted):
    fight = scripted(RULES, ann(1, 2, social=3, psychic=4), bob()).dice([3, 3, 3, 4])
    assert fight.call("Ann", "frenzy_test", "Bob").told("kept_control")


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


def test_the_storyteller_can_call_the_roll_for_blood_only_on_the_hungry(scripted):
    fight = scripted(RULES, ann(blood=5), bob(blood=6)).dice(FAILS)
    assert fight.call("Ann", "frenzy_test", "Bob", cause="blood")["Ann"].frenzy == "hunger"
    with pytest.raises(fracas.FracasError, match="blood"):
        fight.call("Bob", "frenzy_test", "Ann", cause="blood")


def test_a_hunger_frenzy_can_only_attack_the_one_who_bleeds(scripted):
    fight = scripted(RULES, ann(blood=5), bob(), cal(kind="mortal")).call("Cal", "damage")
    fight.dice(FAILS).says("Ann", "act", "grab", "Cal").dice(roll(0, 3), roll(1, 2)).turn()
    assert {each for offer in questions(fight, "Ann", "act")[-1].offers for each in offer.targets} == {
        fight["Cal"]
    }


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


def test_a_vampire_who_fails_the_roll_after_a_sudden_burn_flees(scripted):
    fight = scripted(RULES, ann(), bob()).dice(FAILS).call("Ann", "sudden_burn", fire="small").turn()
    assert (offered(fight, "Ann"), fight["Ann"].fate) == ({"flee"}, "fled")


@pytest.mark.parametrize("values", [{"sunlight": "direct"}, {"fire": "none", "sunlight": "direct"}])
def test_a_vampire_who_has_faced_fire_rolls_again_on_facing_the_sun(scripted, values):
    fight = scripted(RULES, ann(fire="small"), bob()).dice(PASSES).turn()
    fight.edit("set", who="Ann", values=values).dice(PASSES).turn().turn()
    assert [each["detail"] for each in fight.told("provoked")] == ["fire", "sunlight"]


def test_flight_ends_when_the_fire_is_out(scripted):
    fight = scripted(RULES, ann(fire="small"), bob(4)).dice(FAILS).says("Bob", "give_chase", "yes").turn()
    assert fight["Ann"].frenzied
    assert not fight.edit("set", who="Ann", values={"fire": "none"}).turn()["Ann"].frenzied
