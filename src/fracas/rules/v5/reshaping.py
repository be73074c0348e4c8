"""Vicissitude: trading dots of the body for other dots, a weapon or armour."""

from typing import Final

from fracas.engine.entries.hooks import InForce
from fracas.engine.powers import durations, modifiers
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import ATTRIBUTES

BODY: Final = ATTRIBUTES[:3]
MOST_DOTS: Final = 5
ARMOR_A_CHANGE: Final = 2
MOST_ARMOR: Final = 6
WEAPON: Final = "bone_weapon"
ARMOR: Final = "bone_armour"
DONE: Final = "no_change"
# The entry that holds each change: one that lasts, and one that ends with Horrid Form.
LASTING: Final = {WEAPON: "vicissitude_bone_weapon", ARMOR: ARMOR} | {
    name: f"reshaped_{name}" for name in BODY
}
PASSING: Final = {WEAPON: "horrid_form_bone_weapon", ARMOR: "horrid_armour"} | {
    name: f"horrid_{name}" for name in BODY
}


def reshape(scene: Conflict, who: Fighter, changes: int, free: bool) -> None:
    """Up to so many changes, each picked by the user. Unless they are `free`, there are Protean of them in all."""
    keys = PASSING if free else LASTING
    if not free:
        changes = min(
            changes, modifiers.rating(scene, who, "protean") - who.used_this_scene.count("reshaped")
        )
    for _ in range(changes):
        gains = [gain for gain in _gains(scene, who, keys) if free or _sources(who, gain)]
        gain = scene.table.choose(who, "reshape", [DONE] + gains, gains[0] if gains else DONE)
        if gain == DONE:
            return
        if not free:
            sources = _sources(who, gain)
            spare = max(sources, key=lambda name: _dots(who, name))
            _add(scene, who, keys[scene.table.choose(who, "reshape_from", sources, spare)], -1)
            who.used_this_scene = who.used_this_scene + ["reshaped"]
        _add(scene, who, keys[gain], ARMOR_A_CHANGE if gain == ARMOR else 1)
        scene.table.tell("reshaped", who, detail=gain)


def _gains(scene: Conflict, who: Fighter, keys: dict[str, str]) -> list[str]:
    can_grow = scene.setup.power(keys[WEAPON]) in who.profile.held_powers and not _made(who, WEAPON)
    gains = [WEAPON] * can_grow + [name for name in BODY if _dots(who, name) < MOST_DOTS]
    return gains + [ARMOR] if _made(who, ARMOR) < MOST_ARMOR else gains


def _made(who: Fighter, change: str) -> int:
    return who.margin_under(LASTING[change]) + who.margin_under(PASSING[change])


def _sources(who: Fighter, gain: str) -> list[str]:
    return [name for name in BODY if name != gain and _dots(who, name) > 1]


def _dots(who: Fighter, name: str) -> int:
    return who.sheet.dots[name] + _made(who, name)


def _add(scene: Conflict, who: Fighter, key: str, amount: int) -> None:
    durations.put_on(scene, who, InForce(scene.setup.power(key), margin=amount))
