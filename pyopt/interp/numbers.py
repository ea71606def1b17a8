"""MLIR's number types as NumPy arrays.

An integer lies sign-extended in the smallest dtype that holds it, or zero-extended if its type is unsigned. `i1` is
`bool`, and integers of more than 64 bits are Python's own. A quantized number is the integer that stores it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from pyopt import ir
from pyopt.dialects.quant import QuantizedType
from pyopt.interp.faults import Unsupported
from pyopt.interp.floats import DTYPE_NAMES, finfo, float_dtype
from pyopt.interp.rounding import Rounding, Wide, current_rounding
from pyopt.ir import Shape, Type

Array = NDArray[Any]

VSCALE: Final = 2
"""How many times longer a scalable dimension of a vector is than its type says."""

_TF32: Final = ir.FloatType("tf32")
_TF32_UNUSED_BITS: Final = 13


def shape_of(type: Type) -> Shape:
    """As the type says, with scalable dimensions at their full length."""
    if not isinstance(type, ir.VectorType):
        return type.shape
    return tuple(size * VSCALE if flag else size for size, flag in zip(type.shape, type.scalable, strict=True))


@cache
def stored(element: Type) -> Type:
    """The integer type behind a quantized type. Any other stays as it is."""
    if isinstance(element, QuantizedType) and element.storage:
        return ir.IntegerType(element.storage.width, "" if element.storage.is_signed else "u")
    return element


@cache
def dtype_of(element: Type) -> np.dtype[Any]:
    element = stored(element)
    match element:
        case ir.IntegerType(1):
            return np.dtype(bool)
        case ir.IntegerType() | ir.IndexType() if element.width:
            return _container(element.width, "u" if ir.is_unsigned(element) else "i")
        case ir.FloatType(name) if name in DTYPE_NAMES:
            return float_dtype(name)
        case ir.ComplexType(ir.f32 | ir.f64):
            return np.dtype(f"c{element.part.width // 4}")
    raise Unsupported(f"needs values of type {element}, which the interpreter does not have")


def element_of(dtype: np.dtype[Any]) -> Type:
    """The usual type of such numbers. Signed integers are signless."""
    if dtype.kind == "b":
        return ir.i1
    if dtype.kind in "iu":
        return ir.IntegerType(8 * dtype.itemsize, "u" if dtype.kind == "u" else "")
    if dtype.kind == "c" and dtype.itemsize <= 16:
        return ir.ComplexType(ir.FloatType(f"f{4 * dtype.itemsize}"))
    for name, dtype_name in DTYPE_NAMES.items():
        if dtype.name == dtype_name:
            return ir.FloatType(name)
    raise ValueError(f"MLIR has no type for an array of {dtype}")


@cache
def _container(width: int, kind: str) -> np.dtype[Any]:
    return np.dtype(next((f"{kind}{size}" for size in (1, 2, 4, 8) if width <= 8 * size), object))


def limits(element: Type) -> tuple[int, int]:
    """The least and the greatest integer of a type."""
    element = stored(element)
    if element.width == 1 or ir.is_unsigned(element):
        return 0, (1 << element.width) - 1
    return -(1 << element.width - 1), (1 << element.width - 1) - 1


def float_info(element: Type) -> Any:
    """As `numpy.finfo`."""
    return finfo(dtype_of(element))


def precision(element: Type) -> int:
    """The bits of a float's significand."""
    return int(float_info(element).nmant) + 1 - (_TF32_UNUSED_BITS if element is _TF32 else 0)


def signed(integers: Any, width: int) -> Array:
    """The low bits of any integers, read as two's complement."""
    dtype = _container(width, "i")
    if width > 64:
        half = 1 << width - 1
        return np.asarray(unsigned(np.asarray(integers, object) + half, width) - half, object)
    integers = np.asarray(integers)
    values: Array = (unsigned(integers, 64) if integers.dtype == object else integers).astype(dtype, copy=False)
    spare = 8 * dtype.itemsize - width
    return np.asarray(values << spare >> spare) if spare else values


def unsigned(integers: Any, width: int) -> Array:
    """The low bits of any integers."""
    dtype, mask, integers = _container(width, "u"), (1 << width) - 1, np.asarray(integers)
    if width > 64 or integers.dtype == object:
        return np.asarray(integers.astype(object) & mask, dtype)
    values: Array = integers.astype(dtype, copy=False)
    return values if width == 8 * dtype.itemsize else np.asarray(values & mask)


