"""Where the sizes of tensors have been traced to. Each `dim` along a chain would otherwise walk back to its start."""

from __future__ import annotations

from pyopt.interfaces.bounds import Extent
from pyopt.ir import Value


class SizeTrail:
    """It stays right while ops are added, replaced and erased, but not once they move."""

    def __init__(self) -> None:
        self._earlier: dict[Extent, Extent] = {}
        self.steady_arguments: set[Value] = set()
        """What loops are known to carry with the same shape. Each loop would otherwise look into all inside it."""

    def add(self, size: Extent, earlier: Extent) -> None:
        """The two are equal, and the earlier tensor is there wherever the other is."""
        self._earlier[size] = earlier

    def earliest(self, size: Extent) -> Extent:
        passed = []
        while (earlier := self._earlier.get(size)) and _is_in_use(earlier):
            passed.append(size)
            size = earlier
        self._earlier.update(dict.fromkeys(passed, size))
        return size


def _is_in_use(size: Extent) -> bool:
    """A value that was replaced, or went with its op, has no users."""
    return bool(size.tensor.users)
