"""An actor from Foundry's wod5e system."""

from typing import Any

from fracas.engine.drafts import Draft, dig, listed, pairs, whole
from fracas.engine.errors import fold
from fracas.engine.shapes import Json
from fracas.rules.foundry import items_of, name_of, note_states, system_of
from fracas.rules.importing import leave_out, take_by_hand, warn_of
from fracas.rules.v5.imports.common import is_thin, take_lineage, take_merits, take_tracks
from fracas.rules.v5.imports.wod5e_gear import take_gear
from fracas.rules.v5.imports.wod5e_keys import our_key
from fracas.rules.v5.notation import pools_by_difficulty
from fracas.rules.v5.options import ARENAS
from fracas.rules.v5.traits import ATTRIBUTES

KINDS = ["vampire", "ghoul", "mortal", "werewolf"]
STAND_INS = {"hunter": "mortal", "spirit": "ghost"}
# Filed beside the Disciplines, only to hold their powers.
NO_DISCIPLINES = ["rituals", "ceremonies"]
# The rules or the Storyteller apply all that these do.
POWERS = ["power", "gift", "perk", "clan"]
HIDDEN = "Left out, since the sheet hides them"


def recognises(actor: Any) -> bool:
    system = system_of(actor)
    group = _word(actor, "type") == "group" and dig(system, "members") is not None
    return (
        group
        or dig(system, "health", "superficial") is not None
        or dig(system, "standarddicepools") is not None
    )


def read(actor: Json) -> list[Draft]:
    system, type_ = system_of(actor), _word(actor, "type") or "vampire"
    draft = Draft({"name": actor.get("name")})
    if type_ not in (*KINDS, "hunter", "spc"):
        draft.skipped = f"a {type_[:30]} is not a vampire, a ghoul, a mortal or a werewolf"
        return [draft]
    if not actor.get("type"):
        draft.warnings.append("The actor has no type, so it is taken for a vampire.")
    _take_powers(draft, actor)
    _take_kind(draft, _word(system, "spcType") if type_ == "spc" else type_)
    if type_ == "spc":
        _take_pools(draft, system)
    else:
        _take_traits(draft, system)
    _take_specialties(draft, actor)
    merits = [
        each for each in items_of(actor, "feature") if _word(system_of(each), "featuretype") != "background"
    ]
    take_merits(draft, {name_of(each): dig(system_of(each), "points") for each in merits})
    take_gear(draft, actor)
    take_tracks(draft, dig(system, "health", "max"), dig(system, "willpower", "max"))
    for harm in ("superficial", "aggravated"):
        draft.take(harm, dig(system, "health", harm))
        draft.take(f"willpower_{harm}", dig(system, "willpower", harm))
    if draft.entry["kind"] == "vampire":
        _take_blood(draft, actor)
    elif draft.entry["kind"] == "werewolf":
        _take_form(draft, system)
    _note_the_rest(draft, actor)
    return [draft]


def _word(holder: Any, key: str) -> str:
    """One of the system's own words, which a macro or a hand may have written in another case."""
    return str(dig(holder, key) or "").casefold()


def _values(group: Any) -> Json:
    return {our_key(key): dig(each, "value") for key, each in pairs(group) if dig(each, "value") is not None}


def _shown(draft: Draft, ratings: Json, hidden: set[str]) -> Json:
    """Removing a Discipline or a pool only hides it, and its rating stays in the file."""
    rated = {key: value for key, value in ratings.items() if value}
    warn_of(draft, HIDDEN, (f"{fold(key)} {value}" for key, value in rated.items() if key in hidden))
    return {key: value for key, value in rated.items() if key not in hidden}


def _take_kind(draft: Draft, said: str) -> None:
    if said in KINDS:
        kind = said
    elif said:
        kind = STAND_INS.get(said, "mortal")
        draft.warnings.append(f"A {said[:30]} is taken as a {kind}.")
    else:
        kind = "vampire" if "disciplines" in draft.entry else "mortal"
        draft.warnings.append(f"Its kind is not given, so it is taken for a {kind}.")
    draft.entry["kind"] = kind


def _take_powers(draft: Draft, actor: Json) -> None:
    system = system_of(actor)
    groups = dict(pairs(dig(system, "disciplines")))
    # A live actor, as opposed to an exported one, lists them under each Discipline.
    powers = items_of(actor, "power") or [
        each for of in groups.values() for each in listed(dig(of, "powers"))
    ]
    draft.take("powers", list(dict.fromkeys(map(name_of, powers))))
    # The sheet shows a Discipline again for as long as it has a power.
    in_use = {str(dig(system_of(each), "discipline")) for each in powers}
    hidden = {
        our_key(key) for key, each in groups.items() if dig(each, "visible") is False and key not in in_use
    }
    dots = {key: value for key, value in _values(groups).items() if key not in NO_DISCIPLINES}
    draft.take("disciplines", _shown(draft, dots, hidden))
    take_by_hand(draft, "Gift", map(name_of, items_of(actor, "gift")))
    edges = [key.title() for key, each in pairs(dig(system, "edges")) if dig(each, "visible")]
    take_by_hand(draft, "Edge", [*edges, *map(name_of, items_of(actor, "perk"))])


