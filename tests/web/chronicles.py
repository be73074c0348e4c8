"""A chronicle on a server, for the tests of its routes."""

import json

from tests.web.bots import ok


class Chronicle:
    """Ann and Bea have a player each, and Prince is an NPC."""

    def __init__(self, server, rules="v5", name="Docks", cast=("Ann", "Bea", "Prince"), house=None, **sheet):
        self.server, self.api, self.rules = server, server.api, rules
        self.id = ok(self.api.post("/chronicles", json={"name": name, "rules": rules, "house": house or {}}))[
            "id"
        ]
        self.path = f"/chronicles/{self.id}"
        arrivals = [
            {"sheet": {"like": "neonate", "name": each, **sheet}, "npc": at > 1}
            for at, each in enumerate(cast)
        ]
        self.ids = dict(zip(cast, ok(self.post("/characters", characters=arrivals))["ids"], strict=True))
        self.keys = {each["name"]: each["key"] for each in self.get("/links")["links"]}

    def get(self, route=""):
        return ok(self.server.api.get(self.path + route))

    def post(self, route, **body):
        return self.server.api.post(self.path + route, json=body)

    def character(self, name):
        return f"{self.path}/characters/{self.ids[name]}"

    def sheet(self, name):
        return ok(self.server.api.get(self.character(name)))["sheet"]

    def put(self, name, **body):
        return self.server.api.put(self.character(name), json=body)

    def edit(self, name, /, **changes):
        entry = ok(self.server.api.get(self.character(name)))["entry"]
        return ok(self.put(name, sheet=entry | changes))

    def encounter(self, *names, foes=({"like": "thug", "name": "Thug"},)):
        cast = [
            {"character_id": self.ids[name], "side": "pack" if name == "Prince" else "coterie"}
            for name in names or ("Ann", "Bea")
        ]
        return {"rules": self.rules, "combatants": [*cast, *(each | {"side": "pack"} for each in foes)]}

    def start(self, encounter=None):
        body = {"encounter": encounter or self.encounter(), "chronicle": self.id, "seed": 1}
        return self.server.api.post("/fights", json=body)

    def fight(self, encounter=None):
        return f"/fights/{ok(self.start(encounter))['id']}"

    def aftermath(self, fight):
        """The fight is ended where it stands."""
        ok(self.server.api.post(f"{fight}/edits", json={"edit": "end"}))
        return f"/fights/{ok(self.server.api.post(f'{fight}/aftermath', json={'seed': 1}))['id']}"

    def nights(self, nights=1, **body):
        return f"/fights/{ok(self.post('/nights', nights=nights, seed=1, **body))['id']}"

    def decline(self, scene):
        """Give every question the answer that does nothing."""
        for _ in range(100):
            prompts = ok(self.server.api.get(scene))["prompts"]
            if not prompts:
                return scene
            offer = prompts[0]["offers"][0]
            ok(
                self.server.api.post(
                    f"{scene}/answers",
                    json={"prompt": prompts[0]["id"], "action": offer["action"], "item": offer["item"]},
                )
            )
        raise AssertionError("the questions never ended")

    def commit(self, scene):
        return ok(self.server.api.post(f"{self.decline(scene)}/commit", json={}))["entry"]

    def take_back(self, entry):
        return self.server.api.delete(f"{self.path}/ledger/{entry}")

    def exported(self):
        return json.loads(self.server.api.get(f"{self.path}/export").content)
