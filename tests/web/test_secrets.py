"""What a phone and the shared screen are sent, judged on the bytes."""

import json
import re
from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

import fracas
from fracas.web import replies
from tests.conformance import chaos
from tests.web.bots import Page, edit, follow_advice, ok, play_until, rivals, skirmish, watching

SEED = 271828182845904
LURKER = {"name": "Zyxlurker", "side": "qwvcabal", "hidden": True}
NOTE = "jjsecretnote"
SECRETS = ["zyxlurker", "qwvcabal", NOTE, str(SEED), '"seed"']
IN_PLAIN_SIGHT = {"name", "side", "group", "player", "out", "fate", "conditions", "place"}
# The server tries every power out, which for a sheet with them all takes minutes uncompiled.
FEW_DISCIPLINES = 4


def assert_no_secrets(sent, secrets=SECRETS):
    for secret in secrets:
        at = sent.casefold().find(secret)
        assert at < 0, sent[max(0, at - 200) : at + 100]


def random_encounter(rules, rng):
    cast = [
        chaos.combatant(rules, rng, name, side, FEW_DISCIPLINES)
        | {"hidden": False, "notes": NOTE, "player": side == "red"}
        for name, side in [("Ann", "red"), ("Bea", "red"), ("Foe", "blue"), ("Rival", "blue")]
    ]
    cast[3]["player"] = rng.random() < 0.5
    lurker = chaos.combatant(rules, rng, "", "", FEW_DISCIPLINES) | LURKER | {"player": False}
    return {"rules": rules, "combatants": [*cast, lurker]}


def gives_the_game_away(move, twin):
    """Edits by which the Storyteller would choose to reveal something."""
    details = move[2]
    values = details.get("values", {})
    reveals = "hidden" in values and details["who"] == twin._live.scene.named(LURKER["name"]).profile.name
    return reveals or "side" in values or LURKER["side"] in json.dumps(details.get("combatants"))


def mistakes(client, path, view):
    """Requests that are bound to be refused, in the hope of a suggestion that says too much."""
    for who in ("Zyxlurke", "Foe", "all"):
        yield client.get(f"{path}/details", params={"who": who})
        yield edit(client, path, "set", who=who, values={"side": "qwv"})
    for prompt in view["prompts"]:
        yield client.post(f"{path}/answers", json={"prompt": prompt["id"], "action": "zz"})
        for offer in [each for each in prompt.get("offers", []) if each["targets"]][:1]:
            for targets in (["Zyxlurke"], ["?"], [])[: 2 + (len(offer["targets"]) > 1)]:
                answer = {"prompt": prompt["id"], "action": offer["action"], "item": offer["item"]}
                yield client.post(f"{path}/answers", json=answer | {"targets": targets})


def names_had(who):
    return [who.profile.name, *who.former_names]


def party_of(twin, first_names):
    cast = twin._live.scene.combatants
    return {name for who in cast if who.first_name() in first_names for name in names_had(who)}


def check_view(view, twin, party):
    cast = twin._live.scene.combatants
    (lurker,) = [who for who in cast if who.first_name() == LURKER["name"]]
    assert not re.search(rf"\b({'|'.join(names_had(lurker))})\b", json.dumps(view))
    replies.View.model_validate(view, extra="forbid")
    for who in view["combatants"]:
        assert who["name"] in party or set(who) == IN_PLAIN_SIGHT
    events = dict(twin._live.journal.newest_first())
    for line in view["story"]:
        event = events[line["id"]]
        if event["who"] not in party:
            assert set(line) == {"id", "type", "text"}
            assert not (event["type"] == "rolled" and event.get("secret"))


def check_page(page, view, party):
    """A page is shown the same people, trackers, dice and questions as the view has."""
    cast = {who["name"]: "trackers" in who for who in view["combatants"]}
    assert {name: "trackers" in who for name, who in page.get("cast", {}).items()} == cast
    assert {name for who in page.get("cast", {}).values() for name in who["links"].values()} <= set(cast)
    for line in view["story"]:
        assert line.items() <= page.get("story", {}).get(line["id"], line).items()
    for line in page.get("story", {}).values():
        assert line["who"] in party or "dice" not in line
    assert list(page.get("prompts", {})) == [each["id"] for each in view["prompts"]]


