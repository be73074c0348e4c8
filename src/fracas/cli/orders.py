"""What the Storyteller can type at any prompt."""

import re
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.text import Text

import fracas
from fracas.api.fights import Fight
from fracas.cli import drawing, forecasts, menus, odds
from fracas.cli.flags import pairs
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError
from fracas.files.documents import parse, to_yaml
from fracas.play import edits, views

HELP = {
    "2 hunter 1 +surge": "Answer: an offer's number or name, any targets, any extras. Enter takes the advice.",
    "undo [keep]; redo": "Take back the last answer or edit. `keep` keeps its dice.",
    "auto WHO; assist WHO; manual WHO": "Tactics answer everything, all but actions, or nothing.",
    "dice WHO [off]": "Type in real dice.",
    "look [WHO]": "Draw the trackers, or show a sheet.",
    "odds WHO, TARGET [KEY=VALUE]": "Rank every attack, with exact odds.",
    "chances": "Forecast the fight from here.",
    "set WHO KEY=VALUE": "Set a tracker, or `side` or `hidden`. With no KEY, list them.",
    "effect WHO dice=-2 turns=3 name=Gas": "Make up an effect. Also `on=attack` and `once=yes`.",
    "lift WHO name=Gas": "End an effect.",
    "call WHO [TEST +KEY=VALUE]": "Call for a test, or spend something out of turn.",
    "always ANSWER; ask WHO": "Give this answer to this question from now on; withdraw all such.",
    "add thug side=gang count=2": "Bring in a ready-made foe, or `add {name: ..., side: ...}`.",
    "remove WHO; restore WHO": "Take someone out of the fight, or put them back.",
    "end [SIDE]; resume; finish": "Rule it over; take that back; play the rest on autopilot.",
    "save [FILE]; quit": "Leaving always saves an unfinished fight.",
}
SETTING = re.compile(r"\s*([\w-]+)=")
LIVE_FIGHTS = 2000