def widened(integers: Array, width: int) -> Array:
    """The same integers, in a dtype that has room for signed results of `width` bits."""
    return integers.astype(np.int64 if width <= 64 else object, copy=False)


def as_type(numbers: Any, element: Type) -> Array:
    """Integers wrap around, and floats round to the nearest."""
    element, dtype = stored(element), dtype_of(element)
    values = np.asarray(numbers, object if dtype.hasobject or type(numbers) is int else None)
    if (rounding := current_rounding()) and isinstance(element, ir.FloatType):
        return _rounded_otherwise(values, element, rounding)
    if values.dtype == dtype and element.width == 8 * dtype.itemsize and not dtype.hasobject:
        return values
    if isinstance(element, ir.FloatType):
        return _as_float(values, element)
    if element.width == 1:
        return values if values.dtype == bool else unsigned(values, 1).astype(bool)
    if isinstance(element, ir.ComplexType):
        return values.astype(dtype, copy=False)
    return (unsigned if ir.is_unsigned(element) else signed)(values, element.width)


def _rounded_otherwise(values: Array, element: Type, rounding: Rounding) -> Array:
    if isinstance(rounding, Wide):
        return values.astype(np.float64, copy=False)
    if values.dtype == dtype_of(element) and element is not ir.f64:
        return values
    doubles = values.astype(np.float64, copy=False)
    return _as_float(rounding.rounding(doubles, _as_float(values, element)), element)


def _as_float(values: Array, element: Type) -> Array:
    if element in (ir.f32, ir.f64):
        return values.astype(dtype_of(element))
    if values.dtype in (np.int64, np.uint64):  # Keep a trace of the bits that f64 lacks, or they would round twice.
        sticky = values >> 11 << 11 | (values & 0x7FF != 0).astype(values.dtype) << 11
        values = np.where(np.abs(values.astype(np.float64)) < 2.0**53, values, sticky)
    doubles = values.astype(np.float64)
    return doubles.astype(np.float16) if element is ir.f16 else rounded(doubles, element, np.rint)


def rounded(doubles: Array, element: Type, to_integer: Callable[[Array], Array]) -> Array:
    """Round in the way that `to_integer` does. A cast would pass through f32, and round twice."""
    info = float_info(element)
    last_place = np.maximum(np.frexp(doubles)[1], info.minexp + 1) - precision(element)
    values = np.ldexp(to_integer(np.ldexp(doubles, -last_place)), last_place)
    stays_finite = np.isfinite(doubles) & (np.abs(to_integer(np.copysign(0.75, doubles))) == 0)
    limited: Array = np.where(stays_finite, np.clip(values, float(info.min), float(info.max)), values)
    return limited.astype(dtype_of(element))


def to_bits(values: Array, element: Type) -> Array:
    """As unsigned integers."""
    element = stored(element)
    if isinstance(element, ir.FloatType):
        values = values.astype(dtype_of(element), copy=False)
        values = values.view(f"u{values.itemsize}")
    return unsigned(values >> _TF32_UNUSED_BITS if element is _TF32 else values, element.width)


def from_bits(bits: Array, element: Type) -> Array:
    if not isinstance(element, ir.FloatType):
        return as_type(bits, element)
    bits = unsigned(bits, element.width)
    return np.asarray(bits << _TF32_UNUSED_BITS if element is _TF32 else bits).view(dtype_of(element))


def round_half_away(values: Array) -> Array:
    whole = np.trunc(values)
    return np.where(np.abs(values - whole) >= 0.5, whole + np.sign(values), whole)


def saturated(whole: Array, element: Type) -> Array:
    """Whole floats as integers of a type, or as the nearest that it has. NaN becomes zero."""
    least, greatest = limits(element)
    whole = np.nan_to_num(whole.astype(np.float64))
    if greatest < 1 << 53:
        return as_type(np.clip(whole, least, greatest).astype(np.int64), element)
    return as_type(each(lambda number: min(max(int(number), least), greatest), whole), element)


def each(function: Callable[..., Any], *arrays: Array, dtype: type = object) -> Array:
    """Call a function of Python numbers on each element."""
    return np.asarray(np.frompyfunc(function, len(arrays), 1)(*arrays), dtype)