def make_on_both(server, path, twin, move):
    """A timed prompt is answered at once, or the server would answer it and leave the twin behind."""
    method, (first,), details = move
    chaos.make(twin, move)
    body = {"prompt": first, **details} if method == "answer" else {"edit": first, "details": details}
    clock = ok(server.api.post(f"{path}/{method}s", json=body))["clock"]
    timed = [prompt["id"] for prompt in twin.prompts if prompt.get("seconds")]
    return make_on_both(server, path, twin, ("answer", timed[:1], {})) if timed else clock


@pytest.mark.parametrize("game", range(3))
def test_random_play_sends_nothing_that_is_hidden(server, rules, game):
    rng = Random(f"{rules} {game}")
    encounter = random_encounter(rules, rng)
    twin = fracas.start(encounter, seed=SEED)
    path, seats = server.fight(encounter, SEED)
    parties = {"Ann": {"Ann", "Bea"}, "": set() if "Rival" in seats else {"Ann", "Bea"}}
    with ExitStack() as stack:
        clients = {seat: stack.enter_context(server.client(seats[seat]["key"])) for seat in parties}
        screens = {seat: stack.enter_context(watching(server, path, seats[seat]["key"])) for seat in parties}

        def assert_discreet(sent):
            """A side is known once a power has turned someone to it."""
            turned_to = [event["detail"] for event in twin.events if event.get("what") == "changed_side"]
            assert_no_secrets(sent, [each for each in SECRETS if each not in turned_to])

        def seen_by(seat, clock):
            try:
                return screens[seat].until(lambda view: view["clock"] == clock)
            except ConnectionClosed:
                # The server drops a screen that was silent while the twin priced its powers. A page comes back too.
                assert_discreet(screens[seat].bytes)
                screens[seat] = stack.enter_context(watching(server, path, seats[seat]["key"]))
                return screens[seat].until(lambda view: view["clock"] == clock)

        def look(clock):
            for seat, client in clients.items():
                view = seen_by(seat, clock)
                assert view == ok(client.get(path))
                check_view(view, twin, party_of(twin, parties[seat]))
                assert_discreet(screens[seat].bytes + client.get(f"{path}/story").text)
                with watching(server, path, seats[seat]["key"], Page) as page:
                    assert_discreet(page.bytes)
                    check_page(page.view, view, party_of(twin, parties[seat]))
            own = {"who": screens["Ann"].view["seat"]}
            assert_discreet(json.dumps(ok(clients["Ann"].get(f"{path}/details", params=own))))
            assert_discreet(json.dumps(ok(clients["Ann"].get(f"{path}/sheet", params=own))))
            for refusal in mistakes(clients["Ann"], path, screens["Ann"].view) if rng.random() < 0.4 else []:
                assert refusal.status_code in (400, 403)
                assert_discreet(refusal.text)

        for move in chaos.moves(twin, rng, 30):
            if not gives_the_game_away(move, twin):
                look(make_on_both(server, path, twin, move))
        twin.finish()
        look(ok(server.api.post(f"{path}/finish", json={}))["clock"])
    assert "Zyxlurker" in server.api.get(path).text


def sent_to(server, path, seat):
    with server.client(seat["key"]) as client:
        return json.dumps([ok(client.get(path)), ok(client.get(f"{path}/story"))])


def test_a_hidden_side_is_not_named_even_when_it_wins(server):
    path, seats = server.fight(skirmish("v5", LURKER))
    ok(edit(server.api, path, "end", winner="qwvcabal"))
    assert_no_secrets(sent_to(server, path, seats["Ann"]))
    assert "Victory for someone unseen." in sent_to(server, path, seats[""])
    assert ok(server.api.get(path))["winner"] == "qwvcabal"


