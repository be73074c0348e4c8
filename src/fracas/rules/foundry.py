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
    return [item for item in listed(dig(actor, "items")) if dig(item, "type") in types]


def note_states(draft: Draft, actor: Any, states: list[str]) -> None:
    """Warn of the system's own `states` and of the actor's Active Effects, for which a sheet has no place."""
    effects = [each for each in listed(dig(actor, "effects")) if not dig(each, "disabled")]
    named = [dig(each, "name") or dig(each, "label") for each in effects]
    warn_of(draft, "In force in Foundry, and not here", [*states, *named])
