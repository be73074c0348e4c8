"""JSON and XML that other tools write. Each ruleset's importers know the layouts."""

import json
import re
from typing import Any
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.drafts import Draft, dig
from fracas.engine.errors import FracasError
from fracas.engine.prose import listed
from fracas.engine.ruleset import Ruleset
from fracas.files.documents import without_comments
from fracas.rules import find_ruleset, ruleset_names

TOO_MANY = f"more than the limit of {MOST_COMBATANTS} characters."
MOST_TAGS = 100_000
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def readable() -> str:
    """A sentence that lists what can be imported, with the formats of every installed ruleset."""
    titles = dict.fromkeys(each.title for name in ruleset_names() for each in find_ruleset(name).importers)
    return f"Fracas reads {listed([*titles, 'CSV', 'xlsx', 'a stat block'], 'or')}."


def records(content: str) -> list[Any] | None:
    """The root of an XML text or the objects of a JSON one. None for any other text."""
    if re.match(r"\s*<[?!\w]", content):
        return [_xml(content)]
    content = without_comments(content)
    return _json(content) if re.match(r"\s*(\{|\[\s*[{\]])", content) else None


def read(found: list[Any], wanted: Ruleset | None) -> tuple[Ruleset, list[Draft]]:
    if len(found) > MOST_COMBATANTS:
        raise FracasError(TOO_MANY)
    readers = [
        (ruleset, importer)
        for ruleset in map(find_ruleset, ruleset_names())
        for importer in ruleset.importers
        if any(map(importer.recognises, found))
    ]
    if not readers:
        raise FracasError(f"this is JSON or XML from a tool that Fracas does not know. {readable()}")
    ruleset = wanted or max(readers, key=lambda reader: reader[1].native)[0]
    importers = [importer for each, importer in readers if each is ruleset]
    if not importers:
        fitting = " or ".join(dict.fromkeys(each.name for each, _ in readers))
        raise FracasError(f"this is {readers[0][1].title}, which suits {fitting} and not {ruleset.name}.")
    drafts = []
    for record in found:
        importer = next((each for each in importers if each.recognises(record)), None)
        stranger = Draft({"name": dig(record, "name")}, skipped=f"it is not a {ruleset.name} character")
        drafts += importer.read(record) if importer else [stranger]
    return ruleset, drafts


def _xml(content: str) -> Any:
    if content.count("<") > MOST_TAGS:
        raise FracasError(f"more than the limit of {MOST_TAGS:,} XML tags.")
    declaration_or_control = r"\A\s*<\?xml[^>]*>|[\x01-\x08\x0b\x0c\x0e-\x1f]"
    content = re.sub(declaration_or_control, lambda found: "\n" * found[0].count("\n"), content)
    # Grapevine writes some attributes twice, which no parser will take.
    content = re.sub(r'<[a-z]+(?:\s+\w+="[^"]*"){2,}', _without_repeats, content)
    try:
        return ElementTree.fromstring(content, forbid_dtd=True)
    except DefusedXmlException:
        raise FracasError("it has a DOCTYPE, which could define entities. Remove it.") from None
    except ParseError as error:
        raise FracasError(f"this XML is damaged ({error}). Export it again.") from None


def _without_repeats(tag: re.Match[str]) -> str:
    seen: set[str] = set()

    def once(attribute: re.Match[str]) -> str:
        repeated = attribute[1] in seen
        seen.add(attribute[1])
        return "" if repeated else attribute[0]

    return re.sub(r'\s(\w+)="[^"]*"', once, tag[0])


def _json(content: str) -> list[Any]:
    # A comma left before a closing bracket, at the end of a line, cannot be inside a string.
    content = re.sub(r",(?=[ \t]*\n\s*[}\]])", "", content)
    try:
        value = json.loads(content, object_hook=_with_plain_values, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}: this JSON is damaged ({error.msg}). Export it again."
        raise FracasError(problem) from None
    except (ValueError, RecursionError):
        raise FracasError("this JSON is nested too deeply, or holds a number that is too long.") from None
    return value if isinstance(value, list) else [value]


def _with_plain_values(fields: dict[str, Any]) -> dict[str, Any]:
    """`3`, `3.0` and `"3"` are one number to whoever reads on, and text has nothing that cannot be printed."""
    for key, value in fields.items():
        if isinstance(value, str):
            fields[key] = value = UNPRINTABLE.sub(lambda found: " " * found[0].isspace(), value)
        if isinstance(value, str | float) and re.fullmatch(r"(0|-?[1-9][0-9]{0,5})(\.0)?", str(value)):
            fields[key] = int(float(value))
    return fields
