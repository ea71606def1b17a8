"""`vector.insert`."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import ClassVar

from pyopt.dialects.vector.constants import LARGEST_COPIED, can_overwrite, flat_index, overwritten
from pyopt.dialects.vector.positions import Positioned
from pyopt.dialects.vector.types import POISON_INDEX, dims_of
from pyopt.folding.poison import POISON
from pyopt.ir import Builder, Value
from pyopt.opdef import I64_ARRAY, INDEX, VECTOR, FoldResult, Op, Pure, SameType, operand, operands, output, prop
from pyopt.shapes.mixed import DynamicIndexList, Mixed, dynamic_part, static_part
from pyopt.support.diagnostics import require


class Insert(Op, Positioned, name="vector.insert", traits=(Pure,)):
    """A copy of a vector with the element or inner vector at a position replaced."""

    T: ClassVar[SameType] = SameType(VECTOR)

    value_to_store: Value = operand()
    dest: Value = operand(T)
    dynamic_position: Sequence[Value] = operands(INDEX)
    static_position: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(T)

    syntax = """
        $value_to_store `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
        `:` type($value_to_store) `into` type($dest)
    """
    directives = (DynamicIndexList,)

    def verify_signature(self) -> None:
        self._verify_position(self.dest, self.value_to_store)
        rank = len(self.static_position) + len(dims_of(self.value_to_store))
        require(rank == self.dest.rank, "expected position attribute rank + source rank to match dest vector rank")

    def fold(self) -> FoldResult:
        part = self.value_to_store
        if part.type is self.result.type:
            return part
        has_changed = self._fold_position(self.dest)
        if (earlier := self.dest.defined_by(Insert)) and earlier.position == self.position:
            self.dest = earlier.dest
            return self.results
        if POISON_INDEX in self.static_position:
            return POISON
        is_worthwhile = self.dest.type.element_count <= LARGEST_COPIED or self.result.has_one_use
        if not self.dynamic_position and can_overwrite(self.dest, part) and is_worthwhile:
            first = flat_index(self.static_position, self.dest.shape)
            return overwritten(self.dest, range(first, first + prod(part.shape)), part)
        return self.results if has_changed else None


def insert(b: Builder, part: Value, dest: Value, position: Sequence[Mixed]) -> Value:
    return b(Insert(part, dest, dynamic_part(position), static_part(position)))
