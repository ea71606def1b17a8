"""Quantizing and dequantizing, as arithmetic on the integers that store the values."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt import ir
from pyopt.dialects import arith, linalg, math, quant, tensor
from pyopt.ir import AffineMap, Builder, Operation, Shape, Type, Value, affine_dims
from pyopt.rewrite import Rewrite, convert, pattern
from pyopt.support.diagnostics import Invalid
from pyopt.transforms.expansions.small_floats import resized
from pyopt.transforms.expansions.terms import Term

_Formula = Callable[[Term, Term, Term], Term]
"""Of an element, its scale and its zero point."""


def lower_quant_ops(root: Operation) -> None:
    convert(root, [lower_quantize, lower_dequantize])


@pattern
def lower_quantize(op: quant.QuantizeCast, b: Builder) -> Rewrite:
    storage = _storage_of(op.result.element)
    stored = ir.IntegerType(storage.width)

    def quantize(x: Term, scale: Term, zero_point: Term) -> Term:
        whole = resized(x / scale, zero_point.value.type).apply(math.RoundEven) + zero_point
        clamped = whole.apply(arith.MaximumF, storage.minimum).apply(arith.MinimumF, storage.maximum)
        return clamped.cast(arith.FPToSI if storage.is_signed else arith.FPToUI, stored)

    integers = _for_each(b, op.input, op.result.element, stored, quantize)
    return [b(quant.StorageCast(integers, result_type=op.result.type))]


@pattern
def lower_dequantize(op: quant.DequantizeCast, b: Builder) -> Rewrite:
    storage = _storage_of(op.input.element)

    def dequantize(x: Term, scale: Term, zero_point: Term) -> Term:
        wide = zero_point.value.type
        steps = x.cast(arith.SIToFP if storage.is_signed else arith.UIToFP, wide) - zero_point
        return resized(steps * resized(scale, wide), op.result.element)

    integers = b(quant.StorageCast(op.input, result_type=op.input.type.with_element(ir.IntegerType(storage.width))))
    return [_for_each(b, integers, op.input.element, op.result.element, dequantize)]


def _storage_of(type: Type) -> quant.Storage:
    if not isinstance(type, quant.UniformType) or not type.storage:
        raise Invalid(f"{type} has no scale")
    return type.storage


def _for_each(b: Builder, source: Value, quantized: Type, element: Type, formula: _Formula) -> Value:
    assert isinstance(quantized, quant.UniformType) and quantized.expressed
    is_narrow = max(_storage_of(quantized).width * 2, quantized.expressed.width) <= ir.f32.width
    exact = ir.f32 if is_narrow else ir.f64  # It holds every stored integer.
    scalings, grid, choice = _table_of(quantized, source.rank)

    def column(numbers: Sequence[float], type: Type) -> Value:
        if not grid:
            return arith.constant(b, numbers[0], type)
        return b(arith.Constant(ir.DenseElements.of(ir.TensorType(grid, type), numbers)))

    scales = column([each.scale.value for each in scalings], quantized.expressed)
    inputs = [source, scales, column([each.zero_point for each in scalings], exact)]

    def payload(*scalars: Value) -> Sequence[Value]:
        return [formula(*(Term(b, each) for each in scalars[:3])).value]

    if not isinstance(source.type, ir.TensorType):
        return payload(*inputs)[0]
    each, init = AffineMap.identity(source.rank), tensor.empty_like(b, source, element)
    return linalg.generic(b, inputs, [init], [each, choice, choice, each], payload).results[0]


def _table_of(type: quant.UniformType, rank: int) -> tuple[Sequence[quant.Scaling], Shape, AffineMap]:
    """The scalings, their shape, and which of them each element has."""
    if isinstance(type, quant.UniformPerAxisType):
        return type.scalings, (len(type.scalings),), AffineMap.projection(rank, [type.axis])
    if isinstance(type, quant.UniformSubChannelType):
        blocks = dict(type.blocks)
        cells = [dim // blocks[k] if k in blocks else 0 for k, dim in enumerate(affine_dims(rank))]
        return type.scalings, type.grid, AffineMap.of(rank, cells)
    assert isinstance(type, quant.UniformQuantizedType)
    return [type.scaling], (), AffineMap.of(rank, [])
