"""The shared conditions, and changes to a sheet in mid-fight."""

import pytest

import fracas
from tests.rules.d10.cast import (
    GUN,
    advice,
    deeds,
    does,
    encounter,
    in_force,
    initiative,
    miss,
    offered,
    play,
    questions,
    roll,
    rolled,
    soaked,
)


def under(fight, name, who="Bob", **given):
    return fight.edit("condition", who=who, name=name, **given)


def test_a_lost_action_is_lost_once(duel):
    fight = play(under(duel(), "loses_action"))
    assert (deeds(fight), in_force(fight, "Bob")) == ([("Ann", "wait")], [])
    assert ("Bob", "wait") in deeds(play(fight))


def test_a_lost_action_leaves_celeritys(duel):
    fight = under(duel(bob={"celerity": 1}), "loses_action").says(
        "Bob", "celerity", "extra_actions", item="1"
    )
    assert deeds(play(fight)) == [("Ann", "wait"), ("Bob", "wait")]


@pytest.mark.parametrize("name", ["only_defends", "loses_action"])
def test_an_action_that_cannot_be_taken_pays_for_one_defence_with_no_roll_to_abort(duel, name):
    fight = under(duel(cal={"side": "red"}), name).says("Bob", "defend", "dodge")
    fight.says("Ann", "declare", "strike", "Bob").says("Cal", "declare", "strike", "Bob")
    initiative(fight, "Ann", "Cal", "Bob").dice(roll(1, 3), roll(1, 3), roll(1, 3), *soaked(fight)).turn()
    assert (len(questions(fight, "Bob", "defend")), len(fight.told("missed"))) == (1, 1)


def test_the_helpless_neither_act_nor_defend(duel):
    fight = under(duel(), "helpless")
    does(fight, "strike", "Bob", rolls=[roll(1, 3), *soaked(fight)])
    assert (deeds(fight), questions(fight, "Bob", "defend")) == ([("Ann", "strike")], [])


def test_a_helpless_holder_does_not_resist(duel):
    fight = under(duel().dice(roll(1, 3)).rehearse("Bob", "hold", "Ann"), "helpless")
    assert does(fight, "break_free", "Bob", rolls=[roll(1, 3)])["Ann"].holder is None


def test_someone_made_to_flee_can_do_nothing_else(duel):
    fight = play(under(duel(), "flees"))
    assert (offered(fight, "Bob"), fight["Bob"].fate) == ({"flee"}, "fled")


def test_someone_down_is_prone_until_they_get_up(duel):
    fight = play(under(duel(), "down", "Ann"))
    assert (advice(fight), "strike" in offered(fight, "Ann")) == (("stand_up",), False)
    assert in_force(does(fight, "stand_up"), "Ann") == []
    assert "strike" in offered(play(fight), "Ann")


def test_the_storyteller_ends_down_by_ending_prone(duel):
    assert in_force(under(duel(), "down").edit("set", who="Bob", values={"prone": False}), "Bob") == []


def test_the_hidden_cannot_be_attacked_until_they_attack(duel):
    fight = does(under(duel(), "hidden", "Ann"), "strike", "Bob", rolls=[miss(3)])
    assert "strike" not in offered(fight, "Bob")
    assert "strike" in offered(play(fight), "Bob")


def test_someone_out_of_reach_can_only_be_shot(duel):
    fight = play(under(duel({"weapons": ["axe", "light pistol"]}), "out_of_reach"))
    assert (advice(fight), "strike" in offered(fight, "Ann")) == (("shoot", "Bob"), False)


def test_someone_who_cannot_attack_one_foe_turns_on_another(duel):
    fight = play(under(duel(cal={}), "cannot_attack", "Ann", source="Bob"))
    assert advice(fight)[1:] == ("Cal",)


def test_burning_is_fire_at_the_end_of_each_of_three_turns(duel):
    fight = under(duel(bob={"kind": "mortal"}), "burning")
    assert [play(fight)["Bob"].aggravated for _ in range(4)] == [1, 2, 3, 3]


def changed(fight, **values):
    return fight.edit("sheet", who="Ann", values=values)


def test_a_changed_trait_counts_at_once(duel):
    assert rolled(changed(duel(), brawl=4).dice(miss(6)).rehearse("Ann", "strike", "Bob")) == (6, 6)


def test_a_gun_keeps_its_rounds_when_the_weapons_change(duel):
    fight = duel({"weapons": ["knife", GUN]}).call("Ann", "set_rounds", item="gun", rounds="7")
    trackers = changed(fight, weapons="-knife, +rifle")["Ann"].trackers()
    assert [(each.name, each.note) for each in trackers[-2:]] == [("gun", "7/30"), ("rifle", "4/4")]


def test_an_attack_with_a_weapon_that_has_gone_is_chosen_again(duel):
    fight = initiative(duel({"weapons": ["knife"]})).says("Ann", "declare", "strike", "Bob", item="knife")
    changed(fight.until(lambda: fight["Ann"].plans), weapons=[]).turn()
    assert len(questions(fight, "Ann", "declare_again")) == 1


def test_claws_go_with_the_dots_that_brought_them(duel):
    assert in_force(changed(does(duel({"protean": 2}), "grow_claws"), protean=1), "Ann") == []


def test_a_changed_sheet_is_saved_and_can_be_undone(rules):
    fight = fracas.start(encounter(rules, {"weapons": ["knife", GUN]}), seed=1)
    fight.edit("call", who="Ann", action="set_rounds", item="gun", extras={"rounds": "7"})
    before = fight.view()["combatants"]
    fight.edit("sheet", who="Ann", values={"weapons": "-knife", "armor": 2, "generation": 8, "name": "Anna"})
    fight = fracas.resume(fight.to_dict())
    assert fight.details("Anna")["sheet"]["armor"]["rating"] == 2
    fight.undo()
    assert fight.view()["combatants"] == before
