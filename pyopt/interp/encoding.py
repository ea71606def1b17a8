"""Arrays as constant attributes."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from pyopt import ir
from pyopt.interp.faults import Unsupported
from pyopt.interp.numbers import Array, as_type, dtype_of, element_of, stored, to_bits
from pyopt.ir import Attribute, Type


def attribute_of(numbers: ArrayLike, type: Type | None = None) -> Attribute:
    """An array that only repeats one element in memory becomes a splat, without being expanded."""
    array = np.asarray(numbers)
    type = type or ir.TensorType(array.shape, element_of(array.dtype))
    if not type.is_static or array.shape not in (type.shape, ()):
        raise ValueError(f"an array of shape {array.shape} does not fit {type}")
    element = stored(type.element)
    is_splat = array.size and not any(step for step, size in zip(array.strides, array.shape, strict=True) if size > 1)
    values = _converted(array.flat[:1] if is_splat else array.reshape(-1), element)
    if not isinstance(type, ir.ShapedType):
        if isinstance(element, ir.ComplexType):
            raise ValueError(f"a constant of {type} is no number; give a tensor type, or build its two parts")
        return ir.scalar_from_bits(int(to_bits(values, element)[0]), element)
    type = type.with_element(element)
    if isinstance(element, ir.ComplexType):
        return ir.DenseElements.from_bytes(type, values.tobytes())
    bits = to_bits(values, element)
    if bits.dtype.hasobject or bits.itemsize != ir.element_size(element):
        return ir.DenseElements.from_bits(type, bits.tolist())
    return ir.DenseElements.from_bytes(type, bits.astype(bits.dtype.newbyteorder("<"), copy=False).tobytes())


def _converted(values: Array, element: Type) -> Array:
    """Nothing is lost, but for the rounding of floats."""
    try:
        dtype_of(element)
    except Unsupported:
        raise ValueError(f"NumPy has no numbers of type {element}") from None
    if values.dtype.kind in "SUMm" or (values.dtype.kind == "c" and not isinstance(element, ir.ComplexType)):
        raise ValueError(f"an array of {values.dtype} does not fit {element}")
    if not isinstance(element, ir.FloatType | ir.ComplexType) and values.size:
        _require_integers(values, element)
    return as_type(values, element)


def _require_integers(values: Array, element: Type) -> None:
    """A signless integer takes the values of the signed and of the unsigned one."""
    if values.dtype.kind not in "biu" and not all(isinstance(each, int) for each in values.flat):
        raise ValueError(f"an array of {values.dtype} does not fit {element}; round it, and cast it to integers")
    half = 1 << element.width - 1
    is_signed = isinstance(element, ir.IntegerType) and element.signedness == "s"
    allowed = range(0 if ir.is_unsigned(element) else -half, half if is_signed else 2 * half)
    for number in int(values.min()), int(values.max()):
        if number not in allowed:
            raise ValueError(f"{number} does not fit {element}")
