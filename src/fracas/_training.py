"""The work that `setup.py` profiles, so that the compiler knows which code is hot.

It runs before Fracas is installed, and so may import only what `build-system.requires` names.
"""

import fracas


def train(fights: int = 1000) -> None:
    """Forecast, price and play every example."""
    for name in fracas.examples():
        encounter = fracas.load(name)
        fracas.simulate(encounter, fights=fights, seed=7)
        first, *_, last = encounter.to_dict()["combatants"]
        fracas.best_moves(encounter, first["name"], last["name"])
        fracas.start(encounter, seed=7).finish()


if __name__ == "__main__":
    train()
