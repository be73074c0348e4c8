"""All that a viewer receives. Anything not named here is never sent."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from fracas.engine.catalogue import Catalogue
from fracas.engine.choices import TOGGLE, Offer
from fracas.engine.combatant import Combatant
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.hooks import InForce
from fracas.engine.events import Event
from fracas.engine.fields import Someone
from fracas.engine.powers.actions import POWER
from fracas.play import edits, sheet_edits
from fracas.play.answers import write_action
from fracas.play.fight import LiveFight
from fracas.play.lines import line
from fracas.play.prompts import Prompt
from fracas.play.records import names_in
from fracas.play.view_shapes import (
    CombatantView,
    Details,
    OfferView,
    PoolView,
    PromptView,
    StoryLine,
    View,
)
from fracas.play.viewers import Viewer, names_of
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
        "turn_word": words.term("turn"),
        "phase": words.term(scene.phase),
        "over": scene.over,
        "winner": _winner(fight, viewer, scene.winning_side()),
        "acting": scene.acting.profile.name if scene.acting and viewer.sees(scene.acting) else None,
        "order": [who.profile.name for who in scene.order if viewer.sees(who)],
        "combatants": _cast(fight, viewer),
        "waiting": [who.profile.name for who in awaited if who and viewer.sees(who)],
        "prompts": prompts(fight, viewer),
        "story": story(fight, viewer, lines),
    }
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


def prompts(fight: LiveFight, viewer: Viewer) -> list[PromptView]:
    viewer = viewer.among(fight.scene.combatants)
    return [_prompt(fight.words, viewer, each) for each in fight.position.prompts if viewer.plays(each.seat)]


def story(fight: LiveFight, viewer: Viewer, most: int | None = None) -> list[StoryLine]:
    """The latest lines that the viewer may read, oldest first."""
    everyone: list[Combatant] = fight.scene.combatants
    viewer = viewer.among(everyone)
    sheets = viewer.sheets(everyone)
    unseen = names_of(who for who in everyone if not viewer.knows_of(who))
    own = names_of(filter(viewer.plays, everyone))
    lines = (
        _line(fight, viewer, key, event, _in_full(viewer, event, sheets))
        for key, event in _witnessed(fight, viewer)
        if viewer.storyteller or _may_read(own, fight.words, event, sheets, unseen)
    )
    return list(islice(lines, most))[::-1]


def _witnessed(fight: LiveFight, viewer: Viewer) -> Iterator[tuple[str, Event]]:
    """Newest first. Of the time before they joined, a newcomer learns only what an onlooker saw."""
    own, was_there = viewer.eyes.first_name() if viewer.eyes else None, True
    for key, event in fight.journal.newest_first():
        if viewer.witnessed(event.get("unseen_by", []), was_there):
            yield key, event
        if event["type"] == "happened" and (event["what"], event["who"]) == ("joined", own):
            was_there = False


def _line(fight: LiveFight, viewer: Viewer, key: str, event: Event, in_full: bool) -> StoryLine:
    if event["type"] == "ended":
        return {"id": key, **line(fight.words, event | {"winner": _winner(fight, viewer, event["winner"])})}
    shown = fight.position.lines
    if (key, in_full) not in shown:
        shown[key, in_full] = {"id": key, **line(fight.words, event, in_full)}
    return shown[key, in_full]


def _winner(fight: LiveFight, viewer: Viewer, side: str | None) -> str | None:
    """A side is named only to those who can see one of its members."""
    scene = fight.scene
    known = viewer.storyteller or side is None
    known = known or any(scene.sides[who.side] == side and viewer.sees(who) for who in scene.combatants)
    return side if known else "someone unseen"


def _may_read(own: set[str], words: Words, event: Event, sheets: set[str], unseen: set[str]) -> bool:
    """What was secret when it happened stays with those whom it names. Hiding someone hides their past too."""
    if unseen or event.get("secret"):
        named = names_in(event) - {""}
        if named & unseen or (event.get("secret") and not own & named):
            return False
    return event["who"] in sheets or not words.is_private(event)


def _in_full(viewer: Viewer, event: Event, sheets: set[str]) -> bool:
    # The working of a wound draws on the sheets of both who dealt it and who took it.
    return viewer.storyteller or (event["who"] in sheets and event["type"] != "hurt")


def _cast(fight: LiveFight, viewer: Viewer) -> list[CombatantView]:
    everyone: list[Combatant] = fight.scene.combatants
    sheets, shown, drawn = viewer.sheets(everyone), fight.position.drawn, []
    for who in filter(viewer.sees, everyone):
        holder = _name(viewer, who.holder) if who.holder else ""
        key = (who.index, who.profile.name in sheets, viewer.plays(who), holder)
        if key not in shown:
            shown[key] = _draw(fight, who, *key[1:])
        drawn.append(shown[key])
    return drawn


def _draw(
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
        shown["trackers"] = [
            {"name": words.term(t.name), "boxes": t.boxes, "note": t.note, "dots": t.dots}
            for t in who.trackers()
        ]
        shown["effects"] = [
            {"name": e.name, "dice": e.dice, "turns": e.turns, "on": e.on} for e in who.effects
        ]
    if is_played:
        standing = (who.standing_answers or {}).items()
        shown["standing_answers"] = {key: words.offer(answer.kind, answer.item) for key, answer in standing}
        shown |= {"pilot": who.pilot, "real_dice": who.real_dice, "hidden": who.hidden}
    return shown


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
        "powers": [
            {"name": each.name, "help": fight.words.power(each), "in_force": who.has_in_force(each)}
            for each in who.profile.held_powers
            if each.family == each.key or who.has_in_force(each)
        ],
        "in_force": edits.liftable([who]),
        "conditions": {each.name: fight.words.power(each) for each in conditions},
        "sheet_fields": [each.describe() for each in sheet_fields],
        "calls": offers_shown(fight.words, viewer, calls_open_to(fight, viewer, who)),
    }


def calls_open_to(fight: LiveFight, viewer: Viewer, who: Combatant) -> list[Offer[Any]]:
    """A player has none while someone else controls their character."""
    if who.controller is not None and not viewer.storyteller:
        return []
    return fight.scene.all_calls(who, viewer.storyteller)


def _prompt(words: Words, viewer: Viewer, prompt: Prompt) -> PromptView:
    who = _name(viewer, prompt.who)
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
        working = words.pool(words.sources(pool.parts or []), pool.total, pool.marked, pool.difficulty)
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
        "text": words.question(
            question.key, who, _name(viewer, question.about), question.amount, question.detail
        ),
        "help": words.help(question.key),
        "offers": offers_shown(words, viewer, question.offers),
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


def offers_shown(words: Words, viewer: Viewer, offers: list[Offer[Any]]) -> list[OfferView]:
    shown = [_offer(words, viewer, offer) for offer in offers if not offer.barred]
    return [offer for offer in shown if offer["targets"] != []]


def _offer(words: Words, viewer: Viewer, offer: Offer[Any]) -> OfferView:
    return {
        "action": offer.kind,
        "item": offer.item,
        "label": words.offer(offer.kind, offer.item),
        "targets": None
        if offer.targets is None
        else [w.profile.name for w in offer.targets if viewer.sees(w)],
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


def _name(viewer: Viewer, who: Combatant | None) -> str:
    return "" if who is None else who.profile.name if viewer.sees(who) else UNSEEN
