"""Drinking from a victim in the middle of a combat."""

from fracas.engine.choices import Action
from fracas.engine.powers import ties
from fracas.rules.larp import damage, endings, power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat


def feed(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    """It takes no challenge. A power that stops the moment keeps the blood from doing the drinker any good."""
    victim = action.only_target()
    drunk = min(scene.options.blood_a_drink - who.drunk_this_round, victim.blood)
    if drunk <= 0:
        return
    who.drunk_this_round += drunk
    victim.blood -= drunk
    scene.table.tell("fed", who, victim, drunk)
    endings.on_harm(scene, who, victim)
    if not victim.sheet.vampire:
        before = victim.taken
        levels = scene.table.sum("blood_loss", drunk * scene.options.feeding_damage)
        damage.wound(scene, victim, levels, 0, damage.ALL_ARMOR)
        ties.after_hurt(scene, victim, victim.taken - before, 0)
    if scene.moment(power_flags.FEEDING, who, victim, drunk):
        scene.table.tell("no_nourishment", who)
    else:
        who.gain_blood(drunk)
