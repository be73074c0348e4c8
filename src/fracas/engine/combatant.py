"""What every ruleset's combatants have in common."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import Hooks, InForce
from fracas.engine.entries.parts import Amount, Modifier
from fracas.engine.entries.power import Power
from fracas.engine.errors import fold
from fracas.engine.shapes import Json

# For plug-ins. `engine.shapes` has a name for each kind of data.
Spec = Json

# Most of a combatant's lists stay empty, so they share this one. Replace such a list; never change it.
EMPTY: Final[list[Any]] = []

NO_HOOKS: Final = Hooks(EMPTY, EMPTY, {}, [])
MOST_COMBATANTS: Final = 500

STANDING: Final = ""
FLED: Final = "fled"
DEAD: Final = "dead"
DYING: Final = "dying"
CONCEDED: Final = "conceded"
TORPOR: Final = "torpor"
REMOVED: Final = "removed"
STAKED: Final = "staked"
LOST: Final = "lost_to_the_beast"

MANUAL: Final = "manual"
BRIEF: Final = "brief"
ASSISTED: Final = "assisted"
AUTO: Final = "auto"

SPENDING: Final = ["never", "sparingly", "normally", "freely"]
PLAN_KEYS: Final = ["targets", "opening", "attack", "avoid"]


class Tactics:
    """How a combatant on autopilot behaves. The names of their plan are folded.

    Unless told when to flee, they `weigh_flight`: they stay to finish a foe who is as far gone.
    """

    def __init__(self, spec: Spec) -> None:
        style: str = spec.get("style", "sensible")
        self.style: Final = style
        self.reckless: Final = style == "reckless"
        self.careful: Final = style == "careful"
        self.focus_fire: Final = style == "focus_fire"
        self.spread_out: Final = style == "spread_out"
        self.random: Final = style == "random"
        self.flee_at: Final[i64] = spec.get("flee_at", 0 if self.reckless else 50 if self.careful else 25)
        self.weigh_flight: Final = "flee_at" not in spec and not self.careful
        spending: str = spec.get("spending", "freely" if self.reckless else "normally")
        self.spending: Final[i64] = SPENDING.index(spending)
        self.targets: Final = [fold(name) for name in spec.get("targets", [])]
        self.opening: Final = fold(spec.get("opening", ""))
        self.attack: Final = fold(spec.get("attack", ""))
        self.avoid: Final = [fold(name) for name in spec.get("avoid", [])]
        self._plan: Final = {key: spec[key] for key in PLAN_KEYS if spec.get(key)}

    def describe(self) -> Spec:
        return {
            "style": self.style,
            "flee_at": self.flee_at,
            "spending": SPENDING[self.spending],
            **self._plan,
        }


@mypyc_attr(allow_interpreted_subclasses=True)
class Profile:
    """The part of a character that no fight changes, built once and shared by every simulated fight."""

    def __init__(self, spec: Spec) -> None:
        self.spec: Final = spec
        self.name: Final[str] = spec["name"]
        self.folded_name: Final = fold(self.name)
        self.side: Final[str] = spec["side"]
        self.vampire: Final[bool] = spec["kind"] == "vampire"
        self.ghoul: Final[bool] = spec["kind"] == "ghoul"
        self.folded_group: Final = fold(spec.get("group", ""))
        self.has_beast = self.vampire
        self.has_morale: Final[bool] = spec["kind"] in ("mortal", "animal")
        self.kind_tags: i64 = tags.TARGET_VAMPIRE if self.vampire else tags.TARGET_MORTAL
        self.player: Final[bool] = spec["player"]
        self.hidden: Final[bool] = spec["hidden"]
        self.real_dice: Final[bool] = spec.get("real_dice", False)
        self.pilot: Final[str] = spec.get("pilot", MANUAL if self.player else ASSISTED)
        self.tactics: Final = Tactics(spec.get("tactics", {}))
        self.effects: Final[list[Spec]] = spec.get("effects", [])
        self.begins_out: Final[str] = spec.get("out", STANDING)
        self.uses_spent: list[str] = EMPTY
        self.held_powers: list[Power] = EMPTY
        self.active_powers: list[Power] = EMPTY
        self.borrowed_weapons: list[Power] = EMPTY
        self.free_powers: list[Power] = EMPTY
        self.attack_powers: list[Power] = EMPTY
        self.action_powers: list[Power] = EMPTY
        self.power_hooks = NO_HOOKS
        self.power_ratings: dict[str, int] = {}
        # `engine.prices` keeps these three.
        self.price_list: object = None
        self.stand_in: object = None
        self.target_kind: i64 = -1

    def take_powers(self, powers: list[Power], ratings: dict[str, int]) -> None:
        """Called once, when the sheet is built and has its `active_powers` and `borrowed_weapons`.

        Extend it to add weapons and health.
        """
        self.held_powers = powers
        self.power_ratings = ratings
        always = [each for each in powers if each.use == codes.ALWAYS]
        hooks = Hooks(always, [each for each in powers if each.use != codes.ALWAYS], ratings, [])
        self.power_hooks = hooks
        self.attack_powers = hooks.attack_powers
        self.action_powers = hooks.action_powers
        self.free_powers = hooks.free_powers

    def check_against_powers(self) -> None:
        """Raise `FieldError` if the sheet disagrees with what its powers make of it, such as the length of a track."""

    def left_by_hand(self, found: list[str]) -> list[str]:
        """What the Storyteller must apply, given all that was `found` to have no rule. Extend it to add more."""
        return found

    def extra_health(self) -> int:
        ratings = self.power_ratings
        return sum([each.amount.at(ratings.get(each.amount.rating, 0)) for each in self.power_hooks.health])

    def action_power(self, kind: str) -> Power | None:
        """The power that is offered as this kind of action."""
        return self.power_hooks.action_power(kind)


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
    """A row of boxes to draw, each named for what marks it, or empty.

    `fields` has the editable field that counts each mark, from the least to the worst. With no boxes, the mark is "".
    """

    def __init__(
        self,
        name: str,
        boxes: list[str],
        note: str = "",
        dots: bool = False,
        fields: dict[str, str] | None = None,
    ) -> None:
        self.dots = dots
        self.name = name
        self.boxes = boxes
        self.note = note
        self.fields = fields or {}


def boxes(size: int, marks: list[tuple[str, int]]) -> list[str]:
    marked = [mark for mark, count in marks for _ in range(count)]
    return marked + [""] * (size - len(marked))


def dots(name: str, value: int, most: int, field: str = "") -> Tracker:
    return Tracker(name, boxes(most, [("dot", value)]), "", True, {"dot": field} if field else None)


def counter(name: str, value: int, most: int, field: str) -> Tracker:
    return Tracker(name, [], f"{value}/{most}", False, {"": field})


@mypyc_attr(allow_interpreted_subclasses=True)
class Combatant:
    """Someone in a fight.

    Every attribute is saved, undone and copied, except `profile`, `sheet`, `power_hooks` and those that
    begin with `_`. So each must be plain data, a combatant, an action, or a list or dict of those.
    `taken` counts the levels of damage marked, and `overcome` the powers that have worked on them. They are
    `sought` once their foes have had a chance to sense them in hiding.
    While they have a `controller`, they fight for that one's side, and `own_side` is where they will go back.
    """

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.index: i64 = 0
        self.side: i64 = 0
        self.fate = profile.begins_out
        self.out = len(profile.begins_out) > 0
        self.taken: i64 = 0
        self.acted = False
        self.foe: Combatant | None = None
        self.holder: Combatant | None = None
        self.holding: Combatant | None = None
        self.turns_held: i64 = 0
        self.effects: list[Effect] = EMPTY
        self.pilot = profile.pilot
        self.hidden = profile.hidden
        self.real_dice = profile.real_dice
        self.standing_answers: dict[str, Any] | None = None
        self.former_names: list[str] = EMPTY
        self.in_force: list[InForce] = EMPTY
        self.power_hooks = profile.power_hooks
        self.used_this_turn: list[str] = EMPTY
        self.used_this_scene = profile.uses_spent
        self.overcome: i64 = 0
        self.sought = False
        self.controller: Combatant | None = None
        self.own_side: i64 = 0
        self._rank: i64 = 0

    def change_profile(self, profile: Profile) -> None:
        """Take an edited sheet in mid-fight. Extend it to bring along any state that depends on the sheet."""
        lost = [power for power in self.profile.held_powers if power not in profile.held_powers]
        self.profile = profile
        self.in_force = [each for each in self.in_force if each.source >= 0 or each.power not in lost]
        self.gather_hooks()

    def set_rank(self, rank: int) -> None:
        """For the next `Cast.by_rank` alone. It is not saved."""
        self._rank = rank

    def first_name(self) -> str:
        """The name with which they came into the fight. No edit changes it, so a seat goes by it."""
        return self.former_names[0] if self.former_names else self.profile.name

    def gather_hooks(self) -> None:
        """Bring `power_hooks` into line with `in_force`."""
        hooks = self.profile.power_hooks
        for each in self.in_force:
            if not hooks.includes(each.power):
                hooks = hooks.plus(each.power)
        self.power_hooks = hooks

    def has_in_force(self, power: Power) -> bool:
        for each in self.in_force:
            if each.power is power:
                return True
        return False

    def margin_of(self, power: Power) -> int:
        """That with which a power in force was put on."""
        for each in self.in_force:
            if each.power is power:
                return each.margin
        return 0

    def margin_under(self, key: str) -> int:
        """The same, by its key."""
        for each in self.in_force:
            if each.power.key == key:
                return each.margin
        return 0

    def under(self, key: str, source: int) -> InForce | None:
        """This power or condition, or any of its ways, if that source has put it on them."""
        for each in self.in_force:
            if each.source == source and (each.power.key == key or each.power.family == key):
                return each
        return None

    def shift(self, rating: str) -> int:
        """What powers add to a Discipline, or to another rating that amounts go by."""
        total = 0
        if rating in self.power_hooks.shifted:
            for modifier in self.power_hooks.traits:
                if rating in modifier.shifts:
                    size = self._size(modifier, modifier.amount, 0)
                    if modifier.up_to is not None:
                        dots = self.profile.power_ratings.get(rating, 0) + total
                        size = min(size, max(0, self._size(modifier, modifier.up_to, 0) - dots))
                    total += size
        return total

    def added_health(self) -> int:
        """The boxes that powers give now, beyond those that the profile counts."""
        sizes = [
            self._size(each, each.amount, self.shift(each.amount.rating)) for each in self.power_hooks.health
        ]
        return sum(sizes) - self.profile.extra_health()

    def _size(self, modifier: Modifier, amount: Amount, shift: int) -> int:
        """By the margin with which it was put on, or by their own sheet."""
        if not amount.of_margin:
            return amount.at(self.profile.power_ratings.get(amount.rating, 0) + shift)
        return amount.at(self.margin_under(modifier.power_key))

    def tags_toward(self, who: "Combatant") -> i64:
        """The tags that describe them as the target of `who`. Extend it with the ruleset's own."""
        found = self.profile.kind_tags
        if self.holder is who:
            found |= tags.TARGET_HELD
        return found | tags.TARGET_ALLY if self.side == who.side else found

    def read_field(self, key: str) -> object:
        """The value of one of the ruleset's editable fields."""
        return getattr(self, key)

    def write_field(self, key: str, value: object) -> None:
        setattr(self, key, value)

    def is_gone(self) -> bool:
        """Out of everyone's reach, unlike someone who is only lying helpless."""
        return self.out and (
            self.fate == FLED or self.fate == DEAD or self.fate == REMOVED or self.fate == LOST
        )

    def has_left(self) -> bool:
        """Out of the fight without having fallen."""
        return self.fate == FLED or self.fate == CONCEDED or self.fate == REMOVED

    def part_company(self) -> None:
        """Let go of the others once a simulated fight is counted, which spares the cycle collector the work."""
        self.foe = self.holder = self.holding = self.controller = None

    def always(self, question: str, action: object) -> None:
        """Leave a standing answer, or with None withdraw it."""
        answers = {**(self.standing_answers or {}), question: action}
        self.standing_answers = {key: answer for key, answer in answers.items() if answer is not None} or None

    def vigour(self) -> int:
        """How much fight is left, from 100 down to 0."""
        raise NotImplementedError

    def reserves(self) -> int:
        """What prices count: `vigour`, unless the edition has more than health that an attack can wear down."""
        return self.vigour()

    def trackers(self) -> list[Tracker]:
        raise NotImplementedError

    def conditions(self) -> list[str]:
        """Terms to show beside the trackers. Extend it with the ruleset's own."""
        return list(dict.fromkeys([each.power.called for each in self.in_force if not each.power.quiet]))

    def imposed(self) -> list[str]:
        """The keys of the conditions on them, and of others' powers. Exact odds give the chance of each."""
        return [
            each.power.key
            for each in self.in_force
            if (each.source >= 0 or each.power.use == codes.CONDITION) and not each.power.quiet
        ]

    def place(self) -> str:
        """Where they stand, in an edition that keeps distances."""
        return ""

    def position(self) -> int:
        """The same as a number, along the one line on which everyone stands."""
        return 0

    def links(self) -> "dict[str, Combatant | None]":
        """Whom they hold and fight. Extend it with whom they are `close` to, or whom they `aim` at."""
        return {"fight": self.foe, "hold": self.holding}

    def current_traits(self) -> dict[str, int | list[str]]:
        """The traits that spending has raised or used up, as they stand now."""
        return {}

    def limits(self) -> dict[str, int]:
        """The highest value of each editable field whose bound comes from the sheet."""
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
