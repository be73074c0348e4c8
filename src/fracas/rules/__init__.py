"""The editions, one folder each, and the registry that finds them."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from fracas.engine.errors import FracasError, Path, match
from fracas.engine.ruleset import Ruleset


@cache
def _registered() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="fracas.rulesets")}


def ruleset_names() -> list[str]:
    return sorted(_registered())


def find_ruleset(name: object, path: Path = ()) -> Ruleset:
    entry = _registered()[match(name, ruleset_names(), "ruleset", path)]
    ruleset = entry.load()
    if not isinstance(ruleset, Ruleset):
        raise FracasError(f"the plug-in {entry.value} is not a Ruleset.")
    return ruleset
