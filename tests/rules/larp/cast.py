"""Tiny teams for the live-action tests. Ann is always on the red side, and Bob on the blue."""

import pytest

from fracas.engine.moves import ATTACKS

# A pair of signs, as it turns out for the one who throws first.
WIN = ("rock", "scissors")
LOSE = ("scissors", "rock")
TIE = ("paper", "paper")
QUIET = {"opening_challenge": False, "virtue_tests": "called"}
TRAITS = ("physical", "mental", "social", "brawl", "melee", "dodge", "firearms", "athletics", "occult")
TRAITS += (
    "leadership",
    "intimidation",
    "stealth",
    "investigation",
    "animal_ken",
    "empathy",
    "subterfuge",
    "crafts",
)
DISCIPLINES = ("celerity", "potence", "fortitude", "protean", "dominate", "presence", "obfuscate", "auspex")
DISCIPLINES += ("animalism", "thaumaturgy", "quietus", "dementation", "obtenebration", "serpentis")
DISCIPLINES += ("vicissitude", "chimerstry", "necromancy")
CAULDRON = {"powers": ["cauldron of blood"], "mental": 7}


def person(name, side, physical=5, **more):
    """Traits, Abilities and Disciplines go in flat."""
    traits = {"physical": physical} | {key: more.pop(key) for key in TRAITS if key in more}
    disciplines = {key: more.pop(key) for key in DISCIPLINES if key in more}
    return {"name": name, "side": side, "traits": traits, "disciplines": disciplines, **more}


def ann(physical=5, **more):
    return person("Ann", "red", physical, **more)


def bob(physical=5, **more):
    return person("Bob", "blue", physical, **more)


def red(name, physical=5, **more):
    return person(name, "red", physical, **more)


def blue(name, physical=5, **more):
    return person(name, "blue", physical, **more)


def encounter(*cast, **options):
    return {"rules": "larp", "options": QUIET | options, "combatants": list(cast)}


@pytest.fixture
def advised(scripted):
    """With no opening challenge and no automatic Virtue tests, unless they are asked for."""
    return lambda *cast, powers=(), **options: scripted(
        "larp", *cast, powers=list(powers), options=QUIET | options
    )


@pytest.fixture
def fight(advised):
    """The same, with no practice bouts played for advice that a test of the rules does not read."""

    def make(*cast, **options):
        table = advised(*cast, **options)
        table.foresight = ATTACKS
        return table

    return make


def gift(use, **entry):
    return {"name": "Gift", "use": use, **entry}


@pytest.fixture
def gifted(fight):
    """Ann, who has this one power of a user's, against Bob and any others."""

    def make(entry, her=None, him=None, *others, **options):
        cast = ann(**{"powers": ["Gift"], **(her or {})}), bob(**him or {}), *others
        return fight(*cast, powers=[entry], **options)

    return make


def strike(table, *signs, **extras):
    return table.dice(*signs).rehearse("Ann", "strike", "Bob", **extras)


def asked(table, key):
    """Who was asked this question, in order."""
    return [question.who.profile.name for question in table.questions if question.key == key]


def actors(table):
    return [event["who"] for event in table.told("acted")]


def winner(table):
    """Of the last challenge, or None for a draw."""
    last = [event for event in table.events if event.get("what") in ("won", "drew")][-1]
    return last["who"] if last["what"] == "won" else None


def wounds(who):
    return who.bashing, who.lethal, who.aggravated


def to_step(table, number):
    """Play until that step has begun and its question, if any, is answered."""
    return table.until(lambda: table.scene.phase == f"step_{number}")


def passes(table, who, times):
    """Let some steps go by."""
    for _ in range(times):
        table.says(who, "declare", "wait")
    return table
