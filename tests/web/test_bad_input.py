import copy
import json
from random import Random

import pytest

from tests.web.bots import follow_advice, ok, skirmish

JUNK = [
    None,
    True,
    -1,
    10**30,
    1.5,
    float("nan"),
    "",
    "\ud800",
    "\0",
    "x" * 3000,
    "{0}",
    [],
    [[]],
    [None],
    {},
    {"": {}},
]
JUNK.append(json.loads("[" * 300 + "]" * 300))


def places(value, path=()):
    yield path
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for key, each in parts:
        yield from places(each, (*path, key))


def spoiled(value, path, junk):
    if not path:
        return junk
    value = copy.copy(value)
    value[path[0]] = spoiled(value[path[0]], path[1:], junk)
    return value


def send(server, url, body):
    response = server.api.post(url, content=json.dumps(body), headers={"Content-Type": "application/json"})
    assert response.status_code < 500, (url, ascii(body)[:300])
    assert response.status_code == 200 or 0 < len(response.json()["error"]) < 1000
    return response


CHOICE = {"action": "strike", "item": "", "targets": ["Foe"], "extras": {"x": 1}}
BODIES = [
    ("/fights", {"encounter": {"rules": "v5", "combatants": [{"name": "A", "side": "a"}]}, "seed": 1}),
    (
        "/check",
        {
            "encounter": {
                "rules": "larp",
                "options": {},
                "combatants": [{"name": "A", "side": "a", "traits": {}}],
            }
        },
    ),
    ("/shelf/character", {"rules": "v5", "name": "A", "body": {"name": "A"}}),
    ("/shelf/character", {"rules": "v5", "name": "A", "body": {"name": "A"}, "house": {"powers": []}}),
    ("/catalogue", {"rules": "v5", "house": {"powers": [{"name": "Prowess", "cost": 2}], "weapons": []}}),
    (
        "{}/edits",
        {"edit": "condition", "details": {"who": "Ann", "name": "down", "turns": 1, "source": "Foe"}},
    ),
    (
        "{}/edits",
        {"edit": "sheet", "details": {"who": "Foe", "values": {"wits": 1, "armor": 1, "powers": []}}},
    ),
    ("{}/edits", {"edit": "note", "details": {"text": "A", "secret": True}}),
    ("{}/answers", {"prompt": "1-0", "faces": None, **CHOICE}),
    ("{}/edits", {"edit": "set", "details": {"who": "Ann", "values": {"hunger": 1}}, "clock": None}),
    ("{}/edits", {"edit": "call", "details": {"who": "Ann", **CHOICE, "action": "engage"}}),
    ("{}/edits", {"edit": "effect", "details": {"who": "Ann", "dice": 1, "on": "", "name": "A"}}),
    ("{}/edits", {"edit": "add", "details": {"combatants": [{"name": "A", "side": "a"}]}}),
    ("{}/edits", {"edit": "always", "details": {"who": "Ann", "question": "defence", "action": "dodge"}}),
    ("{}/edits", {"edit": "end", "details": {"winner": "pack"}}),
    ("{}/undo", {"clock": 1, "keep_dice": True}),
    ("{}/seats", {"seat": "Ann"}),
    ("{}/keep", {"who": "Ann"}),
    ("{}/odds", {"actor": "Ann", "attacks": [CHOICE], "defence": "none"}),
]


@pytest.mark.parametrize(("url", "body"), BODIES)
def test_no_junk_in_any_field_gives_a_server_error_or_spoils_what_is_stored(server, url, body):
    path, _ = server.fight(skirmish("v5"))
    for place in places(body):
        for junk in JUNK:
            if "prompt" in body:
                body = body | {"prompt": ok(server.api.get(path))["prompts"][0]["id"]}
            send(server, url.format(path), spoiled(body, place, junk))
    for each in (path, f"{path}/export", f"{path}/seats", "/shelf"):
        ok(server.api.get(each))


def test_a_damaged_save_is_refused_or_else_plays_with_no_server_error(server):
    path, _ = server.fight(skirmish("v20"))
    follow_advice(server.api, path, 6)
    save, rng = ok(server.api.get(f"{path}/export")), Random(1)
    shallow = [place for place in places(save) if len(place) < 4]
    for place in shallow + rng.sample(list(places(save)), 150):
        uploaded = send(server, "/uploads", spoiled(save, place, rng.choice(JUNK))).json()
        if "fight" in uploaded:
            path = f"/fights/{uploaded['fight']}"
            assert server.api.get(f"{path}/log").status_code == 200, place
            for prompt in ok(server.api.get(path))["prompts"][:1]:
                send(server, f"{path}/answers", {"prompt": prompt["id"]})
            for _ in range(4):
                send(server, f"{path}/undo", {})
    ok(server.api.get("/shelf"))


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b'{"seed": ' + b"9" * 5000 + b"}"], ids=len
)
def test_a_body_that_is_no_json_object_is_explained(server, content):
    for url in ("/fights", "/uploads"):
        refused = server.api.post(url, content=content, headers={"Content-Type": "application/json"})
        assert refused.status_code in (400, 422)
        assert refused.json()["error"]


def test_an_error_names_the_field_and_the_likely_fix(server):
    encounter = skirmish("v5", {"name": "Typo", "side": "pack", "traits": {"strenght": 3}})
    refusal = server.api.post("/check", json={"encounter": encounter}).json()
    assert refusal["field"] == ["combatants", 3, "traits", "strenght"]
    assert "Did you mean 'strength'?" in refusal["problem"]


def test_a_request_cannot_name_a_file(server, tmp_path):
    file = tmp_path / "fight.json"
    file.write_text(json.dumps(skirmish("v5")))
    assert "unknown example" in server.api.post("/fights", json={"encounter": str(file)}).json()["error"]


def test_a_body_past_the_limit_is_refused(server):
    path, seats = server.fight(skirmish("v5"))
    with server.client(seats["Ann"]["key"]) as ann:
        assert ann.post(f"{path}/answers", json={"prompt": "x" * 17_000}).status_code == 413
    assert server.api.post("/check", json={"encounter": "x" * 4_200_000}).status_code == 413
