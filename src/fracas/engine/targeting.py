"""Whom tactics go for. Nothing here changes the scene."""

from typing import Final, TypeVar, cast

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, flags, tags
from fracas.engine.powers import restraints
from fracas.engine.prices.choosing import is_best_left
from fracas.engine.prices.price_list import attacks_on, force, lines_on
from fracas.engine.scene import Scene

C = TypeVar("C", bound=Combatant)

# Nobody weighs up more of a crowd than this, which keeps a turn's cost in line with its size.
GLANCE: Final = 4
NEARLY_DOWN: Final = 35
WELL_BEGUN: Final = 75
# So that someone harmless, or out of reach, still counts for something. It is on the scale of a price.
A_LITTLE: Final = 15
# Each fight weighs each foe a little differently, or one dot could change whom a whole side always goes for.
LEAST_WEIGHT: Final = 10
WEIGHTS: Final = 11
GRIPS: Final = flags.ACTIONS | flags.STAYING | flags.OWN_SIDE | flags.SEEING
WAYS_TO_REACH: Final = [
    tags.ATTACK | tags.PHYSICAL | tags.CLOSE,
    tags.ATTACK | tags.PHYSICAL | tags.RANGED,
    tags.ATTACK | tags.POWER | tags.RANGED,
]


def pick_target(scene: Scene[C], who: C) -> C | None:
    """In order: as the side's goal needs, as the plan says, as the style has it, and else whoever is most worth it."""
    foes = scene.foes(who)
    restrained = scene.has_restraints and _is_anyone_restrained(who, foes)
    if restrained:
        foes = _open_to_attack(who, foes)
    if len(foes) < 2:
        return foes[0] if foes else None
    if scene.setup.has_goals:
        needed = _for_the_goal(scene, who, foes)
        if needed is not None:
            return needed
        quarry = quarry_of(scene, who)
        if quarry is not None and quarry in foes:
            foes, restrained = [foe for foe in foes if foe is not quarry], True
    tactics = who.profile.tactics
    if tactics.targets and (named := _first_named(tactics.targets, foes)) is not None:
        return named
    if tactics.spread_out:
        return foes[who.index % len(foes)]
    if tactics.focus_fire:
        return _weakest(foes)
    return _sensible(scene, who, foes, restrained)


def _sensible(scene: Scene[C], who: C, foes: list[C], narrowed: bool) -> C:
    """The `foes` are `narrowed` if some who are standing may be left out."""
    foe = cast(C | None, who.foe)
    if foe is not None and (foe.out or foe.side == who.side or (narrowed and foe not in foes)):
        foe = None
    if (scene.has_restraints or scene.has_ties) and (foe is None or foe.vigour() > NEARLY_DOWN):
        caster = _caster(scene, who, foe)
        if caster is not None and caster in foes:
            return caster
    begun = foe is not None and foe.vigour() <= WELL_BEGUN
    if foe is not None and (foe.holder is who or (begun and foe.holder is None)):
        return foe
    best = foe if foe is not None and begun else _most_worth_it(scene, who, foes)
    spreads = scene.setup.powers is not None and lines_on(scene, who, best).spreads
    return _one_to_hold(scene, who, foes, best) if spreads else best


def _one_to_hold(scene: Scene[C], who: C, foes: list[C], best: C) -> C:
    """Only one can hold each foe, so these take one each."""
    count: i64 = len(foes)
    for offset in range(min(GLANCE, count)):
        foe = foes[(scene.lot + who.index + offset) % count]
        if foe.holder is None and lines_on(scene, who, foe).spreads:
            return foe
    return best


def _is_anyone_restrained(who: C, foes: list[C]) -> bool:
    for foe in foes:
        if foe.power_hooks.restrained:
            return True
    return who.power_hooks.restrained


def _open_to_attack(who: C, foes: list[C]) -> list[C]:
    """Those whom any attack could reach, or failing that a shot, or a power. Any who are best left come last."""
    for found in WAYS_TO_REACH:
        reached = [foe for foe in foes if restraints.can_attack(who, foe, found)]
        if reached:
            for foe in reached:
                if is_best_left(foe):
                    others = [each for each in reached if not is_best_left(each)]
                    return others or [each for each in reached if not _is_being_sent_away(each)]
            return reached
    return []


