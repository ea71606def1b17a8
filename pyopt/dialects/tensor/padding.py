"""Padding."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tensor.creation import Yield, verify_element_region
from pyopt.interfaces.safety import (
    are_sizes,
    implies_shape,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import DYNAMIC, Block, Builder, Region, Shape, TensorType, Type, Value
from pyopt.opdef import (
    FLAG,
    I64_ARRAY,
    INDEX,
    TENSOR,
    FoldResult,
    NoMemoryEffect,
    Op,
    SingleBlock,
    operand,
    operands,
    output,
    prop,
    region,
)
from pyopt.shapes.mixed import DynamicIndexList, Mixed, dynamic_part, mix, require_mixed, static_part
from pyopt.support.diagnostics import require


class Pad(Op, Speculatable, name="tensor.pad", traits=(NoMemoryEffect, SingleBlock)):
    """Surrounds a tensor with elements that its region computes. With `nofold` it stays even if it adds none."""

    source: Value = operand(TENSOR)
    low: Sequence[Value] = operands(INDEX)
    high: Sequence[Value] = operands(INDEX)
    static_low: Sequence[int] = prop(I64_ARRAY)
    static_high: Sequence[int] = prop(I64_ARRAY)
    nofold: bool = prop(FLAG, default=False)
    result: Value = output(TENSOR)
    body: Region = region()

    syntax = """
        $source (`nofold` $nofold^)?
        `low` `` custom<DynamicIndexList>($low, $static_low) `high` `` custom<DynamicIndexList>($high, $static_high)
        $body attr-dict `:` type($source) `to` type($result)
    """
    directives = (DynamicIndexList,)
    implicit_terminator = Yield
    result_names = ("padded",)

    @property
    def mixed_low(self) -> list[Mixed]:
        return mix(self.static_low, self.low)

    @property
    def mixed_high(self) -> list[Mixed]:
        return mix(self.static_high, self.high)

    @property
    def uniform_value(self) -> Value | None:
        """The padding, if it is the same everywhere. A constant may be defined inside the region."""
        (value,) = self.body.entry.terminator.operands
        return value if value.constant or value.block is not self.body.entry else None

    def verify_signature(self) -> None:
        source, result = self.source, self.result
        require_mixed("low padding", self.static_low, self.low, source.rank)
        require_mixed("high padding", self.static_high, self.high, source.rank)
        inferred = padded_shape(source.shape, self.static_low, self.static_high)
        fits = result.rank == source.rank and all(
            wanted in (DYNAMIC, actual) for wanted, actual in zip(inferred, result.shape, strict=True)
        )
        require(fits, "specified type '{}' does not match the inferred sizes", result.type)

    def verify(self) -> None:
        verify_element_region(self.body, self.result.type)

    def is_speculatable(self) -> bool:
        inferred = padded_shape(self.source.shape, self.static_low, self.static_high)
        return are_sizes([*self.mixed_low, *self.mixed_high]) and implies_shape(inferred, self.result.shape)

    def fold(self) -> FoldResult:
        type = self.result.type
        may_shift = any(DYNAMIC < amount < 0 for amount in (*self.static_low, *self.static_high))
        return self.source if type is self.source.type and type.is_static and not (self.nofold or may_shift) else None


def padded_shape(shape: Shape, low: Sequence[int], high: Sequence[int]) -> Shape:
    return tuple(DYNAMIC if DYNAMIC in parts else sum(parts) for parts in zip(shape, low, high, strict=True))


def pad(
    b: Builder,
    source: Value,
    low: Sequence[Mixed],
    high: Sequence[Mixed],
    value: Value,
    *,
    nofold: bool = False,
    type: Type | None = None,
) -> Value:
    """Pad with one value. Give the type if more is known of it than the amounts show."""
    static = static_part(low), static_part(high)
    type = type or TensorType(padded_shape(source.shape, *static), source.element)
    op = Pad(source, dynamic_part(low), dynamic_part(high), *static, nofold, result_type=type)
    with b.at(op.body.append(Block([ir.index] * source.rank, b.loc))):
        b.insert(Yield(value))
    return b(op)
