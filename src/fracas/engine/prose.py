"""Small helpers for building sentences."""

from collections.abc import Sequence


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    """`A, B and C`."""
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)
