"""Events, questions and answers in words. All of it is plain text."""

import tomllib
from functools import cache
from pathlib import Path

from fracas.engine.events import Event, Happened, Hurt, Part, Rolled
from fracas.engine.ruleset import Ruleset
from fracas.play.records import ActionData, Edit, action_called


@cache
def _phrases(ruleset: Ruleset) -> dict[str, dict[str, str]]:
    common = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
    return {section: phrases | ruleset.words.get(section, {}) for section, phrases in common.items()}


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


class Words:
    def __init__(self, ruleset: Ruleset) -> None:
        self.phrases = _phrases(ruleset)

    def term(self, key: str) -> str:
        return self.phrases["terms"].get(key) or key[:1].upper() + key[1:].replace("_", " ")

    def refusal(self, reason: str) -> str:
        return self.phrases["refusals"].get(reason, reason)

    def question(self, key: str, who: str, other: str, amount: int) -> str:
        return self.phrases["questions"].get(key, "{who}?").format(who=who, other=other, amount=amount)

    def offer(self, kind: str, item: str) -> str:
        return f"{self.term(kind)}: {self.term(item)}" if item else self.term(kind)

    def choice(self, answer: ActionData) -> str:
        targets = f" → {', '.join(answer['targets'])}" if answer["targets"] else ""
        return self.offer(answer["action"], answer["item"]) + targets + self._extras(answer["extras"])

    def edit(self, edit: Edit) -> str:
        kind, names = edit["edit"], edit.get("who", [])
        who = ", ".join(names) if len(names) < 4 else f"{len(names)} combatants"
        if kind == "set":
            return f"{who}: " + ", ".join(
                f"{self.term(key)} {value}" for key, value in edit["values"].items()
            )
        if kind == "call":
            return f"{who}: {self.choice(action_called(edit))}"
        if kind == "add":
            return f"Bring in {edit['combatants'][0]['name']}" + " and others" * (len(edit["combatants"]) > 1)
        detail = edit["effect"]["name"] if "effect" in edit else edit.get("name", "")
        return ": ".join(filter(None, [who, f"{self.term(kind)} {detail}".strip()]))

    def is_private(self, event: Event) -> bool:
        return event["type"] == "happened" and event["what"] in self.phrases["private"]

    def event(self, event: Event, in_full: bool = True) -> str:
        """Unless `in_full`, it leaves out what would give a sheet away."""
        who = event["who"]
        if event["type"] == "turn":
            return f"{self.term('turn')} {event['turn']}"
        if event["type"] == "ended":
            return f"Victory for {event['winner']}." if event["winner"] else "The fight ends undecided."
        if event["type"] == "acted":
            verb = self.phrases["actions"].get(event["action"], event["action"].replace("_", " "))
            extras = {"": event["item"]} | (event["extras"] if in_full else {})
            return (
                " ".join(filter(None, [who, verb, ", ".join(event["targets"])])) + self._extras(extras) + "."
            )
        if event["type"] == "rolled":
            return self._roll(event)
        if event["type"] == "hurt":
            return f"{who} takes {event['levels']} {self.term(event['harm'])}."
        phrase = self.phrases["story"].get(event["what"]) or self.phrases["private"].get(event["what"])
        if not phrase:
            return f"{who}: {self.term(event['what'])}.".strip()
        detail = self.phrases["terms"].get(event["detail"]) or event["detail"].replace("_", " ")
        return phrase.format_map({**event, "detail": detail}).strip()

    def _roll(self, event: Rolled) -> str:
        subject = ", ".join(filter(None, [event["who"], self.term(event["purpose"])]))
        subject = subject if event["who"] else subject[:1].upper() + subject[1:]
        if event["outcome"] == "total":
            return f"{subject}: {event['successes']}"
        result = (
            self.term(event["outcome"])
            if event["outcome"]
            else counted(event["successes"], "success", "successes")
        )
        return f"{subject}: {result}"

    def working(self, event: Rolled | Hurt | Happened) -> str:
        """Where a roll's dice or a wound's levels came from."""
        only_a_number = [part["source"] for part in event["parts"]] == ["pool"]
        parts = "" if only_a_number else self.sources(event["parts"])
        if event["type"] == "rolled" and event["outcome"] == "total":
            return f"the die + {parts}" if parts else ""
        if event["type"] != "rolled":
            total = event["levels"] if event["type"] == "hurt" else event["amount"]
            return f"{parts} = {total}" if len(event["parts"]) > 1 else parts
        return (
            self.pool(parts, len(event["faces"]), event["marked"], event["difficulty"])
            if event["parts"]
            else ""
        )

    def pool(self, sources: str, size: int, marked: int, difficulty: int) -> str:
        text = " = ".join(filter(None, [sources, counted(size, "die", "dice")]))
        if marked:
            text += f", {marked} of them {self.term('marked_dice')}"
        return text + (f", at difficulty {difficulty}" if difficulty else "")

    def sources(self, parts: list[Part]) -> str:
        base = " + ".join(f"{self.term(part['source'])} {part['amount']}" for part in parts if part["base"])
        changes = [f"{self.term(part['source'])} {part['amount']:+}" for part in parts if not part["base"]]
        return ", ".join(filter(None, [base, *changes]))

    def _extras(self, extras: dict[str, str]) -> str:
        said = [
            self.term(key) if value == "yes" else f"{self.term(key)} {self.term(value)}".strip()
            for key, value in extras.items()
            if value
        ]
        return f" ({', '.join(said)})" if said else ""
