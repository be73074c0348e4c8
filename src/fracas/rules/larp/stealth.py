"""Being hidden: vanishing from those who watch, being sensed, and the attack from hiding."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries.codes import ATTACKING
from fracas.engine.powers import durations, hiding, outcomes, restraints
from fracas.rules.larp import challenge, dice
from fracas.rules.larp.bids import FROM_HIDING, PLAIN, Bid, with_extra
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.weapons import Attack, Traits

FOUND: Final = "found"


def search(scene: Combat) -> None:
    """Give those who can sense the hidden their chance of the round."""
    if scene.has_restraints:
        for who in scene.standing():
            who.sought = False
        hiding.notice(scene)


def emerge(scene: Combat, who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    """Come out of hiding to attack. Gives the action, as a call of surprise if its target had not seen them."""
    unseen = not restraints.perceives(action.only_target(), who)
    durations.end_on(scene, who, ATTACKING)
    return with_extra(action, "surprise", FROM_HIDING) if unseen else action


def secret_challenge(scene: Combat, who: Fighter, target: Fighter, means: Attack) -> int:
    """One throw that is made for both, with no Trait at stake, since asking would tell that someone is there."""
    bid = Bid(who, means.traits, means, PLAIN)
    bid.target = target
    defence = Bid(target, means.against, None, PLAIN)
    defence.meet(bid)
    bid.take_grants()
    defence.take_grants()
    signs = [scene.table.roll(each.hand(scene)) for each in (bid, defence)]
    return challenge.judge(scene, bid, defence, signs[0], signs[1])


def vanish(scene: Combat, who: Fighter, means: Attack, action: Action[Fighter]) -> bool:
    """One sign meets every watcher's, as in a mob. Gives whether any of them lost, or there was none.

    If so, the rest have found them. So has any watcher beyond the number of Traits that they can bid.
    """
    watchers = [foe for foe in scene.foes(who) if restraints.perceives(foe, who)]
    category = means.category
    pairs: list[tuple[Bid, Bid]] = []
    keeping: list[Fighter] = []
    risked = 0
    for watcher in watchers:
        bid = Bid(who, means.traits, means, action)
        bid.name([each.word for each, _ in pairs])
        watch = Bid(watcher, Traits([], category, scene.options.watchers_retest), None, PLAIN)
        watch.meet(bid)
        watch.name([])
        if not restraints.can_defend(watcher, watch.tags) or watch.at_risk() > watcher.traits(category):
            continue
        risked += bid.at_risk()
        if risked > who.traits(category):
            keeping.append(watcher)
        else:
            pairs.append((bid, watch))
    if pairs:
        scene.challenged = True
        signs = scene.table.throw_together(
            [pairs[0][0].hand(scene)] + [each.hand(scene) for _, each in pairs]
        )
        for at, (bid, watch) in enumerate(pairs):
            first = challenge.judge(scene, bid, watch, signs[0], signs[at + 1])
            if challenge.settle(scene, bid, watch, first) != dice.WIN:
                keeping.append(watch.who)
    if keeping and len(keeping) == len(watchers):
        return False
    found = scene.setup.power(FOUND)
    durations.take_off(scene, who, found)
    for watcher in keeping:
        outcomes.impose(outcomes.Firing(scene, watcher, who, "", 1), who, found, 0)
    return True
