"""The two powers with which the manual begins."""

BONE_SPLINTER = {
    "name": "Bone Splinter",
    "discipline": "protean",
    "level": 3,
    "cost": 1,
    "use": "action",
    "roll": {"pool": ["dexterity", "protean"], "against": ["stamina", "athletics"]},
    "win": [{"damage": "margin", "harm": "aggravated"}, {"condition": "loses_action"}],
}
STONE_FISTS = {
    "name": "Stone Fists",
    "discipline": "potence",
    "level": 1,
    "use": "always",
    "modifiers": [{"damage": 2, "when": ["unarmed"]}],
}
