"""All that a viewer receives. Anything not named here is never sent."""

from typing import Any

from fracas.engine.catalogue import Catalogue
from fracas.engine.choices import TOGGLE, Offer, Question
from fracas.engine.combatant import Combatant, Tracker
from fracas.engine.dice import Total
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.hooks import InForce
from fracas.engine.fields import Someone
from fracas.engine.powers.actions import POWER
from fracas.play import edits, sheet_edits
from fracas.play.answers import write_action
from fracas.play.fight import LiveFight
from fracas.play.prompts import Prompt
from fracas.play.stories import story, winner_for
from fracas.play.view_shapes import (
    CombatantView,
    Details,
    OfferView,
    PoolView,
    PowerView,
    PromptView,
    TrackerView,
    View,
)
from fracas.play.viewers import Viewer
from fracas.play.wording import COMMON_CONDITIONS, Words

UNSEEN = "Someone"


def view(fight: LiveFight, viewer: Viewer, lines: int | None = 60) -> View:
    scene, words = fight.scene, fight.words
    viewer = viewer.among(scene.combatants)
    awaited = dict.fromkeys(prompt.seat for prompt in fight.position.prompts)
    state: View = {
        "name": fight.encounter["name"],
        "rules": fight.ruleset.name,
        "clock": fight.head.clock,
        "turn": scene.turn,
        "turn_word": words.turn_word,
        "phase": phase_for(fight, viewer),
        "over": scene.over,
        "winner": winner_for(fight, viewer, scene.winning_side()),
        "acting": scene.acting.profile.name if scene.acting and viewer.sees(scene.acting) else None,
        "order": [who.profile.name for who in scene.order if viewer.sees(who)],
        "combatants": _cast(fight, viewer),
        "waiting": [who.profile.name for who in awaited if who and viewer.sees(who)],
        "prompts": prompts(fight, viewer),
        "story": story(fight, viewer, lines),
    }
    if fight.head.downtime:
        state["kind"] = fight.head.downtime["kind"]
    if viewer.seat:
        state["seat"] = next((who.profile.name for who in scene.combatants if viewer.plays(who)), viewer.seat)
    if viewer.storyteller:
        last, redoable = fight.journal.last(), fight.journal.redoable
        state |= {
            "sides": list(scene.sides),
            "secret_rolls": scene.secret_rolls,
            "undo": last.label if last else None,
            "redo": redoable[-1].label if redoable else None,
        }
    return state


def phase_for(fight: LiveFight, viewer: Viewer) -> str:
    """None is named while only the unseen are being asked, since it could be one that only they have."""
    asked = (prompt.who for prompt in fight.position.prompts)
    is_seen = not fight.position.prompts or any(who is None or viewer.sees(who) for who in asked)
    return fight.words.term(fight.scene.phase) if is_seen else ""


def prompts(fight: LiveFight, viewer: Viewer) -> list[PromptView]:
    viewer = viewer.among(fight.scene.combatants)
    return [
        prompt_shown(fight.words, viewer, each) for each in fight.position.prompts if viewer.plays(each.seat)
    ]


def _cast(fight: LiveFight, viewer: Viewer) -> list[CombatantView]:
    everyone: list[Combatant] = fight.scene.combatants
    sheets, shown, drawn = viewer.sheets(everyone), fight.position.drawn, []
    for who in filter(viewer.sees, everyone):
        holder = name_for(viewer, who.holder) if who.holder else ""
        key = (who.index, who.profile.name in sheets, viewer.plays(who), holder)
        if key not in shown:
            shown[key] = combatant_shown(fight, who, *key[1:])
        drawn.append(shown[key])
    return drawn


