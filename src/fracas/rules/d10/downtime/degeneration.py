"""Sins, and the Humanity that they cost."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Question
from fracas.rules import between_fights
from fracas.rules.d10 import dice, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish

DIFFICULTY = 8
RANKS = {"injury": 8, "accidental_killing": 6, "killing_in_passion": 4, "murder": 3, "casual_killing": 2}


def judgement(scene: Skirmish, who: Fighter) -> Question[Fighter] | None:
    return between_fights.sin_question(who, RANKS, who.sheet.dots["humanity"])


def answer_for(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """Neither Willpower nor wounds touch the roll."""
    scene.table.tell("sinned", who, detail=action.item)
    successes = pools.bare_test(scene, who, "degeneration", "conscience", DIFFICULTY)
    if successes > 0:
        scene.table.tell("keeps_humanity", who)
        return
    if successes == dice.BOTCH:
        conscience = max(0, who.sheet.dots["conscience"] - 1)
        downtime.rewrite(scene, who, traits=who.sheet.spec["traits"] | {"conscience": conscience})
        scene.table.tell("deranged", who, amount=conscience)
    between_fights.lose_humanity(scene, who, who.sheet.dots["humanity"])