class Orders:
    def __init__(self, fight: Fight, out: Console, path: Path | None) -> None:
        self.fight = fight
        self.out = out
        self.path = path
        self.done = False
        self.table: dict[str, Callable[[str], object]] = {
            "help": self._help,
            "?": self._help,
            "undo": lambda rest: self._say(f"Undone: {fight.undo(keep_dice=_only(rest, 'keep'))}"),
            "redo": lambda rest: self._say(f"Redone: {fight.redo()}"),
            "auto": lambda rest: self._pilot(rest, "auto"),
            "assist": lambda rest: self._pilot(rest, "assisted"),
            "manual": lambda rest: self._pilot(rest, "manual"),
            "dice": self._dice,
            "look": self._look,
            "odds": self._odds,
            "chances": lambda rest: forecasts.show_chances(out, fracas.simulate(fight, fights=LIVE_FIGHTS)),
            "set": self._set,
            "effect": lambda rest: fight.edit("effect", **_settings(rest, "who")),
            "lift": lambda rest: fight.edit("end_effect", **_settings(rest, "who")),
            "call": self._call,
            "always": self._always,
            "ask": self._ask,
            "add": self._add,
            "remove": lambda rest: fight.edit("remove", who=rest),
            "restore": lambda rest: fight.edit("restore", who=rest),
            "end": lambda rest: fight.edit("end", winner=rest),
            "resume": lambda rest: fight.edit("resume"),
            "finish": lambda rest: fight.finish(),
            "save": self._save,
            "quit": self._quit,
            "exit": self._quit,
        }

    def obey(self, typed: str) -> bool:
        """Whether that was an order, and not an answer."""
        word, _, rest = typed.partition(" ")
        order = self.table.get(word.casefold())
        if order:
            order(rest.strip())
        return order is not None

    def keep(self) -> None:
        if self.path:
            self.fight.save(self.path)

    def _say(self, text: str) -> None:
        self.out.print(Text(text, "green"))

    def _whom(self, typed: str) -> str:
        """Whoever is being asked, unless someone is named."""
        return typed or next(
            (prompt["who"] for prompt in self.fight.prompts if prompt["who"]), edits.EVERYONE
        )

    def _help(self, rest: str) -> None:
        table = drawing.grid("", "", left=2)
        for usage, text in HELP.items():
            table.add_row(Text(usage, "cyan"), text)
        self.out.print(table, Text("WHO is a name, a side or `all`.", "dim"))

    def _pilot(self, rest: str, pilot: str) -> None:
        self.fight.edit("set", who=self._whom(rest), values={"pilot": pilot})

    def _dice(self, rest: str) -> None:
        who = re.sub(r"(?i)\s*\b(on|off)$", "", rest)
        real = not rest[len(who) :].casefold().endswith("off")
        self.fight.edit("set", who=who or edits.EVERYONE, values={"real_dice": real})
        self._say("Rolls will be typed in." if real else "Fracas will roll.")

    def _look(self, rest: str) -> None:
        live = self.fight._live
        if not rest:
            self.out.print(drawing.board(self.fight.view()))
        for who in edits.people_named(live.scene, rest) if rest else []:
            details = views.details(live, views.STORYTELLER, who)
            sheet = details["sheet"] | {"by_hand": details["by_hand"]}
            self.out.print(to_yaml({key: value for key, value in sheet.items() if value}))

    def _odds(self, rest: str) -> None:
        flags = _settings(rest, "people")
        actor, _, target = flags.pop("people").rpartition(",")
        if not target:
            raise FracasError("name a target: odds WHO, TARGET.")
        moves = fracas.best_moves(self.fight, self._whom(actor.strip()), target.strip(), **flags)["moves"]
        odds.show_moves(self.out, self.fight._live.words, moves)

    def _set(self, rest: str) -> None:
        values = _settings(rest, "who")
        who = self._whom(values.pop("who"))
        if values:
            self.fight.edit("set", who=who, values=values)
        else:
            self._say(", ".join(each["key"] for each in fracas.describe(self.fight.rules)["trackers"]))

    def _call(self, rest: str) -> None:
        live = self.fight._live
        head, *extras = re.split(r"\s\+?(?=[\w-]+=)|\s\+", rest)
        words = head.split()
        for size in range(len(words), -1, -1):
            try:
                who = edits.people_named(live.scene, self._whom(" ".join(words[:size])))[0]
            except FracasError:
                continue
            offers = views.details(live, views.STORYTELLER, who)["calls"]
            if not words[size:] or not offers:
                self._say(
                    f"call {who.profile.name}, and then:" if offers else "There is nothing to call for."
                )
                return menus.show_offers(self.out, offers)
            choice = menus.read_choice(self.out, offers, " ".join(words[size:]))
            return self.fight.edit("call", who=who.profile.name, extras=pairs(extras), **choice)
        return None

    def _always(self, rest: str) -> None:
        prompt = next((each for each in self.fight.prompts[:1] if each["who"] and "offers" in each), None)
        if prompt is None or not rest:
            raise FracasError("at a character's question, type `always` and then the answer.")
        untargeted = [offer | {"targets": None} for offer in prompt["offers"]]
        choice = menus.read_choice(self.out, untargeted, rest)
        if "item" not in choice:
            raise FracasError(f"{rest!r} is not on the menu.")
        self.fight.edit("always", who=prompt["who"], question=prompt["question"], **choice)

    def _ask(self, rest: str) -> None:
        for who in edits.people_named(self.fight._live.scene, self._whom(rest)):
            for question in list(who.standing_answers or {}):
                self.fight.edit("always", who=who.profile.name, question=question)

    def _add(self, rest: str) -> None:
        entry = parse(rest, "add").value if rest.startswith("{") else _settings(rest, "like")
        self.fight.edit("add", combatants=[entry])

    def _save(self, rest: str) -> None:
        path = Path(rest) if rest else self.path
        if path is None:
            raise FracasError("name a file: save fight.json")
        if path != self.path and path.exists():
            raise FracasError(f"{path} already exists. Use another name.")
        self.fight.save(path)
        self.path = path
        self._say(f"Saving to {path} after every answer.")

    def _quit(self, rest: str) -> None:
        self.done = True


def _settings(typed: str, subject: str) -> Spec:
    """`Hunter 1 dice=-2 name=Tear gas`: the words before the first key are the `subject`."""
    first, *rest = SETTING.split(typed)
    return {key: value.strip().strip("\"'") for key, value in zip(rest[::2], rest[1::2], strict=True)} | {
        subject: first
    }


def _only(typed: str, word: str) -> bool:
    if typed and typed.casefold() != word:
        raise FracasError(f"expected {word!r} or nothing, not {typed!r}.")
    return bool(typed)
