import re
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.web.bots import edit, ok, play_until, skirmish, socket_to, watching

FOR_ANY_KEY = {"me", "view", "story", "details", "answer", "edit"}
KEY_REFUSED = 4401


def routes(server, path):
    """Every operation in the OpenAPI document, aimed at the fight at `path`."""
    for template, methods in ok(server.api.get("/openapi.json"))["paths"].items():
        url = template.removeprefix("/api").replace("/fights/{fight}", path).replace("{kind}", "encounter")
        for method, operation in methods.items():
            yield method, re.sub(r"\{\w+\}", "1", url), operation


def closing_code(open_socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        for _ in range(5):
            assert open_socket.recv(timeout=30) == "{}"
    return closed.value.rcvd.code


def test_every_route_refuses_a_missing_or_wrong_key(server):
    path, _ = server.fight("v5-starter")
    everything = list(routes(server, path))
    assert len(everything) > 25
    with server.client("guess") as guesser, server.client("none") as keyless:
        del keyless.headers["Authorization"]
        for method, url, operation in everything:
            assert operation["security"]
            for client in (guesser, keyless):
                assert client.request(method, url, json={}).status_code == 401, url


def test_every_storytellers_route_refuses_a_seat_and_the_shared_screen(server):
    path, seats = server.fight(skirmish("v5"))
    for seat in ("Ann", ""):
        with server.client(seats[seat]["key"]) as client:
            for method, url, operation in routes(server, path):
                if operation["operationId"] not in FOR_ANY_KEY:
                    assert client.request(method, url, json={}).status_code == 403, url


def test_the_pages_own_routes_are_guarded_as_the_rest_are(server):
    (path, seats), (other, _) = server.fight(skirmish("v5")), server.fight(skirmish("v5"))
    refused = [("post", "/review"), ("post", "/power-form"), ("get", f"{path}/chances/past")]
    refused += [
        ("get", f"{path}/sheet?who=Foe"),
        ("get", f"{other}/sheet?who=Ann"),
        ("get", f"{other}/layout"),
    ]
    for key, status in [(seats["Ann"]["key"], 403), (seats[""]["key"], 403), ("guess", 401)]:
        with server.client(key) as client:
            assert {client.request(method, url, json={}).status_code for method, url in refused} == {status}


def test_a_seats_key_opens_no_other_fight(server):
    (_, seats), (other, _) = server.fight(skirmish("v5")), server.fight(skirmish("v5"))
    with server.client(seats["Ann"]["key"]) as ann:
        for method, url, _ in routes(server, other):
            assert url == "/me" or ann.request(method, url, json={}).status_code == 403, url
    for key in (seats["Ann"]["key"], "guess", ""):
        with socket_to(server, other) as live:
            live.send(key)
            assert closing_code(live) == KEY_REFUSED


def test_keys_are_long_and_all_different(server):
    keys = [seat["key"] for _ in range(2) for seat in server.fight(skirmish("v5"))[1].values()] + [server.key]
    assert len(set(keys)) == 7
    assert all(re.fullmatch(r"[\w-]{22,}", key) for key in keys)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "table.example"},
        {"Host": "localhost.example"},
        {"Host": "192.0.2.7"},
        {"Host": "[bad"},
        {"Origin": "http://table.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_key(server, headers):
    assert server.api.get("/me", headers=headers).status_code == 403
    assert server.api.get(f"{server.address}/", headers=headers).status_code == 403


def test_its_own_origin_is_let_in(server):
    assert ok(server.api.get("/me", headers={"Origin": server.address}))["storyteller"]


def test_a_socket_from_a_foreign_origin_or_host_is_refused(server):
    path, _ = server.fight("v5-starter")
    with pytest.raises(InvalidStatus, match="403"), socket_to(server, path, origin="http://table.example"):
        pass
    with (
        socket.create_connection(("127.0.0.1", server.port)) as wire,
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws://table.example/api{path}/live", sock=wire, proxy=None),
    ):
        pass


@pytest.mark.parametrize("path", ["/fights/one", "/nowhere", f"/fights/{10**30}"])
def test_a_socket_to_nowhere_is_refused(server, path):
    with pytest.raises(InvalidStatus, match="403"), socket_to(server, path):
        pass


def test_replacing_a_seats_key_cuts_off_its_socket(server):
    path, seats = server.fight(skirmish("v5"))
    with (
        watching(server, path, seats["Ann"]["key"]) as ann,
        watching(server, path, server.key) as storyteller,
    ):
        storyteller.until(lambda view: view["online"] == ["Ann"])
        new = ok(server.api.post(f"{path}/seats", json={"seat": "ann"}))["key"]
        assert closing_code(ann.socket) == KEY_REFUSED
        assert storyteller.until(lambda view: not view["online"])["seated"] == ["Ann"]
    with server.client(seats["Ann"]["key"]) as old, server.client(new) as fresh:
        assert old.get(path).status_code == 401
        assert ok(fresh.get("/me"))["seat"] == "Ann"


def test_replacing_the_storytellers_key_cuts_off_their_socket(own_server):
    path, _ = own_server.fight("v5-starter")
    with watching(own_server, path, own_server.key) as screen:
        new = ok(own_server.api.post("/key"))["key"]
        assert closing_code(screen.socket) == KEY_REFUSED
    assert own_server.api.get("/me").status_code == 401
    own_server.kill()
    own_server.start()
    assert own_server.key == new


def test_deleting_a_fight_ends_its_keys(server):
    path, seats = server.fight(skirmish("v5"))
    with watching(server, path, seats[""]["key"]) as screen, server.client(seats[""]["key"]) as client:
        ok(server.api.delete(path))
        assert closing_code(screen.socket) == KEY_REFUSED
        assert client.get("/me").status_code == 401
    assert server.api.get(path).status_code == 404


def test_a_player_answers_only_their_own_prompts(server, rules):
    path, seats = server.fight(skirmish(rules))
    prompt = play_until(server.api, path, lambda prompt: prompt["who"] == "Ann")
    for seat, status in [("Bea", 409), ("", 409), ("Ann", 200)]:
        with server.client(seats[seat]["key"]) as client:
            assert (prompt["id"] in [each["id"] for each in ok(client.get(path))["prompts"]]) == (
                seat == "Ann"
            )
            assert client.post(f"{path}/answers", json={"prompt": prompt["id"]}).status_code == status


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        ("set", {"who": "Ann", "values": {"hunger": 0}}),
        ("set", {"who": "Ann", "values": {"real_dice": True, "hidden": True}}),
        ("set", {"who": "Bea", "values": {"real_dice": True}}),
        ("set", {"who": "coterie", "values": {"real_dice": True}}),
        ("set", {"who": ["Ann", "Foe"], "values": {"real_dice": True}}),
        ("set", {"who": "Ann", "WHO": "Foe", "values": {"real_dice": True}}),
        ("effect", {"who": "Ann", "dice": 9}),
        ("restore", {"who": "Ann"}),
        ("end", {"winner": "coterie"}),
        ("call", {"who": "Foe", "action": "rouse"}),
        ("always", {"who": "Ann", "question": "messy_critical", "action": "none"}),
    ],
)
def test_a_player_cannot_overrule(server, kind, details):
    path, seats = server.fight(skirmish("v5"))
    with server.client(seats["Ann"]["key"]) as ann:
        assert edit(ann, path, kind, **details).status_code == 403
    assert ok(server.api.get(path))["undo"] is None


