"""What a sheet may say in every ruleset."""

from collections.abc import Sequence
from dataclasses import replace

from fracas.engine.combatant import ASSISTED, AUTO, BRIEF, DEAD, LOST, MANUAL, SPENDING, STAKED, TORPOR
from fracas.engine.fields import Choice, Field, Group, Many, Number, Switch, Text, choice

NAME = Text("name", "Give it a name.", required=True)
STYLES = ("sensible", "reckless", "careful", "focus_fire", "spread_out", "random")

PILOT = Choice(
    "pilot",
    "Who answers: a person, a person for actions only, tactics, or a person only when it matters.",
    (MANUAL, ASSISTED, AUTO, BRIEF),
)
TACTICS = Group(
    "tactics",
    "How autopilot and forecasts play this character.",
    [
        Choice("style", "The manner of fighting.", STYLES),
        Number("flee_at", "Flee with this percentage of fight left. 0 never flees.", 0, 100),
        Choice("spending", "Use of blood and Willpower.", SPENDING),
        Many("targets", "Foes or crowds to go for, in this order."),
        Text("opening", "A power or an attack for the first turn."),
        Text("attack", "A power, weapon or attack to use whenever it can be."),
        Many("avoid", "Powers, weapons or attacks never to use."),
    ],
)
EFFECT = Group(
    "effect",
    fields=[
        Text("name", "What to call it.", default="Storyteller"),
        Number("dice", "Dice or Traits gained, or lost if negative.", -20, 20, default=0),
        Number("turns", "How long it lasts. 0 is the whole fight.", 0, 1000, default=0),
        Text("on", "The one kind of roll that it touches. Empty for all actions.", default=""),
        Switch("once", "It ends after one roll."),
    ],
)
KIND = choice("kind", "What they are.", "vampire", "ghoul", "mortal")
OUT = Choice(
    "out",
    "They begin out of the fight, as an earlier one left them.",
    (TORPOR, STAKED, DEAD, LOST),
    lasting=True,
)
CARRIED: list[Field] = [
    OUT,
    Many("uses_spent", "A power that outlasts the scene, once for each use that is gone.", lasting=True),
    Many("lingering", "Conditions that an earlier scene left on them.", lasting=True),
]
COMMON: list[Field] = [
    NAME,
    Text("side", "Combatants on one side fight together.", required=True),
    KIND,
    Switch("player", "A player character."),
    Switch("hidden", "Players cannot see this combatant."),
    Switch("real_dice", "Rolls are typed in from real dice."),
    PILOT,
    TACTICS,
    Many("effects", "Bonuses and penalties that are already in force.", EFFECT),
    Text("group", "The crowd that this combatant belongs to."),
    Text("notes", "Anything for the Storyteller to remember."),
    Text("character_id", "Which of a chronicle's characters this is."),
    *CARRIED,
]


def common_fields(other_kinds: Sequence[str]) -> list[Field]:
    kind = replace(KIND, choices=(*KIND.choices, *other_kinds))
    return [kind if each is KIND else each for each in COMMON]
