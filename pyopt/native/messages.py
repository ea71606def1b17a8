"""What passes between pyopt and the process that runs compiled code. That knows bytes and addresses, and no IR."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from numpy.typing import NDArray

ENTRY: Final = "pyopt.entry"
"""Takes a list of addresses: that of the result, and that of each parameter."""
CONSTRUCTOR: Final = "pyopt.construct"


class Contents(NamedTuple):
    """Of a global that is passed by address."""

    data: bytes
    """They repeat until the size is reached."""
    size: int
    alignment: int
    is_constant: bool


class Returned(NamedTuple):
    """Where a memref is in the result."""

    start: int
    rank: int | None
    item_size: int
    is_callers: bool
    """Whether the caller is to free it."""


class Image(NamedTuple):
    """A program, ready to load."""

    code: str | bytes
    """LLVM IR, or the object that was made of it."""
    globals: Mapping[str, Contents]
    defined: frozenset[str]
    needed: Sequence[str]
    result_size: int
    returned: Sequence[Returned]
    keeps_pointers: bool
    """Whether a global may hold on to memory from one call to the next."""


class Loaded(NamedTuple):
    code: bytes


class Missing(NamedTuple):
    name: str


class Rejected(NamedTuple):
    reason: str


class Strided(NamedTuple):
    """A memref as an argument."""

    memory: NDArray[Any]
    offset: int
    shape: Sequence[int]
    strides: Sequence[int]
    is_ranked: bool
    is_read_back: bool


class Request(NamedTuple):
    arguments: Sequence[bytes | Strided]
    variables: Mapping[str, bytes] | None = None
    """New contents of globals. Unless it is None, the reply has those of all that can change."""


class Reply(NamedTuple):
    result: bytes
    memrefs: Sequence[NDArray[Any]]
    arguments: Mapping[int, NDArray[Any]]
    variables: Mapping[str, bytes]
    seconds: float
