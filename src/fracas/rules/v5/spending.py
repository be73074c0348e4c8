"""How freely tactics spend blood and Willpower."""

from typing import Final

from fracas.engine.entries.codes import REACTION
from fracas.engine.entries.power import Power
from fracas.engine.tactics import FREELY, NORMALLY, SPARINGLY
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_flags import COSTLY_SURGE, NO_SURGE

HEALTHY: Final = 70
UNSCATHED: Final = 85


def _spending(who: Fighter) -> int:
    """Someone who spends normally holds nothing back once they have been hurt."""
    spending = who.sheet.tactics.spending
    if spending == NORMALLY and who.taken and who.vigour() < UNSCATHED:
        return FREELY
    return spending


def has_grit(who: Fighter) -> bool:
    spending = _spending(who)
    keep_back = 0 if spending == FREELY else 2 if spending == NORMALLY else 4
    return spending >= SPARINGLY and who.free_willpower() > keep_back


def can_afford(who: Fighter, urgency: int) -> bool:
    """Whether to risk a Rouse check: from -1 for a luxury to 1 for life and limb."""
    spending = _spending(who)
    return spending >= SPARINGLY and who.can_rouse() and who.hunger <= spending + 1 + urgency


def can_surge(who: Fighter) -> bool:
    return can_afford(who, -1) and not who.has(NO_SURGE | COSTLY_SURGE)


def can_spare(who: Fighter, power: Power) -> bool:
    """Tactics never take a Stain or a frenzy for a power, and a ghoul never pays in Health."""
    if power.price and not _can_afford_power(who, power):
        return False
    if power.has_other_costs and ("stains" in power.cost or not has_grit(who)):
        return False
    for outcome in power.win:
        if outcome.on_self and (outcome.name == "stains" or outcome.name == "frenzies"):
            return False
    return True


def _can_afford_power(who: Fighter, power: Power) -> bool:
    if who.sheet.pays_in_kind:
        return who.sheet.tactics.spending >= SPARINGLY and who.vigour() > HEALTHY
    return can_afford(who, 1 if power.use == REACTION else 0)
