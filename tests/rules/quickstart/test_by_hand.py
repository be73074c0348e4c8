"""Conditions, contests and changes to a sheet, as the Storyteller makes them."""

import fracas
from tests.rules.quickstart.cast import RULES, advice, ann, bob, cal, lost, mortal, offered, questions, roll


def put(fight, who, name, **details):
    return fight.edit("condition", who=who, name=name, **details)


def targets(fight, who):
    return {
        each.profile.name for offer in questions(fight, who, "act")[-1].offers for each in offer.targets or []
    }


def test_a_lost_action_is_one_action_so_celerity_still_gives_its_own(scripted):
    fight = put(scripted(RULES, ann(celerity="basic"), bob()), "Ann", "loses action")
    fight.says("Ann", "speed", "celerity", item="basic").turn()
    assert (len(questions(fight, "Ann", "act")), len(questions(fight, "Ann", "extra_action"))) == (0, 1)


def test_someone_who_only_defends_has_the_free_roll_but_no_dodge(scripted):
    fight = put(scripted(RULES, ann(), bob()), "Bob", "only defends")
    fight.says("Ann", "act", "strike", "Bob").dice(roll(0, 3), roll(1, 2)).turn()
    assert [each.who.profile.name for each in fight.questions] == ["Ann"]


def test_the_helpless_make_no_defence_roll_but_still_soak(scripted):
    fight = put(scripted(RULES, ann(), bob()), "Bob", "helpless")
    assert lost(fight.dice(roll(0, 3), [5, 1]).rehearse("Ann", "strike", "Bob")["Bob"]) == 2


def test_someone_made_to_flee_can_do_nothing_else_and_the_helpless_give_no_chase(scripted):
    fight = put(put(scripted(RULES, ann(2), bob(4)), "Ann", "flees"), "Bob", "helpless").turn()
    assert (offered(fight, "Ann"), fight["Ann"].fate) == ({"flee"}, "fled")


def test_the_hidden_cannot_be_attacked_until_they_attack(scripted):
    fight = put(scripted(RULES, ann(), bob()), "Bob", "hidden")
    fight.says("Bob", "act", "strike", "Ann").dice(roll(0, 2), roll(1, 3)).turn()
    assert targets(fight, "Ann") == set()
    assert targets(fight.turn(), "Ann") == {"Bob"}


def test_someone_out_of_reach_can_only_be_shot_and_even_a_brawler_does_so(scripted):
    fight = put(scripted(RULES, ann(4, weapons=["pistol"]), bob()), "Bob", "out of reach").turn()
    assert offered(fight, "Ann") & {"strike", "grab", "shoot"} == {"shoot"}
    assert advice(fight, "Ann") == ("shoot", "Bob")


def test_cannot_attack_spares_only_its_source(scripted):
    fight = put(scripted(RULES, ann(), bob(), cal(side="blue")), "Ann", "cannot attack", source="Bob").turn()
    assert targets(fight, "Ann") == {"Cal"}


def test_burning_deals_aggravated_damage_for_three_turns(scripted):
    fight = put(scripted(RULES, ann(), mortal()), "Bob", "burning", amount=2)
    assert [fight.turn()["Bob"].aggravated for _ in range(4)] == [2, 4, 6, 6]


def test_a_runner_who_is_made_helpless_goes_nowhere(scripted):
    fight = scripted(RULES, ann(), bob(range="long")).says("Ann", "act", "straight_run", "Bob")
    put(fight.until(lambda: fight["Ann"].acted), "Ann", "helpless").turn()
    assert fight["Ann"].range == "hand_to_hand"


def test_a_bar_on_powers_covers_celerity_and_claws(scripted):
    numb = {"name": "Numb", "use": "condition", "modifiers": [{"forbids": ["powers"]}]}
    fight = put(
        scripted(RULES, ann(celerity="basic", protean="basic"), bob(), powers=[numb]), "Ann", "numb"
    ).turn()
    assert not questions(fight, "Ann", "speed")
    assert "claws" not in [offer.item for offer in questions(fight, "Ann", "act")[0].offers]


def test_a_contest_is_between_any_two_pools_and_a_tie_is_nobodys(scripted):
    fight = scripted(RULES, ann(potence="advanced"), bob())
    for successes in (3, 1):
        fight.dice(roll(successes, 5), roll(1, 4))
        fight.call("Ann", "contest", "Bob", pool="physical", plus="potence", against="4")
    assert [(event["who"], event["amount"]) for event in fight.told("contest_won")] == [("Ann", 2)]
    assert len(fight.told("contest_tied")) == 1


def test_a_changed_trait_and_discipline_count_at_once(scripted):
    fight = scripted(RULES, ann(), mortal()).edit(
        "sheet", who="Ann", values={"physical": 4, "potence": "advanced"}
    )
    assert lost(fight.dice(roll(1, 4), roll(0, 2)).rehearse("Ann", "strike", "Bob")["Bob"]) == 6


def test_a_first_gun_comes_loaded_and_a_brick_can_be_thrown(scripted):
    fight = scripted(RULES, ann(), bob()).edit("sheet", who="Ann", values={"weapons": "+pistol,+brick"})
    assert (fight["Ann"].bullets, fight["Ann"].missiles) == (6, 1)


def test_claws_go_with_the_discipline_and_come_back_on_undo():
    fight = fracas.start({"rules": RULES, "combatants": [ann(protean="basic"), bob()]}, seed=1)
    fight.edit("call", who="Ann", action="boost", extras={"claws": "yes"})
    fight.edit("sheet", who="Ann", values={"protean": "none"})
    assert fight.details("Ann")["in_force"] == []
    fight.undo()
    assert fight.details("Ann")["in_force"] == ["Claws"]
