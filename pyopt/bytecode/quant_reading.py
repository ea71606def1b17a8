"""The quantized types, which exporters of integer models write, by their codes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final

from pyopt import ir
from pyopt.bytecode.fields import Fields
from pyopt.dialects import quant
from pyopt.ir import FloatAttr, FloatType, Type
from pyopt.support.diagnostics import require


def _double(f: Fields) -> FloatAttr:
    return FloatAttr(f.bits(64), ir.f64)


def _stored_as(f: Fields) -> tuple[int, bool]:
    """The width of the stored integers, and whether they are signed."""
    is_signed = bool(f.number() & 1)
    return f.type_of(ir.IntegerType).width, is_signed


def _storage(f: Fields, stored_as: tuple[int, bool]) -> quant.Storage:
    return quant.Storage(*stored_as, f.signed(), f.signed())


def _any(f: Fields, *, is_expressed: bool) -> Type:
    stored_as, expressed = _stored_as(f), f.type_of(FloatType) if is_expressed else None
    return quant.AnyQuantizedType(_storage(f, stored_as), expressed)


def _uniform(f: Fields) -> Type:
    stored_as, expressed, scaling = _stored_as(f), f.type_of(FloatType), quant.Scaling(_double(f), f.signed())
    return quant.UniformQuantizedType(_storage(f, stored_as), expressed, scaling)


def _per_axis(f: Fields) -> Type:
    stored_as, expressed, axis = _stored_as(f), f.type_of(FloatType), f.number()
    storage, scales, zero_points = _storage(f, stored_as), f.listed(lambda: _double(f)), f.listed(f.signed)
    require(len(scales) == len(zero_points), "each scale needs a zero point")
    return quant.UniformPerAxisType(storage, expressed, axis, tuple(map(quant.Scaling, scales, zero_points)))


def _sub_channel(f: Fields) -> Type:
    stored_as, expressed = _stored_as(f), f.type_of(FloatType)
    storage, axes, sizes = _storage(f, stored_as), f.shape(), f.shape()
    scales, zero_points = f.attribute_of(ir.DenseElements), f.attribute_of(ir.DenseElements)
    grid = scales.type.shape
    require(len(axes) == len(sizes) and zero_points.type.shape == grid, "its lists differ in length")
    require(scales.type.element is expressed and isinstance(zero_points.type.element, ir.IntegerType), "wrong elements")
    require(scales.type.element_count <= _MOST_SCALES, "it may have at most {:,} scales", _MOST_SCALES)
    doubles = [FloatAttr.of(scale.value, ir.f64) for scale in scales.items()]
    blocks = tuple(zip(axes, sizes, strict=True))
    scalings = tuple(map(quant.Scaling, doubles, zero_points.integers()))
    return quant.UniformSubChannelType(storage, expressed, blocks, grid, scalings)


_MOST_SCALES: Final = 1 << 20  # A splat of a few bytes may stand for any number.

TYPES: Final[Mapping[int, Callable[[Fields], Type]]] = {
    1: lambda f: _any(f, is_expressed=False),
    2: lambda f: _any(f, is_expressed=True),
    3: lambda f: quant.CalibratedQuantizedType(None, f.type_of(FloatType), _double(f), _double(f)),
    4: _uniform,
    5: _per_axis,
    6: _sub_channel,
}