def _is_being_sent_away(foe: Combatant) -> bool:
    """By a spell that a blow could break."""
    for each in foe.in_force:
        power = each.power
        if power.flags & flags.STAYING and (power.retest is not None or codes.HURT in power.until):
            return True
    return False


def quarry_of(scene: Scene[C], who: C) -> C | None:
    """Whom this combatant's side means to take alive, if anyone."""
    if not scene.setup.has_goals:
        return None
    goal = scene.setup.goal(who.side)
    if not goal.capture:
        return None
    quarry = scene.combatants[goal.who]
    return None if quarry.out or quarry.side == who.side else quarry


def _for_the_goal(scene: Scene[C], who: C, foes: list[C]) -> C | None:
    """Captors go for a quarry who is loose, and then keep the rest off the holder. An escort clears the way."""
    goal = scene.setup.goal(who.side)
    quarry = quarry_of(scene, who)
    if quarry is not None:
        loose = quarry.holder is None or quarry.holder is who
        return quarry if loose and quarry in foes else None
    if goal.escape and goal.who >= 0 and goal.who != who.index:
        charge = scene.combatants[goal.who]
        for foe in foes:
            if foe.foe is charge:
                return foe
    for side, theirs in enumerate(scene.setup.goals):
        if side != who.side and theirs.who >= 0:
            wanted = scene.combatants[theirs.who]
            stopping = wanted if theirs.escape else cast(C | None, wanted.holder)
            if stopping is not None and stopping in foes:
                return stopping
    return None


def _first_named(names: list[str], foes: list[C]) -> C | None:
    for name in names:
        for foe in foes:
            if foe.profile.folded_name == name or foe.profile.folded_group == name:
                return foe
    return None


def _weakest(foes: list[C]) -> C:
    weakest = foes[0]
    least: i64 = weakest.vigour()
    for at in range(1, min(GLANCE, len(foes))):
        vigour: i64 = foes[at].vigour()
        if vigour < least:
            weakest = foes[at]
            least = vigour
    return weakest


def _caster(scene: Scene[C], who: C, foe: C | None) -> C | None:
    """A foe whose power has a friend nearby in its grip, or keeps their present foe in the fight."""
    everyone = scene.combatants
    found: C | None = None
    for at in range(max(0, who.index - GLANCE), min(len(everyone), who.index + GLANCE + 1)):
        friend = everyone[at]
        if friend.in_force and not friend.out and _home_side(friend) == who.side:
            for each in friend.in_force:
                source = each.source
                gripping = source >= 0 and (each.power.flags & GRIPS != 0 or each.power.is_tied)
                if gripping and everyone[source].side != who.side and not everyone[source].out:
                    if everyone[source] is foe:
                        return foe
                    found = everyone[source]
    if found is None and foe is not None:
        for each in foe.in_force:
            if each.source >= 0 and each.power.on_break and not everyone[each.source].out:
                return everyone[each.source]
    return found


def _home_side(who: Combatant) -> i64:
    return who.side if who.controller is None else who.own_side


def _most_worth_it(scene: Scene[C], who: C, foes: list[C]) -> C:
    """Whoever does most harm for the work of putting them down. Neighbours look at the same few, and so agree."""
    count: i64 = len(foes)
    at = scene.lot
    if count > GLANCE:
        at += who.index // GLANCE * GLANCE
    at %= count
    best = foes[at]
    priced = scene.setup.powers is not None
    placed = priced and scene.has_places(who)
    most: i64 = -1
    least_vigour: i64 = 1
    for _ in range(min(i64(GLANCE), count)):
        foe = foes[at]
        at += 1
        if at == count:
            at = 0
        worth: i64 = LEAST_WEIGHT + (scene.lot * (2 * foe.index + 3) + foe.index) % WEIGHTS
        if priced:
            own = _force_from_here(scene, who, foe) if placed else force(scene, who, foe)
            worth *= (A_LITTLE + own) * (A_LITTLE + force(scene, foe, who))
        vigour: i64 = foe.vigour() + 10
        if worth * least_vigour > most * vigour:
            best = foe
            most = worth
            least_vigour = vigour
    return best


def _force_from_here(scene: Scene[C], who: C, target: C) -> i64:
    priced = attacks_on(scene, who, who.power_hooks, target)
    if not priced:
        return 0
    return priced[0].dealt + lines_on(scene, who, target).edge
