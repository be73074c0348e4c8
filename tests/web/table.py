"""A fight on a server, with the phones of all its seats."""

import json

from tests.web.bots import Page, edit, ok, watching


class Table:
    def __init__(self, server, encounter):
        self.server = server
        self.path, self.seats = server.fight(encounter)

    def edit(self, kind, **details):
        return ok(edit(self.server.api, self.path, kind, **details))

    def get(self, seat, route=""):
        with self.server.client(self.seats[seat]["key"]) as client:
            return ok(client.get(self.path + route))

    def post(self, seat, route, **body):
        with self.server.client(self.seats[seat]["key"]) as client:
            return client.post(f"{self.path}/{route}", json=body)

    def story(self, seat):
        return [line["text"] for line in self.get(seat, "/story")["story"]]

    def cast(self, seat):
        return [who["name"] for who in self.get(seat)["combatants"]]

    def sent(self, seat):
        """All that a seat can read by any route, and by the socket."""
        routes = ["", "/story", *[f"/details?who={seat}", f"/sheet?who={seat}"] * bool(seat)]
        key = self.seats[seat]["key"]
        with (
            watching(self.server, self.path, key) as screen,
            watching(self.server, self.path, key, Page) as page,
        ):
            return json.dumps([self.get(seat, route) for route in routes]) + screen.bytes + page.bytes

    def seeing(self, name):
        return {seat for seat in self.seats if name in self.cast(seat)}

    def prompts(self):
        return ok(self.server.api.get(self.path))["prompts"]

    def answer(self, prompt, **given):
        return ok(self.server.api.post(f"{self.path}/answers", json={"prompt": prompt["id"], **given}))

    def turn(self, winner="", **declared):
        """Everyone else waits. Where dice are real, only the `winner` has successes."""
        for prompt in self.prompts():
            self.answer(prompt, **declared.get(prompt["who"], {"action": "wait"}))
        self.settle(winner)

    def settle(self, winner=""):
        while (prompt := self.prompts()[0])["question"] != "declare":
            if prompt["question"] == "dice":
                lucky = prompt["who"] == winner or "Rouse" in prompt["text"]
                self.answer(prompt, faces=[7 if lucky else 3] * prompt["dice"]["count"])
            else:
                first = prompt["offers"][0]
                self.answer(prompt, action=first["action"], item=first["item"])
