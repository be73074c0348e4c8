"""What the tests of the API do again and again."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


def skirmish(rules, *others, **top):
    """Ann and Bea are players, and Foe is not."""
    cast = [("Ann", "coterie"), ("Bea", "coterie"), ("Foe", "pack")]
    people = [{"like": "neonate", "name": name, "side": side} for name, side in cast]
    return {"rules": rules, "combatants": [*people, *({"like": "neonate"} | each for each in others)], **top}


def rivals(rules):
    """Bea against Foe, and both are players."""
    return {
        "rules": rules,
        "combatants": [each | {"player": True} for each in skirmish(rules)["combatants"][1:]],
    }


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def edit(client, path, kind, clock=None, **details):
    return client.post(f"{path}/edits", json={"edit": kind, "details": details, "clock": clock})


def follow_advice(client, path, times=1):
    for _ in range(times):
        if prompts := ok(client.get(path))["prompts"]:
            ok(client.post(f"{path}/answers", json={"prompt": prompts[0]["id"]}))


def play_until(client, path, wanted):
    """Follow the advice up to the first prompt that is `wanted`."""
    for _ in range(60):
        for prompt in ok(client.get(path))["prompts"]:
            if wanted(prompt):
                return prompt
        follow_advice(client, path)
    raise AssertionError("no such prompt came up")


class Screen:
    looking_at = ""

    def __init__(self, socket):
        self.socket, self.view, self.bytes = socket, {}, ""

    def until(self, wanted):
        for _ in range(200):
            if self.view and wanted(self.view):
                return self.view
            self.socket.send(self.looking_at)
            message = self.socket.recv(timeout=30)
            self.bytes += message
            self.take(json.loads(message))
        raise AssertionError("the screen never showed that")

    def take(self, news):
        self.view |= news


class Page(Screen):
    """A screen that takes patches, as the browser's pages do."""

    def take(self, news):
        for name, parts in news.items():
            section = self.view.get(name, {}) | parts
            self.view[name] = {key: part for key, part in section.items() if part is not None}
        self.view = {name: section for name, section in self.view.items() if section}

    def at(self, clock):
        return self.until(lambda view: view["scene"]["clock"] == clock)


def socket_to(server, path, query="", **options):
    return connect(
        f"ws://127.0.0.1:{server.port}/api{path}/live{query}", proxy=None, max_size=None, **options
    )


@contextmanager
def watching(server, path, key, kind=Screen):
    with socket_to(server, path, "?patches=true" * (kind is Page)) as socket:
        socket.send(key)
        screen = kind(socket)
        screen.until(bool)
        yield screen
