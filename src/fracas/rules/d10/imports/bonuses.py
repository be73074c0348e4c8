"""An actor's bonuses, and the health track that they lengthen."""

from typing import Any, NamedTuple

from fracas.engine.drafts import Draft, dig, listed, pairs, whole
from fracas.engine.errors import fold
from fracas.engine.shapes import Json
from fracas.rules.d10.imports.words import SHAPE, subtype
from fracas.rules.d10.sheet import FULL_TRACK, MOST_LEVELS
from fracas.rules.foundry import name_of
from fracas.rules.importing import book_of, profile_of, warn_of

USUAL_PENALTIES = FULL_TRACK[1:-1]
LEVELS = dict(
    zip(("bruised", "hurt", "injured", "wounded", "mauled", "crippled"), USUAL_PENALTIES, strict=True)
)
# The bonuses that an effect can stand for, with its kind of roll.
ROLLS = {"initiative_buff": "initiative", "soak_buff": "soak"}


class Bonus(NamedTuple):
    """`setting` is what it touches, within its type. One that is `ruled` comes with something that has a rule."""

    name: str
    type: str
    setting: str
    value: int
    ruled: bool = False

    def __str__(self) -> str:
        touched = " ".join(filter(None, (self.setting, fold(self.type.removesuffix("_buff")))))
        return f"{self.name} ({touched} {self.value:+})"


def take_bonuses(draft: Draft, actor: Json) -> None:
    """The draft has its powers and Merits already, so that none of their bonuses counts twice."""
    bonuses = _of_items(actor)
    _take_track(draft, dig(actor, "system", "health"), bonuses)
    bonuses += _of_the_sheet(actor["system"], bonuses)
    own = [each for each in bonuses if each.value and not each.ruled and each.type != "health_buff"]
    applied = [each for each in own if each.type in ROLLS and each.setting in ("", "all")]
    draft.take(
        "effects", [{"name": each.name, "dice": each.value, "on": ROLLS[each.type]} for each in applied]
    )
    warn_of(draft, "Bonuses that are not applied", (each for each in own if each not in applied))


def _of_items(actor: Json) -> list[Bonus]:
    """Those that are switched on. Each is an item that names its parent, or a row of the parent's own list."""
    items = listed(actor.get("items"))
    by_id = {str(dig(item, "_id")): item for item in items if dig(item, "_id")}
    found = []
    for item in items:
        if str(dig(item, "type")).casefold() == "bonus":
            holder, rows = by_id.get(str(dig(item, "system", "parentid")), item), [dig(item, "system")]
        else:
            holder, rows = item, listed(dig(item, "system", "bonuslist"))
        found += [
            Bonus(
                name_of(holder),
                str(dig(row, "type")),
                str(dig(row, "settingtype") or ""),
                whole(dig(row, "value")),
                _has_rule(holder),
            )
            for row in rows
            if dig(row, "isactive")
        ]
    return found


def _has_rule(holder: Any) -> bool:
    """A power that must be started has a rule too, but would not be in force."""
    if subtype(holder) == SHAPE:
        return fold(name_of(holder)) == "crinos"
    book = book_of("v20")
    key = book.key_of(name_of(holder).strip("•● "))
    return subtype(holder) != "gift" and key is not None and book.headers[key]["use"] == "always"


def _of_the_sheet(system: Any, of_items: list[Bonus]) -> list[Bonus]:
    """Those typed beside an Attribute, initiative or soak, unless they only repeat an item's."""
    typed = [("attribute_buff", name, each) for name, each in pairs(dig(system, "attributes"))]
    typed += [("soak_buff", harm, each) for harm, each in pairs(dig(system, "settings", "soak"))]
    typed.append(("initiative_buff", "", dig(system, "initiative")))
    known = {(each.type, each.setting) for each in of_items}
    return [
        Bonus("the sheet", type_, setting, whole(dig(each, "bonus")))
        for type_, setting, each in typed
        if (type_, setting) not in known
    ]


def _take_track(draft: Draft, health: Any, bonuses: list[Bonus]) -> None:
    """The track is kept only where it is not the usual one, leaving aside what the rules add for Huge Size."""
    counts = {level: _count(health, level, bonuses) for level in LEVELS}
    spare = max(0, counts["bruised"] - 1)
    counts["bruised"] -= min(spare, max(0, profile_of("v20", draft.entry).extra_health()))
    penalties = [
        abs(whole(dig(health, level, "penalty"), usual))
        for level, usual in LEVELS.items()
        for _ in range(min(counts[level], MOST_LEVELS))
    ]
    if penalties != USUAL_PENALTIES:
        draft.entry["health_levels"] = penalties
    if _count(health, "incapacitated", bonuses) > 1:
        draft.not_understood.append("more than one Incapacitated level")


def _count(health: Any, level: str, bonuses: list[Bonus]) -> int:
    """A `total` of 1 may be one that Foundry has not yet worked out."""
    total = whole(dig(health, level, "total"), 1)
    added = sum(each.value for each in bonuses if (each.type, each.setting) == ("health_buff", level))
    return total if total != 1 else whole(dig(health, level, "value"), 1) + added
