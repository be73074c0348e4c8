from tests.rules.larp.cast import fight  # noqa: F401
