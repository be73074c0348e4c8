"""The system's words for traits and for kinds of item."""

from typing import Any

from fracas.engine.drafts import dig
from fracas.rules.foundry import items_of

RENAMED = {
    "animalken": "animal_ken",
    "craft": "crafts",
    "selfcontrol": "self_control",
}
SHAPE = "shapeform"


def our_key(key: str) -> str:
    return RENAMED.get(key, key)


def subtype(item: Any) -> str:
    """Such as `merit` of a Feature, or `discipline` of a Power."""
    return str(dig(item, "system", "type")).removeprefix("wod.types.")


def of_subtype(actor: Any, type_: str, *subtypes: str) -> list[Any]:
    return [item for item in items_of(actor, type_) if subtype(item) in subtypes]
