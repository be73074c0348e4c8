"""Opening and closing a chronicle's scenes. One is open at a time, and only closing it changes a character."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from fracas.chronicle import characters, encounters, ledger
from fracas.chronicle.draft import Draft
from fracas.chronicle.sheets import PLAYERS_SIDE, is_active, sheets_of
from fracas.engine import downtime
from fracas.engine.choices import Action
from fracas.engine.combatant import AUTO, BRIEF, MANUAL
from fracas.engine.errors import FracasError, StaleAnswer
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import EncounterData, SheetData
from fracas.play import changes, openings, stories
from fracas.play.fight import Head, LiveFight
from fracas.play.journal import Journal
from fracas.play.records import EditRecord
from fracas.play.viewers import STORYTELLER
from fracas.store.chronicles import Character, Chronicle
from fracas.store.fights import Place
from fracas.store.store import Store

NPCS_SIDE = "others"


def refuse_if_open(chronicle: Chronicle) -> None:
    if chronicle.scene is not None:
        raise StaleAnswer("this chronicle has a scene open. Close it, or set it aside, first.")


def begin(store: Store, chronicle: Chronicle, scene: LiveFight, follows: int | None = None) -> int:
    """Make this the open scene: when none is, or in place of the fight that it `follows`."""
    if follows is None:
        refuse_if_open(chronicle)
    with store.transaction():
        chronicle.scene = store.fights.add(scene, Place(chronicle.id, follows))
        store.chronicles.save(chronicle)
    return chronicle.scene


def fight(store: Store, chronicle: Chronicle, encounter: EncounterData, seed: int) -> Callable[[], LiveFight]:
    """Gives the work of starting it, which needs no store. The players' standing answers are left in it."""
    refuse_if_open(chronicle)
    standing = {
        each.id: each.settings.get("standing_answers", {}) for each in store.chronicles.coterie(chronicle.id)
    }

    def leave_answers(scene: AnyScene) -> None:
        for who in scene.combatants:
            for question, answer in standing.get(who.profile.spec.get("character_id", ""), {}).items():
                who.always(question, Action(answer["action"], None, answer["item"]))

    return partial(
        LiveFight, sheets_of(chronicle).ruleset, encounter, Head(seed), Journal(), (), leave_answers
    )


def nights(
    store: Store,
    chronicle: Chronicle,
    count: int,
    flags: Mapping[str, Any],
    played: bool,
    who: list[str] | None,
    seed: int,
) -> Callable[[], LiveFight]:
    """As `fight`, for those with these ids or else everyone. Unless they are `played`, they pass on autopilot."""
    refuse_if_open(chronicle)
    chosen = (
        store.chronicles.characters(chronicle.id)
        if who is None
        else [characters.find(store, chronicle, id) for id in dict.fromkeys(who)]
    )
    cast = [
        _at_night(each, played)
        for each in sorted(chosen, key=lambda each: each.player is None)
        if is_active(each)
    ]
    if not cast:
        raise FracasError("there is nobody to pass a night. Add a character first.")
    first, sheets = chronicle.night + 1, sheets_of(chronicle)
    name = f"Night {first}" if count == 1 else f"Nights {first} to {first + count - 1}"
    return lambda: openings.nights(
        sheets.ruleset, sheets.encounter(name, cast), count, flags, seed, first - 1
    )


def _at_night(character: Character, played: bool) -> SheetData:
    entry = encounters.entry_of(character)
    if character.player is None:
        return entry | {"side": NPCS_SIDE, "hidden": True, "pilot": AUTO}
    return entry | {"side": PLAYERS_SIDE} | (encounters.settings_of(character) if played else {"pilot": AUTO})


def aftermath(
    store: Store, chronicle: Chronicle, id: int, ended: LiveFight, seed: int
) -> Callable[[], LiveFight]:
    """As `fight`, for that of the fight with this id."""
    _refuse_unless_open(chronicle, id)
    if ended.head.downtime or not ended.scene.over:
        raise FracasError("only a fight that is over has an aftermath.")
    settings = {each.id: encounters.settings_of(each) for each in store.chronicles.coterie(chronicle.id)}
    return partial(openings.aftermath, ended, seed, settings)


def commit(draft: Draft, id: int, scene: LiveFight) -> None:
    """Write to the characters what an aftermath or some nights have done, and close it, as one entry."""
    _refuse_unless_open(draft.chronicle, id)
    plan = scene.head.downtime
    if plan is None:
        raise FracasError("a fight is committed through its aftermath.")
    if not scene.scene.over:
        raise FracasError("it still has questions to be answered.")
    wanted = {
        who.profile.spec["character_id"]: changes.in_scene(scene.ruleset, scene.scene, who)
        for who in scene.scene.combatants
        if "character_id" in who.profile.spec
    }
    entry = ledger.entry(plan["kind"], scene.encounter["name"], ledger.change_all(draft, wanted))
    deeds = stories.deeds(scene, STORYTELLER)
    for changed in entry["characters"].values():
        changed["said"] += deeds.get(changed["name"], [])
    draft.chronicle.scene = None
    draft.chronicle.night += plan["nights"]
    draft.entries.append({**entry, "scene": id, "nights": plan["nights"]})


def set_aside(store: Store, chronicle: Chronicle, id: int, scene: LiveFight) -> None:
    """Close a scene with no effect on anyone. An aftermath is thrown away, and its fight is open again."""
    _refuse_unless_open(chronicle, id)
    with store.transaction():
        if scene.head.downtime and scene.head.downtime["kind"] == downtime.AFTERMATH:
            chronicle.scene = store.fights.place_of(id).follows
            store.chronicles.save(chronicle)
            store.fights.delete(id)
        else:
            chronicle.scene = None
            entry = ledger.entry("set_aside", f"Set aside: {scene.encounter['name']}", {})
            store.chronicles.save(chronicle)
            store.ledger.add(chronicle.id, {**entry, "scene": id})


def _refuse_unless_open(chronicle: Chronicle, id: int) -> None:
    if chronicle.scene != id:
        raise StaleAnswer("that scene has been closed already.")


def remember_settings(store: Store, chronicle: Chronicle, scene: LiveFight, edit: EditRecord) -> None:
    """Keep for the next scene any choice in this edit that a player could make: never autopilot."""
    values = edit.get("values", {})
    for who in filter(None, map(scene.scene.named, edit.get("who", []))):
        character = store.chronicles.character(chronicle.id, who.profile.spec.get("character_id", ""))
        if character is None:
            continue
        settings = character.settings.copy()
        if values.get("pilot") in (MANUAL, BRIEF):
            settings["pilot"] = values["pilot"]
        if "real_dice" in values:
            settings["real_dice"] = values["real_dice"]
        if edit["edit"] == "always" and not scene.head.downtime:
            answers = dict(settings.get("standing_answers", {}))
            answers[edit["question"]] = {"action": edit["action"], "item": edit["item"]}
            settings["standing_answers"] = {
                key: answer for key, answer in answers.items() if answer["action"]
            }
        if settings != character.settings:
            character.settings = settings
            characters.save(store, chronicle, character)
