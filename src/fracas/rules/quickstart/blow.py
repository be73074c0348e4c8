"""From a hit to its wound: the damage, what the attacker's powers make of it, and what follows."""

from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.pool import Sum
from fracas.engine.powers import attacks, modifiers
from fracas.rules.quickstart import beast, damage
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.power_flags import IGNORES_SOAK
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import BITE, HARMS, Attack


def might(scene: Night, who: Fighter) -> Sum:
    """Hand-to-hand damage, before any power or weapon."""
    levels = scene.table.sum("physical", who.physical())
    if who.power_hooks.traits:
        modifiers.add_trait(scene, who, levels, "physical", who.physical())
    return levels


def land(
    scene: Night, who: Fighter, hooks: Hooks, attack: Attack, target: Fighter, levels: Sum, found: int
) -> None:
    """`hooks` are in force for this attack. Nothing adds to the one level of a bite in a hold."""
    if hooks.dealt and attack is not BITE:
        modifiers.add_damage(scene, who, hooks, levels, found | attack.harm)
    levels.add(attack.item, attack.bonus)
    found |= harm_with(hooks, found, attack.harm) if hooks.dealt else attack.harm
    marked = injure(scene, target, levels, found, not hooks.has(IGNORES_SOAK, found))
    if marked and who.holder is target:
        scene.release(target)
        scene.table.tell("broke_free", who, target)
    attacks.after_hit(scene, who, hooks, target, marked, found, attack.item, attack.on_hit)


def harm_with(hooks: Hooks, found: int, harm: int) -> int:
    """The tags of the harm that these powers make of an attack's own."""
    changed = modifiers.changed_harm(hooks, found | harm)
    return HARMS[changed] if changed else harm


def injure(scene: Night, target: Fighter, levels: Sum, found: int, soakable: bool) -> int:
    """Gives the levels marked. A vampire whom fire or sunlight has just burnt rolls against flight."""
    marked = damage.wound(scene, target, levels, found, soakable)
    if marked and found & (tags.FIRE | tags.SUNLIGHT) and target.sheet.vampire and not target.out:
        beast.provoke(scene, target, "fire" if found & tags.FIRE else "sunlight", None)
    return marked
