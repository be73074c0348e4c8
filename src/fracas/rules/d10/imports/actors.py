"""An actor's kind, traits, powers and state. A legacy actor has in `system` what a current one has in items."""

import re
from typing import Any

from fracas.engine.drafts import Draft, dig, pairs, whole
from fracas.engine.errors import find, fold
from fracas.engine.shapes import Json
from fracas.rules.clans_and_paths import PATH_NAMES, PATHS
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.imports.bonuses import take_bonuses
from fracas.rules.d10.imports.gear import take_gear
from fracas.rules.d10.imports.words import SHAPE, of_subtype, our_key, subtype
from fracas.rules.d10.traits import ATTRIBUTES, VIRTUES
from fracas.rules.foundry import items_of, name_of, note_states
from fracas.rules.importing import leave_out, take_by_hand

KINDS = ["vampire", "ghoul", "mortal", "werewolf"]
CLAN_KEYS = dict.fromkeys(("set", "followersofset"), "follower_of_set")
PATH_VIRTUES = {"conviction": "conscience", "instinct": "self_control"}
SECONDARY = ["talentsecondability", "skillsecondability", "knowledgesecondability"]
# Powers that are not a vampire's, with what to call each.
OTHER_POWERS = {"gift": "Gift", "rite": "Rite", "numina": "Numina", "numinapower": "Numina"}
STATES = {"isfrenzy": "frenzy", "isstunned": "stunned", "isignoringpain": "ignoring pain"}


def recognises(actor: Any) -> bool:
    return dig(actor, "system", "health", "damage", "lethal") is not None


def read(actor: Json) -> Draft:
    system = actor["system"]
    draft = Draft({"name": actor.get("name")})
    kind = _kind(draft, actor)
    if kind not in KINDS:
        draft.skipped = f"a {kind[:30]} is not a vampire, a ghoul, a mortal or a werewolf"
        return draft
    draft.entry["kind"] = kind
    advantages = _advantages(actor)
    _take_traits(draft, actor, advantages)
    _take_powers(draft, actor)
    _take_merits(draft, actor)
    take_gear(draft, actor)
    take_bonuses(draft, actor)
    for harm in MARKS:
        draft.take(harm, dig(system, "health", "damage", harm) or None)
    _take_supplies(draft, advantages)
    if kind == "vampire":
        _take_lineage(draft, system)
        draft.take("humanity", dig(advantages, "path", "permanent"))
    elif kind == "werewolf":
        _take_form(draft, actor)
    note_states(draft, actor, [state for key, state in STATES.items() if dig(system, "conditions", key)])
    return draft


def _kind(draft: Draft, actor: Json) -> str:
    settings = dig(actor, "system", "settings")
    kind = fold(str(dig(settings, "splat") or "" if actor.get("type") == "PC" else actor.get("type") or ""))
    if not kind:
        draft.warnings.append("Its kind is not given, so it is taken for a mortal.")
    return "ghoul" if fold(str(dig(settings, "variant"))) == "ghoul" else kind or "mortal"


def _advantages(actor: Json) -> Json:
    """Every legacy actor carries Virtues, whether or not its sheet shows them."""
    legacy = dict(pairs(dig(actor, "system", "advantages")))
    if dig(actor, "system", "settings", "hasvirtue") is not False:
        legacy |= dict(pairs(legacy.get("virtues")))
    current = {str(dig(item, "system", "id")): dig(item, "system") for item in items_of(actor, "Advantage")}
    current = {PATH_VIRTUES.get(key, key): each for key, each in current.items()}
    return {our_key(key): each for key, each in (legacy | current).items()}


def _take_traits(draft: Draft, actor: Json, advantages: Json) -> None:
    rated = {name: dig(actor, "system", "attributes", name) for name in ATTRIBUTES}
    for key, each in pairs(dig(actor, "system", "abilities")):
        rated |= dict(pairs(each)) if key in ("talent", "skill", "knowledge") else {key: each}
    for item in items_of(actor, "Ability") + of_subtype(actor, "Trait", *SECONDARY):
        if dig(item, "system", "value"):
            rated[str(dig(item, "system", "id") or name_of(item))] = dig(item, "system")
    dots = {
        our_key(name): dig(each, "value")
        for name, each in rated.items()
        if dig(each, "value") or name in ATTRIBUTES
    }
    dots |= {name: dig(advantages, name, "permanent") for name in VIRTUES}
    draft.take("traits", {name: value for name, value in dots.items() if value is not None})
    draft.take("specialties", [dig(each, "speciality") for each in rated.values() if dig(each, "speciality")])


