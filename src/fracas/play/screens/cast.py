"""The combatants, as a page draws them."""

from fracas.engine.combatant import CONCEDED, FLED, REMOVED, Combatant, Tracker
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import Json
from fracas.play import views
from fracas.play.fight import LiveFight
from fracas.play.viewers import Viewer
from fracas.play.wording import Words


def cast_for(fight: LiveFight, viewer: Viewer) -> dict[str, Json]:
    """By name, everyone whom they see. What only a combatant's own player may know is left to `own_settings`."""
    everyone: list[Combatant] = fight.scene.combatants
    sheets = viewer.sheets(everyone)
    return {
        who.profile.name: _drawn(fight, viewer, who, who.profile.name in sheets)
        for who in filter(viewer.sees, everyone)
    }


def _drawn(fight: LiveFight, viewer: Viewer, who: Combatant, sheet_is_open: bool) -> Json:
    holder = views.name_for(viewer, who.holder)
    shown: Json = {**views.combatant_shown(fight, who, sheet_is_open, viewer.storyteller, holder)}
    shown["position"] = who.position()
    shown["has_left"] = who.fate in (FLED, CONCEDED, REMOVED)
    shown["links"] = {
        kind: other.profile.name
        for kind, other in who.links().items()
        if other is not None and not who.out and not other.out and viewer.sees(other)
    }
    if sheet_is_open:
        shown["trackers"] = trackers_of(fight.ruleset, fight.words, who)
    return shown


def own_settings(fight: LiveFight, who: Combatant) -> Json:
    standing = views.standing_answers(fight.words, who)
    return {"standing_answers": standing, "pilot": who.pilot, "real_dice": who.real_dice}


def trackers_of(ruleset: Ruleset, words: Words, who: Combatant) -> list[Json]:
    """Each has `marks`, from the least to the worst: the field that counts each, and its value."""
    editable = {each.key for each in ruleset.editable_fields}

    def marks(tracker: Tracker) -> list[Json]:
        fields = [(mark, key) for mark, key in tracker.fields.items() if key in editable]
        return [{"mark": mark, "field": key, "value": who.read_field(key)} for mark, key in fields]

    return [{**views.tracker_shown(words, each), "marks": marks(each)} for each in who.trackers()]
