"""What a power's ratings, use and outcomes mean in the d10 editions."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries.parts import Outcome
from fracas.engine.entries.power import Power
from fracas.engine.pool import Sum
from fracas.engine.powers import actions
from fracas.rules.d10 import attack, feeding, health, pools, requirements, resisting, senses
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AT_MOST, ENERGY, ILLUSION, SOLID, UNSOAKED
from fracas.rules.d10.power_tags import RESISTING
from fracas.rules.d10.state import Skirmish

LIVE_RATINGS: Final = [
    *["blood", "blood_a_turn", "willpower_left", "wounds", "unspent_celerity"],
    *["corpses", "current_strength", "current_stamina", "permanent_willpower"],
    *["might", "best_pool", "watchfulness", "veil"],
]
# Those of them that powers' modifiers go into.
MODIFIED: Final = ["current_strength", "current_stamina", "permanent_willpower", "might", "best_pool"]


def live_rating(scene: Skirmish, who: Fighter, name: str) -> int:
    """One of `LIVE_RATINGS`. Any other is a trait or a Discipline that they do not have."""
    if name == "unspent_celerity":
        return max(0, who.sheet.celerity - who.celerity_spent)
    if name == "willpower_left":
        return who.willpower_left
    if name == "blood":
        return who.blood
    if name == "blood_a_turn":
        return who.blood_a_turn()
    if name == "wounds":
        return who.damage()
    if name in MODIFIED:
        return _modified(scene, who, name)
    if name == "watchfulness":
        return senses.watchfulness(scene, who)
    return requirements.veil(scene, who) if name == "veil" else who.corpses if name == "corpses" else 0


def _modified(scene: Skirmish, who: Fighter, name: str) -> int:
    """A power may go by the very rating that it changes. Within its own working, that rating is 0."""
    bit = 1 << MODIFIED.index(name)
    if who.being_rated & bit:
        return 0
    who.being_rated |= bit
    if name == "best_pool":
        dots = _best_pool(scene, who)
    elif name == "current_stamina":
        dots = pools.rated(scene, who, "stamina", who.stamina())
    elif name == "permanent_willpower":
        dots = pools.rated(scene, who, "willpower", who.sheet.dots["willpower"])
    else:
        dots = pools.rated(scene, who, "strength", who.strength())
    who.being_rated &= ~bit
    return dots + who.sheet.dots.get("potence", 0) if name == "might" else dots


def _best_pool(scene: Skirmish, who: Fighter) -> int:
    """What hinders only their actions is left out, as Dread Gaze measures its own penalty against this."""
    best = 0
    for each in who.sheet.attacks:
        best = max(
            best, pools.open_pool(scene, who, "attack", each.traits, 0, who.power_hooks, RESISTING).total
        )
    return best


def use(scene: Skirmish, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """A power that takes the action. One that needs a touch, and gets none, is not paid for.

    Whoever it summons appears beside the user.
    """
    present = len(scene.combatants)
    who.set_terms(action.number(AT_MOST), power.price)
    if power.attack_tags:
        for each in action.targets():
            resisting.brace_against(scene, who, each)
    if not power.by_touch or power.on_self or power.on_ally:
        actions.carry_out(scene, who, power, action)
    elif touched := [target for target in action.targets() if attack.touches(scene, who, target)]:
        narrowed = Action(action.kind, touched[0])
        narrowed.others = touched[1:] or None
        narrowed.extras = action.extras
        actions.carry_out(scene, who, power, narrowed, False)
    who.set_terms(0, 0)
    for at in range(present, len(scene.combatants)):
        scene.combatants[at].distance = who.distance


def inflict(
    scene: Skirmish, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, found: int
) -> None:
    """A power's damage is magic, against which armour is no help, unless it is solid."""
    found |= scene.options.harms[outcome.harm or "lethal"] | (0 if found & SOLID else ENERGY)
    if outcome.rolled:
        levels = scene.levels_from_dice(who, levels)
    if found & ILLUSION:
        levels.become(AT_MOST, who.merciful(levels.total))
    before = target.taken
    health.wound(
        scene, target, levels, found | (UNSOAKED if "soak" in outcome.ignores else 0), outcome.soak_at
    )
    if target.taken > before and target is not who:
        health.wrong(scene, who, target)


def change_supply(scene: Skirmish, who: Fighter, name: str, amount: int) -> int:
    if name == "willpower":
        changed = max(-who.willpower_left, min(amount, max(0, who.sheet.willpower - who.willpower_left)))
        who.willpower_left += changed
        return changed
    if name == "corpses":
        changed = max(-who.corpses, amount)
        who.corpses += changed
        return changed
    if amount >= 0:
        return feeding.gain(who, amount)
    lost = feeding.drain(who, -amount)
    feeding.check_drained(scene, who)
    return -lost
