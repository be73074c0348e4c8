"""A chronicle's story, from its first scene to the one that is open."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fracas.chronicle.archive import Archive
from fracas.play import saves, stories
from fracas.play.view_shapes import Line
from fracas.play.viewers import STORYTELLER


@dataclass(frozen=True)
class Part:
    """A scene or a roll. `changes` says, by name, what it left changed."""

    title: str
    time: str
    lines: list[Line]
    changes: dict[str, list[str]] = field(default_factory=dict)


def parts(archive: Archive) -> Iterator[Part]:
    """As the Storyteller would read it, secrets included. Scenes that were set aside are no part of it."""
    scenes = {each["id"]: each for each in archive["scenes"]}

    def told(id: int, changes: dict[str, list[str]]) -> Iterator[Part]:
        scene = scenes[id]
        if scene["follows"] is not None:
            yield from told(scene["follows"], {})
        fight = saves.read(scene["saved"], distrust=False)
        yield Part(
            fight.encounter["name"], scene["changed"], list(stories.story(fight, STORYTELLER)), changes
        )

    for entry in archive["ledger"]:
        changes = {each["name"]: each["said"] for each in entry["characters"].values() if each["said"]}
        if "scene" in entry and entry["kind"] != "set_aside":
            yield from told(entry["scene"], changes)
        elif entry["kind"] in ("roll", "sheet", "import"):
            yield Part(
                entry["title"], entry["time"], entry["roll"]["story"] if "roll" in entry else [], changes
            )
    if archive["scene"] is not None:
        yield from told(archive["scene"], {})
