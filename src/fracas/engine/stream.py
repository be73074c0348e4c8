"""A seeded random stream that is cheap to start and gives the same numbers compiled or not."""

from typing import Final

from mypy_extensions import i64

SPAN: Final = 1 << 32
MASK: Final = SPAN - 1

DICE: Final = 0
TACTICS: Final = 1
FACES: Final = 2


class Stream:
    """Chris Doty-Humphrey's sfc32. Starting a Mersenne Twister costs as much as a short fight."""

    def __init__(self, seed: int, index: int, purpose: int) -> None:
        self.a: i64 = seed & MASK
        self.b: i64 = (seed >> 32) & MASK
        self.c: i64 = index & MASK
        self.counter: i64 = 1 + (purpose << 24)
        for _ in range(15):
            self.next()

    def next(self) -> i64:
        """A number from 0 up to, but not including, `SPAN`."""
        result: i64 = (self.a + self.b + self.counter) & MASK
        self.counter = (self.counter + 1) & MASK
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & MASK
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & MASK
        return result

    def below(self, limit: int) -> int:
        return int((self.next() * i64(limit)) >> 32)
