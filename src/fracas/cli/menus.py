"""A prompt as a numbered menu, and what is typed at one as an answer."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from fracas.cli import drawing
from fracas.cli.flags import pairs
from fracas.engine.entries.power import Power
from fracas.engine.errors import FracasError, find, fold
from fracas.play.view_shapes import OfferView, PromptView
from fracas.play.wording import Words

LISTED_VALUES = 6
MOST_IN_FULL = 3
MOST_SUMMARISED = 16
# The start of `+key`, `+key=value` or `key=value`.
SETTING = re.compile(r"(?:^|\s)(?:\+(?=[^\d\s])|(?=[\w-]+=))")


class TypedAnswer(TypedDict, total=False):
    """The arguments of `Fight.answer`. It has an `item` only if it names an offer."""

    action: str
    item: str
    targets: list[str]
    extras: Mapping[str, Any]
    faces: str


def show(out: Console, prompt: PromptView, phase: str, words: Words, explained: set[str]) -> None:
    """A power is described only on the first menu that has it, and is then added to `explained`."""
    out.print(Text.assemble("\n", (f"{phase}: " if phase else "", "dim"), (prompt["text"], "bold cyan")))
    if "dice" in prompt:
        last = ", special dice last" if prompt["dice"]["marked"] else ""
        if prompt["dice"]["signs"]:
            out.print(
                Text(f"  Type {', '.join(prompt['dice']['signs'])}, or Enter to throw at random.", "dim")
            )
            return
        out.print(
            f"  {prompt['dice']['working']}",
            Text(f"  Type the faces{last}, or Enter to roll.", "dim"),
            sep="\n",
        )
        return
    if prompt["seconds"]:
        out.print(f"  Count aloud to {prompt['seconds']}, a second a number. If it runs out, choose 1.")
    if prompt["help"]:
        out.print(Padding(Text(prompt["help"], "dim"), (0, 2)))
    show_offers(out, prompt["offers"], words, explained)
    if prompt["question"] == "throw":
        out.print(Text("  Enter: at random", "green"))
    if prompt["advice"]:
        out.print(Text(f"  Enter: {prompt['advice']['label']}", "green"))


def show_offers(out: Console, offers: list[OfferView], words: Words, explained: set[str]) -> None:
    counts = all(offer["label"].isdigit() for offer in offers)
    _show_list(out, [offer["label"] for offer in offers], numbered=not counts)
    _explain(out, [each for each in _powers(offers, words) if each.key not in explained], words, explained)
    extras: dict[str, dict[str, str]] = {}
    for extra in (extra for offer in offers for extra in offer["extras"]):
        extras[extra["key"]] = extras.get(extra["key"], {}) | (extra["values"] or {})
    if extras:
        out.print(
            Padding(
                Text("Add: " + "  ".join(_extra(key, [*each]) for key, each in extras.items()), "dim"), (0, 2)
            )
        )


def _powers(offers: list[OfferView], words: Words) -> list[Power]:
    """Those that a menu offers, as actions or as extras."""
    found = [words.offered(offer["action"], offer["item"]) for offer in offers if offer["help"]]
    for extra in (extra for offer in offers for extra in offer["extras"]):
        found += [words.offered(value if extra["values"] else extra["key"]) for value in extra["help"]]
    return list(dict.fromkeys(filter(None, found)))


def _explain(out: Console, powers: list[Power], words: Words, explained: set[str]) -> None:
    """The more there are, the less is said of each."""
    explained.update(each.key for each in powers)
    in_full = len(powers) <= MOST_IN_FULL
    if len(powers) <= MOST_SUMMARISED:
        describe = words.power if in_full else words.summary
        drawing.paragraphs(out, {each.name: describe(each) for each in powers}, "dim")
    if not in_full:
        out.print(Text("  Type `powers`, or `powers` and a name, for all that each does.", "dim"))


def _extra(key: str, values: list[str]) -> str:
    listed = "|".join(values if len(values) <= LISTED_VALUES else [*values[:2], "...", values[-1]])
    return f"+{key}={listed}" if values else f"+{key}"


def _show_list(out: Console, labels: list[str], numbered: bool = True) -> None:
    items = [Text.assemble((f"{at:>2} " * numbered, "cyan"), label) for at, label in enumerate(labels, 1)]
    out.print(Padding(Columns(items, padding=(0, 3), column_first=True), (0, 1)))


def names_an_offer(prompt: PromptView | None, typed: str) -> bool:
    """Whether this begins with the whole of a label of several words, which outranks an order such as `call`."""
    labels = [fold(offer["label"]).split() for offer in prompt.get("offers", [])] if prompt else []
    return any(len(label) > 1 and fold(typed).split()[: len(label)] == label for label in labels)


def read_answer(out: Console, prompt: PromptView, typed: str) -> TypedAnswer:
    """`1 hunter 2 +surge`: an offer's number or name, then targets, then extras."""
    if not typed:
        return {}
    if "dice" in prompt:
        return {"faces": typed}
    head, *extras = SETTING.split(typed)
    advice = prompt["advice"]
    if not head.strip() and advice:
        answer: TypedAnswer = {
            "action": advice["action"],
            "item": advice["item"],
            "targets": advice["targets"],
        }
    else:
        answer = read_choice(out, prompt["offers"], head, advice["targets"][:1] if advice else ())
    return answer | {"extras": pairs(extras)}


