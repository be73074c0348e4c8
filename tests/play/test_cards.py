"""What stands on a question's card: the lines that led to it, and its powers in brief."""

from fracas.play.screens.sections import Screens
from fracas.play.viewers import Viewer
from tests.play.test_what_is_told import start, until


def screen(fight, seat):
    return Screens(fight._live, None).for_viewer(Viewer(seat=seat), "", set())


def card(fight, seat):
    shown = screen(fight, seat)
    [prompt] = shown["prompts"].values()
    return [shown["story"][key]["text"] for key in prompt["context"]]


def test_a_wound_from_the_fire_is_not_put_down_to_the_last_action():
    cast = [{"name": name, "side": "us"} for name in ("Ana", "Wren")]
    cast[0]["traits"], cast[1]["traits"] = {"wits": 1}, {"wits": 5}
    fight = start("v5", *cast, {"name": "Bo", "side": "them", "traits": {"wits": 5}, "pilot": "manual"})
    fight.edit("set", who="Wren", values={"fire": 1})
    while fight.turn == 1:
        prompt = fight.prompts[0]
        fight.answer(prompt["id"], "wait" if prompt.get("main") else None)
    assert card(fight, "Ana") == ["Ana waits."]


def test_a_declaration_is_made_in_sight_of_those_made_against_the_character():
    quick = {"name": "Ana", "side": "us", "traits": {"wits": 10, "dexterity": 10}, "generation": 3}
    fight = start("v20", quick, {"name": "Foe", "side": "them", "count": 2})
    fight.answer(fight.prompts[0]["id"], "kick", targets="Ana")
    fight.answer(fight.prompts[0]["id"], "wait")
    [line] = card(fight, "Ana")
    assert line.endswith("declares: kick, on Ana.")
    kicker = line.partition(" declares")[0]
    assert screen(fight, "Ana")["cast"][kicker]["links"] == {"fight": "Ana"}


def test_the_second_target_of_an_attack_does_not_read_what_befell_the_first():
    cast = [{"name": name, "side": "us"} for name in ("Ana", "Bea")]
    fight = start("v5", *cast, {"name": "Bo", "side": "them", "traits": {"strength": 4, "brawl": 4}})
    until(fight, "defend", Bo=("strike", {"targets": ["Ana", "Bea"]}))
    while fight.turn == 1 and fight.prompts[0]["who"] != "Bea":
        fight.answer(fight.prompts[0]["id"])
    first, *rest = card(fight, "Bea")
    assert first == "Bo strikes at Ana, Bea."
    assert not any("Ana" in line for line in rest)


def test_each_way_of_a_power_is_summed_up_by_what_it_adds():
    lord = {"name": "Ana", "side": "us", "disciplines": {"dominate": 1}}
    fight = start("v20", lord, {"name": "Bo", "side": "them", "pilot": "auto"})
    [prompt] = screen(fight, "Ana")["prompts"].values()
    effects = {each["label"]: each["power"]["effect"] for each in prompt["offers"] if each["power"]}
    assert len(set(effects.values())) == len(effects) == 4
    assert effects["Command (lie down)"].startswith("As Command, and")


def test_a_card_has_the_last_wound_and_then_the_action_that_came_after_it():
    strong = {
        "name": "Bo",
        "side": "them",
        "traits": {"wits": 10, "dexterity": 10, "brawl": 10, "strength": 3},
    }
    ana = {"name": "Ana", "side": "us", "kind": "mortal", "traits": {"stamina": 6}, "health_levels": [0] * 12}
    fight = start("v20", strong | {"generation": 3, "pilot": "manual"}, ana)
    while fight.turn == 1:
        prompt = fight.prompts[0]
        is_bos_action = prompt.get("main") and prompt["who"] == "Bo"
        action = (
            "strike" if is_bos_action else "wait" if prompt.get("main") else prompt["offers"][0]["action"]
        )
        fight.answer(prompt["id"], action)
    attack, wound, own = card(fight, "Ana")
    assert (attack, wound[:9], own) == ("Bo strikes at Ana.", "Ana takes", "Ana waits.")
