"""Ops that convert to and from quantized types."""

from __future__ import annotations

from typing import Final

from pyopt.dialects.quant.types import QuantizedType
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import AnyTensorType, Type, Value
from pyopt.opdef import (
    ANY_TENSOR,
    FLOAT,
    SIGNLESS,
    Constraint,
    FoldResult,
    NoMemoryEffect,
    Op,
    instance_of,
    operand,
    output,
)
from pyopt.support.diagnostics import require

QUANTIZED: Final = instance_of("quantized type", QuantizedType)


def _alone_or_in_tensor(element: Constraint) -> Constraint:
    return element | ANY_TENSOR.of(element)


class Conversion(Op, Speculatable, traits=(NoMemoryEffect,)):
    input: Value
    result: Value

    syntax = "$input attr-dict `:` type($input) `to` type($result)"

    def _sides(self) -> tuple[QuantizedType, Type]:
        """The quantized element type and the other one, once they are checked to fit their containers."""
        quantized, plain = (
            (self.input, self.result) if QUANTIZED.accepts(self.input.element) else (self.result, self.input)
        )
        element = quantized.element
        assert isinstance(element, QuantizedType)
        is_alike = quantized.type.with_element(plain.element) is plain.type
        require(is_alike, "input and result must be both scalars or both tensors with matching shape")
        element.verify_container(quantized.type)
        return element, plain.element

    def _undoing(self, inverse: type[Conversion]) -> Value | None:
        inner = self.input.defined_by(inverse)
        return inner.input if inner and inner.input.type is self.result.type else None

    def is_speculatable(self) -> bool:
        # A type with a scale for each channel takes their number for granted.
        return not isinstance(self.input.type, AnyTensorType) or self.input.type.is_static


class RealConversion(Conversion):
    def verify_signature(self) -> None:
        quantized, real = self._sides()
        require(quantized.expressed is real, "expressed type in quantized type expected to match float type")


class QuantizeCast(RealConversion, name="quant.qcast"):
    """Rounds real numbers to a quantized type."""

    input: Value = operand(_alone_or_in_tensor(FLOAT))
    result: Value = output(_alone_or_in_tensor(QUANTIZED))

    def fold(self) -> FoldResult:
        return self._undoing(DequantizeCast)


class DequantizeCast(RealConversion, name="quant.dcast"):
    """The real numbers that quantized values stand for."""

    input: Value = operand(_alone_or_in_tensor(QUANTIZED))
    result: Value = output(_alone_or_in_tensor(FLOAT))


class StorageCast(Conversion, name="quant.scast"):
    """Reads quantized values as their stored integers, or the reverse."""

    input: Value = operand(_alone_or_in_tensor(SIGNLESS | QUANTIZED))
    result: Value = output(_alone_or_in_tensor(SIGNLESS | QUANTIZED))

    def verify_signature(self) -> None:
        is_mixed = QUANTIZED.accepts(self.input.element) != QUANTIZED.accepts(self.result.element)
        require(is_mixed, "input must be integer and result must be quantized, or the reverse")
        quantized, integer = self._sides()
        fits = quantized.storage and quantized.storage.width == integer.width
        require(fits, "storage type in quantized type expected to match integer type")

    def fold(self) -> FoldResult:
        return self._undoing(StorageCast)
