"""Constants as NumPy arrays, for plug-ins. NumPy is imported on first use, so that a plug-in loads without it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pyopt.ir import Attribute, Type, Value

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def to_numpy(constant: Value | Attribute, /) -> NDArray[Any] | None:
    """The numbers of a constant, or None if the value is no constant or its data is not to be had.

    The array is read-only, and that of a splat takes no memory. A quantized number is the integer that stores it.
    """
    from pyopt.dialects.quant import QuantizedType
    from pyopt.interp import Fault
    from pyopt.interp.constants import array_of

    if not isinstance(constant, Value | Attribute):
        raise TypeError(f"to_numpy takes a value or an attribute, not {type(constant).__name__}")
    attribute, element = constant if isinstance(constant, Attribute) else constant.constant, None
    if attribute is None:
        return None
    if isinstance(constant, Value) and isinstance(constant.element, QuantizedType):
        element = constant.element
    try:
        array = array_of(attribute, element)
    except Fault:
        return None
    array.flags.writeable = False
    return array


def from_numpy(array: ArrayLike, type: Type | None = None, /) -> Any:
    """The attribute of a constant op. Unless a `type` is given, it is a tensor of the array's shape and dtype.

    Floats round to the nearest, and a single number fills any shape. What does not fit raises `ValueError`.
    """
    from pyopt.interp.encoding import attribute_of

    return attribute_of(array, type)
