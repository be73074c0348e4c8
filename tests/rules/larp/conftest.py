from tests.rules.larp.cast import advised, fight, gifted  # noqa: F401
