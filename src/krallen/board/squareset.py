"""Sets of squares, small enough to keep one for every viewer and square."""

from collections.abc import Iterable, Iterator

from krallen.board.squares import MAX_EDGE, STRIDE, Square

_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Squares:
    """An immutable set of squares, kept as the bits of one integer: square n is bit n."""

    __slots__ = ("_bytes", "bits")

    def __init__(self, squares: Iterable[Square] = ()) -> None:
        packed = bytearray(MAX_EDGE * STRIDE // 8)
        for square in squares:
            packed[square >> 3] |= 1 << (square & 7)
        self.bits = int.from_bytes(packed, "little")
        self._bytes = bytes(packed.rstrip(b"\0"))

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Squares":
        """Returns the reverse of `bytes(squares)`."""
        return cls.from_bits(int.from_bytes(packed, "little"))

    @classmethod
    def from_bits(cls, bits: int) -> "Squares":
        squares = cls.__new__(cls)
        squares.bits = bits
        squares._bytes = bits.to_bytes((bits.bit_length() + 7) // 8, "little")  # noqa: SLF001
        return squares

    @classmethod
    def whole_map(cls, width: int, height: int) -> "Squares":
        return cls.from_bytes(((1 << width) - 1).to_bytes(STRIDE // 8, "little") * height)

    def flags(self) -> bytes:
        """Returns a 1 or a 0 at the index of every square that a map can have, for loops that ask about many."""
        return f"{self.bits:b}"[::-1].encode().translate(_FLAGS).ljust((MAX_EDGE + 1) * STRIDE, b"\0")

    def __contains__(self, square: object) -> bool:
        if not isinstance(square, int) or not 0 <= square >> 3 < len(self._bytes):
            return False
        return self._bytes[square >> 3] >> (square & 7) & 1 == 1

    def __iter__(self) -> Iterator[Square]:
        for index, byte in enumerate(self._bytes):
            if byte:
                yield from (index << 3 | bit for bit in range(8) if byte >> bit & 1)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bytes__(self) -> bytes:
        return self._bytes

    def __or__(self, other: "Squares") -> "Squares":
        return Squares.from_bits(self.bits | other.bits)

    def __and__(self, other: "Squares") -> "Squares":
        return Squares.from_bits(self.bits & other.bits)

    def __sub__(self, other: "Squares") -> "Squares":
        return Squares.from_bits(self.bits & ~other.bits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Squares) and self._bytes == other._bytes

    def __hash__(self) -> int:
        return hash(self._bytes)

    def __repr__(self) -> str:
        return f"Squares({list(self)})"
