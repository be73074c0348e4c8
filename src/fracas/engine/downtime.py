"""The scenes between fights: an aftermath, and the nights that follow. A ruleset says what can be done in them.

They are played on the ruleset's own scene, so they have its dice, prompts, edits and undo. Only the agenda differs.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas.engine.agenda import Step
from fracas.engine.choices import Action, Offer, Question, rule_for
from fracas.engine.combatant import DEAD, EMPTY, LOST, STAKED, Combatant
from fracas.engine.entries.power import Power
from fracas.engine.fields import Field
from fracas.engine.powers import durations
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import DowntimeData, Flags, SheetData

AFTERMATH = "aftermath"
NIGHTS = "nights"
MOST_NIGHTS = 366
ROLL = "roll"
REST = "rest"
HUNT = "hunt"
JUDGED = "judged"
SINCE_DUSK = "since_dusk/"
# The steps of each kind of scene: those of everyone, and those of one person.
STEPS = {
    NIGHTS: (["dusk", "free_time", "dawn", "close"], ["before_nights", "rising"]),
    AFTERMATH: (["free_time", "judgement", "close"], ["fallen"]),
}


@dataclass(frozen=True)
class Downtime:
    """A ruleset's rules for the time between fights. Each takes its own scene and combatants.

    `fields` are the flags with which nights are passed, and `words` are laid over the ruleset's in these scenes.
    `actions` has the rule for each kind of offer, and for `"unstake"`.
    """

    fields: Sequence[Field]
    words: Sequence[Path]
    mended_by_time: Sequence[str]
    """The keys of a sheet that last, are no trackers, and are dropped when a character starts afresh."""
    carried: Callable[[Any], SheetData]
    """What lasts of a combatant and is not simply an attribute of the same name. None takes a key off the sheet."""
    roll_extras: Callable[[Any, Any], dict[str, list[str]]]
    """Those of a roll from the sheet, among them its `pool`."""
    roll: Callable[[Any, Any, Action[Any]], tuple[int, str]]
    """Makes one, and gives its successes and its outcome, as a `Trial` does."""
    before_nights: Callable[[Any, Any, Flags], None]
    rise: Callable[[Any, Any, Flags], None]
    """A day's rest and the dusk after it, for anyone who is not dead."""
    night_offers: Callable[[Any, Any, Flags], list[Offer[Any]]]
    advise: Callable[[Any, Any, Mapping[str, Offer[Any]]], Action[Any] | None]
    """What a sensible person does next in a night, given the open offers by kind. None is to rest."""
    aftermath_offers: Callable[[Any, Any, list[Any]], list[Offer[Any]]]
    """Given those who lie helpless."""
    judgement: Callable[[Any, Any], Question[Any] | None]
    """The Storyteller's question on what a fight has cost someone's soul, if it can cost anything."""
    actions: dict[str, Callable[[Any, Any, Action[Any]], object]]
    deeds: Sequence[str] = ()
    """The events that leave no mark on a sheet, and are listed with what a scene did to someone."""


def is_lost(who: Combatant) -> bool:
    """Whether their story has ended."""
    return who.fate in (DEAD, LOST)


def times(who: Combatant, what: str) -> int:
    """How often they have done this since dusk. Every action that is taken from a menu is counted by its kind."""
    return who.used_this_turn.count(f"/{what}")


def count(who: Combatant, what: str, more: int = 1) -> None:
    who.used_this_turn = who.used_this_turn + [f"/{what}"] * more


def rewrite(scene: AnyScene, who: Combatant, **changes: object) -> None:
    """Change their sheet for good. None takes a key off it."""
    spec = {key: value for key, value in (who.profile.spec | changes).items() if value is not None}
    if spec != who.profile.spec:
        scene.revise(who, spec)


def renew_uses(who: Combatant, span: str) -> None:
    """Give back the uses that are counted by the night, or by the story."""
    renewed = [power.key for power in who.profile.held_powers if power.spec.get("kept_for") == span]
    who.used_this_scene = [key for key in who.used_this_scene if key not in renewed]


def end_story(scene: AnyScene, who: Combatant) -> None:
    renew_uses(who, "story")
    for each in who.in_force:
        if each.power.spec.get("kept_for") == "story":
            durations.remove(scene, who, each)


def roll_offer(scene: AnyScene, rules: Downtime, who: Combatant) -> Offer[Any]:
    offer: Offer[Any] = Offer(ROLL, extras=rules.roll_extras(scene, who))
    offer.required = ["pool"]
    return offer


def open_scene(scene: AnyScene, plan: DowntimeData, rules: Downtime | None) -> None:
    """Make a scene that has just begun into this one. No side can win it."""
    scene.ruled, scene.over, scene.winner, scene.agenda = True, rules is None, -1, []
    if plan["kind"] == NIGHTS:
        scene.turn = scene.turns_done = plan["after"]
        scene.schedule([*(Step("before_nights", who) for who in scene.combatants), Step("dusk")])
    else:
        fallen = [Step("fallen", who) for who in scene.combatants if "character_id" in who.profile.spec]
        scene.schedule([Step("free_time"), *fallen, Step("judgement"), Step("close")])


