"""What the Storyteller can type at any prompt."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

import fracas
from fracas.api.fights import Fight, people_named
from fracas.api.forecasts import words_of
from fracas.cli import drawing, forecasts, menus, odds
from fracas.cli.flags import exists, pairs
from fracas.engine.errors import FracasError, find
from fracas.engine.fields import Group
from fracas.engine.powers.actions import CONTEST_POOLS
from fracas.engine.shapes import Json
from fracas.files.documents import parse, to_yaml
from fracas.play import edits, lookup
from fracas.rules import find_ruleset

HELP = {
    "2 hunter 1 +surge": "Answer: an offer's number or name, any targets, any extras. Enter takes the advice.",
    "undo [keep]; redo": "Take back the last answer or edit. `keep` keeps its dice.",
    "auto WHO; assist WHO; manual WHO": "Tactics answer everything, all but actions, or nothing.",
    "brief WHO": "Ask them only when it matters.",
    "dice WHO [off]": "Type in real dice.",
    "look [WHO]": "Draw the trackers, or show a sheet.",
    "odds [WHO,] TARGET [+KEY=VALUE]": "Rank every attack, with exact odds.",
    "chances": "Forecast the fight from here.",
    "set WHO KEY=VALUE": "Set a tracker, or `side` or `hidden`. With no KEY, show them.",
    "effect WHO dice=-2 turns=3 name=Gas": "Make up an effect, with or without dice. Also `on=attack` and `once=yes`.",
    "condition WHO NAME [turns=2]": "Put on a condition. Also `source=WHO` and `amount=2`. With no NAME, list them.",
    "lift WHO name=Gas": "End an effect, a condition or a power.",
    "sheet WHO KEY=VALUE": "Change a trait, `name` or `armor`, or `weapons=+sword,-club` and `powers` likewise.",
    "note TEXT; secret TEXT": "Write in the story, for all or for yourself.",
    "powers [WHO]; powers NAME": "Show what each of their powers costs and does, or any one power or condition.",
    "call WHO [TEST +KEY=VALUE]": "Call for a test, or spend something out of turn.",
    "call WHO contest FOE pool=wits+brawl against=4": "Pit any two pools.",
    "always ANSWER; ask WHO": "Give this answer to this question from now on; withdraw all such.",
    "add thug side=gang count=2": "Bring in a ready-made foe, or `add {name: ..., side: ...}`.",
    "remove WHO; restore WHO": "Take someone out of the fight, or put them back.",
    "end [SIDE]; resume; finish": "Rule it over; take that back; play the rest on autopilot.",
    "save [FILE]; quit": "Leaving always saves an unfinished fight.",
}
PILOTS = {
    "auto": "Tactics answer for {who}.",
    "assisted": "Tactics answer all but actions for {who}.",
    "brief": "You answer for {who} only when it matters.",
    "manual": "You answer for {who}.",
}
LIVE_FIGHTS = 2000
MOST_CONDITIONS_DESCRIBED = 20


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
            "redo": _alone(lambda: self._say(f"Redone: {fight.redo()}")),
            "auto": lambda rest: self._pilot(rest, "auto"),
            "assist": lambda rest: self._pilot(rest, "assisted"),
            "brief": lambda rest: self._pilot(rest, "brief"),
            "manual": lambda rest: self._pilot(rest, "manual"),
            "dice": self._dice,
            "look": self._look,
            "odds": self._odds,
            "chances": _alone(self._chances),
            "set": self._set,
            "effect": lambda rest: fight.edit("effect", **self._about(rest)),
            "condition": self._condition,
            "lift": self._lift,
            "sheet": self._sheet,
            "note": lambda rest: fight.edit("note", text=rest),
            "secret": lambda rest: fight.edit("note", text=rest, secret=True),
            "powers": self._powers,
            "call": self._call,
            "always": self._always,
            "ask": self._ask,
            "add": self._add,
            "remove": lambda rest: fight.edit("remove", who=rest or []),
            "restore": lambda rest: fight.edit("restore", who=rest or []),
            "end": lambda rest: fight.edit("end", winner=rest),
            "resume": _alone(lambda: fight.edit("resume")),
            "finish": _alone(fight.finish),
            "save": self._save,
            "quit": _alone(self._quit),
            "exit": _alone(self._quit),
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

    def _about(self, rest: str) -> Json:
        settings = _settings(rest, "who")
        return settings | {"who": self._whom(settings["who"])}

    def _lift(self, rest: str) -> None:
        settings = self._about(rest)
        people = people_named(self.fight, settings["who"])
        names = edits.liftable(people)
        if "name" not in settings and len(names) != 1:
            raise FracasError(
                f"add name= and one of: {', '.join(names)}." if names else "there is no effect to lift."
            )
        self.fight.edit("end_effect", **{"name": names[0]} | settings if names else settings)

    def _condition(self, rest: str) -> None:
        settings = _settings(rest, "who")
        words = settings["who"].split()
        known = self.fight.details(people_named(self.fight, edits.EVERYONE)[0].profile.name)["conditions"]
        if "name" not in settings:
            cut = next((at for at in range(len(words)) if find(" ".join(words[at:]), known)), None)
            if cut is None and known and (not words or self._is_someone(settings["who"])):
                return self._list_conditions(known)
            cut = len(words) - 1 if cut is None else cut
            settings |= {"who": " ".join(words[:cut]), "name": " ".join(words[cut:])}
        return self.fight.edit("condition", **settings | {"who": self._whom(settings["who"])})

    def _is_someone(self, typed: str) -> bool:
        try:
            return bool(people_named(self.fight, typed))
        except FracasError:
            return False

    def _list_conditions(self, known: dict[str, str]) -> None:
        if len(known) <= MOST_CONDITIONS_DESCRIBED:
            return self._list(known)
        names = ", ".join(sorted(known))
        return self.out.print(
            Text(names), Text("Type `powers` and a name for what it does.", "dim"), sep="\n"
        )

    def _sheet(self, rest: str) -> None:
        values = self._about(rest)
        who = values.pop("who")
        if values:
            self._edit_sheets("sheet", who=who, values=values)
        else:
            self._look(who)

    def _edit_sheets(self, kind: str, **details: Any) -> None:
        """Make the edit, and show any warning that it has given rise to."""
        before = self._warnings()
        self.fight.edit(kind, **details)
        for warning in self._warnings():
            if warning not in before:
                self.out.print(Text(warning, "yellow"))

    def _warnings(self) -> list[str]:
        names = [who.profile.name for who in people_named(self.fight, edits.EVERYONE)]
        return [f"{name}: {each}" for name in names for each in self.fight.details(name)["warnings"]]

    def _powers(self, rest: str) -> None:
        words = words_of(self.fight)
        try:
            people = people_named(self.fight, self._whom(rest))
        except FracasError as error:
            book = words.powers
            power = book.find(rest) if book else None
            if power is None:
                near = book and book.nearest(rest)
                raise FracasError(
                    f"{error} Or did you mean {words.term(near)!r}?" if near else str(error)
                ) from None
            return drawing.article(self.out, lookup.article(words, power))
        for who in people:
            powers = self.fight.details(who.profile.name)["powers"]
            self._say(who.profile.name + ("" if powers else " has no powers."))
            named = {each["name"] + " (in force)" * each["in_force"]: each["help"] for each in powers}
            drawing.paragraphs(self.out, named)
        return None

    def _list(self, entries: dict[str, str]) -> None:
        table = drawing.grid("", "", left=2)
        for name, text in entries.items():
            table.add_row(Text(name, "cyan"), text)
        if entries:
            self.out.print(table)

    def _chances(self) -> None:
        try:
            with drawing.progress_bar("Fighting") as progress:
                report = fracas.simulate(self.fight, fights=LIVE_FIGHTS, jobs=None, progress=progress)
        except KeyboardInterrupt:
            raise FracasError("stopped.") from None
        forecasts.show_chances(self.out, report)

    def _help(self, rest: str) -> None:
        self._list(HELP)
        self.out.print(Text("WHO is a name, a crowd, a side or `all`.", "dim"))

    def _pilot(self, rest: str, pilot: str) -> None:
        who = self._whom(rest)
        self.fight.edit("set", who=who, values={"pilot": pilot})
        self._say(PILOTS[pilot].format(who=who))

    def _dice(self, rest: str) -> None:
        who = re.sub(r"(?i)\s*\b(on|off)$", "", rest)
        real = not rest[len(who) :].casefold().endswith("off")
        self.fight.edit("set", who=who or edits.EVERYONE, values={"real_dice": real})
        self._say("Rolls will be typed in." if real else "Fracas will roll.")

    def _look(self, rest: str) -> None:
        if not rest:
            drawing.board(self.out, self.fight.view())
        for who in people_named(self.fight, rest) if rest else []:
            details = self.fight.details(who.profile.name)
            sheet = details["sheet"] | {"by_hand": details["by_hand"]}
            self.out.print(to_yaml({key: value for key, value in sheet.items() if value}))

    def _odds(self, rest: str) -> None:
        flags = _settings(rest, "people")
        actor, _, target = flags.pop("people").rpartition(",")
        if not target:
            raise FracasError("name a target: odds WHO, TARGET.")
        ruleset = find_ruleset(self.fight.rules)
        asked = Group("odds", "", ruleset.odds_fields, "flag").read_given(flags, ())
        flags = {"defence": ruleset.usual_defence} | asked
        moves = fracas.best_moves(self.fight, self._whom(actor.strip()), target.strip(), **flags)["moves"]
        odds.show_moves(self.out, words_of(self.fight), moves, flags)

    def _set(self, rest: str) -> None:
        values = self._about(rest)
        who = values.pop("who")
        if values:
            self.fight.edit("set", who=who, values=values)
            return
        for each in people_named(self.fight, who):
            trackers = self.fight.details(each.profile.name)["trackers"]
            self._say(f"{each.profile.name}: " + "  ".join(f"{t['key']}={t['value']}" for t in trackers))

    def _call(self, rest: str) -> None:
        head, *extras = menus.SETTING.split(rest)
        words = head.split()
        for size in range(len(words), -1, -1):
            try:
                who, *others = people_named(self.fight, self._whom(" ".join(words[:size])))
            except FracasError:
                continue
            if others:
                raise FracasError(f"call for one combatant at a time, as in: call {who.profile.name}")
            offers = self.fight.details(who.profile.name)["calls"]
            alike = [offer for offer in offers if find(" ".join(words[size:]), [offer["action"]])]
            if len(alike) > 1:
                raise FracasError(f"say which: {', '.join(offer['label'] for offer in alike)}.")
            if not words[size:] or not offers:
                self._say(
                    f"call {who.profile.name}, and then:" if offers else "There is nothing to call for."
                )
                return menus.show_offers(self.out, offers, words_of(self.fight), set())
            choice = menus.read_choice(self.out, offers, " ".join(words[size:]))
            return self.fight.edit(
                "call", who=who.profile.name, **choice | {"extras": _with_sums_split(pairs(extras))}
            )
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
        self._say(f"That answer stands until you type: ask {prompt['who']}")

    def _ask(self, rest: str) -> None:
        people = people_named(self.fight, self._whom(rest))
        if not any(who.standing_answers for who in people):
            raise FracasError(f"{self._whom(rest)} has no standing answers.")
        self._say("Those questions will be asked again.")
        for who in people:
            for question in list(who.standing_answers or {}):
                self.fight.edit("always", who=who.profile.name, question=question)

    def _add(self, rest: str) -> None:
        entry = parse(rest, "add").value if rest.startswith("{") else _settings(rest, "like")
        self._edit_sheets("add", combatants=[entry])

    def _save(self, rest: str) -> None:
        path = (
            Path(re.sub(r"^~(?=[/\\])", lambda _: str(Path.home()), rest.strip("\"'"))) if rest else self.path
        )
        if path is None:
            raise FracasError("name a file: save fight.json")
        if path != self.path and exists(path):
            raise FracasError(f"{path} already exists. Use another name.")
        self.fight.save(path)
        self.path = path
        self._say(f"Saving to {path} after every answer.")

    def _quit(self) -> None:
        self.done = True


def _settings(typed: str, subject: str) -> Json:
    """`Hunter 1 dice=-2 name=Tear gas +once`: the words before the first key are the `subject`."""
    first, *rest = menus.SETTING.split(typed)
    settings = {key: value.strip("\"'") for key, value in pairs(rest).items()}
    return {subject: first.strip()} | settings


def _with_sums_split(extras: dict[str, str]) -> dict[str, str]:
    """`pool=wits+brawl` is short for `pool=wits plus=brawl`."""
    for first, second in CONTEST_POOLS.values():
        if "+" in extras.get(first, "") and second not in extras:
            extras[first], _, extras[second] = (part.strip() for part in extras[first].partition("+"))
    return extras


def _alone(order: Callable[[], object]) -> Callable[[str], object]:
    def obey(rest: str) -> object:
        if rest:
            raise FracasError(f"nothing comes after that, so {rest!r} means nothing here.")
        return order()

    return obey


def _only(typed: str, word: str) -> bool:
    if typed and typed.casefold() != word:
        raise FracasError(f"expected {word!r} or nothing, not {typed!r}.")
    return bool(typed)
