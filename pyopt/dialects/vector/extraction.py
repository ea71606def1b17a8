"""`vector.extract`."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from pyopt.dialects.vector.constants import flat_index, picked, uniform_constant
from pyopt.dialects.vector.origins import Part, origin_of
from pyopt.dialects.vector.positions import Positioned
from pyopt.dialects.vector.types import POISON_INDEX, dims_of, is_vector, vector_or_scalar
from pyopt.folding.poison import POISON
from pyopt.ir import Builder, Value, VectorType
from pyopt.opdef import I64_ARRAY, INDEX, VECTOR, FoldResult, Op, Pure, operand, operands, output, prop
from pyopt.shapes.mixed import DynamicIndexList, Mixed, dynamic_part, static_part
from pyopt.support.diagnostics import require


class Extract(Op, Positioned, name="vector.extract", traits=(Pure,)):
    """The element or inner vector at a position. One that is out of bounds gives poison."""

    source: Value = operand(VECTOR)
    dynamic_position: Sequence[Value] = operands(INDEX)
    static_position: Sequence[int] = prop(I64_ARRAY)
    result: Value = output()

    syntax = """
        $source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
        `:` type($result) `from` type($source)
    """
    directives = (DynamicIndexList,)

    @staticmethod
    def at(source: Value, position: Sequence[Mixed]) -> Extract:
        type = vector_or_scalar(dims_of(source)[len(position) :], source.element)
        return Extract(source, dynamic_part(position), static_part(position), result_type=type)

    def verify_signature(self) -> None:
        self._verify_position(self.source, self.result)
        inferred = vector_or_scalar(dims_of(self.source)[len(self.static_position) :], self.source.element)
        # A scalar and a vector of one element may stand for each other.
        types = {inferred, self.result.type}
        fits = len(types) == 1 or types == {inferred.element, VectorType((1,), inferred.element)}
        require(fits, "result type '{}' does not match the inferred '{}'", self.result.type, inferred)

    def fold(self) -> FoldResult:
        type = self.result.type
        if self.source.type is type and not self.static_position:
            return self.source
        has_changed = self._fold_position(self.source)
        if POISON_INDEX in self.static_position:
            return POISON
        if constant := uniform_constant(self.source, type) or self._from_constant():
            return constant
        origin = self._origin()
        if origin and origin.source.type is type and not origin.position:
            return origin.source
        if not origin or not is_vector(origin.source):
            return self.results if has_changed else None
        self.source = origin.source
        self._set_position(origin.position)
        return self.results

    def _from_constant(self) -> FoldResult:
        if self.dynamic_position or not self.source.constant:
            return None
        first = flat_index(self.static_position, self.source.shape)
        return picked(self.source, range(first, first + prod(self.result.shape)), self.result.type)

    def _origin(self) -> Part | None:
        inner = self.source.defined_by(Extract)
        if inner and not inner.dynamic_position and not self.dynamic_position:
            position = [*inner.static_position, *self.static_position]
            return Part(inner.source, position) if len(position) <= inner.source.rank else None
        return origin_of(Part(self.source, self.position))


def extract(b: Builder, source: Value, position: Sequence[Mixed]) -> Value:
    return b(Extract.at(source, position))
