"""Changes to an encounter, as people type them: `Hunter count+1`, `Mara weapons=sword`, `core_book=true`."""

import copy
import re
from typing import Any

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import Spec
from fracas.engine.errors import FieldError, FracasError, fold, match, quote
from fracas.engine.fields import SPELLINGS, Number
from fracas.engine.ruleset import Ruleset

SETTING = re.compile(r"(?:^|\s+)([^\W\d][\w-]*?)(=|[+-](?=\d))")
EXAMPLES = (
    "'Hunter count+1', 'Mara weapons=sword', 'add ghoul side=hunters', 'remove Mara' or 'core_book=true'"
)

Setting = tuple[str, str, str]


def apply(ruleset: Ruleset, encounter: Spec, change: str) -> Spec:
    """Several changes can be joined with `;`."""
    changed = encounter
    try:
        for part in change.split(";"):
            changed = copy.deepcopy(changed)
            subject, *rest = SETTING.split(part.strip())
            _apply(
                ruleset, changed, subject.strip(), list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
            )
            changed = schema.read_encounter(changed, ruleset)
    except FracasError as error:
        problem = error.problem if isinstance(error, FieldError) else error
        raise FracasError(f"in the change {quote(change)}: {problem}") from None
    return changed


def _apply(ruleset: Ruleset, encounter: Spec, subject: str, settings: list[Setting]) -> None:
    verb, _, rest = subject.partition(" ")
    cast: list[Spec] = encounter["combatants"]
    if fold(verb) == "add" and rest:
        entry = {"like": rest, "side": cast[-1]["side"]} | {key: value for key, _, value in settings}
        added = schema.read_combatants([entry], (), ruleset, Catalogue(ruleset, encounter), cast)
        cast += [each | {"player": each["side"] == cast[0]["side"] and cast[0]["player"]} for each in added]
    elif fold(verb) == "remove" and rest and not settings:
        resize(encounter, named(cast, rest), 0)
    elif not settings:
        raise FracasError(f"say what changes, as in {EXAMPLES}.")
    for key, sign, value in settings if fold(verb) != "add" else []:
        if fold(subject) in ("", "options"):
            key = match(key, (each.key for each in ruleset.option_fields), "option")
            encounter["options"][key] = _new(encounter["options"].get(key), sign, value)
        elif fold(key) == "count":
            people = named(encounter["combatants"], subject)
            resize(
                encounter,
                people,
                Number("count", high=schema.MOST_COMBATANTS).read(_new(len(people), sign, value), ()),
            )
        else:
            places = schema.places(schema.sheet_group(ruleset, Catalogue(ruleset)))
            key = match(SPELLINGS.get(fold(key), key), places, "key")
            group = places[key][0]
            for spec in named(encounter["combatants"], subject):
                holder = spec.setdefault(group, {}) if group else spec
                holder[key] = _new(holder.get(key, 0), sign, value)


def named(cast: list[Spec], name: str) -> list[Spec]:
    """A combatant, a crowd or a side."""
    known: dict[str, list[Spec]] = {}
    for key in ("name", "group", "side"):
        for label in {spec[key]: None for spec in cast if key in spec}:
            known.setdefault(label, [spec for spec in cast if spec.get(key) == label])
    return known[match(name, known, "combatant")]


def resize(encounter: Spec, people: list[Spec], count: int) -> None:
    """Take some away, or add copies of the last. Whatever named one who has gone is dropped."""
    cast: list[Spec] = encounter["combatants"]
    gone = {spec["name"] for spec in people[count:]}
    model = people[-1]
    crowd = model.get("group", model["name"])
    taken = {fold(spec["name"]) for spec in cast}
    free = [name for n in range(2, 2 * schema.MOST_COMBATANTS) if fold(name := f"{crowd} {n}") not in taken]
    if count > len(people):
        model["group"] = crowd
    at = next(at for at, spec in enumerate(cast) if spec is model) + 1
    cast[at:at] = [copy.deepcopy(model) | {"name": name} for name in free[: max(0, count - len(people))]]
    cast[:] = [spec for spec in cast if spec["name"] not in gone]
    for spec in cast:
        for key in [
            key
            for key, value in spec.items()
            if key not in ("side", "group", "notes") and isinstance(value, str) and value in gone
        ]:
            del spec[key]
    sides = {spec["side"] for spec in cast}
    encounter["sides"] = {name: side for name, side in encounter["sides"].items() if name in sides}


def _new(old: Any, sign: str, value: str) -> Any:
    if sign == "=":
        return value.strip()
    old = len(old) if isinstance(old, list) else old
    if not isinstance(old, int):
        raise FracasError(f"{sign}{value} needs a number to add to. Use = instead.")
    return old + Number("amount", "", -1000, 1000).read(sign + value, ())
