"""Runs, prices and forecasts Vampire: The Masquerade fights.

The names in `__all__` are the public interface. Each is imported on first use, so that a quick
command pays only for what it calls.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fracas.api.encounters import Encounter, check, describe, examples, load, rulesets, starter
    from fracas.api.fights import Fight, resume, start
    from fracas.api.forecasts import attack_odds, balance, best_moves, compare, plan, retell, simulate
    from fracas.api.imports import import_characters
    from fracas.api.nights import night, sheet_roll
    from fracas.api.rolls import roll, roll_odds, trial, trial_odds
    from fracas.engine.errors import FracasError, StaleAnswer
    from fracas.web.server import serve

_HOMES = {
    "api.encounters": ["Encounter", "check", "describe", "examples", "load", "rulesets", "starter"],
    "api.fights": ["Fight", "resume", "start"],
    "api.forecasts": ["attack_odds", "balance", "best_moves", "compare", "plan", "retell", "simulate"],
    "api.imports": ["import_characters"],
    "api.nights": ["night", "sheet_roll"],
    "web.server": ["serve"],
    "api.rolls": ["roll", "roll_odds", "trial", "trial_odds"],
    "engine.errors": ["FracasError", "StaleAnswer"],
}
__all__ = [
    "Encounter", "Fight", "FracasError", "StaleAnswer", "attack_odds", "balance", "best_moves", "check",
    "compare", "describe", "examples", "import_characters", "load", "night", "plan", "resume", "retell",
    "roll", "roll_odds", "rulesets", "serve", "sheet_roll", "simulate", "start", "starter", "trial",
    "trial_odds",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"fracas.{home}"), name)
    raise AttributeError(f"module 'fracas' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
