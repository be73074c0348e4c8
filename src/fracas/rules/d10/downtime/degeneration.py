"""Sins, and the Humanity that they cost."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Question
from fracas.engine.combatant import Combatant
from fracas.engine.pool import Pool
from fracas.engine.table import Table
from fracas.rules import between_fights
from fracas.rules.d10 import dice, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish

DIFFICULTY = 8
RANKS = {"injury": 8, "accidental_killing": 6, "killing_in_passion": 4, "murder": 3, "casual_killing": 2}


def judgement(scene: Skirmish, who: Fighter) -> Question[Fighter] | None:
    return between_fights.sin_question(who, RANKS, who.sheet.dots["humanity"])


def closed_pool(table: Table, who: Combatant, conscience: int) -> Pool:
    """Neither Willpower nor wounds touch it."""
    pool = table.pool(who, "degeneration", dice.D10)
    pool.base("conscience", conscience)
    pool.difficulty = DIFFICULTY
    return pool


def answer_for(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    conscience = who.sheet.dots["conscience"]
    scene.table.tell("sinned", who, detail=action.item)
    successes = pools.roll_closed(scene, closed_pool(scene.table, who, conscience), scene.options.plain)
    if successes > 0:
        scene.table.tell("keeps_humanity", who)
        return
    if successes == dice.BOTCH:
        downtime.rewrite(scene, who, traits=who.sheet.spec["traits"] | {"conscience": conscience - 1})
        scene.table.tell("deranged", who, amount=conscience - 1)
    between_fights.lose_humanity(scene, who, who.sheet.dots["humanity"])