def combatant_shown(
    fight: LiveFight, who: Combatant, sheet_is_open: bool, is_played: bool, holder: str
) -> CombatantView:
    words, profile = fight.words, who.profile
    shown: CombatantView = {
        "name": profile.name,
        "side": fight.scene.sides[who.side],
        "group": profile.spec.get("group"),
        "player": profile.player,
        "out": who.out,
        "fate": words.term(who.fate),
        "conditions": [f"Held by {holder}"] if holder else [],
        "place": who.place(),
    }
    # What has been done to someone is plain to all. Their own powers are not.
    public = [each.power.called for each in who.in_force if _is_public(each)]
    left = {each.power.called: each.turns for each in who.in_force if each.shows_time()}
    shown["conditions"] += [
        words.term(key) + (f" ({words.turns(left[key])})" if key in left else "")
        for key in dict.fromkeys(who.conditions() if sheet_is_open else public)
    ]
    if sheet_is_open:
        shown["trackers"] = [tracker_shown(words, each) for each in who.trackers()]
        shown["effects"] = [
            {"name": e.name, "dice": e.dice, "turns": e.turns, "on": e.on} for e in who.effects
        ]
    if is_played:
        shown["standing_answers"] = standing_answers(words, who)
        shown |= {"pilot": who.pilot, "real_dice": who.real_dice, "hidden": who.hidden}
    return shown


def tracker_shown(words: Words, tracker: Tracker) -> TrackerView:
    return {
        "name": words.term(tracker.name),
        "boxes": tracker.boxes,
        "note": tracker.note,
        "dots": tracker.dots,
    }


def standing_answers(words: Words, who: Combatant) -> dict[str, str]:
    return {
        key: words.offer(answer.kind, answer.item) for key, answer in (who.standing_answers or {}).items()
    }


def _is_public(each: InForce) -> bool:
    return (each.power.use == CONDITION or each.source >= 0) and not each.power.quiet


def details(fight: LiveFight, viewer: Viewer, who: Combatant) -> Details:
    """The sheet of someone whom the viewer plays, and what can be called for them."""
    assert viewer.plays(who)
    viewer = viewer.among(fight.scene.combatants)
    others = [each.key for each in fight.ruleset.sheet_fields if isinstance(each, Someone)]
    hidden_keys = [] if viewer.storyteller else [*sheet_edits.STORYTELLERS_KEYS, *others]
    editable_fields = edits.editable_fields(fight.ruleset, who) if viewer.storyteller else []
    values = {each.key: who.read_field(each.key) for each in editable_fields} | {
        "side": fight.scene.sides[who.side]
    }
    book = fight.scene.setup.powers
    conditions = book.conditions() if book and viewer.storyteller else []
    review = fight.ruleset.full_review(who.profile.spec, book)
    sheet = Catalogue(fight.ruleset, fight.encounter).sheet
    sheet_fields = sheet_edits.changeable_fields(fight.ruleset, sheet) if viewer.storyteller else []
    return {
        "trackers": [each.describe() | {"value": values[each.key]} for each in editable_fields],
        "sheet": {key: value for key, value in who.profile.spec.items() if key not in hidden_keys},
        "by_hand": review.by_hand,
        "warnings": [each.problem for each in review.warnings],
        "powers": powers_held(fight.words, who),
        "in_force": edits.liftable([who]),
        "current_traits": who.current_traits(),
        "conditions": {each.name: fight.words.power(each) for each in conditions},
        "sheet_fields": [each.describe() for each in sheet_fields],
        "calls": offers_shown(fight.words, viewer, calls_open_to(fight, viewer, who)),
    }


def powers_held(words: Words, who: Combatant) -> list[PowerView]:
    return [
        {"name": each.name, "help": words.power(each), "in_force": who.has_in_force(each)}
        for each in who.profile.held_powers
        if each.family == each.key or who.has_in_force(each)
    ]


def calls_open_to(fight: LiveFight, viewer: Viewer, who: Combatant) -> list[Offer[Any]]:
    """A player has none while someone else controls their character, nor between fights, where they have a menu."""
    if (who.controller is not None or fight.head.downtime) and not viewer.storyteller:
        return []
    return fight.scene.all_calls(who, viewer.storyteller)