def test_hiding_someone_hides_their_past_until_they_are_seen_again(server):
    path, seats = server.fight(skirmish("v20", LURKER | {"hidden": False}))
    ok(edit(server.api, path, "set", who="Zyxlurker", values={"hidden": True}))
    assert_no_secrets(sent_to(server, path, seats["Ann"]))
    ok(edit(server.api, path, "set", who="Zyxlurker", values={"hidden": False}))
    assert "Zyxlurker, Initiative" in sent_to(server, path, seats["Ann"])


def test_a_hidden_player_reads_what_they_do_and_their_friends_do_not(server):
    path, seats = server.fight(skirmish("v5"))
    ok(edit(server.api, path, "set", who="Ann", values={"hidden": True}))
    prompt = play_until(server.api, path, lambda prompt: prompt["who"] == "Ann" and prompt["main"])
    ok(
        server.api.post(
            f"{path}/answers", json={"prompt": prompt["id"], "action": "strike", "targets": ["Foe"]}
        )
    )
    follow_advice(server.api, path, 6)
    assert re.search(r'"acted", "text": "Ann [a-z ]+ Foe', sent_to(server, path, seats["Ann"]))
    assert "Ann" not in sent_to(server, path, seats["Bea"])


def test_advice_cannot_lead_a_player_to_a_foe_whom_they_cannot_see(server):
    path, seats = server.fight(skirmish("v5"))
    prompt = play_until(server.api, path, lambda prompt: prompt["who"] == "Ann" and prompt["main"])
    assert prompt["advice"]["targets"] == ["Foe"]
    ok(edit(server.api, path, "set", who="Foe", values={"hidden": True}))
    with server.client(seats["Ann"]["key"]) as ann:
        (prompt,) = ok(ann.get(path))["prompts"]
        assert prompt["advice"] is None
        assert ann.post(f"{path}/answers", json={"prompt": prompt["id"]}).status_code == 400


def test_a_players_call_with_no_target_suggests_nobody_hidden(server, rules):
    encounter = skirmish(rules, LURKER)
    del encounter["combatants"][1]
    path, seats = server.fight(encounter)
    with server.client(seats["Ann"]["key"]) as ann:
        for call in ok(server.api.get(f"{path}/details?who=Ann"))["calls"]:
            assert_no_secrets(edit(ann, path, "call", who="Ann", action=call["action"]).text)


def test_secret_rolls_keep_a_foes_rolls_from_the_table(server, rules):
    path, seats = server.fight(skirmish(rules))
    before = {line["id"] for line in ok(server.api.get(f"{path}/story"))["story"]}
    ok(edit(server.api, path, "secret_rolls", on=True))
    ok(server.api.post(f"{path}/finish", json={}))

    def rollers(client):
        story = ok(client.get(f"{path}/story"))["story"]
        return {line["text"][:3] for line in story if line["type"] == "rolled" and line["id"] not in before}

    with server.client(seats["Ann"]["key"]) as ann:
        assert rollers(server.api) - rollers(ann) == {"Foe"}


def test_what_others_are_sent_is_the_same_whichever_sign_is_thrown(server):
    sent, labels = set(), set()
    for sign in ("rock", "paper", "scissors"):
        path, seats = server.fight(rivals("larp"))
        prompt = play_until(
            server.api, path, lambda each: (each["question"], each["who"]) == ("throw", "Foe")
        )
        assert "Bea" in ok(server.api.get(path))["waiting"]
        with watching(server, path, seats["Bea"]["key"]) as bea:
            clock = ok(server.api.post(f"{path}/answers", json={"prompt": prompt["id"], "action": sign}))[
                "clock"
            ]
            bea.until(lambda view, clock=clock: view["clock"] == clock)
        sent.add(
            (
                bea.bytes.replace("{}", ""),
                sent_to(server, path, seats["Bea"]),
                sent_to(server, path, seats[""]),
            )
        )
        labels.add(ok(server.api.get(path))["undo"])
    assert len(sent) == len(labels) == 1
