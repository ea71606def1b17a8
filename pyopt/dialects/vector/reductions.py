"""Reductions and scans."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt.dialects.arith import FAST_MATH, FAST_MATH_CLAUSE, FastMath
from pyopt.dialects.vector.combining import COMBINING_KIND, CombiningKind, require_kind_fits
from pyopt.dialects.vector.types import ND_VECTOR, Maskable, dims_of, mask_over, vector_or_scalar
from pyopt.ir import Type, Value
from pyopt.opdef import BOOLEAN, I64, I64_ARRAY, VECTOR, Op, Pure, SameType, element_of, operand, output, prop
from pyopt.support.diagnostics import require


class Reduction(Maskable, name="vector.reduction", traits=(Pure,)):
    """Combines the elements of a 0-D or 1-D vector, in order, starting from `acc` if there is one."""

    kind: CombiningKind = prop(COMBINING_KIND)
    vector: Value = operand(VECTOR)
    acc: Value | None = operand(element_of("vector"), default=None)
    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE, kw_only=True)
    dest: Value = output(element_of("vector"))

    syntax = f"$kind `,` $vector (`,` $acc^)? {FAST_MATH_CLAUSE} attr-dict `:` type($vector) `into` type($dest)"

    @property
    def mask_type(self) -> Type:
        return mask_over(dims_of(self.vector))

    def verify_signature(self) -> None:
        require(self.vector.rank <= 1, "unsupported reduction rank: {}", self.vector.rank)
        require_kind_fits(self.kind, self.dest.type)


class MultiReduction(Maskable, name="vector.multi_reduction", traits=(Pure,)):
    """Combines `acc` with the elements along some dimensions."""

    T: ClassVar[SameType] = SameType()

    kind: CombiningKind = prop(COMBINING_KIND)
    source: Value = operand(ND_VECTOR)
    acc: Value = operand(T)
    reduction_dims: Sequence[int] = prop(I64_ARRAY)
    dest: Value = output(T)

    syntax = "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)"

    @property
    def mask_type(self) -> Type:
        return mask_over(dims_of(self.source))

    def infer_result_types(self) -> Sequence[Type]:
        kept = (dim for k, dim in enumerate(dims_of(self.source)) if k not in self.reduction_dims)
        return (vector_or_scalar(kept, self.source.element),)


class Scan(Op, name="vector.scan", traits=(Pure,)):
    """The running combination along one dimension, and its last slice. Only an exclusive one uses `initial_value`."""

    WHOLE: ClassVar[SameType] = SameType(ND_VECTOR)
    SLICE: ClassVar[SameType] = SameType(VECTOR)

    kind: CombiningKind = prop(COMBINING_KIND)
    source: Value = operand(WHOLE)
    initial_value: Value = operand(SLICE)
    reduction_dim: int = prop(I64)
    inclusive: bool = prop(BOOLEAN)
    dest: Value = output(WHOLE)
    accumulated_value: Value = output(SLICE)

    syntax = "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)"
    result_names = ("dest", "accumulated_value")

    def verify_signature(self) -> None:
        source, initial, dim = self.source, self.initial_value, self.reduction_dim
        require(0 <= dim < source.rank, "reduction dimension {} has to be less than {}", dim, source.rank)
        require(
            initial.rank == source.rank - 1,
            "initial value rank {} has to be equal to {}",
            initial.rank,
            source.rank - 1,
        )
        dims = dims_of(source)
        fits = dims_of(initial) == dims[:dim] + dims[dim + 1 :] and initial.element is source.element
        require(fits, "incompatible input/initial value shapes: {} and {}", source.type, initial.type)
        require_kind_fits(self.kind, source.element)
