"""Whoever a power hides, as each phone and the shared screen is told of them."""

import json
from contextlib import ExitStack

import pytest

import fracas
from tests.web.bots import follow_advice, ok, watching
from tests.web.table import Table

LURKER = "Zyxlurker"
POWERS = ["Cloak of Shadows", "Unseen Passage", "Vanish", "Seclusion", "Cloak the Gathering"]
SCREEN = ""
OWN_SIDE = {LURKER, "Pal"}
EVERYONE = {"Ann", "Bea", SCREEN, *OWN_SIDE}


def cellar(lurker=None, ann=None):
    """Ann and Bea against the lurker and Pal. Each is a player."""
    hider = {"disciplines": {"obfuscate": 5, "dominate": 1}, "powers": POWERS, "hunger": 0, "cover": "strong"}
    cast = [
        {"name": "Ann", "side": "coterie", **(ann or {})},
        {"name": "Bea", "side": "coterie"},
        {"name": LURKER, "side": "pack", **hider, **(lurker or {})},
        {"name": "Pal", "side": "pack"},
    ]
    return {"rules": "v5", "combatants": [{"player": True, "health": 20} | each for each in cast]}


def lurking(ann=None, **lurker):
    return cellar({"active": ["Unseen Passage"], **lurker}, ann)


@pytest.mark.parametrize("power", ["Cloak of Shadows", "Unseen Passage", "Hidden"])
def test_one_who_starts_hidden_is_never_named_to_foes_or_the_shared_screen(server, power):
    table = Table(server, cellar({"active": [power]}))
    assert LURKER in table.get("Pal")["waiting"]
    assert table.seeing(LURKER) == OWN_SIDE
    for _ in range(2):
        assert LURKER not in table.sent("Ann") + table.sent(SCREEN)
        table.turn()
    assert f"{LURKER} waits." in table.story("Pal")
    for route in ("", "/log", "/export"):
        assert LURKER in server.api.get(table.path + route).text


def test_vanishing_keeps_the_past_and_what_is_done_unseen_stays_secret(server):
    table = Table(server, cellar())
    table.edit("set", who="all", values={"real_dice": True})
    table.turn(LURKER, **{LURKER: {"action": "vanish_unseen_passage"}})
    assert table.seeing(LURKER) == OWN_SIDE
    seen = [line for line in table.story("Ann") if LURKER in line]
    assert f"{LURKER} uses Vanish (Unseen Passage)." in seen
    table.turn()
    table.edit("call", who=LURKER, action="end_power", item="unseen_passage")
    assert table.seeing(LURKER) == EVERYONE
    assert f"{LURKER} waits." in table.story("Pal")
    for seat in ("Ann", SCREEN):
        assert [line for line in table.story(seat) if LURKER in line][:-1] == seen


def test_an_attack_shows_the_attacker(server):
    table = Table(server, lurking())
    table.turn(**{LURKER: {"action": "strike", "targets": ["Ann"]}})
    assert table.seeing(LURKER) == EVERYONE
    assert f"{LURKER} strikes at Ann." in table.story(SCREEN)


def test_cloak_the_gathering_hides_the_friends_too(server):
    table = Table(server, lurking(traits={"wits": 3}))
    table.edit("condition", who="Pal", name="Hidden")
    table.edit("call", who=LURKER, action="activate", item="cloak_the_gathering")
    table.edit("end_effect", who="Pal", name="Hidden")
    assert table.seeing("Pal") == table.seeing(LURKER) == OWN_SIDE


@pytest.mark.parametrize(("winner", "finders"), [("Ann", {"Ann"}), (LURKER, set())])
def test_sense_the_unseen_shows_them_only_to_one_who_wins(server, winner, finders):
    edge = {who: {"effects": [{"dice": 20 if who == winner else -20}]} for who in ("Ann", LURKER)}
    seer = {"disciplines": {"auspex": 2}, "powers": ["Sense the Unseen"], "real_dice": True}
    table = Table(server, lurking(seer | edge["Ann"], real_dice=True, **edge[LURKER]))
    assert "Sense the Unseen" in server.api.get(table.path + "/log").text
    for seat in ("Ann", "Bea", SCREEN):
        assert not [line for line in table.story(seat) if "Sense the Unseen" in line or "success" in line]
    assert (f"Ann senses {LURKER}." in table.story("Ann")) == bool(finders)
    table.turn(winner, **({} if finders else {"Ann": {"action": "sense_the_unseen_search"}}))
    assert {seat for seat in table.seats if LURKER in table.sent(seat)} == OWN_SIDE | finders


def test_a_victim_of_seclusion_sees_nobody_but_feels_the_blows(server):
    table = Table(server, cellar())
    table.edit("set", who="all", values={"real_dice": True})
    table.turn(LURKER, **{LURKER: {"action": "seclusion", "targets": ["Ann"]}})
    assert table.cast("Ann") == ["Ann"]
    assert (table.seeing("Ann"), table.seeing("Pal")) == (EVERYONE, EVERYONE - {"Ann"})
    before = len(table.story("Ann"))
    table.turn()
    table.edit("call", who="Ann", action="damage", extras={"harm": "aggravated", "levels": "1"})
    view = table.get("Ann")
    since = json.dumps([{**view, "story": table.story("Ann")[before:]}])
    assert "Ann takes 1 Aggravated." in since
    assert not [name for name in ("Bea", "Pal", LURKER) if name in since]


def test_a_hidden_holder_is_named_neither_to_onlookers_nor_by_their_victims_tag(server):
    table = Table(server, cellar())
    table.edit("set", who="all", values={"real_dice": True})
    table.turn(LURKER, **{LURKER: {"action": "grapple", "targets": ["Ann"]}})
    table.edit("condition", who=LURKER, name="Hidden")
    tags = {seat: table.get(seat)["combatants"][0]["conditions"][0] for seat in ("Bea", SCREEN, "Pal")}
    assert tags == {"Bea": "Held by Someone", SCREEN: "Held by Someone", "Pal": f"Held by {LURKER}"}


