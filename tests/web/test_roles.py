"""Every route against every role, and the bytes that a player is sent."""

import json
import re

import pytest
from fastapi.routing import APIRoute
from websockets.exceptions import ConnectionClosed

from fracas.web import app
from tests.web.bots import Page, edit, ok, skirmish, socket_to, watching
from tests.web.chronicles import Chronicle
from tests.web.test_access import KEY_REFUSED, closing_code

OF_A_FIGHT = {"view", "story", "layout", "answer"}
OF_A_SEAT = {"details", "sheet", "edit"}
OF_A_CHRONICLE = {"chronicle_view", "chronicle_layout"}
OF_A_CHARACTER = {"character_view", "change_settings", "roll", "reroll"}
# Anything else is refused, hidden from the OpenAPI document or not.
ALLOWED = {
    "player": {"me", *OF_A_FIGHT, *OF_A_SEAT, *OF_A_CHRONICLE, *OF_A_CHARACTER},
    "another player": {"me", *OF_A_FIGHT, *OF_A_CHRONICLE},
    "a player who is not in the fight": {"me", *OF_A_CHRONICLE},
    "the chronicle's screen": {"me", *OF_A_FIGHT, *OF_A_CHRONICLE},
    "seat": {"me", *OF_A_FIGHT, *OF_A_SEAT},
    "the fight's screen": {"me", *OF_A_FIGHT},
    "another chronicle's player": {"me"},
    "another chronicle's screen": {"me"},
    "another fight's seat": {"me"},
}
ROUTES = [route for module in app.ROUTES for route in module.router.routes if isinstance(route, APIRoute)]
BODIES = {
    "edit": {"edit": "set", "details": {"who": "Ann", "values": {"real_dice": False}}},
    "answer": {"prompt": "none"},
}


@pytest.fixture(scope="module")
def table(shared_server):
    server = shared_server[0]
    docks, other = Chronicle(server), Chronicle(server)
    ok(docks.post("/characters", characters=[{"sheet": {"name": "Cy"}}]))
    fight = docks.fight()
    seats = {each["seat"]: each["key"] for each in ok(server.api.get(f"{fight}/seats"))["seats"]}
    links = {each["name"]: each["key"] for each in docks.get("/links")["links"]}
    keys = [
        links["Ann"],
        links["Bea"],
        links["Cy"],
        links[""],
        seats["Ann"],
        seats[""],
        other.keys["Ann"],
        other.keys[""],
    ]
    return (
        docks,
        fight,
        dict(zip(ALLOWED, [*keys, server.fight(skirmish("v5"))[1]["Ann"]["key"]], strict=True)),
    )


def statuses(client, docks, fight):
    values = {
        "fight": fight.split("/")[-1],
        "chronicle": docks.id,
        "character": docks.ids["Ann"],
        "id": 1,
        "kind": "encounter",
    }
    found = {}
    for route in ROUTES:
        [method] = route.methods
        url = route.path.removeprefix("/api").format(**values)
        found[route.name] = client.request(
            method, url, params={"who": "Ann"}, json=BODIES.get(route.name, {})
        ).status_code
    assert len(found) == len(ROUTES) > 60
    return found


@pytest.mark.parametrize("role", ALLOWED)
def test_a_role_is_refused_every_route_but_its_own(server, table, role):
    docks, fight, keys = table
    with server.client(keys[role]) as client:
        assert {name for name, status in statuses(client, docks, fight).items() if status != 403} == ALLOWED[
            role
        ]


def test_no_route_opens_without_a_key(server, table):
    with server.client("guess") as client:
        assert set(statuses(client, *table[:2]).values()) == {401}


@pytest.mark.parametrize("role", ALLOWED)
def test_a_socket_opens_only_to_those_whom_its_route_does(server, table, role):
    docks, fight, keys = table
    for path, route in ((docks.path, "chronicle_view"), (fight, "view")):
        with socket_to(server, path) as live:
            live.send(keys[role])
            if route in ALLOWED[role]:
                assert json.loads(live.recv(timeout=30))["name"]
            else:
                assert closing_code(live) == KEY_REFUSED


def test_each_key_says_its_role(server, table):
    roles = []
    for key in [server.key, *table[2].values()]:
        with server.client(key) as client:
            roles.append(ok(client.get("/me"))["role"])
    assert roles[:7] == ["storyteller", "player", "player", "player", "chronicle_screen", "seat", "screen"]


