"""How freely tactics spend blood and Willpower."""

from fracas.engine.entries.power import REACTION, Power
from fracas.engine.tactics import FREELY, NORMALLY, SPARINGLY
from fracas.rules.v5.fighter import Fighter


def has_grit(who: Fighter) -> bool:
    spending = who.sheet.tactics.spending
    keep_back = 0 if spending == FREELY else 2 if spending == NORMALLY else 4
    return spending >= SPARINGLY and who.free_willpower() > keep_back


def can_afford(who: Fighter, urgency: int) -> bool:
    """Whether to risk a Rouse check: from -1 for a luxury to 1 for life and limb."""
    spending = who.sheet.tactics.spending
    return spending >= SPARINGLY and who.can_rouse() and who.hunger <= spending + 1 + urgency


def can_spare(who: Fighter, power: Power) -> bool:
    """Tactics never take a Stain for a power, and a ghoul never pays in Health."""
    if "stains" in power.cost or ("willpower" in power.cost and not has_grit(who)):
        return False
    return not power.price or can_afford(who, 1 if power.use == REACTION else 0)
