"""Changes to an encounter, as people type them: `Hunter count+1`, `Mara weapons=sword`, `core_book=true`."""

import copy
import re
from typing import Any

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FieldError, FracasError, find, fold, match, quote
from fracas.engine.fields import SPELLINGS, Field, Many, Number, Someone
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, SheetData

SETTING = re.compile(r"(?:^|\s+)([^\W\d][\w-]*?)(=|\+=?|-(?=\d))")
EVERYONE = "all"
EXAMPLES = (
    "'Hunter count+1', 'Mara weapons+sword', 'add ghoul side=hunters', 'remove Mara' or 'core_book=true'"
)

Setting = tuple[str, str, str]


def apply(ruleset: Ruleset, encounter: EncounterData, change: str) -> EncounterData:
    """Several changes can be joined with `;`."""
    changed = encounter
    try:
        for part in change.split(";"):
            changed = draft(changed)
            _apply(ruleset, changed, *_read(part.strip(), changed["combatants"]))
            changed = schema.read_encounter(changed, ruleset)
        if len(_sides(changed)) == 1 < len(_sides(encounter)):
            raise FracasError("that leaves only one side.")
    except FracasError as error:
        problem = error.problem if isinstance(error, FieldError) else error
        raise FracasError(f"in the change {quote(change)}: {problem}") from None
    return changed


def draft(encounter: EncounterData) -> EncounterData:
    """A copy to change. The members of a crowd share their traits, so each is copied apart."""
    cast = [copy.deepcopy(spec) for spec in encounter["combatants"]]
    return copy.deepcopy(encounter | {"combatants": []}) | {"combatants": cast}


def _sides(encounter: EncounterData) -> set[str]:
    return {spec["side"] for spec in encounter["combatants"]}


def _read(part: str, cast: list[SheetData]) -> tuple[str, list[Setting]]:
    """Whom it is about, and the settings. A name is looked for first, since `T-800` reads like a setting."""
    words = part.split()[:20]
    known = _known(cast)
    size = next((n for n in range(len(words), 0, -1) if find(" ".join(words[:n]), known)), 0)
    if words and fold(words[0]) == "remove" and find(" ".join(words[1:]), known):
        size = len(words)
    first, *rest = SETTING.split(" ".join(part.split()[size:]))
    settings = [(key, sign[0], value.strip()) for key, sign, value in zip(*[iter(rest)] * 3, strict=True)]
    return " ".join([*words[:size], first]).strip(), settings


def _apply(ruleset: Ruleset, encounter: EncounterData, subject: str, settings: list[Setting]) -> None:
    verb, _, rest = subject.partition(" ")
    cast: list[SheetData] = encounter["combatants"]
    if fold(verb) == "add" and rest and not find(subject, _known(cast)):
        _add(ruleset, encounter, rest, settings)
    elif fold(verb) == "remove" and rest and not settings:
        resize(ruleset, encounter, named(cast, rest), 0)
    elif not settings:
        raise FracasError(f"say what changes, as in {EXAMPLES}.")
    elif fold(subject) in ("", "options"):
        options = {each.key: each for each in ruleset.option_fields}
        for key, sign, value in settings:
            key = match(key, options, "option")
            encounter["options"][key] = _new(options[key], encounter["options"].get(key), sign, value)
    else:
        for setting in settings:
            _set(ruleset, encounter, named(cast, subject), setting)


def _add(ruleset: Ruleset, encounter: EncounterData, foe: str, settings: list[Setting]) -> None:
    cast: list[SheetData] = encounter["combatants"]
    own = [each for each in settings if fold(each[0]) in ("name", "side", "count")]
    foes = [spec for spec in cast if not spec["player"]] or cast
    entry = {"like": foe, "side": foes[-1]["side"]} | {fold(key): value for key, _, value in own}
    added = schema.read_combatants([entry], (), ruleset, Catalogue(ruleset, encounter), cast)
    added = [copy.deepcopy(spec) for spec in added]
    cast += added
    for setting in settings:
        if setting not in own:
            _set(ruleset, encounter, added, setting)


def _set(ruleset: Ruleset, encounter: EncounterData, people: list[SheetData], setting: Setting) -> None:
    key, sign, value = setting
    if fold(key) == "count":
        count = Number("count", high=MOST_COMBATANTS)
        return resize(ruleset, encounter, people, count.read(_new(count, len(people), sign, value), ()))
    places = schema.places(Catalogue(ruleset).sheet)
    key = match(SPELLINGS.get(fold(key), key), [*places, "count"], "key")
    group, field = places[key]
    for spec in people:
        holder = spec.setdefault(group, {}) if group else spec
        unrated = 0 if group in ("traits", "disciplines") else None
        holder[key] = _new(field, holder.get(key, unrated), sign, value)
    return None


def _known(cast: list[SheetData]) -> dict[str, list[SheetData]]:
    known: dict[str, list[SheetData]] = {}
    for key in ("name", "group", "side"):
        found: dict[str, list[SheetData]] = {}
        for spec in cast:
            if key in spec and spec[key] not in known:
                found.setdefault(spec[key], []).append(spec)
        known |= found
    return known | {EVERYONE: known.get(EVERYONE, list(cast))}


def named(cast: list[SheetData], name: str) -> list[SheetData]:
    """A combatant, a crowd, a side or `all`."""
    known = _known(cast)
    return known[match(name, known, "combatant")]


def resize(ruleset: Ruleset, encounter: EncounterData, people: list[SheetData], count: int) -> None:
    """Take some away, or add copies of the last. A sheet's field that named one who has gone is dropped.

    A copy of a chronicle's character is not that character.
    """
    cast: list[SheetData] = encounter["combatants"]
    gone = {spec["name"] for spec in people[count:]}
    model = people[-1]
    crowd = model.get("group", model["name"])
    taken = {fold(spec["name"]) for spec in cast}
    free = [name for n in range(2, 2 * MOST_COMBATANTS) if fold(name := f"{crowd} {n}") not in taken]
    if count > len(people):
        model["group"] = crowd
    at = next(at for at, spec in enumerate(cast) if spec is model) + 1
    anyone = {key: value for key, value in model.items() if key != "character_id"}
    cast[at:at] = [copy.deepcopy(anyone) | {"name": name} for name in free[: max(0, count - len(people))]]
    cast[:] = [spec for spec in cast if spec["name"] not in gone]
    for key in (each.key for each in ruleset.sheet_fields if isinstance(each, Someone)):
        for spec in cast:
            if spec.get(key) in gone:
                del spec[key]
    sides = _sides(encounter)
    encounter["sides"] = {name: side for name, side in encounter["sides"].items() if name in sides}


def _new(field: Field, old: Any, sign: str, value: str) -> Any:
    if sign == "=":
        return value
    if isinstance(field, Many) and sign == "+":
        return [*(old or []), *(item for item in value.split(",") if item.strip())]
    old = len(old) if isinstance(old, list) and not isinstance(field, Many) else old
    if not isinstance(old, int) or isinstance(old, bool):
        raise FracasError(f"{field.key} has no stated number to add to. Use {field.key}= instead.")
    return old + Number("amount", "", -1000, 1000).read(sign + value, ())
