"""The words that a ruleset lets an entry use. Any other is refused as the entry is read."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from fracas.engine.entries.flags import RESTRAINTS, Flag
from fracas.engine.entries.tags import TAGS
from fracas.engine.shapes import PowerData, SheetData

OPTIONAL = {
    "lends": "offers the powers in `Combatant.power_hooks`, and not those of the profile",
    "whole_turn": "resolves such a power after everything else",
    "prepared": "puts `Profile.active_powers` in force as the fight opens",
    "lasting_attack": "calls `attacks.finish` after every attack",
    "changing_health": "adds `Combatant.added_health` to the track",
    "rolls_once": "provides `roll_ahead` and `resist`, and honours a roll's `instead`, `least` and `wins_ties`",
    "fumbles": "runs a weapon's `on_total_failure`",
    "may_pay": "provides `offer_to_pay`",
    "frenzy_difficulty": "provides `provoke_at`",
    "soak_rolls": "honours a damage outcome's `rolled` and `soak_at`",
    "ranges": "provides `distance_between`",
    "upkeep": "calls `actions.keep_up` as each turn begins",
    "named_pools": "sets `Pool.discipline`, and tells `modifiers.hinder` the traits",
}
"""What a ruleset takes on by naming each of these among its `features`. Without it, the words are refused."""


def sheet_ratings(sheet: SheetData) -> dict[str, int]:
    """Every number at the top of a sheet, or among its `traits` and `disciplines`."""
    found = sheet | sheet.get("traits", {}) | sheet.get("disciplines", {})
    return {name: value for name, value in found.items() if type(value) is int}


@dataclass(frozen=True)
class PowerRules:
    """A ruleset that has one of these must also provide the hooks of `engine.powers.host.PowerHost`.

    Its built-in entries are in `powers/*.toml`, in its own folder and in that of its family.
    """

    costs: Mapping[str, tuple[str, str]]
    """What powers are paid in, with the words for one and for many. A bare number is of the first."""
    harms: Sequence[str]
    """The kinds of damage. The first is meant where none is named. The shared Burning needs `fire`."""
    traits: Sequence[str]
    """What a pool can be made of, besides Disciplines."""
    modifiers: Sequence[str]
    """The keys of a modifier whose hooks the rules call."""
    disciplines: Sequence[str] = ()
    paths: Mapping[str, str] = field(default_factory=dict)
    """The Discipline of each path. A power of a path goes by the dots in that, which `read_ratings` must give."""
    open_disciplines: bool = False
    """Whether users' entries may be of Disciplines and paths of their own."""
    named_under: Sequence[str] = ("powers",)
    """The lists on a sheet that name entries."""
    spendable: Sequence[str] = ()
    """The `costs` of which a power's user may choose how many it `spends`."""
    dots_bring_powers: bool = True
    """If not, a character has only the powers that the sheet names."""
    guarded_names: Collection[str] | None = None
    """The keys of the built-in powers whose misspelling is refused, or None for all. Any other gets a warning."""
    brought: Callable[[SheetData], list[str]] = lambda sheet: []
    """The keys of the entries that a sheet has by its other fields, such as a clan's bane."""
    features: Collection[str] = ()
    """Those of `OPTIONAL` that its rules honour."""
    levels: Sequence[str] = ()
    """Names for levels 1 and up, where the edition has them."""
    ratings: Sequence[str] = ()
    """What else an amount can be. Those that `read_ratings` does not give are asked of the scene."""
    changeable_ratings: Sequence[str] = ()
    """The Disciplines and other ratings that a `trait` modifier can change, which its rules read with `shift`."""
    read_ratings: Callable[[SheetData], dict[str, int]] = sheet_ratings
    tags: Mapping[str, int] = field(default_factory=lambda: TAGS)
    own_tags: Sequence[str] = ()
    """Those that an entry can give to its own rolls and damage."""
    lesser_harms: Sequence[str] = ()
    """What a power `softens` damage `into`, besides the usual kind."""
    difficulties: tuple[int, int] = (1, 10)
    rated_difficulties: bool = False
    """Whether a roll may be `at` a difficulty that the target's traits set."""
    ignores: Mapping[str, Flag] = field(default_factory=dict)
    grants: Mapping[str, Flag] = field(default_factory=dict)
    forbids: Mapping[str, Flag] = field(default_factory=dict)
    """Besides the shared restraints."""
    requirements: Mapping[str, str] = field(default_factory=dict)
    """What an entry may say that it `requires`, each with a phrase that completes "Needs ...".

    The first is bit 0 of what `PowerHost.meets` is asked about, and so on.
    """
    endings: Mapping[str, str] = field(default_factory=dict)
    """Its own words for `until`, each with a phrase that completes "until ..."."""
    has_weapons: bool = True
    """Whether its rules read a power's `weapon`, and a weapon's `pool` and `on_hit`."""
    protections: Sequence[str] = ()
    """What a power's damage may pass by, such as armour."""
    supplies: Sequence[str] = ()
    """What an outcome can add to or take from, such as blood."""
    fates: Sequence[str] = ()
    """Those besides death and flight."""
    provocations: Sequence[str] = ()
    distance: str = ""
    """The unit in which an outcome moves someone, or empty if none can."""
    moves: Sequence[str] = ()
    """Where there are no true distances: what a description calls a pull, and a push."""
    paid_in: str = ""
    """What `offer_to_pay` takes."""
    triggers: Mapping[str, str] = field(default_factory=dict)
    """Its own moments for a reaction, each with a phrase. A power that one sets off has modifiers, and no outcomes."""
    moments: Mapping[str, str] = field(default_factory=dict)
    """Its own triggers that any power may wait for, as it can for `hit`, each with a phrase."""
    handlers: Mapping[str, str] = field(default_factory=dict)
    """Outcomes that are written in Python, each with a phrase that may name its {amount} and its {subject}."""
    extras: Sequence[str] = ()
    """The keys of its own extras. A power of the same name is offered under another."""
    name_joiner: str = " "
    """What stands between the words of a built-in name in `fracas.describe`."""
    lists_powers_first: bool = False
    """Whether a sheet's powers with no rule are listed ahead of its Disciplines with none."""
    dice_words: tuple[str, str] = ("die", "dice")
    """What a description calls one and several of the unit of the modifiers `dice` and `attackers_dice`."""

    def required(self, spec: PowerData) -> int:
        """The bits of what an entry or a modifier `requires`."""
        return sum(1 << at for at, name in enumerate(self.requirements) if name in spec.get("requires", []))

    def flags(self, key: str) -> Mapping[str, Flag]:
        if key == "forbids":
            return {**RESTRAINTS, **self.forbids}
        return self.ignores if key == "ignores" else self.grants
