"""What the editions have in common between fights: torpor, stakes, slow healing and the loss of Humanity."""

from collections.abc import Callable, Mapping
from typing import Any

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer, Question, numbers
from fracas.engine.combatant import LOST, STAKED, STANDING, TORPOR, Combatant
from fracas.engine.fields import Choice, Field, Number, Switch
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import Flags, SheetData

DAY = 24
WEEK = 7
MONTH = 30
YEAR = 365
# In nights, by a Humanity of 0 to 10.
TORPOR_BY_HUMANITY = [*(years * YEAR for years in (1000, 500, 100, 50, 10, 1)), MONTH, 2 * WEEK, WEEK, 3, 1]
NO_HUNTING = "none"
# What `downtime.times` counts, besides actions.
KILLED = "killed"
DEEP_WOUND = "deep_wound"

NIGHTS_IN_TORPOR = Number("nights_in_torpor", "How long they have lain in torpor.", 0, 10**6, lasting=True)
HOURS_HEALING = Number("hours_healing", "Rest so far toward healing the next level.", 0, 10**5, lasting=True)
STARVED = Switch("starved", "Their torpor is for want of blood.", default=None, lasting=True)
UNTREATED = Switch("untreated", "Wounded mortals get no medical care.")
STORY_ENDS = Switch("story_ends", "The story ends before these nights.")


def hunting_field(grounds: dict[str, int], usual: str) -> Field:
    return Choice("hunting", "Where they can hunt, if anywhere.", [*grounds, NO_HUNTING], default=usual)


def progress(who: Combatant) -> SheetData:
    """For `Downtime.carried`: a count of time is dropped once what it counted toward is past."""
    ended: SheetData = {} if who.fate in (TORPOR, STAKED) else {NIGHTS_IN_TORPOR.key: None, STARVED.key: None}
    return ended | ({HOURS_HEALING.key: None} if not who.profile.spec.get(HOURS_HEALING.key) else {})


def is_torpid(who: Combatant) -> bool:
    """Someone who is staked may be in torpor too."""
    return who.fate == TORPOR or (who.fate == STAKED and NIGHTS_IN_TORPOR.key in who.profile.spec)


def sink(scene: AnyScene, who: Combatant, starved: bool = False) -> None:
    """Into torpor, where any stake stays."""
    downtime.rewrite(scene, who, nights_in_torpor=0, starved=starved or None)
    if who.fate == STAKED:
        scene.table.tell(TORPOR, who)
    else:
        scene.set_fate(who, TORPOR)


def lie_in_torpor(scene: AnyScene, who: Combatant, length: int) -> bool:
    """Count one more night of a torpor of this length. Gives whether they could now wake."""
    nights: int = who.profile.spec.get(NIGHTS_IN_TORPOR.key, 0) + 1
    downtime.rewrite(scene, who, nights_in_torpor=min(nights, NIGHTS_IN_TORPOR.high))
    if nights < length:
        scene.table.tell("torpor_goes_on", who, amount=length - nights)
    elif who.fate == STAKED:
        scene.table.tell("held_by_stake", who)
    return nights >= length and who.fate != STAKED


def wake(scene: AnyScene, who: Combatant) -> None:
    """Out of torpor, though not off a stake. Their wounds may keep them down."""
    downtime.rewrite(scene, who, nights_in_torpor=None, starved=None)
    scene.table.tell("wakes", who)
    _release(scene, who, STANDING if who.fate == TORPOR else who.fate)


def _release(scene: AnyScene, who: Combatant, fate: str) -> None:
    """Unlike `set_fate` it tells nothing, since their wounds may put them straight down again."""
    who.fate, who.out = fate, fate != STANDING
    scene.cast_changed()
    scene.recheck(who)


def friends(scene: AnyScene, who: Combatant, fits: Callable[[Any], object]) -> list[Any]:
    """Those on their side who are still in the story, and fit."""
    others = (each for each in scene.combatants if each is not who and each.side == who.side)
    return [each for each in others if not each.is_gone() and fits(each)]


def offers_of(open_now: dict[str, bool]) -> list[Offer[Any]]:
    return [Offer(kind) for kind, is_open in open_now.items() if is_open]


def giving(scene: AnyScene, who: Combatant, most: int, would_gain: Callable[[Any], object]) -> Offer[Any]:
    """Up to so much of a vampire's blood, to a friend."""
    drinkers = friends(scene, who, would_gain) if who.profile.vampire and most > 0 else []
    return Offer("give_blood", drinkers, extras={"blood": numbers(1, max(1, most))})


def diablerie_offer(who: Combatant, helpless: list[Any]) -> Offer[Any]:
    return Offer("diablerie", [each for each in helpless if each.profile.vampire and who.profile.vampire])


def first_wanted(open_to: Mapping[str, Offer[Any]], wanted: dict[str, bool]) -> Action[Any] | None:
    """For `Downtime.advise`: the first kind of action that is both wanted and on offer."""
    kinds = [kind for kind, is_wanted in wanted.items() if is_wanted and kind in open_to]
    return Action(kinds[0], item=open_to[kinds[0]].item) if kinds else None


def end_the_story(scene: AnyScene, who: Combatant, flags: Flags) -> None:
    if flags[STORY_ENDS.key]:
        downtime.end_story(scene, who)


def lightest_harm(bashing: int, lethal: int) -> str:
    """That of the last marked level."""
    return "bashing" if bashing else "lethal" if lethal else "aggravated"


def unstaking(scene: AnyScene, who: Combatant) -> Offer[Any]:
    return Offer("unstake", friends(scene, who, lambda other: other.fate == STAKED))


def unstake(scene: AnyScene, who: Combatant, action: Action[Any]) -> None:
    staked = action.only_target()
    scene.table.tell("unstaked", staked)
    _release(scene, staked, TORPOR if is_torpid(staked) else STANDING)


def rest_a_day(
    scene: AnyScene, who: Combatant, hours_needed: Callable[[], int], heal: Callable[[], None]
) -> None:
    """Heal one level after another as the hours allow. `hours_needed` gives 0 if there is nothing that rest heals."""
    hours: int = who.profile.spec.get(HOURS_HEALING.key, 0) + DAY
    while 0 < (needed := hours_needed()) <= hours:
        hours -= needed
        heal()
    downtime.rewrite(scene, who, hours_healing=hours if needed else None)


def lose_humanity(scene: AnyScene, who: Combatant, had: int, lost: int = 1) -> None:
    left = max(0, had - lost)
    downtime.rewrite(scene, who, humanity=left)
    scene.table.tell("loses_humanity", who, amount=left)
    if not left:
        scene.set_fate(who, LOST)


def take_generation(scene: AnyScene, who: Combatant, own: int, victims: int) -> None:
    """What diablerie gives, if the victim's generation is the lower."""
    if victims < own:
        downtime.rewrite(scene, who, generation=own - 1)
        scene.table.tell("lowers_generation", who, amount=own - 1)


def sin_question(who: Combatant, ranks: dict[str, int], humanity: int) -> Question[Any] | None:
    """On their worst sin, among those that are ranked at or under their Humanity. A kill is taken for murder."""
    sins: list[Offer[Any]] = [Offer("sin", item=sin) for sin, rank in ranks.items() if rank <= humanity]
    if not who.profile.vampire or not sins:
        return None
    murdered = downtime.times(who, KILLED) > 0 and ranks["murder"] <= humanity
    advice: Action[Any] = Action("sin", item="murder") if murdered else Action("no_sin")
    question = Question(who, "sin", [Offer("no_sin"), *sins], advice)
    question.for_storyteller = True
    return question
