"""Extra actions, which Celerity buys with blood and a werewolf with Rage."""

from fracas.engine.entries.flags import POWERS
from fracas.rules.d10 import blood
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish


def can_buy(who: Fighter) -> bool:
    if who.sheet.werewolf:
        return who.rage_left > 0 and who.sheet.rage > 1
    return (
        who.sheet.celerity > 0 and who.usable_blood() > 0 and not who.power_hooks.has_for(POWERS, "celerity")
    )


def choices(scene: Skirmish, who: Fighter) -> list[int]:
    """How many can be bought, least first."""
    if who.sheet.werewolf:
        return list(range(1, min(who.sheet.rage // 2, who.rage_left) + 1))
    return scene.celerity_choices(who)


def buy(scene: Skirmish, who: Fighter, count: int) -> None:
    who.extra_actions = count
    if who.sheet.werewolf:
        scene.table.tell("rages", who, amount=count)
        blood.pay_rage(scene, who, count, "extra_actions")
    else:
        who.celerity_spent = count
        scene.table.tell("celerity", who, amount=count)
        blood.pay(scene, who, scene.celerity_cost(count), "celerity", False)
