"""What the `v20` entry point names."""

from pathlib import Path

from fracas.engine.ruleset import Ruleset
from fracas.rules.d10 import fields as shared
from fracas.rules.d10.downtime.rules import DOWNTIME
from fracas.rules.d10.imports import importer
from fracas.rules.d10.migrations import MIGRATIONS
from fracas.rules.d10.moves import CIRCUMSTANCES
from fracas.rules.d10.trials import trials
from fracas.rules.v20 import dice, fields
from fracas.rules.v20.notation import NOTATION
from fracas.rules.v20.options import V20Options
from fracas.rules.v20.power_rules import POWER_RULES
from fracas.rules.v20.rulings import RULINGS
from fracas.rules.v20.scene import V20Scene
from fracas.rules.v20.sheet import read_sheet

RULESET = Ruleset(
    name="v20",
    title="The 20th Anniversary edition",
    folder=Path(__file__).parent,
    family=Path(shared.__file__).parent,
    option_fields=fields.OPTIONS,
    sheet_fields=fields.SHEET,
    weapon_fields=fields.WEAPON,
    armor_fields=fields.ARMOR,
    dials=fields.EDITABLE,
    odds_fields=fields.ODDS,
    trials=trials(dice.readings, fields.OF_TENS),
    options=V20Options,
    sheet=read_sheet,
    scene=V20Scene,
    circumstances=CIRCUMSTANCES,
    trait_columns=shared.TRAIT_COLUMNS,
    check=lambda spec: shared.check(read_sheet(spec)),
    rolls=[*shared.ROLLS, "block", "abort", "damage", "stealth", "alertness"],
    importers=[importer()],
    costs=["blood", "willpower"],
    mishaps=["frenzy"],
    power_rules=POWER_RULES,
    migrations=MIGRATIONS,
    rulings=RULINGS,
    notation=NOTATION,
    downtime=DOWNTIME,
    other_kinds=shared.OTHER_KINDS,
    snapshot_forms=shared.SNAPSHOT_FORMS,
)
