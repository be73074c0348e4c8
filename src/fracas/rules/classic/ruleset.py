"""What the `classic` entry point names."""

from pathlib import Path

from fracas.engine.ruleset import Ruleset
from fracas.rules.classic import dice, fields
from fracas.rules.classic.imports import IMPORTERS
from fracas.rules.classic.options import ClassicOptions
from fracas.rules.classic.rulings import RULINGS
from fracas.rules.classic.scene import ClassicScene
from fracas.rules.classic.sheet import ABILITIES, read_sheet
from fracas.rules.d10 import fields as shared
from fracas.rules.d10.downtime.rules import DOWNTIME
from fracas.rules.d10.migrations import MIGRATIONS
from fracas.rules.d10.moves import CIRCUMSTANCES
from fracas.rules.d10.notation import NOTATION
from fracas.rules.d10.power_rules import power_rules
from fracas.rules.d10.trials import trials

RULESET = Ruleset(
    name="classic",
    title="Early editions, with Impact",
    folder=Path(__file__).parent,
    family=Path(shared.__file__).parent,
    option_fields=fields.OPTIONS,
    sheet_fields=fields.SHEET,
    weapon_fields=fields.WEAPON,
    armor_fields=fields.ARMOR,
    dials=fields.EDITABLE,
    odds_fields=fields.ODDS,
    trials=trials(lambda asked, specialty: dice.SPECIALTY if specialty else dice.PLAIN, []),
    options=ClassicOptions,
    sheet=read_sheet,
    scene=ClassicScene,
    circumstances=CIRCUMSTANCES,
    trait_columns=shared.TRAIT_COLUMNS,
    check=lambda spec: shared.check(read_sheet(spec)),
    rolls=shared.ROLLS,
    importers=IMPORTERS,
    costs=["blood", "willpower"],
    mishaps=["frenzy"],
    power_rules=power_rules(ABILITIES),
    migrations=MIGRATIONS,
    rulings=RULINGS,
    notation=NOTATION,
    downtime=DOWNTIME,
    other_kinds=shared.OTHER_KINDS,
    snapshot_forms=shared.SNAPSHOT_FORMS,
)
