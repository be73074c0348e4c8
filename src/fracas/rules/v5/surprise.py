"""Surprise, and being hidden: the ambush, the attack from hiding, and finding those who hide."""

from typing import Final

from fracas.engine.entries import codes, tags
from fracas.engine.entries.parts import Roll
from fracas.engine.powers import durations, modifiers, outcomes, restraints
from fracas.rules.v5 import pools
from fracas.rules.v5.contest import prevails
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import SURPRISE
from fracas.rules.v5.state import Conflict

STALKING: Final = SURPRISE | tags.ATTACK
WATCHING: Final = SURPRISE | tags.DEFENCE
SEARCH: Final = Roll({"pool": ["resolve", "auspex"], "against": ["wits", "obfuscate"]}, "auspex")


def ambush(scene: Conflict, who: Fighter) -> None:
    foes = scene.foes(who)
    if foes:
        watchfulness = [_watchfulness(scene, foe) for foe in foes]
        _stalk(scene, who, foes[watchfulness.index(max(watchfulness))])


def _watchfulness(scene: Conflict, who: Fighter) -> int:
    traits = pools.replaced(who, who.sheet.watchfulness, WATCHING)
    helped = modifiers.dice_from(scene, who, WATCHING | traits.tags, traits.attribute, traits.skill)
    return traits.dice + helped + pools.darkness(scene, who)


def _stalk(scene: Conflict, who: Fighter, watcher: Fighter) -> None:
    stalking = Effort(who, "stealth", who.sheet.stealth, PLAIN)
    watching = Effort(watcher, "awareness", watcher.sheet.watchfulness, PLAIN)
    stalking.tags, watching.tags = STALKING, WATCHING
    who.unseen = prevails(scene, stalking, watching)
    scene.table.tell("surprises" if who.unseen else "spotted", who, watcher)


def emerge(scene: Conflict, who: Fighter, target: Fighter, surprises: bool) -> None:
    """The hidden come into view to do harm. If it `surprises`, a target who had not seen them gets the test."""
    unnoticed = surprises and not who.unseen and not restraints.perceives(target, who)
    if restraints.is_hidden(who):
        durations.end_on(scene, who, codes.ATTACKING)
    if unnoticed:
        _stalk(scene, who, target)


def search(scene: Conflict, who: Fighter, hidden: Fighter) -> bool:
    """Whether they have found this one."""
    firing = outcomes.Firing(scene, who, hidden, "", 1)
    if not outcomes.roll_for(firing, SEARCH, 0).won:
        return False
    outcomes.impose(firing, hidden, scene.setup.power("found"), 0)
    return True
