"""What a won challenge does."""

from fracas.engine.choices import NO, YES
from fracas.engine.combatant import DEAD, FLED, STAKED
from fracas.engine.entries import tags
from fracas.engine.errors import NoRule
from fracas.engine.powers import attacks, modifiers, outcomes
from fracas.rules.larp import beast, damage, dice, endings, movement, power_flags, power_tags
from fracas.rules.larp.bids import Bid
from fracas.rules.larp.fighter import NEWLY_OPENED, Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.weapons import CONTEST, POWER, Attack


def land(scene: Combat, bid: Bid, victim: Fighter) -> None:
    """What follows a power's challenge or a contest is for whoever began it to bring about."""
    attack = bid.attack
    assert attack is not None
    who = bid.who
    if attack.hurts:
        _hurt(scene, bid, attack, victim)
    elif attack.kind == "grapple":
        if not victim.out:
            scene.hold(who, victim)
            # A hold deals no damage, which is what would otherwise set these off.
            for power in bid.chosen:
                outcomes.fire(outcomes.Firing(scene, who, victim, power.called, 0), power)
    elif attack.kind == "break_free":
        scene.release(victim)
        scene.table.tell("broke_free", who, victim)
    elif attack.kind == "flee":
        scene.set_fate(who, FLED)
    elif bid.action.kind == "talk_down":
        beast.calm(scene, victim)
    elif attack.kind.endswith("_challenge"):
        scene.table.tell("prevailed", who, victim)
    elif attack.kind != POWER and attack.kind != CONTEST:
        raise NoRule(attack.kind)
    if who.power_hooks.triggered and attack.close and (attack.hurts or attack.kind == "grapple"):
        scene.moment(power_flags.TOUCHING, who, victim, 0, attack.tags)


def graze(scene: Combat, bid: Bid, attack: Attack, victim: Fighter) -> None:
    """What a blast does to someone who has not lost to it."""
    if attack.blast_damage and not victim.is_gone():
        before, found = victim.taken, attack.tags | attack.harm_tags
        endings.on_harm(scene, bid.who, victim)
        damage.wound(scene, victim, scene.table.sum(attack.item, attack.blast_damage), found)
        attacks.after_hit(scene, bid.who, bid.hooks(), victim, victim.taken - before, found, attack.item, [])


def _hurt(scene: Combat, bid: Bid, attack: Attack, victim: Fighter) -> None:
    who = bid.who
    table = scene.table
    levels = table.sum(attack.item or "unarmed", attack.damage)
    hooks = bid.hooks()
    # Damage modifiers leave Mental and Social tags to powers, and a weapon is none, whatever its pool.
    found = attack.tags & ~(tags.MENTAL | tags.SOCIAL) | attack.harm_tags | modifiers.target_tags(who, victim)
    pierced = 0
    if bid.action.has("pull_punches"):
        found |= tags.PULLED
    if hooks.dealt:
        modifiers.add_damage(scene, who, hooks, levels, found | who.own_tags())
        pierced = modifiers.pierced(scene, who, hooks, found | who.own_tags())
        found = power_tags.with_harm(found, modifiers.changed_harm(hooks, found | who.own_tags()))
    if attack.point_blank and movement.is_within_reach(scene, who, victim):
        levels.add("point_blank", 1)
    if attack.item == who.must_reload and attack.fully_automatic and not bid.defending:
        levels.add("fully_automatic", 1)
    if attack.high_caliber:
        table.tell("tests_for", who, detail="high_caliber")
        levels.add("high_caliber", int(dice.simple_test(table, who) == dice.WIN))
    endings.on_harm(scene, who, victim)
    before = victim.taken
    result = damage.wound(scene, victim, levels, found, pierced)
    if bid.action.has("called_shot"):
        _called_shot(scene, who, victim, bid.action.extra("called_shot"), result == damage.PAST_TORPOR)
    if attack.staking and result != damage.TURNED_ASIDE and _can_be_staked(victim):
        table.tell("tests_for", who, detail="staking")
        if dice.simple_test(table, who) != dice.LOSS and dice.simple_test(table, who) != dice.LOSS:
            scene.set_fate(victim, STAKED)
    may_open_a_vein = len(attack.on_hit) > 0 and scene.turn > 0 and not victim.has(power_flags.OPEN_VEIN)
    attacks.after_hit(scene, who, hooks, victim, victim.taken - before, found, attack.item, attack.on_hit)
    if may_open_a_vein and victim.has(power_flags.OPEN_VEIN):
        victim.used_this_turn = victim.used_this_turn + [NEWLY_OPENED]


def _can_be_staked(who: Fighter) -> bool:
    return who.sheet.vampire and not who.is_gone() and not who.has(power_flags.IGNORES_STAKING)


def _called_shot(scene: Combat, who: Fighter, victim: Fighter, place: str, past_torpor: bool) -> None:
    table = scene.table
    comes_true = past_torpor and (victim.is_gone() or _is_accepted(scene, who, victim))
    if comes_true and place != "limb":
        scene.set_fate(victim, DEAD)
    table.tell("shot_as_called" if comes_true else "shot_is_colour", who, victim, detail=place)


def _is_accepted(scene: Combat, who: Fighter, victim: Fighter) -> bool:
    """A dispute goes the target's way, unless they put it to the Narrator."""
    table = scene.table
    said = table.choose(victim, "dispute", ["accept", "dispute", "ask_a_narrator"], "accept", who)
    if said == "ask_a_narrator":
        return table.rule("disputed_shot", [NO, YES], NO, victim) == YES
    return said == "accept"
