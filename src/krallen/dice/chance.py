"""Where luck comes from.

A roll is a pure function of the seed, the roller and how often that roller has rolled. There is no generator to save
or copy, and a lurker's dice never shift anyone else's.
"""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import count as count_up


def stream_key(seed: int, roller: str) -> int:
    """Returns the key to one roller's luck, the same in every process and on every machine."""
    name = f"{seed}:{roller}".encode(errors="surrogatepass")
    return int.from_bytes(blake2b(name, digest_size=8).digest(), "big")


def draw(key: int, count: int) -> float:
    """Returns the chance, in [0, 1), that settles a roller's roll number `count`.

    This is the wyrand generator, which can jump to any position and needs about half the operations of SplitMix64.
    """
    state = (key + count * 0xA0761D6478BD642F) & 0xFFFFFFFFFFFFFFFF
    product = state * (state ^ 0xE7037ED1A0B428DB)
    return ((product >> 64 ^ product) & 0x1FFFFFFFFFFFFF) * 2.0**-53


def spread(chance: float) -> Iterator[float]:
    """Yields any number of independent chances that follow from one, for a roll that shows several dice."""
    key = stream_key(int(chance * 2**53), "spread")
    return (draw(key, count) for count in count_up())


def roll_die(chance: float, sides: int) -> int:
    """Returns the face that one die shows."""
    return int(chance * sides) + 1
