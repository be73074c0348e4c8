"""Checks on arguments that several functions take."""

import secrets

from fracas.engine.fields import Number

SEED = Number("seed", "Makes the dice repeatable.", 0, 2**64 - 1)


def seed_or_fresh(seed: int | None) -> int:
    # 48 bits survive a trip through JavaScript.
    return secrets.randbits(48) if seed is None else SEED.read(seed, ("seed",))
