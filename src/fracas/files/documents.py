"""YAML and JSON, read with the line of every value and with limits on their size."""

import io
import json
import pathlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, __with_libyaml__, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from fracas.engine.errors import FieldError, FracasError, Path, fold, quote
from fracas.files.notes import ImportNote

DEEPEST = 20
MOST_VALUES = 100_000
LONGEST_LIST = 500
NOTHING = ("", "~", "null", "Null", "NULL")


@dataclass
class Document:
    """Scalars stay text, since the field that reads one knows what it should be."""

    source: str
    value: Any = None
    lines: dict[Path, int] = field(default_factory=dict)
    notes: list[ImportNote] = field(default_factory=list)
    """What importing the characters that it names had to say."""
    folder: pathlib.Path | None = None
    """Where the files that it names are. With none, as for an upload, it may name no file."""
    origins: dict[str | int, list[int]] = field(default_factory=dict)
    """For a list at the top that has grown since it was read, the entry from which each item came."""
    imported_as: dict[str, str] = field(default_factory=dict)
    """For a character whom it renames, by the folded new name: the name in the notes."""

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give any error about one of its fields the file's name and the line."""
        try:
            yield
        except FieldError as error:
            raise FracasError(self.located(error)) from None

    def warn(self, name: str, problems: list[FieldError]) -> None:
        """Add to the notes on someone. What an import has said of them already is not said again."""
        names = (name, self.imported_as.get(fold(name)))
        said = [text for note in self.notes if note["name"] in names for text in note.get("warnings", [])]
        if warnings := [self.located(each) for each in problems if each.problem not in said]:
            self.notes.append({"name": name, "warnings": warnings})

    def located(self, error: FieldError) -> str:
        path = error.path
        if len(path) > 1 and path[0] in self.origins and isinstance(path[1], int):
            path = (path[0], self.origins[path[0]][path[1]], *path[2:])
        known = (path[:size] for size in range(len(path), -1, -1))
        line = next((self.lines[each] for each in known if each in self.lines), 0)
        where = f"{self.source}, line {line}" if line else self.source
        return f"{where}: {FieldError(path, error.problem)}"


def parse(text: str, source: str) -> Document:
    if len(text) > 4 * DEEPEST and re.search(rf"(?:[\[{{]\s*){{{DEEPEST + 1}}}", text):
        raise FracasError(f"{source}: nested deeper than the limit of {DEEPEST}.")
    text = _as_yaml(text)
    if __with_libyaml__:
        # The C parser is twenty times as fast, but refuses some good YAML 1.2. Python's has the last word.
        with suppress(YAMLError, ValueError):
            return _Builder(Document(source), YAML(typ="safe").parse(text)).build()
    builder = _Builder(Document(source), YAML(typ="safe", pure=True).parse(text))
    try:
        return builder.build()
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise builder.error(mark.line + 1, f"{error.problem}. {_hint(str(error.problem))}") from None
    except (YAMLError, ValueError, AssertionError, OverflowError) as error:
        raise FracasError(f"{source}: not YAML or JSON ({quote(error)}).") from None


def _as_yaml(text: str) -> str:
    """Mend what editors do to a file without changing its meaning or its line numbers."""
    text = without_comments(text)
    if text.lstrip().startswith("{"):
        return re.sub(r"(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2}){2}", _astral, text).replace("\t", " ")
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text.replace("\xa0", " "))


def without_comments(text: str) -> str:
    """Drop the whole-line `//` comments that people add to JSON."""
    return re.sub(r"(?m)^[ \t]*//.*", "", text)


def _astral(pair: re.Match[str]) -> str:
    return str(json.loads(f'"{pair[0]}"'))


def _hint(problem: str) -> str:
    if "mapping values" in problem:
        return "Check the indentation, and put quotes around text that holds ': '."
    if "flow" in problem or "','" in problem:
        return "Look for a missing comma or closing bracket, here or on the line above."
    return "Check the indentation and the quotes, here and on the line above."


class _Builder:
    """Builds from the parser's events, so that limits bite before an alias or a nest is expanded."""

    def __init__(self, document: Document, stream: Iterator[Any]) -> None:
        self.document = document
        self.stream = stream
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def build(self) -> Document:
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                earlier, value = self.document.value, self._node(next(self.stream), ())
                if earlier is not None and value is not None:
                    raise self.error(
                        event.start_mark.line + 1, "a second document begins here. Keep one a file."
                    )
                self.document.value = earlier if value is None else value
        return self.document

    def error(self, line: int, problem: str) -> FracasError:
        return FracasError(f"{self.document.source}, line {line}: {problem}")

    def _node(self, event: Any, path: Path) -> Any:
        line, before = event.start_mark.line + 1, self.values
        self.document.lines.setdefault(path, line)
        if len(path) > DEEPEST:
            raise self.error(line, f"nested deeper than the limit of {DEEPEST}.")
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(line, f"no anchor {quote(event.anchor)} is complete above this alias.")
            value, size = self.anchors[event.anchor]
            self._count(size, line)
            if len(path) + _depth(value) > DEEPEST:
                raise self.error(line, f"nested deeper than the limit of {DEEPEST}.")
            return value
        self._count(1, line)
        if isinstance(event, events.ScalarEvent):
            value = None if not event.style and event.value in NOTHING else event.value
        elif isinstance(event, events.SequenceStartEvent):
            value = self._list(path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield event

    def _list(self, path: Path) -> list[Any]:
        items: list[Any] = []
        for event in self._children():
            if len(items) == LONGEST_LIST:
                what = "combatants" if path == ("combatants",) else "entries in a list"
                raise self.error(event.start_mark.line + 1, f"more than the limit of {LONGEST_LIST} {what}.")
            items.append(self._node(event, (*path, len(items))))
        return items

    def _mapping(self, path: Path) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._children():
            line = event.start_mark.line + 1
            if not isinstance(event, events.ScalarEvent):
                raise self.error(line, "a key must be a plain word.")
            if len(own) == LONGEST_LIST:
                raise self.error(line, f"more than the limit of {LONGEST_LIST} keys in one place.")
            if event.value in own:
                raise self.error(line, f"{quote(event.value)} is given twice. Keep one.")
            self.document.lines[(*path, event.value)] = line
            own[event.value] = self._node(next(self.stream), (*path, event.value))
        merges = own.pop("<<", [])
        for merged in merges if isinstance(merges, list) else [merges]:
            if not isinstance(merged, dict):
                raise self.error(self.document.lines[(*path, "<<")], "'<<' needs an alias of a mapping.")
            own = merged | own
        return own

    def _count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > MOST_VALUES:
            raise self.error(
                line, f"more than the limit of {MOST_VALUES:,} values, counting what aliases repeat."
            )


def _depth(value: Any) -> int:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return max((1 + _depth(each) for each in inside), default=0)


def parse_json(text: str) -> Any:
    """The value of a JSON text, or None if it is not one."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def to_yaml(value: Any) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = None
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    out = io.StringIO()
    yaml.dump(json.loads(json.dumps(value)), out)
    return out.getvalue()
