"""What the `quickstart` entry point names."""

from pathlib import Path

from fracas.engine.combatant import Combatant
from fracas.engine.fields import Choice, Field, Number, Switch, choice
from fracas.engine.pool import MOST_DICE
from fracas.engine.ruleset import Ruleset, SnapshotForms, Trial
from fracas.rules.quickstart import dice, fields, trials
from fracas.rules.quickstart.challenges import AREAS, USUAL_AREA
from fracas.rules.quickstart.downtime.rules import DOWNTIME
from fracas.rules.quickstart.migrations import MIGRATIONS
from fracas.rules.quickstart.moves import CIRCUMSTANCES
from fracas.rules.quickstart.options import Options
from fracas.rules.quickstart.power_rules import POWER_RULES
from fracas.rules.quickstart.rulings import RULINGS
from fracas.rules.quickstart.scene import QuickstartScene
from fracas.rules.quickstart.sheet import BLOOD, LEVELS, Sheet


def _dots(key: str, help: str, required: bool = True) -> Number:
    return Number(key, help, 0, 20, required=required)


def _runner(prefix: str, whose: str) -> list[Field]:
    return [
        choice(f"{prefix}celerity", f"The {whose} Celerity, if it is active.", *LEVELS),
        choice(f"{prefix}potence", f"The {whose} Potence.", *LEVELS),
        Number(f"{prefix}physical", f"The {whose} Physical.", 0, 20, default=2),
        Number(f"{prefix}mental", f"The {whose} Mental.", 0, 20, default=2),
    ]


POOL = Number("pool", "How many dice.", 0, MOST_DICE, required=True)
DIFFICULTY = Number(
    "difficulty", "The least face that succeeds.", dice.EASIEST, dice.HARDEST, default=dice.USUAL
)
SOCIAL = _dots("pool", "Social.")
PSYCHIC = _dots("against", "The target's Psychic.")

TRIALS = [
    Trial("roll", "A Trait roll.", [POOL, DIFFICULTY], trials.roll),
    Trial(
        "rise",
        "Rising for the night.",
        [
            Number("blood", "Blood Levels.", 0, BLOOD, default=BLOOD),
            Number("nights", "How many.", 1, 99, default=1),
        ],
        trials.rise,
    ),
    Trial(
        "hunt",
        "Looking for prey.",
        [_dots("mental", "Mental."), Choice("area", "Where.", list(AREAS), default=USUAL_AREA)],
        trials.hunt,
    ),
    Trial("frenzy", "Keeping control.", [_dots("psychic", "Psychic.")], trials.frenzy),
    Trial("chase", "A chase.", [*_runner("", "pursuer's"), *_runner("quarry_", "quarry's")], trials.chase),
    Trial(
        "intimidation",
        "Intimidation.",
        [_dots("pool", "Physical, Social or Mental."), PSYCHIC],
        trials.social,
    ),
    Trial(
        "leadership",
        "Leading someone hesitant.",
        [SOCIAL, _dots("against", "The target's Mental, if inclined to disobey.", False)],
        trials.social,
    ),
    Trial("seduction", "Seduction.", [SOCIAL, PSYCHIC], trials.social),
    Trial(
        "stealth",
        "Stalking a watcher.",
        [
            _dots("physical", "The stalker's Physical."),
            _dots("against", "The watcher's Mental."),
            Switch("suspicious", "The watcher has half noticed this stalker before."),
        ],
        trials.stealth,
    ),
]

RULESET = Ruleset(
    name="quickstart",
    title="The introductory game",
    folder=Path(__file__).parent,
    option_fields=fields.OPTIONS,
    sheet_fields=fields.SHEET,
    weapon_fields=fields.WEAPON,
    armor_fields=[],
    dials=fields.EDITABLE,
    odds_fields=fields.ODDS,
    trials=TRIALS,
    options=Options,
    sheet=Sheet,
    scene=QuickstartScene,
    circumstances=CIRCUMSTANCES,
    check=fields.check,
    rolls=[
        *["attack", "defence", "soak", "frenzy", "hunt", "social", "resistance"],
        *["stealth", "watch", "test", "power"],
    ],
    costs=["blood"],
    mishaps=["frenzy"],
    power_rules=POWER_RULES,
    migrations=MIGRATIONS,
    rulings=RULINGS,
    downtime=DOWNTIME,
    snapshot_forms=SnapshotForms(
        steps=["begin", "end"],
        personal_steps=["rise", "act", "extra"],
        attributes={
            **dict.fromkeys(("running_at", "bitten", "fed_on", "provoker", "prey"), Combatant),
            "suspects": list[Combatant],
        },
    ),
)
