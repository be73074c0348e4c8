"""Powers that bind their user and their bearer together, and so must be looked at again as things change."""

from typing import TypeVar

from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.parts import Outcome
from fracas.engine.powers import durations, outcomes
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)


def check(scene: PowerHost[C]) -> None:
    """End whatever has lost the thing that it is tied to, and then whatever that has released."""
    changed = True
    while changed:
        changed = False
        for who in scene.combatants:
            for each in who.in_force:
                if each.power.is_tied and _is_loose(scene, who, each):
                    durations.remove(scene, who, each)
                    changed = True
                    if who.out and not who.has_left():
                        run_for_user(scene, who, each, each.power.on_fall)
                    elif not who.out:
                        run_for_user(scene, who, each, each.power.on_break)


def _is_loose(scene: PowerHost[C], bearer: C, each: InForce) -> bool:
    power, user = each.power, _user(scene, bearer, each)
    if bearer.out or (user.out and (power.tied_to != "" or codes.USER_FALLS in power.until)):
        return True
    if power.tied_to and not user.power_hooks.includes_key(power.tied_to):
        return True
    return codes.RELEASED in power.until and not _holds_anything(scene, bearer, power.key)


def _holds_anything(scene: PowerHost[C], user: C, key: str) -> bool:
    for who in scene.combatants:
        for each in who.in_force:
            if each.power.tied_to == key and _user(scene, who, each) is user:
                return True
    return False


def _user(scene: PowerHost[C], bearer: C, each: InForce) -> C:
    return bearer if each.source < 0 else scene.combatants[each.source]


def run_for_user(scene: PowerHost[C], bearer: C, each: InForce, listed: list[Outcome]) -> None:
    """Bring about some outcomes of a power that was in force, as its user's doing."""
    firing = outcomes.Firing(scene, _user(scene, bearer, each), bearer, each.power.called, each.margin)
    outcomes.run(firing, listed)


def after_hurt(scene: PowerHost[C], hurt: C, levels: int, found: int) -> None:
    """Whatever hurt them: end what lasts until then, and roll again for each power on them that calls for it."""
    if levels <= 0 or not hurt.in_force:
        return
    durations.end_on(scene, hurt, codes.HURT)
    for each in hurt.in_force:
        again, user = each.power.retest, _user(scene, hurt, each)
        if again is None or hurt.out or user is hurt or found & again.when != again.when:
            continue
        firing = outcomes.Firing(scene, user, hurt, each.power.called, levels)
        if not user.out and outcomes.roll_for(firing, again.roll, each.power.tags).won:
            scene.table.tell("power_holds", hurt, detail=each.power.called)
        else:
            durations.remove(scene, hurt, each)
