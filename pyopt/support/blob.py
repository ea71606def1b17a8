"""The bytes of a constant, decoded only when someone asks for them."""

from __future__ import annotations

from binascii import a2b_hex, b2a_hex
from collections.abc import Callable, Iterable, Iterator

_CHUNK = 1 << 18  # Bytes handled at a time, so that nothing here copies a whole constant.


class Blob:
    """Immutable bytes, held either as they are or as the upper-case hex digits of the input file."""

    __slots__ = ("_buffer", "_is_hex")

    def __init__(self, buffer: bytes | memoryview, *, is_hex: bool = False) -> None:
        self._buffer = buffer
        self._is_hex = is_hex

    @staticmethod
    def from_hex(digits: memoryview) -> Blob | None:
        """The blob that these digits spell, or None if they are not an even number of hex digits."""
        if len(digits) % 2:
            return None
        for start in range(0, len(digits), _CHUNK):
            if digits[start : start + _CHUNK].tobytes().translate(None, b"0123456789ABCDEF"):
                try:
                    return Blob(a2b_hex(digits))  # Lower-case digits cannot be copied to the output.
                except ValueError:
                    return None
        return Blob(digits, is_hex=True)

    def __len__(self) -> int:
        return len(self._buffer) >> self._is_hex

    def __getitem__(self, span: slice) -> Blob:
        start, stop, _ = span.indices(len(self))
        return Blob(memoryview(self._buffer)[start << self._is_hex : stop << self._is_hex], is_hex=self._is_hex)

    def __bytes__(self) -> bytes:
        return a2b_hex(self._buffer) if self._is_hex else bytes(self._buffer)

    def __hash__(self) -> int:
        return hash((len(self), bytes(self[:128]), bytes(self[len(self) // 2 :][:128])))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Blob) or len(self) != len(other):
            return False
        return all(bytes(mine) == bytes(theirs) for mine, theirs in zip(self._chunks(), other._chunks(), strict=True))

    def repeats_every(self, period: int) -> bool:
        """Whether the blob is its first `period` bytes over and over."""
        stored = period << self._is_hex
        return self._buffer[:stored] == self._buffer[-stored:] and self[period:] == self[:-period]

    def hex_chunks(self) -> Iterator[bytes | memoryview]:
        if self._is_hex:
            yield self._buffer
        else:
            yield from (b2a_hex(chunk._buffer).upper() for chunk in self._chunks())

    def raw_chunks(self) -> Iterator[bytes | memoryview]:
        if self._is_hex:
            yield from map(bytes, self._chunks())
        else:
            yield self._buffer

    def hex(self) -> str:
        return b"".join(self.hex_chunks()).decode("ascii")

    def _chunks(self) -> Iterator[Blob]:
        return (self[start : start + _CHUNK] for start in range(0, len(self), _CHUNK))


class DeferredBlob(Blob):
    """Bytes that a pass promises, and that are computed piece by piece as they are printed.

    It equals only itself, so that interning does not compute it.
    """

    __slots__ = ("_compute", "_size")

    def __init__(self, size: int, compute: Callable[[], Iterable[Blob]]) -> None:
        self._size = size
        self._compute = compute
        self._is_hex = False

    def __getattr__(self, name: str) -> bytes:
        """Reached only while `_buffer` is unset: whoever reads the bytes makes them stay."""
        if name != "_buffer":
            raise AttributeError(name)
        self._buffer = computed = b"".join(map(bytes, self._compute()))
        return computed

    def __len__(self) -> int:
        return self._size

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other

    def hex_chunks(self) -> Iterator[bytes | memoryview]:
        for piece in self._compute():
            yield from piece.hex_chunks()

    def raw_chunks(self) -> Iterator[bytes | memoryview]:
        for piece in self._compute():
            yield from piece.raw_chunks()
