"""The parts of an actor that Foundry VTT lays out alike in every game system."""

from typing import Any

from fracas.engine.drafts import Draft, dig, listed
from fracas.rules.importing import warn_of


def system_of(document: Any) -> Any:
    """An actor's or an item's figures, which were under `data` before Foundry 10."""
    return dig(document, "system") or dig(document, "data")


def name_of(item: Any) -> str:
    return str(dig(item, "name") or "Unnamed")


def items_of(actor: Any, *types: str) -> list[Any]:
    """Those of these types, in any case. Each comes with its `type` spelled as it was asked for."""
    spelled = {type_.casefold(): type_ for type_ in types}
    items = ((item, str(dig(item, "type")).casefold()) for item in listed(dig(actor, "items")))
    return [item | {"type": spelled[type_]} for item, type_ in items if type_ in spelled]


def note_states(draft: Draft, actor: Any, states: list[str]) -> None:
    """Warn of the system's own `states` and of the actor's Active Effects, for which a sheet has no place."""
    effects = [each for each in listed(dig(actor, "effects")) if not dig(each, "disabled")]
    named = [dig(each, "name") or dig(each, "label") for each in effects]
    warn_of(draft, "In force in Foundry, and not here", [*states, *named])
