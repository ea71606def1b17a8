"""Ops that go between a vector and all of its elements, and the vectors that come from nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.vector.constants import constant_of
from pyopt.dialects.vector.shapes import Broadcast, ShapeCast
from pyopt.dialects.vector.types import FIXED_VECTOR, is_vector
from pyopt.ir import ScalarAttr, Type, Value
from pyopt.opdef import INDEX, VECTOR, Derived, FoldResult, Op, Pure, operand, operands, output, outputs
from pyopt.support.diagnostics import require

_MOST_VALUES: Final = 1 << 20


def _each_element(type: Type) -> Sequence[Type]:
    require(type.element_count <= _MOST_VALUES, "can spell out at most {:,} elements", _MOST_VALUES)
    return [type.element] * type.element_count


class ToElements(Op, name="vector.to_elements", traits=(Pure,)):
    """Every element, in row-major order."""

    source: Value = operand(VECTOR)
    elements: Sequence[Value] = outputs(Derived("source", _each_element))

    syntax = "$source attr-dict `:` type($source)"

    def fold(self) -> FoldResult:
        inner = self.source.op
        match inner:
            case FromElements():
                return inner.elements
            case ShapeCast():
                self.source = inner.source
                return self.results
            case Broadcast() if not is_vector(inner.source):
                return [inner.source] * len(self.results)
        return None


class FromElements(Op, name="vector.from_elements", traits=(Pure,)):
    """The vector of these elements, in row-major order."""

    elements: Sequence[Value] = operands(Derived("dest", _each_element))
    dest: Value = output(FIXED_VECTOR)

    syntax = "$elements attr-dict `:` type($dest)"

    def fold(self) -> FoldResult:
        whole = self.operands[0].defined_by(ToElements)
        if whole and whole.source.type is self.dest.type and whole.results == tuple(self.operands):
            return whole.source
        numbers = [each.constant for each in self.operands if isinstance(each.constant, ScalarAttr)]
        return constant_of(numbers, self.dest.type) if len(numbers) == len(self.operands) else None


class Step(Op, name="vector.step", traits=(Pure,)):
    """The indices 0, 1, 2 and so on."""

    result: Value = output(VECTOR.ranked(1).of(INDEX))

    syntax = "attr-dict `:` type($result)"


class VScale(Op, name="vector.vscale", traits=(Pure,)):
    """The number by which the machine multiplies each scalable size."""

    res: Value = output(INDEX)

    syntax = "attr-dict"
    result_names = ("vscale",)