def test_a_players_key_follows_the_open_scene_and_opens_no_closed_one(server):
    docks = Chronicle(server)
    with server.client(docks.keys["Ann"]) as ann, watching(server, docks.path, docks.keys["Ann"]) as phone:
        fight = docks.fight()
        assert phone.until(lambda view: view["scene"])["scene"]["seats"] == ["Ann"]
        with watching(server, fight, docks.keys["Ann"]) as screen:
            after = docks.aftermath(fight)
            with pytest.raises(ConnectionClosed, match=str(KEY_REFUSED)):
                screen.until(lambda view: False)
        assert (ann.get(fight).status_code, f"/fights/{ok(ann.get('/me'))['fight']}") == (403, after)
        docks.commit(after)
        phone.until(lambda view: view["scene"] is None)
        assert ann.get(after).status_code == 403


def test_a_player_with_two_characters_acts_for_each_and_loses_one_who_is_given_away(server):
    docks = Chronicle(server)
    anns, beas = (each["id"] for each in docks.get()["players"])
    ok(docks.put("Bea", player=anns))
    fight = docks.fight()
    with server.client(docks.keys["Ann"]) as ann:
        for name in ("Ann", "Bea"):
            assert [each["who"] for each in ok(ann.get(fight, params={"seat": name}))["prompts"]] == [name]
        assert ann.get(fight, params={"seat": "Thug"}).status_code == 403
        ok(docks.put("Bea", player=beas))
        assert ann.get(fight, params={"seat": "Bea"}).status_code == 403


def test_a_replaced_or_deleted_key_is_cut_off(server):
    docks = Chronicle(server)
    with (
        watching(server, docks.path, docks.keys["Ann"]) as ann,
        watching(server, docks.path, docks.keys[""]) as screen,
    ):
        ok(docks.post("/links", player=docks.get()["players"][0]["id"]))
        assert closing_code(ann.socket) == KEY_REFUSED
        ok(server.api.delete(docks.path))
        assert closing_code(screen.socket) == KEY_REFUSED


def everything_sent(server, docks, key):
    """By every route that can be read, and by every socket."""
    with server.client(key) as client:
        fight = ok(client.get("/me"))["fight"]
        values = {"fight": fight or 0, "chronicle": docks.id, "id": 1, "kind": "encounter"}
        urls = {
            route.path.removeprefix("/api").format(**values, character=id)
            for route in ROUTES
            for id in docks.ids.values()
            if route.methods == {"GET"}
        }
        sent = "".join(client.get(url, params={"who": who}).text for url in urls for who in ("Ann", "Prince"))
    for path, kinds in ((docks.path, [None]), (f"/fights/{fight}", [None, Page] if fight else [])):
        for kind in kinds:
            with watching(server, path, key, *filter(None, [kind])) as screen:
                sent += screen.bytes
    return sent


@pytest.mark.parametrize("who", ["Ann", ""])
def test_nothing_is_sent_of_another_chronicle_a_prepared_encounter_or_an_npcs_sheet(server, rules, who):
    Chronicle(server, rules, name="SECRET chronicle", cast=("SECRET one", "SECRET two"))
    docks = Chronicle(server, rules, cast=("Ann", "Bea", "Prince", "SECRET sire"), notes="SECRET note")
    docks.edit("Prince", powers=["SECRET power"])
    docks.edit("Bea", powers=["SECRET of a friend"])
    ok(docks.post("/encounters", name="SECRET ambush", body=docks.encounter(foes=[{"name": "SECRET foe"}])))
    pool = next(iter(ok(server.api.get(docks.character("SECRET sire")))["roll"]["extras"][0]["values"]))
    ok(server.api.post(f"{docks.character('SECRET sire')}/rolls", json={"extras": {"pool": pool}}))
    sent = [everything_sent(server, docks, docks.keys[who])]
    fight = docks.fight(docks.encounter("Ann", "Bea", "Prince"))
    ok(edit(server.api, fight, "note", text="SECRET plot", secret=True))
    sent.append(everything_sent(server, docks, docks.keys[who]))
    after = docks.aftermath(fight)
    sent.append(everything_sent(server, docks, docks.keys[who]))
    docks.commit(after)
    docks.decline(docks.nights(2))
    sent.append(everything_sent(server, docks, docks.keys[who]))
    assert all("Ann" in each for each in sent)
    assert (
        re.findall(
            r".{0,60}(?:secret (?:chronicle|one|two|sire|note|power|of a|ambush|foe|plot)|\"seed\").{0,20}",
            "".join(sent).lower(),
        )
        == []
    )
    assert not any(key in "".join(sent) for key in [server.key, *docks.keys.values()])
