"""The lists of traits that Grapevine gives a character or an item."""

from collections import defaultdict
from xml.etree.ElementTree import Element

from fracas.engine.errors import fold

TraitLists = defaultdict[str, list[Element]]


def trait_lists(element: Element) -> TraitLists:
    """By folded name. One that is missing is empty."""
    found = {fold(each.get("name", "")): each.findall("trait") for each in element.findall("traitlist")}
    return defaultdict(list, found)


def names(traits: list[Element]) -> list[str]:
    return [each.get("name", "") for each in traits]