def test_a_player_may_use_real_dice_and_leave_and_withdraw_a_standing_answer(server):
    path, seats = server.fight(skirmish("v5"))
    prompt = play_until(server.api, path, lambda prompt: prompt["who"] == "Ann" and not prompt["main"])
    question = {"who": "Ann", "question": prompt["question"]}
    with server.client(seats["Ann"]["key"]) as ann:
        ok(edit(ann, path, "always", **question, action=prompt["offers"][0]["action"]))
        ok(edit(ann, path, "set", who="ann", values={"real_dice": True}))
        own = ok(ann.get(path))["combatants"][0]
        assert (own["real_dice"], list(own["standing_answers"])) == (True, [prompt["question"]])
        ok(edit(ann, path, "always", **question))
        assert ok(ann.get(path))["combatants"][0]["standing_answers"] == {}


def test_a_player_makes_their_own_calls_but_not_the_storytellers(server, rules):
    path, seats = server.fight(skirmish(rules))
    with server.client(seats["Ann"]["key"]) as ann:
        own, every = (
            {call["action"] for call in ok(client.get(f"{path}/details?who=Ann"))["calls"]}
            for client in (ann, server.api)
        )
        assert every - own
        for action in every - own:
            assert edit(ann, path, "call", who="Ann", action=action).status_code == 400
        for action in sorted(own)[:1]:
            ok(edit(ann, path, "call", who="Ann", action=action))
