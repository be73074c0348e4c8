"""What every ruleset's combatants have in common."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from fracas.engine.shapes import Json

# For plug-ins. `engine.shapes` has a name for each kind of data.
Spec = Json

# Most of a combatant's lists stay empty, so they share this one. Replace such a list; never change it.
EMPTY: Final[list[Any]] = []

STANDING: Final = ""
FLED: Final = "fled"
DEAD: Final = "dead"
DYING: Final = "dying"
CONCEDED: Final = "conceded"
TORPOR: Final = "torpor"
REMOVED: Final = "removed"

MANUAL: Final = "manual"
ASSISTED: Final = "assisted"
AUTO: Final = "auto"

SPENDING: Final = ["never", "sparingly", "normally", "freely"]


class Tactics:
    """How a combatant on autopilot behaves."""

    def __init__(self, spec: Spec) -> None:
        style: str = spec.get("style", "sensible")
        self.style: Final = style
        self.reckless: Final = style == "reckless"
        self.careful: Final = style == "careful"
        self.focus_fire: Final = style == "focus_fire"
        self.spread_out: Final = style == "spread_out"
        self.random: Final = style == "random"
        self.flee_at: Final[int] = spec.get("flee_at", 0 if self.reckless else 50 if self.careful else 25)
        spending: str = spec.get("spending", "freely" if self.reckless else "normally")
        self.spending: Final = SPENDING.index(spending)

    def describe(self) -> Spec:
        return {"style": self.style, "flee_at": self.flee_at, "spending": SPENDING[self.spending]}


@mypyc_attr(allow_interpreted_subclasses=True)
class Profile:
    """The part of a character that no fight changes, built once and shared by every simulated fight."""

    def __init__(self, spec: Spec) -> None:
        self.spec: Final = spec
        self.name: Final[str] = spec["name"]
        self.side: Final[str] = spec["side"]
        self.vampire: Final[bool] = spec["kind"] == "vampire"
        self.ghoul: Final[bool] = spec["kind"] == "ghoul"
        self.player: Final[bool] = spec["player"]
        self.hidden: Final[bool] = spec["hidden"]
        self.real_dice: Final[bool] = spec.get("real_dice", False)
        self.pilot: Final[str] = spec.get("pilot", MANUAL if self.player else ASSISTED)
        self.tactics: Final = Tactics(spec.get("tactics", {}))
        self.effects: Final[list[Spec]] = spec.get("effects", [])


class Effect:
    """A bonus or penalty that the Storyteller made up. With no `turns` it lasts the fight."""

    def __init__(self, name: str, dice: int, turns: int = 0, on: str = "", once: bool = False) -> None:
        self.name = name
        self.dice = dice
        self.turns = turns
        self.on = on
        self.once = once
        self.used = False


class Tracker:
    """A row of boxes to draw, each named for what marks it, or empty."""

    def __init__(self, name: str, boxes: list[str], note: str = "", dots: bool = False) -> None:
        self.dots = dots
        self.name = name
        self.boxes = boxes
        self.note = note


def boxes(size: int, marks: list[tuple[str, int]]) -> list[str]:
    marked = [mark for mark, count in marks for _ in range(count)]
    return marked + [""] * (size - len(marked))


def dots(name: str, value: int, most: int) -> Tracker:
    return Tracker(name, boxes(most, [("dot", value)]), dots=True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Combatant:
    """Someone in a fight.

    Every attribute is saved, undone and copied, except `profile`, `sheet` and those that begin with
    `_`. So each must be plain data, a combatant, an action, or a list or dict of those.
    """

    def __init__(self, profile: Profile) -> None:
        self.profile: Final = profile
        self.index = 0
        self.side = 0
        self.fate = STANDING
        self.out = False
        self.taken = 0
        self.acted = False
        self.foe: Combatant | None = None
        self.holder: Combatant | None = None
        self.holding: Combatant | None = None
        self.turns_held = 0
        self.effects: list[Effect] = EMPTY
        self.pilot = profile.pilot
        self.hidden = profile.hidden
        self.real_dice = profile.real_dice
        self.standing_answers: dict[str, Any] | None = None

    def is_gone(self) -> bool:
        """Out of everyone's reach, unlike someone who is only lying helpless."""
        return self.out and (self.fate == FLED or self.fate == DEAD or self.fate == REMOVED)

    def part_company(self) -> None:
        """Let go of the others once a simulated fight is counted, which spares the cycle collector the work."""
        self.foe = self.holder = self.holding = None

    def always(self, question: str, action: object) -> None:
        """Leave a standing answer, or with None withdraw it."""
        answers = {**(self.standing_answers or {}), question: action}
        self.standing_answers = {key: answer for key, answer in answers.items() if answer is not None} or None

    def vigour(self) -> int:
        """How much fight is left, from 100 down to 0."""
        raise NotImplementedError

    def trackers(self) -> list[Tracker]:
        raise NotImplementedError

    def conditions(self) -> list[str]:
        return []

    def place(self) -> str:
        """Where they stand, in an edition that keeps distances."""
        return ""

    def limits(self) -> dict[str, int]:
        """The highest value of each dial whose bound comes from the sheet."""
        return {}

    def costs(self) -> list[int]:
        """Amounts for a forecast to average, in the order of the ruleset's `costs`."""
        return []

    def mishaps(self) -> list[bool]:
        """What has gone wrong in this fight, in the order of the ruleset's `mishaps`."""
        return []


def stand_in(name: str = "") -> Combatant:
    """Someone to hold the dice for a roll that belongs to no fight."""
    return Combatant(Profile({"name": name, "side": "", "kind": "vampire", "player": True, "hidden": False}))
