import pytest

import fracas
from tests.rules.v5.cast import MORTAL, armed, fight, gifted, hits

NO_HOLDS = {"avoid": ["bite", "grapple"]}


def advice(table, key="declare"):
    return next(each for each in table.questions if each.key == key and each.who is table["Ann"]).advice


@pytest.mark.parametrize(
    ("ann", "bob", "plan"),
    [
        (armed("club", "knife"), MORTAL, ("strike", "knife")),
        (armed("sword", "torch"), {}, ("strike", "torch")),
        (armed("knife", "magnum"), {}, ("shoot", "magnum")),
        (gifted("protean", 2, "feral weapons", tactics=NO_HOLDS), {}, ("strike", "claws")),
        ({"traits": {"strength": 5, "brawl": 4}}, {}, ("bite", "")),
        ({"aggravated": 5}, {}, ("flee", "")),
    ],
)
def test_tactics_pick_the_best_attack_and_flee_when_beaten(scripted, ann, bob, plan):
    action = advice(fight(scripted, ann, bob).turn())
    assert (action.kind, action.item) == plan


@pytest.mark.parametrize(("active", "plan"), [([], "intimidate"), (["solid form"], "shoot")])
def test_tactics_talk_a_ghost_down_until_it_takes_solid_form_and_then_shoot_it(scripted, active, plan):
    ghost = {"kind": "ghost", "active": active}
    assert advice(fight(scripted, armed("magnum", tactics=NO_HOLDS), ghost).turn()).kind == plan


@pytest.mark.parametrize(
    ("ann", "extras"),
    [
        ({}, {"surge"}),
        ({"hunger": 4}, set()),
        ({"hunger": 3, "superficial": 3}, {"mend"}),
        ({"hunger": 4, "superficial": 6}, {"ignore_pain"}),
        (gifted("potence", 2, "prowess", hunger=3), {"power"}),
        ({"superficial": 6, "tactics": {"spending": "never"}}, set()),
    ],
)
def test_tactics_spend_what_they_can_spare(scripted, ann, extras):
    assert set(advice(fight(scripted, ann).turn()).extras or {}) == extras


def test_no_willpower_goes_on_pain_in_an_argument(scripted):
    assert not advice(fight(scripted, {"superficial": 6}, conflict="social").turn()).has("ignore_pain")


@pytest.mark.parametrize(
    ("ann", "answer"),
    [
        ({}, "dodge"),
        ({"traits": {"brawl": 3}}, "fight_back"),
        (armed("shotgun", traits={"firearms": 4, "brawl": 0}), "dodge"),
    ],
)
def test_tactics_fight_back_only_with_the_better_pool(scripted, ann, answer):
    table = fight(scripted, ann).dice(hits(0), hits(0)).rehearse("Bob", "strike", "Ann")
    assert advice(table, "defend").kind == answer


@pytest.mark.parametrize(("dodged", "answer"), [(0, "keep"), (1, "reroll_failures"), (5, "keep")])
def test_tactics_reroll_only_a_near_miss(scripted, dodged, answer):
    table = fight(scripted).dice(hits(1), hits(dodged)).rehearse("Ann", "strike", "Bob")
    assert advice(table, "reroll").kind == answer


def test_a_stake_goes_for_the_heart_of_a_vampire_who_is_helpless(scripted):
    hunter = MORTAL | armed("stake", "pistol", traits={"dexterity": 5, "melee": 5})
    table = fight(scripted, hunter).edit("condition", who="Bob", name="helpless").turn()
    assert (advice(table).item, advice(table).extra("called_shot")) == ("stake", "heart")


def test_nobody_grows_claws_in_order_to_bite(scripted):
    biter = gifted("protean", 2, "feral weapons", tactics={"attack": "bite"})
    action = advice(fight(scripted, biter).turn())
    assert (action.kind, action.has("power")) == ("bite", False)


def test_best_move_ranks_a_power_and_leaves_words_out_of_a_brawl():
    cast = [{"like": "Ventrue", "side": "us"}, {"like": "werewolf", "side": "them"}]
    moves = fracas.best_moves({"rules": "v5", "combatants": cast}, "Ventrue", "Werewolf")["moves"]
    assert moves[0]["action"].startswith("mesmerize")
    assert moves[0]["later"] > 0
    assert not {"persuade", "intimidate", "deceive", "outwit"} & {each["action"] for each in moves}


def test_best_move_keeps_words_in_a_war_of_words():
    moves = fracas.best_moves("v5-elysium", *[each["name"] for each in _opponents("v5-elysium")])["moves"]
    assert "persuade" in {each["action"] for each in moves}


def _opponents(example):
    first, *_, last = fracas.load(example).to_dict()["combatants"]
    return first, last


@pytest.mark.parametrize("example", ["starter", "rumble", "inquisition", "werewolf", "majesty"])
def test_either_side_can_win_each_example(example):
    assert 0.25 <= fracas.simulate(f"v5-{example}", fights=200, seed=1)["wins"]["coterie"] <= 0.85


def test_a_swarm_settles_on_a_foe_and_stays_there():
    cast = [{"like": "swarm", "side": "us"}, {"like": "bouncer", "side": "them"}]
    live = fracas.start(
        {"rules": "v5", "combatants": [cast[0] | {"pilot": "auto"}, cast[1] | {"pilot": "manual"}]}, seed=1
    )
    for _ in range(2):
        live.answer(live.prompts[0]["id"], "wait")
    acted = [each["action"] for each in live.events if each["type"] == "acted" and each["who"] == "Swarm"]
    assert acted == ["swarm_over", "wait"]
