"""A prompt as a numbered menu, and what is typed at one as an answer."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from fracas.cli.flags import pairs
from fracas.engine.errors import FracasError, find, fold
from fracas.play.view_shapes import OfferView, PromptView

LISTED_VALUES = 6
MOST_EXPLAINED = 3
# The start of `+key`, `+key=value` or `key=value`.
SETTING = re.compile(r"(?:^|\s)(?:\+(?=[^\d\s])|(?=[\w-]+=))")


class TypedAnswer(TypedDict, total=False):
    """The arguments of `Fight.answer`. It has an `item` only if it names an offer."""

    action: str
    item: str
    targets: list[str]
    extras: Mapping[str, Any]
    faces: str


def show(out: Console, prompt: PromptView, phase: str, explained: set[str]) -> None:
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
    show_offers(out, prompt["offers"], explained)
    if prompt["question"] == "throw":
        out.print(Text("  Enter: at random", "green"))
    if prompt["advice"]:
        out.print(Text(f"  Enter: {prompt['advice']['label']}", "green"))


def show_offers(out: Console, offers: list[OfferView], explained: set[str]) -> None:
    counts = all(offer["label"].isdigit() for offer in offers)
    _show_list(out, [offer["label"] for offer in offers], numbered=not counts)
    powers = {label: text for label, text in _powers(offers).items() if label not in explained}
    explained.update(powers)
    if len(powers) > MOST_EXPLAINED:
        out.print(Text("  Type `powers` for what each does.", "dim"))
    for label, text in powers.items() if len(powers) <= MOST_EXPLAINED else ():
        out.print(Padding(Text.assemble(label, (f": {text}", "dim")), (0, 2)))
    extras: dict[str, dict[str, str]] = {}
    for extra in (extra for offer in offers for extra in offer["extras"]):
        extras[extra["key"]] = extras.get(extra["key"], {}) | (extra["values"] or {})
    if extras:
        out.print(
            Padding(
                Text("Add: " + "  ".join(_extra(key, [*each]) for key, each in extras.items()), "dim"), (0, 2)
            )
        )


def _powers(offers: list[OfferView]) -> dict[str, str]:
    """What each power on a menu does, by its label."""
    found = {offer["label"]: offer["help"] for offer in offers if offer["help"]}
    for extra in (extra for offer in offers for extra in offer["extras"]):
        found |= {
            (extra["values"] or {}).get(value, extra["label"]): text for value, text in extra["help"].items()
        }
    return found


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
    return begun[0] if len(begun) == 1 else typed
