"""What a page must be sent to turn the screen that it has into the next."""

import json
from collections.abc import Mapping
from typing import Any

Section = Mapping[str, Any]
NOTHING: Section = {}


class Patches:
    """A patch has, for each section that differs, its new and changed parts, and null for each that has gone.

    Many screens share their sections, so each pair is compared only once.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], tuple[Section, Section, str]] = {}

    def between(self, old: Mapping[str, Section], new: Mapping[str, Section]) -> str:
        changes = {
            name: self._changes(old.get(name, NOTHING), new.get(name, NOTHING)) for name in {*old, *new}
        }
        return "{" + ",".join(f'"{name}":{text}' for name, text in changes.items() if text) + "}"

    def _changes(self, old: Section, new: Section) -> str:
        if old is new or not (old or new):
            return ""
        pair = id(old), id(new)
        if pair not in self._known:
            changed = {
                key: part for key, part in new.items() if part is not old.get(key) and part != old.get(key)
            }
            changed |= dict.fromkeys(old.keys() - new.keys())
            # The two are kept, so that their ids stay theirs.
            self._known[pair] = old, new, json.dumps(changed, separators=(",", ":")) if changed else ""
        return self._known[pair][2]
