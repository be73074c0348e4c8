"""The keys that wod5e spells in its own way."""

RENAMED = {"animalken": "animal_ken", "sorcery": "blood_sorcery", "alchemy": "thin_blood_alchemy"}


def our_key(key: str) -> str:
    return RENAMED.get(key, key)
