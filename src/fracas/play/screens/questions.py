"""A prompt as a page shows it: its heading alone, or with all that it takes to answer."""

from typing import Any

from fracas.engine.choices import YES, DicePick, Offer
from fracas.engine.combatant import Combatant
from fracas.engine.downtime import AFTERMATH
from fracas.engine.entries.power import Power
from fracas.engine.powers import restraints
from fracas.engine.powers.actions import POWER
from fracas.engine.shapes import Json
from fracas.play import views
from fracas.play.answers import write_action
from fracas.play.fight import LiveFight
from fracas.play.prompts import Prompt
from fracas.play.screens.recent import Recent
from fracas.play.view_shapes import ExtraView
from fracas.play.viewers import STORYTELLER, Viewer
from fracas.play.wording import Words


def heading(fight: LiveFight, prompt: Prompt) -> Json:
    """For the Storyteller's list. It names no targets but the advised, so that the list grows only with the cast."""
    question, who, seat = prompt.question, prompt.who, prompt.seat
    advised = question is not None and not question.secret
    return {
        "id": prompt.id,
        "who": who.profile.name if who else None,
        "seat": seat.profile.name if seat else None,
        "place": who.index if who else -1,
        "dice": question is None,
        "advised": fight.words.choice(write_action(question.advice)) if question and advised else "",
    }


def in_full(fight: LiveFight, viewer: Viewer, prompt: Prompt, recent: Recent) -> Json:
    question = prompt.question
    shown: Json = {**views.prompt_shown(fight.words, viewer, prompt, with_offers=False)}
    is_action = question is not None and question.main
    between_fights = fight.head.downtime is not None and is_action
    shown["context"] = (
        recent.latest_of(prompt.who) if between_fights else recent.context_for(prompt.who, is_action)
    )
    if question and question.for_storyteller and fight.head.downtime and fight.ruleset.downtime:
        shown["context"] = recent.actions_of(prompt.who, fight.ruleset.downtime.deeds) or shown["context"]
    if question is not None:
        offers = (offer_for(fight, viewer, prompt.who, offer) for offer in question.offers)
        shown["offers"] = [offer for offer in offers if offer["targets"] != []]
        shown["pick"] = question.dice_pick and _dice_to_pick(question.dice_pick, recent)
    return shown


def offer_for(fight: LiveFight, viewer: Viewer, who: Combatant | None, offer: Offer[Any]) -> Json:
    """With what it costs, any `power` that it is, and whether it is `hostile` to its target and `has_odds`."""
    hostile = offer.targets is not None and _is_hostile(fight, who, offer)
    return plain_offer(fight.words, offer, viewer) | {"hostile": hostile}


def plain_offer(words: Words, offer: Offer[Any], viewer: Viewer = STORYTELLER) -> Json:
    shown = views.offer_shown(words, viewer, offer)
    power = words.offered(offer.kind, offer.item if offer.targets is None else "")
    return {
        **shown,
        "extras": [_extra(words, extra) for extra in shown["extras"]],
        "cost": words.cost(offer.kind),
        "power": power and _in_brief(words, power),
        "hostile": False,
        "has_odds": offer.has_odds,
    }


def _extra(words: Words, extra: ExtraView) -> Json:
    """`powers` has each of its values that is one."""
    key, is_switch = extra["key"], extra["values"] is None
    named = {YES: key} if is_switch else {value: value for value in extra["help"] if key == POWER}
    powers = {
        value: _in_brief(words, power) for value, name in named.items() if (power := words.offered(name))
    }
    return {**extra, "cost": words.cost(key), "powers": powers}


def _in_brief(words: Words, power: Power) -> Json:
    return {"discipline": words.term(power.discipline), "effect": words.chief_effect(power)}


def _is_hostile(fight: LiveFight, who: Combatant | None, offer: Offer[Any]) -> bool:
    if fight.head.downtime:
        return fight.head.downtime["kind"] == AFTERMATH
    if who is None or fight.scene.setup.powers is None:
        return True
    power = who.power_hooks.action_power(offer.kind)
    if power is not None:
        return not power.on_ally
    return restraints.tags_of(fight.scene, who, offer.kind, offer.item) != 0


def _dice_to_pick(pick: DicePick, recent: Recent) -> Json | None:
    """For each die of the roll's `line`, the extra that counts it, or None if it cannot be picked."""
    found = recent.roll_of(pick.pool)
    if found is None or "dice" not in recent.lines[found[0]]:
        return None
    line, roll = found
    plain = len(roll["faces"]) - roll["marked"]
    extras = [pick.extras[face - 1] if at < plain else None for at, face in enumerate(roll["faces"])]
    return {"action": pick.kind, "line": line, "extras": extras, "most": pick.most}
