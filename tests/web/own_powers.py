"""An encounter with powers, a condition and a weapon of its own."""

from tests.example_powers import BONE_SPLINTER, STONE_FISTS

GRAVE_CHILL = {"name": "Grave Chill", "use": "condition", "lasts": 2, "modifiers": [{"dice": -1}]}
SECOND_SKIN = {"name": "Second Skin", "use": "free", "lasts": "scene", "modifiers": [{"damage_taken": -1}]}
ICICLE = {
    "name": "Icicle",
    "damage": 2,
    "harm": "aggravated",
    "pool": ["wits", "melee"],
    "on_hit": [{"condition": "grave_chill", "turns": {"of": "margin", "most": 3}}],
}
ANAS = ["Bone Splinter", "Stone Fists", "Grave Chill"]


def crypt(name="Ana", **sheet):
    """Nobody has Second Skin, and only the weapon names Grave Chill."""
    ana = {
        "name": name,
        "side": "coterie",
        "traits": {"strength": 4, "dexterity": 4, "stamina": 4, "brawl": 3},
        "disciplines": {"protean": 3, "potence": 2},
        "powers": ["Bone Splinter", "Stone Fists"],
        "weapons": ["Icicle"],
        "hunger": 0,
    }
    return {
        "rules": "v5",
        "name": "The crypt",
        "powers": [BONE_SPLINTER, STONE_FISTS, GRAVE_CHILL, SECOND_SKIN],
        "weapons": [ICICLE],
        "combatants": [ana | sheet, {"name": "Thug", "like": "thug", "count": 2, "side": "foes"}],
    }


def names(entries):
    return [each["name"] for each in entries]
