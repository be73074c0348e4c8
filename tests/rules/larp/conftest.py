from tests.rules.larp.cast import fight, gifted  # noqa: F401
