"""The words that a ruleset lets an entry use. Any other is refused as the entry is read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from fracas.engine.entries.flags import RESTRAINTS, Flag
from fracas.engine.entries.tags import TAGS
from fracas.engine.shapes import SheetData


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
    dots_bring_powers: bool = True
    """If not, a character has only the powers that the sheet names."""
    strict_names: bool = True
    """If not, a sheet that nearly names a built-in power, or names one without the dots, has that name by hand."""
    levels: Sequence[str] = ()
    """Names for levels 1 and up, where the edition has them."""
    ratings: Sequence[str] = ()
    """What else an amount can be. Those that `read_ratings` does not give are asked of the scene."""
    read_ratings: Callable[[SheetData], dict[str, int]] = sheet_ratings
    tags: Mapping[str, int] = field(default_factory=lambda: TAGS)
    difficulties: tuple[int, int] = (1, 10)
    rated_difficulties: bool = False
    """Whether a roll may be `at` a difficulty that the target's traits set."""
    ignores: Mapping[str, Flag] = field(default_factory=dict)
    grants: Mapping[str, Flag] = field(default_factory=dict)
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
    triggers: Mapping[str, str] = field(default_factory=dict)
    """Its own moments for a reaction, each with a phrase. A power that one sets off has modifiers, and no outcomes."""
    handlers: Mapping[str, str] = field(default_factory=dict)
    """Outcomes that are written in Python, each with a phrase that says what it does."""
    extras: Sequence[str] = ()
    """The keys of its own extras. A power of the same name is offered under another."""
    name_joiner: str = " "
    """What stands between the words of a built-in name in `fracas.describe`."""
    lists_powers_first: bool = False
    """Whether a sheet's powers with no rule are listed ahead of its Disciplines with none."""
    dice_words: tuple[str, str] = ("die", "dice")
    """What a description calls one and several of the unit of the modifiers `dice` and `attackers_dice`."""

    def flags(self, key: str) -> Mapping[str, Flag]:
        return {"ignores": self.ignores, "grants": self.grants, "forbids": RESTRAINTS}[key]
