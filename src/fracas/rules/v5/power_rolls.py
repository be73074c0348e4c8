"""A power's roll, the roll that resists it, and any that must be won first."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import codes, tags
from fracas.engine.entries.parts import Roll
from fracas.engine.entries.power import Power
from fracas.engine.powers import restraints
from fracas.engine.powers.host import Result
from fracas.rules.v5 import contest, dice, limits
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import DISCIPLINE
from fracas.rules.v5.requirements import DESCENDANT, EYE_CONTACT, TOUCH
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import MENTAL_DISCIPLINES

FRENZIED_RESISTANCE: Final = 3


def roll_contest(
    scene: Conflict, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
) -> Result:
    """A contest called by hand has no tags, and its tie is nobody's win."""
    resistance = _resistance(who, target, roll, found)
    if not roll.pool:
        return _withstand(scene, resistance, roll)
    effort = _effort(scene, who, roll, action, found)
    if found and target is not who:
        effort.target = target
    if roll.margin_sets_price and scene.table.may(target, "pay_willpower"):
        effort.margins_matter = True
    if resistance is None:
        margin = contest.test(scene, effort, roll.difficulty or 1)
    else:
        effort.cost = roll.difficulty
        margin = contest.contest(scene, effort, resistance)
        contest.favour(effort if found and _wins_ties(scene, roll) else resistance, margin)
    winner, loser = (effort, resistance) if effort.won else (resistance, effort)
    result = Result(effort.won, abs(margin), winner is not None and _is_critical(winner))
    result.total_failure = loser is not None and loser.shown & dice.BLANK != 0
    contest.wind_up(scene, effort)
    if resistance is not None:
        contest.wind_up(scene, resistance)
    return result


def roll_ahead(scene: Conflict, who: Fighter, roll: Roll, action: Action[Fighter], found: int) -> int:
    effort = _effort(scene, who, roll, action, found)
    effort.cost = roll.difficulty if roll.against else 0
    rolled = contest.roll_ahead(scene, effort, _needed(roll))
    contest.wind_up(scene, effort)
    return rolled


def resist(scene: Conflict, who: Fighter, target: Fighter, roll: Roll, rolled: int, found: int) -> Result:
    successes = rolled >> contest.SHOWN_BITS
    margin = successes - _needed(roll)
    won, blank = margin >= 0, successes == 0
    resistance = _resistance(who, target, roll, found) if won else None
    if resistance is not None:
        margin = contest.answer(scene, rolled, resistance, not _wins_ties(scene, roll))
        won = not resistance.won
        blank = won and resistance.shown & dice.BLANK != 0
        contest.wind_up(scene, resistance)
    critical = rolled & dice.PAIR != 0 if won else resistance is not None and _is_critical(resistance)
    result = Result(won, abs(margin), critical)
    result.total_failure = blank
    result.successes = successes
    return result


def _is_critical(effort: Effort) -> bool:
    return effort.won and effort.criticals_matter and effort.shown & dice.PAIR != 0


def _needed(roll: Roll) -> int:
    return max(1, roll.least, 0 if roll.against else roll.difficulty)


def _wins_ties(scene: Conflict, roll: Roll) -> bool:
    return roll.wins_ties or scene.options.power_tie_works


def _withstand(scene: Conflict, resistance: Effort | None, roll: Roll) -> Result:
    """The target rolls alone, and the power wins if they fail."""
    if resistance is None:
        return Result(True, roll.difficulty)
    margin = contest.test(scene, resistance, roll.difficulty)
    result = Result(not resistance.won, abs(margin), _is_critical(resistance))
    result.total_failure = resistance.shown & dice.BLANK != 0
    contest.wind_up(scene, resistance)
    return result


def _effort(scene: Conflict, who: Fighter, roll: Roll, action: Action[Fighter], found: int) -> Effort:
    effort = Effort(who, "power" if found else "test", who.sheet.pool(roll.pool), action)
    effort.tags = found | (DISCIPLINE if roll.discipline else 0)
    effort.discipline = roll.discipline
    effort.criticals_matter = roll.criticals_matter
    effort.margins_matter = roll.margins_matter
    effort.blanks_matter = roll.total_failures_matter
    if penalty := limits.light_penalty(scene, who, roll.discipline):
        effort.bonuses = [("light", penalty)]
    return effort


def _resistance(who: Fighter, target: Fighter, roll: Roll, found: int) -> Effort | None:
    """None if the roll is not resisted, or they cannot resist it."""
    if not roll.against:
        return None
    traits = target.sheet.pool(roll.against)
    if roll.instead and not target.sheet.only_copies(roll.instead):
        other = target.sheet.pool([roll.against[0], roll.instead])
        traits = other if other.dice + target.shift(roll.instead) > traits.dice else traits
    effort = Effort(target, "resistance" if found else "test", traits, PLAIN)
    if not found:
        return effort
    effort.tags = tags.DEFENCE | found & ~tags.TARGET | (DISCIPLINE if roll.discipline else 0)
    effort.discipline = roll.discipline
    effort.criticals_matter = roll.their_criticals_matter
    effort.margins_matter = roll.their_margins_matter
    effort.blanks_matter = roll.total_failures_matter
    if target.frenzied and roll.discipline in MENTAL_DISCIPLINES:
        effort.bonuses = [("frenzy", FRENZIED_RESISTANCE)]
    if roll.requires & DESCENDANT:
        effort.bonuses = effort.bonuses + [("generations", target.sheet.generation - who.sheet.generation)]
    return effort if restraints.can_defend(target, effort.tags | traits.tags) else None


def gets_through(scene: Conflict, who: Fighter, power: Power, target: Fighter) -> bool:
    """Catching the eye of someone who avoids it, or touching someone who does not want it."""
    if target is who or power.on_ally:
        return True
    if scene.moment(codes.ATTACKING, who, target, 0, tags.ATTACK | tags.POWER, power.discipline) or who.out:
        return False
    if not power.requires or not restraints.can_defend(target, tags.POWER):
        return True
    if target.wary and power.requires & EYE_CONTACT and limits.needs_eyes(who, power):
        staring = Effort(who, "eye_contact", who.sheet.pool(["resolve", "intimidation"]), PLAIN)
        if not contest.prevails(
            scene, staring, Effort(target, "eye_contact", target.sheet.watchfulness, PLAIN)
        ):
            scene.table.tell("looked_away", target, who)
            return False
    if power.requires & TOUCH and target.holder is None and not _touches(scene, who, target):
        scene.table.tell("missed", who, target)
        return False
    return True


def _touches(scene: Conflict, who: Fighter, target: Fighter) -> bool:
    reaching = Effort(who, "touch", who.sheet.dodge, PLAIN)
    dodge = Effort(target, "dodge", target.sheet.dodge, PLAIN)
    reaching.tags, dodge.tags = tags.ATTACK | tags.CLOSE, tags.DEFENCE | tags.CLOSE
    reaching.target = target
    return contest.prevails(scene, reaching, dodge)