def prompt_shown(words: Words, viewer: Viewer, prompt: Prompt, with_offers: bool = True) -> PromptView:
    who = name_for(viewer, prompt.who)
    shown: PromptView = {
        "id": prompt.id,
        "who": who or None,
        "for_storyteller": prompt.seat is None,
        "question": "",
        "text": "",
    }
    if prompt.seat is not None and prompt.seat is not prompt.who:
        shown["controller"] = prompt.seat.profile.name
    if pool := prompt.pool:
        sources = words.sources(pool.parts or [])
        working = (
            words.total(sources)
            if isinstance(pool.dice, Total)
            else words.pool(sources, pool.total, pool.marked, pool.difficulty)
        )
        dice: PoolView = {
            "count": pool.total,
            "sides": pool.dice.sides,
            "marked": pool.marked,
            "working": working,
            "signs": pool.dice.signs,
        }
        return {**shown, "question": "dice", "text": f"{who}, roll: {words.term(pool.purpose)}", "dice": dice}
    question = prompt.question
    assert question is not None
    advice = question.advice
    # Advice on a reply may rest on the other side's sheet.
    open_to_viewer = (viewer.storyteller or question.main) and not question.secret
    may_advise = open_to_viewer and all(viewer.sees(target) for target in advice.targets())
    return {
        **shown,
        "question": question.key,
        "text": words.question(question, who, _about(viewer, question)),
        "help": words.help(question.key),
        "offers": offers_shown(words, viewer, question.offers) if with_offers else [],
        "barred": [
            {"label": words.offer(o.kind, o.item), "why": words.refusal(o.barred)}
            for o in question.barred
            if not o.extras
        ],
        "advice": {**write_action(advice), "label": words.choice(write_action(advice))}
        if may_advise
        else None,
        "main": question.main and not question.secret,
        "secret": question.secret,
        "seconds": question.seconds,
    }


def _about(viewer: Viewer, question: Question[Any]) -> list[str]:
    """Of several, those whom the viewer cannot see are not counted."""
    people = [who for who in (question.about, *question.others) if who is not None]
    return [who.profile.name for who in people if viewer.sees(who)] or [UNSEEN] * bool(people)


def offers_shown(words: Words, viewer: Viewer, offers: list[Offer[Any]]) -> list[OfferView]:
    shown = [offer_shown(words, viewer, offer) for offer in offers if not offer.barred]
    return [offer for offer in shown if offer["targets"] != []]


def offer_shown(words: Words, viewer: Viewer, offer: Offer[Any]) -> OfferView:
    return {
        "action": offer.kind,
        "item": offer.item,
        "label": words.offer(offer.kind, offer.item),
        "targets": None if offer.targets is None else viewer.names_seen(offer.targets),
        "most": offer.most,
        "help": words.help(offer.kind, offer.item if offer.targets is None else "")
        or _condition_help(words, offer.kind),
        "extras": [
            {
                "key": key,
                "label": words.term(key),
                "values": None if values == TOGGLE else {v: words.term(v) for v in values},
                "help": _extra_help(words, key, values),
                "required": key in offer.required,
            }
            for key, values in offer.extras.items()
        ],
    }


def _extra_help(words: Words, key: str, values: list[str]) -> dict[str, str]:
    if values == TOGGLE or key == POWER:
        return {v: text for v in values if (text := words.help(key if values == TOGGLE else v))}
    # One value among others may only share a condition's name, as a provocation does with Direct Sun.
    found = {v: text for v in values if (text := _condition_help(words, v))}
    return found if 2 * len(found) > len(values) else {}


def _condition_help(words: Words, key: str) -> str:
    """Only for an edition's own conditions: a common one, or a user's, may share its name with another choice."""
    book = words.powers
    if book is None or key in book.own or key in COMMON_CONDITIONS or key not in book.fields.conditions:
        return ""
    return words.power(book.power(key))


def name_for(viewer: Viewer, who: Combatant | None) -> str:
    return "" if who is None else who.profile.name if viewer.sees(who) else UNSEEN
