"""What a character is, and the entries that this brings: their kind, their clan and their faith."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.shapes import SheetData
from fracas.rules.clans_and_paths import CLANS
from fracas.rules.larp import power_tags

# The kinds besides vampire, ghoul and mortal, with the tags that each has as a target.
OTHER_KINDS: Final = {
    "werewolf": power_tags.TARGET_WEREWOLF,
    "animal": tags.TARGET_MORTAL | power_tags.TARGET_ANIMAL,
    "corpse": power_tags.TARGET_MINDLESS,
    "shadow": power_tags.TARGET_MINDLESS,
}
BLOODLESS: Final = ["corpse", "shadow"]
BY_KIND: Final = {
    "werewolf": ["werewolf_flesh", "war_form", "rage"],
    "corpse": ["dead_flesh"],
    "shadow": ["shadow_flesh"],
}


def brought(spec: SheetData) -> list[str]:
    keys = BY_KIND.get(spec["kind"], []) + (["brandish_faith"] if spec.get("true_faith") else [])
    clan = spec.get("clan")
    return keys + [f"{clan}_weakness"] if spec["kind"] == "vampire" and clan in CLANS else keys
