"""What `vector.extract` and `vector.insert` have in common."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.vector.types import POISON_INDEX, is_vector
from pyopt.ir import DYNAMIC, Value
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, require_mixed, static_part
from pyopt.shapes.refining import with_constants
from pyopt.support.diagnostics import require


class Positioned:
    dynamic_position: Sequence[Value]
    static_position: Sequence[int]

    @property
    def position(self) -> list[Mixed]:
        return mix(self.static_position, self.dynamic_position)

    def _verify_position(self, whole: Value, part: Value) -> None:
        static = self.static_position
        require(part.element is whole.element, "expected element type to be '{}'", whole.element)
        require(part.rank or not is_vector(part), "expected a scalar instead of a 0-d vector")
        require_mixed("position", static, self.dynamic_position, len(static))
        require(len(static) <= whole.rank, "expected position attribute of rank no greater than vector rank")
        for k, (index, size) in enumerate(zip(static, whole.shape, strict=False)):
            fits = 0 <= index < size or index in (DYNAMIC, POISON_INDEX)
            require(
                fits, "expected position attribute #{} to be below {} and not negative, or poison (-1)", k + 1, size
            )

    def _set_position(self, position: Sequence[Mixed]) -> None:
        self.static_position, self.dynamic_position = static_part(position), dynamic_part(position)

    def _fold_position(self, whole: Value) -> bool:
        """Write each constant that is in bounds into the position. Returns whether there was one."""
        if not self.dynamic_position:
            return False
        old = self.position
        known = zip(old, with_constants(old, least=POISON_INDEX), whole.shape, strict=False)
        position = [new if isinstance(new, int) and new < size else index for index, new, size in known]
        if position != old:
            self._set_position(position)
        return position != old
