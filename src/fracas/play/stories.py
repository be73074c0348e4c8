"""The story of a fight, as far as one viewer may read it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.events import Event
from fracas.engine.powers import restraints
from fracas.engine.table import happened
from fracas.play.fight import LiveFight
from fracas.play.lines import line
from fracas.play.records import names_in
from fracas.play.view_shapes import StoryLine
from fracas.play.viewers import Viewer, names_of
from fracas.play.wording import Words


def story(fight: LiveFight, viewer: Viewer, most: int | None = None) -> list[StoryLine]:
    """The latest lines that the viewer may read, oldest first."""
    lines = (told for told, _ in readable(fight, viewer, fight.journal.newest_first()))
    return list(islice(lines, most))[::-1]


def readable(
    fight: LiveFight, viewer: Viewer, events: Iterable[tuple[str, Event]]
) -> Iterator[tuple[StoryLine, Event]]:
    """Of these events, newest first, those that the viewer may know of, each after its line.

    Of the time before they joined, a newcomer learns only what an onlooker saw.
    """
    everyone: list[Combatant] = fight.scene.combatants
    viewer = viewer.among(everyone)
    sheets = viewer.sheets(everyone)
    unseen = names_of(who for who in everyone if not viewer.knows_of(who))
    own = names_of(filter(viewer.plays, everyone))
    first_name, was_there = viewer.eyes.first_name() if viewer.eyes else None, True
    for key, event in events:
        if viewer.storyteller or (
            viewer.witnessed(event.get("unseen_by", []), was_there)
            and _may_read(own, fight.words, event, sheets, unseen)
        ):
            yield _line(fight, viewer, key, event, _in_full(viewer, event, sheets)), event
        elif felt := _as_felt(fight, own, event):
            yield {"id": key, **line(fight.words, felt), "type": "acted"}, felt
        if event["type"] == "happened" and (event["what"], event["who"]) == ("joined", first_name):
            was_there = False


def deeds(fight: LiveFight, viewer: Viewer) -> dict[str, list[str]]:
    """By name, what each has done between fights that no sheet shows and the viewer may read, oldest first."""
    wanted = fight.ruleset.downtime.deeds if fight.ruleset.downtime else ()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    events = (each for each in fight.journal.newest_first() if each[1].get("what") in wanted)
    for told, event in reversed(list(readable(fight, viewer, events))):
        counts[event["who"]][told["text"]] += 1
    return {
        name: [text if times == 1 else f"{text} ({times} times)" for text, times in texts.items()]
        for name, texts in counts.items()
    }


def _as_felt(fight: LiveFight, own: set[str], event: Event) -> Event | None:
    """Someone who is physically attacked knows that much, whoever did it."""
    if event["type"] != "acted" or fight.scene.setup.powers is None:
        return None
    victim = next((name for name in event["targets"] if name in own), None)
    attacker = fight.scene.named(event["who"])
    if victim is None or attacker is None:
        return None
    if not restraints.tags_of(fight.scene, attacker, event["action"], event["item"]) & tags.PHYSICAL:
        return None
    return happened("unseen_attack", None, None, 0, "") | {"who": victim}


def _line(fight: LiveFight, viewer: Viewer, key: str, event: Event, in_full: bool) -> StoryLine:
    if event["type"] == "ended":
        return {
            "id": key,
            **line(fight.words, event | {"winner": winner_for(fight, viewer, event["winner"])}),
        }
    shown = fight.position.lines
    if (key, in_full) not in shown:
        shown[key, in_full] = {"id": key, **line(fight.words, event, in_full)}
    return shown[key, in_full]


def winner_for(fight: LiveFight, viewer: Viewer, side: str | None) -> str | None:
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
