"""Sins, and the Humanity that they cost."""

from collections.abc import Callable

from fracas.engine.choices import Action, Question
from fracas.engine.combatant import Combatant
from fracas.engine.table import Table
from fracas.rules import between_fights
from fracas.rules.larp import dice
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat

USUAL_RATING = 3
RANKS = {"injury": 5, "accidental_killing": 4, "killing_in_passion": 3, "murder": 2, "atrocity": 1}


def humanity(who: Fighter) -> int:
    return int(who.sheet.spec.get("humanity", USUAL_RATING))


def judgement(scene: Combat, who: Fighter) -> Question[Fighter] | None:
    return between_fights.sin_question(who, RANKS, humanity(who))


def resists(table: Table, who: Combatant, conscience: int, sin: str, retests: Callable[[], bool]) -> bool:
    """The gravity of a sin runs from 1 for the least to 5. A retest is made with one Trait fewer."""
    gravity = len(RANKS) + 1 - RANKS[sin]
    if dice.static_challenge(table, who, conscience, gravity) == dice.WIN:
        return True
    return (
        conscience > 0
        and retests()
        and dice.static_challenge(table, who, conscience - 1, gravity) == dice.WIN
    )


def answer_for(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    table, conscience = scene.table, who.sheet.spec.get("conscience", USUAL_RATING)
    table.tell("sinned", who, detail=action.item)
    if resists(table, who, conscience, action.item, lambda: table.confirm(who, "retest_conscience", True)):
        table.tell("keeps_humanity", who)
    else:
        between_fights.lose_humanity(scene, who, humanity(who))
