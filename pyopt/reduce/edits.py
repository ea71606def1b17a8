"""What a way to shrink a module is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from pyopt.ir import Operation

T = TypeVar("T")

Copies = Mapping[Operation, Operation]
"""For each op of the best module so far, the same op in a copy of it."""

Edit = Callable[[Copies], None]
"""Changes the copy. It may leave invalid IR, or raise `Invalid`: the search then passes over it."""

Strategy = Callable[[Operation], Iterable[Edit]]
"""The edits to try on a module, boldest first."""


def runs_of(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """All of the items, then each half, each quarter, and so on down to each one. The later run comes first."""
    length = len(items)
    while length:
        for start in reversed(range(0, len(items), length)):
            yield items[start : start + length]
        length = 0 if length == 1 else -(-length // 2)
