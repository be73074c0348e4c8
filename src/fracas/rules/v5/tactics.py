"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.tactics import (
    FREELY,
    NORMALLY,
    SPARINGLY,
    pick_target,
    plays_for_time,
    quarry_of,
    wants_out,
)
from fracas.rules.v5 import blood, offers, pools, powers
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, CLAWS, Attack

DODGE: Final[Action[Fighter]] = Action("dodge")
STAND_FIRM: Final[Action[Fighter]] = Action("stand_firm")
BEST_POWERS_FIRST: Final = [
    powers.POWERS[name]
    for name in ["flesh_of_marble", "feral_weapons", "prowess", "toughness", "fleetness", "prowess_from_pain"]
]


def declare(scene: Conflict, who: Fighter) -> Action[Fighter]:
    action = act(scene, who)
    if scene.options.arena != PHYSICAL:
        return action
    if action.target is not None and has_grit(who) and pools.feels_pain(scene, who):
        action.add("ignore_pain")
    if not can_afford(who, 0):
        return action
    power = _next_power(who, action)
    if power:
        action.add("power", power)
        if power == "feral_weapons" and action.kind == "strike" and not action.item:
            action.item = CLAWS
    elif who.superficial * 2 >= who.sheet.health and blood.can_mend(scene, who):
        action.add("mend")
    return action


def act(scene: Conflict, who: Fighter) -> Action[Fighter]:
    if who.holder is not None:
        return Action("break_free")
    physical = scene.options.arena == PHYSICAL
    if who.frenzy == "terror" if who.frenzied else wants_out(scene, who):
        return Action("flee" if physical or who.frenzied else "concede")
    if who.holding is not None and who.holding.side != who.side:
        victim = cast(Fighter, who.holding)
        return Action("feed" if who.latched and who.frenzy == "hunger" else "wrestle", victim)
    target = pick_target(scene, who)
    if target is None:
        return Action("wait")
    if physical and quarry_of(scene, who) is target:
        return Action("grapple", target) if target.holder is None else Action("wait")
    if who.frenzy == "hunger":
        return Action("bite", target)
    if scene.options.advanced and not who.frenzied and plays_for_time(scene, who):
        return Action("all_out_defence")
    return _attack(scene, who, target)


def _attack(scene: Conflict, who: Fighter, target: Fighter) -> Action[Fighter]:
    attack = favourite(scene, who, target)
    action: Action[Fighter] = Action(attack.kind, target, attack.item)
    if attack.physical and who.sheet.powers >= powers.UNERRING_AIM and can_afford(who, 0):
        fitting = powers.UNERRING_AIM if attack.ranged else powers.LIGHTNING_STRIKE
        fitting |= powers.FIST_OF_CAINE if attack.unarmed and not attack.bite else 0
        if who.sheet.powers & fitting:
            return action.add(powers.names(who.sheet.powers & fitting)[-1])
    if can_afford(who, -1):
        action.add("surge")
    if attack.physical and scene.options.advanced and who.sheet.tactics.reckless and not attack.bite:
        action.add("all_out")
    return action


def favourite(scene: Conflict, who: Fighter, target: Fighter) -> Attack:
    """The attack that should do most to this kind of target, at this distance."""
    sheet = who.sheet
    if not sheet.favourites:
        sheet.favourites = [_best(who, case) for case in range(8 * 3)]
    arena = PHYSICAL if who.frenzied else scene.options.arena
    clawed = who.active & powers.FERAL_WEAPONS != 0
    return sheet.favourites[arena * 8 + clawed * 4 + who.engaged_with(target) * 2 + target.sheet.vampire]


def _best(who: Fighter, case: int) -> Attack:
    usable = [
        attack
        for attack in who.sheet.attacks
        if attack.arena == case // 8 and offers.is_plain(attack) and (case & 4 or not attack.claws)
    ]
    return max(usable, key=lambda attack: _worth(who, attack, case & 2 != 0, case & 1 != 0))


def _worth(who: Fighter, attack: Attack, close: bool, vampire: bool) -> int:
    """Roughly the boxes that it fills against a middling dodge, on an arbitrary scale."""
    sheet = who.sheet
    dice = _dice_with(attack, close)
    levels = 2 + dice // 2 + (attack.close_damage if close else attack.damage)
    if sheet.powers & powers.PROWESS and attack.physical and not attack.ranged:
        levels += sheet.potence if attack.unarmed else (sheet.potence + 1) // 2
    lethal = attack.piercing or (attack.unarmed and sheet.powers & powers.LETHAL_BODY != 0)
    weight = 4 if attack.fire or (lethal and not vampire) else 2 if attack.claws or not vampire else 1
    return dice * levels * weight


def _dice_with(attack: Attack, close: bool) -> int:
    return attack.close_traits.dice - 2 * (attack.gun and attack.large) if close else attack.traits.dice


def _next_power(who: Fighter, action: Action[Fighter]) -> str:
    dormant = blood.dormant_powers(who)
    if who.superficial + who.aggravated < 3:
        dormant &= ~powers.PROWESS_FROM_PAIN
    if action.target is None or action.kind == "shoot":
        dormant &= ~(powers.PROWESS | powers.FERAL_WEAPONS)
    if dormant:
        for power in BEST_POWERS_FIRST:
            if power.bit & dormant:
                return power.name
    return ""


def defence(scene: Conflict, who: Fighter, attacker: Fighter, attack: Attack, close: bool) -> Action[Fighter]:
    """Dodging is free, so fighting back is only worth the action with a better pool."""
    evade = DODGE if attack.physical else STAND_FIRM
    planned = who.declared
    if not offers.is_free(who) or who.holding is not None or who.has_edge():
        return evade
    if planned is not None and (planned.target is None or planned.kind == "grapple"):
        return evade
    reply = favourite(scene, who, attacker)
    if not offers.answers(reply, attack, close) or (close and reply.ranged and not reply.gun):
        return evade
    fleetness = who.sheet.celerity if attack.physical and who.is_fleet(scene.turn) else 0
    if (
        _dice_with(reply, close)
        <= who.sheet.defences[attack.arena].dice + fleetness + who.sheet.tactics.careful
    ):
        return evade
    action: Action[Fighter] = Action("fight_back", None, offers.reply_name(reply))
    return action.add("surge") if can_afford(who, -1) else action


def press(scene: Conflict, holder: Fighter, victim: Fighter, margin: int) -> str:
    if quarry_of(scene, holder) is victim:
        return "keep_hold"
    return "bite" if holder.sheet.vampire and margin <= 2 * BITE_DAMAGE else "crush"


def rerolls(scene: Conflict, who: Fighter, failures: int, short: int) -> bool:
    """Reroll a near miss, while there is Willpower to spare and Willpower is not what is at stake."""
    if short <= 0 or short * 2 > failures + 1 or not failures:
        return False
    return has_grit(who) and (scene.options.arena == PHYSICAL or who.free_willpower() > 3)


def has_grit(who: Fighter) -> bool:
    spending = who.sheet.tactics.spending
    keep_back = 0 if spending == FREELY else 2 if spending == NORMALLY else 4
    return spending >= SPARINGLY and who.free_willpower() > keep_back


def can_afford(who: Fighter, urgency: int) -> bool:
    """Whether to risk a Rouse check: from -1 for a luxury to 1 for life and limb."""
    spending = who.sheet.tactics.spending
    return spending >= SPARINGLY and who.can_rouse() and who.hunger <= spending + 1 + urgency
