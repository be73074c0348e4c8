"""Stains, and Remorse."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer, Question, numbers
from fracas.engine.combatant import Combatant
from fracas.engine.pool import Pool
from fracas.engine.powers import modifiers
from fracas.engine.table import Table
from fracas.rules import between_fights
from fracas.rules.v5 import damage, dice
from fracas.rules.v5.fighter import MOST_STAINS, Fighter
from fracas.rules.v5.state import Conflict

# Two for the breach of a Tenet, and three more for a Touchstone.
MOST_AT_ONCE = 5


def judgement(scene: Conflict, who: Fighter) -> Question[Fighter] | None:
    if not who.sheet.vampire:
        return None
    offers: list[Offer[Fighter]] = [Offer("stains", item=count) for count in numbers(1, MOST_AT_ONCE)]
    advice: Action[Fighter] = (
        Action("stains", item="1") if downtime.times(who, between_fights.KILLED) else Action("no_stains")
    )
    question = Question(who, "stains", [Offer("no_stains"), *offers], advice)
    question.for_storyteller = True
    return question


def take_stains(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    if action.item:
        scene.table.tell("stained", who, amount=damage.stain(who, int(action.item)))
        if who.degenerating():
            scene.table.tell("stains_overflow", who)


def open_pool(table: Table, who: Combatant, humanity: int, stains: int) -> Pool:
    pool = table.pool(who, "remorse", dice.SUCCESSES)
    pool.base("empty_boxes", max(0, MOST_STAINS - humanity - stains))
    return pool


def roll(table: Table, pool: Pool) -> int:
    return dice.successes(table.roll(pool.close(1, False)))


def face_stains(scene: Conflict, who: Fighter) -> None:
    """As a chapter closes."""
    if not who.stains:
        return
    pool = open_pool(scene.table, who, who.sheet.humanity, who.stains)
    modifiers.add_trait(scene, who, pool, "remorse", pool.total)
    successes = roll(scene.table, pool)
    who.stains = 0
    if successes:
        scene.table.tell("feels_remorse", who)
    else:
        between_fights.lose_humanity(scene, who, who.sheet.humanity)