class Procedure:
    """The agenda of one such scene, with a method for each of the `STEPS`. It stands in for the scene's `advance`."""

    def __init__(self, rules: Downtime, plan: DowntimeData) -> None:
        self.rules = rules
        self.plan = plan

    def advance(self, scene: AnyScene) -> None:
        step = scene.agenda.pop() if scene.agenda else Step("close")
        who = scene.acting = step.who
        rule = getattr(self, f"_{step.name}")
        if who is None:
            rule(scene)
        elif not is_lost(who):
            rule(scene, who)
        scene.finish_step()

    def _before_nights(self, scene: AnyScene, who: Combatant) -> None:
        self.rules.before_nights(scene, who, self.plan["flags"])

    def _dusk(self, scene: AnyScene) -> None:
        scene.turn += 1
        for who in scene.combatants:
            who.used_this_turn = EMPTY
            renew_uses(who, "night")
            for each in who.in_force:
                count(who, f"{SINCE_DUSK}{each.power.key}")
        scene.schedule([*(Step("rising", who) for who in scene.combatants), Step("free_time"), Step("dawn")])
        scene.table.record({"type": "turn", "who": "", "turn": scene.turn})

    def _rising(self, scene: AnyScene, who: Combatant) -> None:
        self.rules.rise(scene, who, self.plan["flags"])

    def _dawn(self, scene: AnyScene) -> None:
        scene.turns_done = scene.turn
        scene.schedule([Step("dusk" if scene.turn < self.plan["after"] + self.plan["nights"] else "close")])
        for who in scene.combatants:
            renew_uses(who, "night")
            for each in who.in_force:
                if _ends_at_dawn(who, each.power):
                    durations.remove(scene, who, each)

    def _free_time(self, scene: AnyScene) -> None:
        """Everyone is asked at once, and whoever answers first acts, so nobody waits on a slower player."""
        people = [who for who in scene.standing() if not times(who, REST)]
        if people:
            scene.schedule([Step("free_time")])
            who, action = scene.table.ask_any(people, lambda who: self._menu(scene, who))
            scene.acting = who
            count(who, action.kind)
            if action.kind != REST:
                scene.table.tell_action(who, action)
                rule = self.rules.roll if action.kind == ROLL else rule_for(self.rules.actions, action.kind)
                rule(scene, who, action)

    def _menu(self, scene: AnyScene, who: Combatant) -> Question[Any]:
        """In an aftermath there is still time to hunt, on the usual ground, before the next dusk must be paid for."""
        is_night = self.plan["kind"] == NIGHTS
        flags = self.plan["flags"] if is_night else {each.key: each.default for each in self.rules.fields}
        offers = [
            each
            for each in self.rules.night_offers(scene, who, flags)
            if each.is_open() and (is_night or each.kind == HUNT)
        ]
        advice = self.rules.advise(scene, who, {each.kind: each for each in offers})
        if is_night:
            offers.append(roll_offer(scene, self.rules, who))
        else:
            offers += self.rules.aftermath_offers(scene, who, list(filter(_is_helpless, scene.combatants)))
        for offer in offers:
            offer.has_odds = False
        rest: Offer[Any] = Offer(REST)
        rest.has_odds = False
        question = Question(who, self.plan["kind"], [rest, *offers], advice or Action(REST))
        question.main = True
        return question

    def _fallen(self, scene: AnyScene, who: Combatant) -> None:
        if _is_helpless(who):
            fates = ["spared", *["unstaked"] * (who.fate == STAKED), "destroyed"]
            fate = scene.table.rule("fallen", fates, "spared", who)
            if fate == "destroyed":
                scene.set_fate(who, DEAD)
            elif fate == "unstaked":
                self.rules.actions["unstake"](scene, who, Action("unstake", who))

    def _judgement(self, scene: AnyScene) -> None:
        due = [
            who
            for who in scene.combatants
            if who.profile.player and not is_lost(who) and not times(who, JUDGED)
        ]
        questions = {who: question for who in due if (question := self.rules.judgement(scene, who))}
        if questions:
            scene.schedule([Step("judgement")])
            who, action = scene.table.ask_any(list(questions), questions.__getitem__)
            scene.acting = who
            count(who, JUDGED)
            rule_for(self.rules.actions, action.kind)(scene, who, action)

    def _close(self, scene: AnyScene) -> None:
        scene.over = True


def _ends_at_dawn(who: Combatant, power: Power) -> bool:
    """What is kept for a night sees out the one after it began. What a sheet lists as `active` stays."""
    span = power.spec.get("kept_for")
    if span is None:
        return power not in who.profile.active_powers
    return span == "night" and times(who, f"{SINCE_DUSK}{power.key}") > 0


def _is_helpless(who: Combatant) -> bool:
    return who.out and not who.is_gone()