def _take_traits(draft: Draft, system: Any) -> None:
    """An Attribute that was never changed may be missing, and is then 1."""
    attributes = dig(system, "attributes") or dig(system, "abilities")
    untouched = {name: 1 for name in ATTRIBUTES if dig(attributes, name) is None}
    draft.take("traits", untouched | _values(attributes) | _values(dig(system, "skills")))


def _take_pools(draft: Draft, system: Any) -> None:
    standard = {key: dice for key, dice in _values(dig(system, "standarddicepools")).items() if key in ARENAS}
    if all(dice in (0, 1) for dice in standard.values()):
        standard = _general_pools(draft, dig(system, "generaldifficulty")) or standard
    exceptional = dig(system, "exceptionaldicepools")
    hidden = {our_key(key) for key, each in pairs(exceptional) if _is_removed(each)}
    draft.take("pools", _shown(draft, standard | _values(exceptional), hidden))


def _is_removed(pool: Any) -> bool:
    """`active` took over from `visible`, which stays false beside it."""
    return dig(pool, "visible" if dig(pool, "active") is None else "active") is False


def _general_pools(draft: Draft, difficulty: Any) -> Json:
    """For one whose standard pools are as on a new sheet. Empty if the General Difficulty is too."""
    given = [figure for key in ("strongest", "normal") if (figure := whole(dig(difficulty, key))) > 0]
    if not given:
        draft.warnings.append("Neither standard pools nor a General Difficulty are filled in. Check 'pools'.")
        return {}
    return pools_by_difficulty(draft, given[0], given[-1])


def _take_specialties(draft: Draft, actor: Json) -> None:
    """Each is a bonus of its Skill. The oldest versions make it an item."""
    skills = [
        each for key in ("skills", "exceptionaldicepools") for _, each in pairs(dig(system_of(actor), key))
    ]
    bonuses = [bonus for skill in skills for bonus in listed(dig(skill, "bonuses")) if dig(bonus, "source")]
    names = [*(str(bonus["source"]) for bonus in bonuses), *map(name_of, items_of(actor, "specialty"))]
    draft.take("specialties", list(dict.fromkeys(names)))
    unusual = [bonus for bonus in bonuses if whole(bonus.get("value"), 1) != 1]
    warn_of(
        draft, "Taken as specialties of one die", (_bonus(each["source"], each["value"]) for each in unusual)
    )


def _bonus(name: Any, dice: Any) -> str:
    return f"{name} {whole(dice):+}"


def _take_blood(draft: Draft, actor: Json) -> None:
    system = system_of(actor)
    clan = next((dig(item, "name") for item in items_of(actor, "clan")), None)
    take_lineage(draft, clan, dig(system, "headers", "generation") or dig(system, "blood", "generation"))
    draft.take("hunger", dig(system, "hunger", "value"))
    draft.take("blood_potency", dig(system, "blood", "potency"))
    draft.take("humanity", dig(system, "humanity", "value"))
    draft.take("stains", dig(system, "humanity", "stains"))
    if draft.entry.get("blood_potency") == 0 and not is_thin(draft):
        draft.warnings.append("Blood Potency is 0, as on a new sheet. Only a thin-blood's should be.")


def _take_form(draft: Draft, system: Any) -> None:
    form = dig(system, "activeForm") or "homid"
    if form == "crinos":
        draft.take("active", ["War Form"])
    elif form != "homid":
        draft.warnings.append(f"The {str(form)[:30]} form has no rule, so they begin in human form.")
    figures = {
        "Rage": whole(dig(system, "rage", "value")),
        "Crinos damage": sum(
            whole(dig(system, "crinosHealth", harm)) for harm in ("superficial", "aggravated")
        ),
    }
    draft.not_understood += [f"{name} {figure}" for name, figure in figures.items() if figure]


def _note_the_rest(draft: Draft, actor: Json) -> None:
    system = system_of(actor)
    states = [
        name_of(each) for each in items_of(actor, "condition") if not dig(system_of(each), "suppressed")
    ]
    note_states(draft, actor, states + ["frenzy"] * bool(dig(system, "frenzyActive")))
    bonuses = [
        _bonus(name_of(item), dig(bonus, "value"))
        for item in listed(actor.get("items"))
        if _word(item, "type") not in (*POWERS, "condition")
        for bonus in listed(dig(system_of(item), "bonuses"))
        if whole(dig(bonus, "value"))
    ]
    warn_of(draft, "Bonuses that are not applied", bonuses)
    leave_out(draft, "traits", map(name_of, items_of(actor, "trait")))
    leave_out(draft, "resonance", map(name_of, items_of(actor, "resonance")))
