"""What the `larp` entry point names."""

from pathlib import Path

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.fields import Choice, Field, Number, Switch
from fracas.engine.ruleset import Ruleset, SnapshotForms, Trial
from fracas.rules.larp import fields, steps, trials
from fracas.rules.larp.beast import CAUSES
from fracas.rules.larp.dice import STATIC_DIFFICULTY
from fracas.rules.larp.downtime.degeneration import RANKS
from fracas.rules.larp.downtime.rules import DOWNTIME
from fracas.rules.larp.imports import IMPORTERS
from fracas.rules.larp.kinds import OTHER_KINDS
from fracas.rules.larp.migrations import MIGRATIONS
from fracas.rules.larp.moves import CIRCUMSTANCES
from fracas.rules.larp.options import Options
from fracas.rules.larp.power_rules import POWER_RULES
from fracas.rules.larp.rulings import RULINGS
from fracas.rules.larp.scene import LarpScene
from fracas.rules.larp.sheet import Sheet
from fracas.rules.larp.traits import ABILITIES, CATEGORIES
from fracas.rules.notation import NOTATION


def _duellist(prefix: str, name: str) -> list[Field]:
    return [
        Number(
            f"{prefix}traits",
            f"{name}: the count, with any bonus Traits.",
            1,
            fields.MOST_TRAITS,
            required=True,
        ),
        Switch(f"{prefix}retest", f"{name}: retests with an Ability."),
        Switch(f"{prefix}might", f"{name}: retests with Might."),
        Switch(f"{prefix}overbid", f"{name}: overbids."),
        Switch(f"{prefix}bomb", f"{name}: has the Bomb."),
        Switch(f"{prefix}wins_ties", f"{name}: wins ties."),
    ]


TRIALS = [
    Trial(
        "roll",
        "A static challenge.",
        [
            Number("pool", "Traits.", 1, 100, required=True),
            Number("difficulty", "The Narrator's count.", 0, 100, default=STATIC_DIFFICULTY),
            Switch("bomb", "The Bomb may be thrown."),
            Switch("retest", "Retest a failure with an Ability."),
        ],
        trials.static,
    ),
    Trial("simple", "A simple test.", [], trials.simple),
    Trial(
        "challenge",
        "One challenge between two people.",
        [each for prefix, name in trials.SIDES.items() for each in _duellist(prefix, name)],
        trials.duel,
    ),
    Trial(
        "virtue",
        "A Virtue test.",
        [
            Number("virtue", "Self-Control or Courage.", required=True),
            Choice("cause", "What provokes it.", list(CAUSES), default="attacked"),
            Number("blood", "Blood left.", 0, 100, default=10),
            Switch("retest", "Spend a Virtue Trait to retest."),
        ],
        trials.virtue,
    ),
    Trial(
        "degeneration",
        "Keeping Humanity after a sin.",
        [
            Number("conscience", "Conscience, or a Path's Conviction.", required=True),
            Choice("sin", "What was done.", list(RANKS), default="murder"),
            Switch("retest", "Spend a Virtue Trait to retest."),
        ],
        trials.degenerate,
    ),
    Trial(
        "fair_escape",
        "Whether a Fair Escape succeeds.",
        [
            Number("feet", "From the pursuer.", 0, 10_000, required=True),
            Switch("obfuscated", "Under Obfuscate since before any challenge."),
            Switch("challenged", "A challenge has begun."),
            Number("celerity", "The Celerity used by the one who flees.", default=0),
            Number("pursuer_celerity", "The Celerity with which the pursuer answers.", default=0),
        ],
        trials.fair_escape,
    ),
]

RULESET = Ruleset(
    name="larp",
    title="Live action",
    folder=Path(__file__).parent,
    option_fields=fields.OPTIONS,
    sheet_fields=fields.SHEET,
    weapon_fields=fields.WEAPON,
    armor_fields=fields.ARMOR,
    dials=fields.EDITABLE,
    odds_fields=fields.ODDS,
    trials=TRIALS,
    options=Options,
    sheet=Sheet,
    scene=LarpScene,
    check=fields.check,
    rolls=["challenge"],
    importers=IMPORTERS,
    costs=["blood", "willpower", "traits"],
    mishaps=["frenzy"],
    power_rules=POWER_RULES,
    migrations=MIGRATIONS,
    circumstances=CIRCUMSTANCES,
    trait_columns={"attributes": {"": CATEGORIES}, "abilities": {"": ABILITIES}},
    rulings=RULINGS,
    notation=NOTATION,
    downtime=DOWNTIME,
    other_kinds=list(OTHER_KINDS),
    snapshot_forms=SnapshotForms(
        steps=[*steps.ROUND, steps.EXTRA_ATTACKS, "sort", "round_ends"],
        personal_steps=[steps.OPENING, "virtue", "crowded_out"],
        action_steps=["combat"],
        attributes={
            "declared": Action,
            "close_to": Combatant,
            **dict.fromkeys(("lost_words", "abilities_spent", "refreshed", "paid_ahead"), list[str]),
            **dict.fromkeys(
                ("virtue_tests_due", "virtue_tests_passed", "paid_toward", "powers_tried"), list[str]
            ),
        },
    ),
)
