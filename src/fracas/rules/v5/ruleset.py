"""What the `v5` entry point names."""

from pathlib import Path

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.fields import Choice, Number, Switch, choice
from fracas.engine.pool import MOST_DICE
from fracas.engine.ruleset import Ruleset, SnapshotForms, Trial, in_columns
from fracas.rules.v5 import fields, trials
from fracas.rules.v5.beast import PROVOCATIONS
from fracas.rules.v5.downtime.rules import DOWNTIME
from fracas.rules.v5.ending import OPPOSITION
from fracas.rules.v5.imports import IMPORTERS
from fracas.rules.v5.migrations import MIGRATIONS
from fracas.rules.v5.moves import CIRCUMSTANCES
from fracas.rules.v5.notation import NOTATION
from fracas.rules.v5.options import Options
from fracas.rules.v5.power_rules import POWER_RULES
from fracas.rules.v5.rulings import RULINGS
from fracas.rules.v5.scene import V5Scene
from fracas.rules.v5.sheet import Sheet
from fracas.rules.v5.traits import ATTRIBUTES, SKILLS

POOL = Number("pool", "How many dice.", 1, MOST_DICE, required=True)
HUNGER = Number("hunger", "How many of them are Hunger dice. They are the last faces.", 0, 5, default=0)

RULESET = Ruleset(
    name="v5",
    title="Fifth edition",
    folder=Path(__file__).parent,
    option_fields=fields.OPTIONS,
    sheet_fields=fields.SHEET,
    weapon_fields=fields.WEAPON,
    armor_fields=fields.ARMOR,
    dials=fields.EDITABLE,
    odds_fields=fields.ODDS,
    trials=[
        Trial(
            "roll",
            "A test against a Difficulty.",
            [
                POOL,
                Number("difficulty", "The successes needed.", 1, MOST_DICE, default=1),
                HUNGER,
                Switch("specialty", "A specialty fits: one more die."),
            ],
            trials.roll,
        ),
        Trial(
            "rouse", "A Rouse check.", [Switch("reroll", "Blood Potency allows a second die.")], trials.rouse
        ),
        Trial(
            "frenzy",
            "Resisting a frenzy.",
            [
                Number("willpower", "Undamaged Willpower.", 0, 30, required=True),
                Number("humanity", "Humanity.", default=7),
                choice("provocation", "What provokes it.", *PROVOCATIONS),
            ],
            trials.frenzy,
        ),
        Trial(
            "one_roll",
            "One player's roll in a one-roll conflict.",
            [POOL, HUNGER, Choice("opposition", "How strong the foe is.", list(OPPOSITION), default="even")],
            trials.one_roll,
        ),
        Trial(
            "remorse",
            "Remorse, as a chapter closes.",
            [Number("humanity", "Humanity.", 1, default=7), Number("stains", "Stains.", 1, required=True)],
            trials.remorse,
        ),
    ],
    options=Options,
    sheet=Sheet,
    scene=V5Scene,
    circumstances=CIRCUMSTANCES,
    trait_columns={
        "attributes": in_columns(ATTRIBUTES, "physical", "social", "mental"),
        "skills": in_columns(SKILLS, "physical", "social", "mental"),
    },
    check=fields.check,
    rolls=[
        "attack",
        "dodge",
        "resistance",
        "footwork",
        "block",
        "stealth",
        "awareness",
        "test",
        "frenzy_test",
        "one_roll",
        "power",
        "touch",
        "eye_contact",
    ],
    usual_defence="dodge",
    importers=IMPORTERS,
    notation=NOTATION,
    costs=["hunger", "willpower"],
    mishaps=["frenzy", "messy_critical"],
    power_rules=POWER_RULES,
    migrations=MIGRATIONS,
    rulings=RULINGS,
    downtime=DOWNTIME,
    snapshot_forms=SnapshotForms(
        steps=["open", "declare", "hazards", "offer_to_end"],
        personal_steps=["ambush", "act"],
        attributes={
            "declared": Action,
            "close_to": Combatant,
            "assailants": list[Combatant],
            "openings": list[Combatant],
            "lost_weapons": list[str],
        },
    ),
    other_kinds=["werewolf", "ghost", "animal", "corpse"],
)