def _take_powers(draft: Draft, actor: Json) -> None:
    """A path may be filed as a Discipline, and named after its own, as in `Thaumaturgy: Lure of Flames`."""
    rated: dict[str, Json] = {"disciplines": {}, "paths": {}}
    named = set()
    for item in of_subtype(actor, "Power", "discipline", "disciplinepath"):
        name = _power_name(item)
        named.add(name)
        path = re.sub(r"(?i)^(thaumaturgy|necromancy)\s*[:(\u2013-]\s*|\)$", "", name)
        is_path = subtype(item) == "disciplinepath" or find(path, PATHS) or fold(path) in PATH_NAMES
        if dots := dig(item, "system", "value"):
            rated["paths" if is_path else "disciplines"][path if is_path else name] = dots
    for key, found in rated.items():
        draft.take(key, found)
    powers = [_power_name(item) for item in items_of(actor, "Power") if subtype(item) not in OTHER_POWERS]
    draft.take("powers", [name for name in powers if name not in named])
    for key, kind in OTHER_POWERS.items():
        take_by_hand(draft, kind, map(_power_name, of_subtype(actor, "Power", key)))


def _power_name(item: Any) -> str:
    return name_of(item).strip("•● ")


def _take_merits(draft: Draft, actor: Json) -> None:
    """True Faith has no place of its own in Foundry, so people make it a Merit or another trait."""
    merits, others = of_subtype(actor, "Feature", "merit", "flaw"), of_subtype(actor, "Trait", "othertraits")
    faith = [item for item in merits + others if fold(name_of(item)) == "true faith"]
    for item in faith:
        # A Merit's level is what it cost, and it gives the first dot.
        draft.take("true_faith", (item in others and dig(item, "system", "value")) or 1)
    draft.take("merits", [name_of(item) for item in merits if item not in faith])
    leave_out(draft, "other traits", (name_of(item) for item in others if item not in faith))


def _take_supplies(draft: Draft, advantages: Json) -> None:
    kind = draft.entry["kind"]
    for key in ["willpower", "rage"] if kind == "werewolf" else ["willpower"]:
        most, left = dig(advantages, key, "permanent"), dig(advantages, key, "temporary")
        draft.take(key, most)
        draft.take(f"{key}_left", left if left != most else None)
    if kind in ("vampire", "ghoul"):
        draft.take("blood", dig(advantages, "bloodpool", "temporary"))
    for key in ("blood", "willpower_left", "rage_left"):
        if draft.entry.get(key) == 0:
            draft.warnings.append(f"{key!r} is 0, as on a new sheet. Remove it if the pool should be full.")


def _take_lineage(draft: Draft, system: Any) -> None:
    current = dig(system, "bio", "splatfields")
    generation = dig(current, "generation", "value") or dig(system, "generation")
    lowered = whole(dig(current, "generation", "mod") or dig(system, "generationmod"))
    draft.take("generation", whole(generation) - lowered if whole(generation) else generation)
    clan = dig(current, "clan", "value") or dig(system, "clan") or "custom"
    if clan == "custom":
        clan = dig(system, "custom", "clan") or ""
    # A clan from the system's list is stored as the key of its translation.
    name = str(clan).removeprefix("wod.bio.vampire.")
    draft.take("clan", CLAN_KEYS.get(name) or re.sub(r"(?<=\w)antitribu$", " antitribu", name))


def _take_form(draft: Draft, actor: Json) -> None:
    forms = [key for key, each in pairs(dig(actor, "system", "shapes")) if dig(each, "isactive")]
    forms += [
        fold(name_of(item)) for item in of_subtype(actor, "Trait", SHAPE) if dig(item, "system", "isactive")
    ]
    if "crinos" in forms:
        draft.take("active", ["War Form"])
    elif forms and forms[0] != "homid":
        draft.warnings.append(f"The {forms[0][:30]} form has no rule, so they begin in human form.")
