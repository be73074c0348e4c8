"""What a power's cost, roll and outcomes mean in V5."""

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power, Roll
from fracas.engine.pool import Sum
from fracas.engine.powers import restraints
from fracas.engine.powers.host import Result
from fracas.rules.v5 import beast, blood, blow, damage, dice, pools
from fracas.rules.v5.contest import contest, favour, test, wind_up
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import MOST_HUNGER, MOST_STAINS, Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import PHYSICAL_DISCIPLINES, pool_of
from fracas.rules.v5.weapons import HARMS


def live_rating(scene: Conflict, who: Fighter, name: str) -> int:
    if name == "wounds":
        return who.superficial + who.aggravated
    return who.hunger if name == "hunger" else pools.surge_dice(scene, who) if name == "surge_dice" else 0


def can_pay(who: Fighter, power: Power) -> bool:
    if who.frenzied and power.discipline and power.discipline not in PHYSICAL_DISCIPLINES:
        return False
    if power.price and not who.can_rouse() and not who.sheet.ghoul:
        return False
    return "willpower" not in power.cost or who.can_spend_willpower()


def pay(scene: Conflict, who: Fighter, power: Power) -> None:
    """A ghoul pays for each Rouse check in Aggravated damage."""
    if who.sheet.ghoul:
        damage.mark_health(scene, who, scene.table.sum(power.called, power.price), True)
        damage.check_health(scene, who)
    elif who.sheet.vampire:
        for _ in range(power.price):
            blood.rouse(scene, who, power.called, power.level)
    for _ in range(power.cost.get("willpower", 0)):
        damage.spend_willpower(scene, who)
    if stains := change_supply(who, "stains", power.cost.get("stains", 0)):
        scene.table.tell("gained", who, amount=stains, detail="stains")


def roll_contest(
    scene: Conflict, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
) -> Result:
    """A contest called by hand has no tags, and its tie is nobody's win."""
    effort = Effort(who, "power" if found else "test", pool_of(who.sheet.spec, roll.pool), action)
    effort.tags |= found
    effort.uses_discipline = roll.discipline != ""
    effort.criticals_matter = roll.criticals_matter
    if found and target.side != who.side:
        effort.target = target
    resistance = _resistance(target, roll, found) if roll.against else None
    if resistance is None:
        margin = test(scene, effort, roll.difficulty or 1)
    else:
        effort.cost = roll.difficulty
        margin = contest(scene, effort, resistance)
        favour(effort if found and scene.options.power_tie_works else resistance, margin)
    result = Result(effort.won, abs(margin), effort.won and effort.shown & dice.PAIR != 0)
    wind_up(scene, effort)
    if resistance is not None:
        wind_up(scene, resistance)
    return result


def _resistance(target: Fighter, roll: Roll, found: int) -> Effort | None:
    effort = Effort(
        target, "resistance" if found else "test", pool_of(target.sheet.spec, roll.against), PLAIN
    )
    if found:
        effort.tags |= tags.DEFENCE | tags.POWER
    return effort if not found or restraints.can_defend(target, effort.tags | effort.traits.tags) else None


def inflict(scene: Conflict, target: Fighter, levels: Sum, harm: str, found: int) -> None:
    """Armour is no help against a power."""
    found |= HARMS[harm or "superficial"]
    if blow.deal(scene, target, levels, found, 0) and found & (tags.FIRE | tags.SUNLIGHT):
        beast.face_bane(scene, target, "burned")


def heal(who: Fighter, levels: int, harm: str) -> int:
    if harm == "willpower":
        return change_supply(who, "willpower", levels)
    if HARMS[harm or "superficial"] & tags.AGGRAVATED:
        healed = min(levels, who.aggravated)
        who.aggravated -= healed
    else:
        healed = min(levels, who.superficial)
        who.superficial -= healed
    return healed


def change_supply(who: Fighter, name: str, amount: int) -> int:
    if name == "hunger":
        changed = max(-who.hunger, min(amount, MOST_HUNGER - who.hunger)) if who.sheet.vampire else 0
        who.hunger += changed
    elif name == "stains":
        changed = max(-who.stains, min(amount, MOST_STAINS - who.stains))
        who.stains += changed
    elif amount < 0:
        changed = amount
        damage.mark_willpower(who, -amount)
    else:
        changed = min(amount, who.willpower_superficial)
        who.willpower_superficial -= changed
    return changed