def test_no_refusal_tells_a_hidden_foe_from_nobody(server):
    table = Table(server, lurking())
    (prompt,) = table.get("Ann")["prompts"]

    def refusals(name):
        replies = [
            table.post("Ann", "answers", prompt=prompt["id"], action="strike", targets=[name]),
            table.post("Ann", "edits", edit="call", details={"who": name, "action": "mend"}),
            table.post("Ann", "odds", actor="Ann", attacks=[{"action": "strike", "targets": [name]}]),
        ]
        with server.client(table.seats["Ann"]["key"]) as ann:
            replies.append(ann.get(f"{table.path}/details", params={"who": name}))
            replies += [ann.get(f"{table.path}/{each}") for each in ("export", "log", "chances", "seats")]
        assert {reply.status_code for reply in replies} == {400, 403}
        return [reply.text.replace(name, "NAME") for reply in replies]

    assert refusals(LURKER) == refusals(LURKER[:-1]) == refusals("Qwv")


@pytest.mark.parametrize("leaving", ["remove", "end"])
def test_one_who_leaves_or_wins_unseen_stays_unseen(server, leaving):
    table = Table(server, lurking(side="qwvcabal"))
    table.edit(leaving, **({"who": LURKER} if leaving == "remove" else {"winner": "qwvcabal"}))
    for secret in (LURKER, "qwvcabal"):
        assert secret not in table.sent("Ann") + table.sent(SCREEN)


def test_reinforcements_who_come_hidden_are_not_announced(server):
    table = Table(server, cellar({"name": "Foe"}))
    table.edit("add", combatants=[{"name": LURKER, "side": "pack", "active": ["Hidden"]}])
    assert table.seeing(LURKER) == {"Foe", "Pal"}
    assert LURKER not in table.sent("Ann") + table.sent(SCREEN)


def test_a_player_who_joins_late_does_not_learn_what_was_done_unseen(server):
    table = Table(server, lurking())
    table.turn()
    table.edit("add", combatants=[{"name": "Late", "side": "coterie", "player": True}])
    table.seats = {each["seat"]: each for each in ok(server.api.get(f"{table.path}/seats"))["seats"]}
    assert "Pal waits." in table.story("Late")
    assert LURKER not in table.sent("Late") + table.sent(SCREEN)


def test_undo_redo_and_a_restart_keep_the_secret(own_server):
    table = Table(own_server, cellar())
    table.edit("condition", who=LURKER, name="Hidden")
    ok(own_server.api.post(f"{table.path}/undo", json={}))
    assert table.seeing(LURKER) == EVERYONE
    ok(own_server.api.post(f"{table.path}/redo", json={}))
    table.turn()
    table.edit("end_effect", who=LURKER, name="Hidden")
    ok(own_server.api.post(f"{table.path}/undo", json={}))
    before = {seat: table.get(seat) for seat in table.seats}
    own_server.kill()
    own_server.start()
    assert {seat: table.get(seat) for seat in table.seats} == before
    table.turn()
    assert table.seeing(LURKER) == OWN_SIDE
    assert f"{LURKER} waits." not in table.story("Ann")


def test_an_export_keeps_what_was_secret_when_it_is_opened_again(server):
    table = Table(server, lurking())
    table.turn()
    saved = server.api.get(f"{table.path}/export").content
    table.path = f"/fights/{ok(server.api.post('/uploads?name=fight.json', content=saved))['fight']}"
    table.seats = {each["seat"]: each for each in ok(server.api.get(f"{table.path}/seats"))["seats"]}
    assert f"{LURKER} waits." in table.story("Pal")
    assert LURKER not in table.sent("Ann")


def test_a_fight_saved_without_who_saw_what_goes_on_where_it_was(server):
    table = Table(server, cellar())
    table.edit("condition", who=LURKER, name="Hidden")
    text = server.api.get(f"{table.path}/export").text
    assert "unseen_by" in text
    saved = json.loads(text, object_hook=lambda each: {k: v for k, v in each.items() if k != "unseen_by"})
    fight = ok(server.api.post("/uploads?name=fight.json", content=json.dumps(saved)))["fight"]
    assert ok(server.api.get(f"/fights/{fight}"))["undo"] == f"{LURKER}: Hidden"


@pytest.mark.parametrize("seed", range(2))
def test_a_fight_around_a_lurker_never_names_them_on_an_open_socket(server, seed):
    encounter = fracas.load("v5-inquisition").to_dict()
    encounter["combatants"] = [each for each in encounter["combatants"] if each["name"] != "Lucien"]
    encounter["combatants"].append(
        {"name": LURKER, "side": "inquisition", "active": ["Hidden"], "pilot": "manual"}
    )
    path, seats = server.fight(encounter, seed)
    with ExitStack() as stack:
        screens = [stack.enter_context(watching(server, path, seats[each]["key"])) for each in ("Jo", SCREEN)]
        for _ in range(45):
            prompts = ok(server.api.get(path))["prompts"]
            if own := [each for each in prompts if each["who"] == LURKER and each["question"] == "declare"]:
                ok(server.api.post(f"{path}/answers", json={"prompt": own[0]["id"], "action": "wait"}))
            follow_advice(server.api, path)
            clock = ok(server.api.get(path))["clock"]
            for screen in screens:
                screen.until(lambda view, clock=clock: view["clock"] == clock)
                assert LURKER not in screen.bytes
    assert f"{LURKER} waits." in server.api.get(f"{path}/log").text