def read_choice(
    out: Console, offers: list[OfferView], typed: str, advised: Sequence[str] = ()
) -> TypedAnswer:
    offer, rest = _offer(offers, typed.split())
    if offer is None:
        return {"action": typed.strip() or "?"}
    known = offer["targets"]
    if known is None:
        if rest:
            raise FracasError(f"{offer['label']} takes no target, so {rest!r} means nothing here.")
        return {"action": offer["action"], "item": offer["item"]}
    if not rest and len(known) > 1:
        _show_list(out, known)
        usual = next((name for name in advised if name in known), "")
        hints = ["commas between several"] * (offer["most"] > 1) + [f"Enter: {usual}"] * bool(usual)
        rest = input(f"At whom? ({'; '.join(hints)}) " if hints else "At whom? ").strip() or usual
    names = [rest] if find(rest, known) else [name.strip() for name in rest.split(",") if name.strip()]
    return {
        "action": offer["action"],
        "item": offer["item"],
        "targets": [_target(name, known) for name in names],
    }


def _offer(offers: list[OfferView], words: list[str]) -> tuple[OfferView | None, str]:
    """The offer that the first words name, and the words left over."""
    for size in range(len(words), 0, -1):
        said = fold(" ".join(words[:size]).replace(":", ""))
        named = [
            o
            for o in offers
            if said in (fold(f"{o['action']} {o['item']}"), fold(o["label"].replace(":", "")))
        ]
        named = named or [offer for offer in offers if said in (fold(offer["action"]), fold(offer["item"]))]
        if named:
            return named[0], " ".join(words[size:])
    if words and words[0].isdecimal() and len(words[0]) < 9 and not offers[0]["label"].isdigit():
        if not 1 <= int(words[0]) <= len(offers):
            raise FracasError(f"choose from 1 to {len(offers)}.")
        return offers[int(words[0]) - 1], " ".join(words[1:])
    begun = [offer for offer in offers if words and fold(offer["label"]).startswith(fold(words[0]))]
    return (begun[0], " ".join(words[1:])) if len(begun) == 1 else (None, "")


def _target(typed: str, known: list[str]) -> str:
    if found := find(typed, known):
        return found
    if typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= len(known):
        return known[int(typed) - 1]
    begun = [name for name in known if fold(name).startswith(fold(typed))]
    begun = begun or [name for name in known if f" {fold(typed)}" in fold(name)]
    return begun[0] if len(begun) == 1 else typed
