"""How a character differs from what they were: as data that can be applied and reversed, and in words."""

from typing import Any, TypedDict

from fracas.engine import carrying
from fracas.engine.combatant import Combatant
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.setup import Setup
from fracas.engine.shapes import SheetData
from fracas.play.live import Live
from fracas.play.wording import Words

RATINGS = ("traits", "disciplines", "paths", "pools")
# A scene may change these for its own ends, and they go no further.
OF_THE_SCENE = ("tactics", "real_dice")
UNSAID = ("hours_healing", "nights_in_torpor", "starved")


class Change(TypedDict):
    """`path` is a key of the sheet, or a group of ratings and one of them. None stands for no value."""

    path: list[str]
    before: Any
    after: Any


def between(before: SheetData, after: SheetData) -> list[Change]:
    old, new = _flat(before), _flat(after)
    paths = (path for path in {**new, **old} if old.get(path) != new.get(path))
    return [{"path": list(path), "before": old.get(path), "after": new.get(path)} for path in paths]


def applied(sheet: SheetData, changes: list[Change]) -> SheetData:
    changed = {key: dict(value) if key in RATINGS else value for key, value in sheet.items()}
    for change in changes:
        *group, key = change["path"]
        holder = changed.setdefault(group[0], {}) if group else changed
        if change["after"] is None:
            holder.pop(key, None)
        else:
            holder[key] = change["after"]
    return changed


def reverse(changes: list[Change]) -> list[Change]:
    return [{"path": each["path"], "before": each["after"], "after": each["before"]} for each in changes]


def in_scene(ruleset: Ruleset, scene: AnyScene, who: Combatant) -> list[Change]:
    """Since they came into it."""
    setup = scene.setup
    began = (setup.encounter["combatants"] + scene.newcomers)[who.index]
    before, after = (
        carrying.as_they_stand(ruleset, each) for each in (seated(ruleset, setup, began)[1], who)
    )
    return [each for each in between(before, after) if each["path"][0] not in OF_THE_SCENE]


def seated(ruleset: Ruleset, setup: Setup, spec: SheetData) -> tuple[AnyScene, Combatant]:
    """Someone alone in a scratch scene, just as their sheet has them begin one."""
    scene = ruleset.scene(setup, Live(0, [], None))
    who = scene.seat(setup.profile(spec))
    scene.take_place(who)
    scene.recheck(who)
    return scene, who


def in_words(words: Words, changes: list[Change]) -> list[str]:
    """Such as "Hunger 1 → 3". The counts of time that lie behind a change are left out."""
    return [_said(words, each) for each in changes if each["path"][0] not in UNSAID]


def _said(words: Words, change: Change) -> str:
    key, before, after = change["path"][-1], change["before"], change["after"]
    term = words.term(key)
    name = term[:1].upper() + term[1:]
    if key == "out":
        return (
            words.term(after)
            if after
            else f"No longer {words.term(before).lower().replace('torpor', 'in torpor')}"
        )
    if isinstance(after or before, bool):
        return name if after else f"No longer: {name.lower()}"
    if isinstance(after or before, list):
        old, new = ([_name(words, item) for item in each or []] for each in (before, after))
        parts = [f"+{item}" for item in _without(new, old)] + [f"-{item}" for item in _without(old, new)]
        return f"{name}: {', '.join(parts) or 'changed'}"
    if key in ("notes", "tactics"):
        return f"{name}: changed"
    blank = "0" if isinstance(after or before, int) and key not in ("generation", "humanity") else "none"
    was, now = (blank if each is None else _name(words, each) for each in (before, after))
    return f"{name}: changed" if was == now else f"{name} {was} → {now}"


def _name(words: Words, value: Any) -> str:
    if isinstance(value, dict):
        return (
            words.term(value["name"])
            if "name" in value
            else ", ".join(f"{key} {each}" for key, each in value.items())
        )
    return words.term(value) if isinstance(value, str) else str(value)


def _without(items: list[str], others: list[str]) -> list[str]:
    left = list(items)
    for item in others:
        if item in left:
            left.remove(item)
    return left


def _flat(sheet: SheetData) -> dict[tuple[str, ...], Any]:
    """A switch that is off, an empty list and an unrated trait are all no value."""
    flat: dict[tuple[str, ...], Any] = {}
    for key, value in sheet.items():
        if key in RATINGS:
            flat |= {(key, name): dots for name, dots in value.items()}
        elif value is not False and value not in ([], {}, ""):
            flat[key,] = value
    return flat
