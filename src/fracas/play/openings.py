"""Beginning the scenes between fights: an aftermath, and nights."""

from collections.abc import Mapping
from typing import Any

from fracas.engine import carrying, downtime
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import ASSISTED, FLED, Combatant
from fracas.engine.errors import FracasError
from fracas.engine.fields import LONGEST_TEXT, Group, Number
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import DowntimeData, EncounterData, SheetData
from fracas.play.fight import Head, LiveFight
from fracas.play.journal import Journal

NIGHTS = Number("nights", "How many nights pass.", 1, downtime.MOST_NIGHTS, default=1)
MOST_NIGHTS_IN_ALL = 10_000
SETTINGS = ("side", "player", "hidden", "pilot", "real_dice", "group", "character_id")


def rules_between_fights(ruleset: Ruleset) -> downtime.Downtime:
    if ruleset.downtime is None:
        raise FracasError(f"the ruleset {ruleset.name} has no rules for the time between fights.")
    return ruleset.downtime


def nights(
    ruleset: Ruleset,
    encounter: EncounterData,
    count: Any,
    flags: Mapping[str, Any],
    seed: int,
    after: int = 0,
) -> LiveFight:
    """For the encounter's combatants, out of their places in it. Those on autopilot pass them all at once."""
    fields = Group("flags", "", rules_between_fights(ruleset).fields, "flag")
    plan: DowntimeData = {
        "kind": "nights",
        "after": after,
        "nights": NIGHTS.read(count, ("nights",)),
        "flags": fields.read(flags, ()),
    }
    if plan["nights"] * len(encounter["combatants"]) > MOST_NIGHTS_IN_ALL:
        raise FracasError(
            f"characters times nights is past the limit of {MOST_NIGHTS_IN_ALL:,}. Pass fewer nights at a time."
        )
    sheet = Catalogue(ruleset, encounter).sheet
    cast = [_off_stage(ruleset, sheet, spec, {}) for spec in encounter["combatants"]]
    return LiveFight(
        ruleset, {**encounter, "sides": {}, "combatants": cast}, Head(seed, downtime=plan), Journal()
    )


def aftermath(fight: LiveFight, seed: int, settings: Mapping[str, SheetData]) -> LiveFight:
    """For a chronicle's characters as the fight left them, and anyone else who lies helpless.

    Foes who still stand are hidden, since what they do next is none of the players' business.
    Its encounter has them as they began the fight. `settings` has the pilot and dice of each, by their id.
    """
    ruleset, scene = fight.ruleset, fight.scene
    sheet = Catalogue(ruleset, fight.encounter).sheet
    began = fight.encounter["combatants"] + scene.newcomers
    people = [
        who
        for who in scene.combatants
        if "character_id" in who.profile.spec or (who.out and not who.is_gone())
    ]
    if not any("character_id" in who.profile.spec for who in people):
        raise FracasError("none of the chronicle's characters was in this fight. Set it aside.")

    players_sides = {who.profile.side for who in people if who.profile.player}

    def placed(who: Combatant, spec: SheetData) -> SheetData:
        has_gone_off = not who.out and who.profile.side not in players_sides
        place = {"side": who.profile.side, "player": who.profile.player, "hidden": who.hidden or has_gone_off}
        place["character_id"] = who.profile.spec.get("character_id")
        own = (
            settings.get(who.profile.spec.get("character_id", ""), {})
            if who.profile.player
            else {"pilot": ASSISTED}
        )
        return _off_stage(ruleset, sheet, spec, place | {"real_dice": False, "pilot": None} | own)

    before = [placed(who, began[who.index]) for who in people]
    now = [placed(who, carrying.as_they_stand(ruleset, who)) for who in people]

    def lay_out(opening: AnyScene) -> None:
        opening.secret_rolls = scene.secret_rolls
        for who, was in zip(opening.combatants, people, strict=True):
            if was.fate == FLED or "character_id" not in was.profile.spec:
                who.fate, who.out = was.fate, True

    plan: DowntimeData = {"kind": "aftermath", "after": 0, "nights": 0, "flags": {}}
    name = f"Aftermath: {fight.encounter['name']}"[:LONGEST_TEXT]
    encounter: EncounterData = {**fight.encounter, "name": name, "sides": {}, "combatants": before}
    return LiveFight(ruleset, encounter, Head(seed, downtime=plan), Journal(), now, lay_out)


def _off_stage(ruleset: Ruleset, sheet: Group, spec: SheetData, settings: SheetData) -> SheetData:
    """With no hazard or foe, and no tactics, whose style could have autopilot do anything at all."""
    gone = {*carrying.place_keys(ruleset), "tactics"} - set(SETTINGS)
    return sheet.read({key: value for key, value in spec.items() if key not in gone} | settings, ())
