"""Between real numbers and the integers that stand for them."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from pyopt.dialects import quant
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Rules
from pyopt.interp.numbers import Array, as_type
from pyopt.interp.rules import Flawed, approximate, elementwise, expect_same_shapes, expect_size
from pyopt.ir import Shape, Type


def _scalings(element: Type, shape: Shape) -> tuple[Array, Array]:
    """The scale and the zero point of each element, as arrays that broadcast to the shape."""
    scalings: tuple[quant.Scaling, ...]
    match element:
        case quant.UniformQuantizedType():
            scalings, choice = (element.scaling,), np.array(0)
        case quant.UniformPerAxisType():
            expect_size(shape[element.axis], len(element.scalings), "the quantized dimension")
            scalings, choice = element.scalings, np.indices(shape, sparse=True)[element.axis]
        case quant.UniformSubChannelType():
            blocks = [dict(element.blocks).get(dim, size) for dim, size in enumerate(shape)]
            expect_same_shapes(shape, tuple(np.multiply(blocks, element.grid).tolist()))
            cells = [position // size for position, size in zip(np.indices(shape, sparse=True), blocks, strict=True)]
            scalings, choice = element.scalings, np.ravel_multi_index(cells, element.grid)
        case _:
            raise Unsupported(f"needs a scale, and {element} has none")
    assert element.expressed
    scales = as_type([each.scale.value for each in scalings], element.expressed).astype(np.float64)
    return scales[choice], np.array([each.zero_point for each in scalings])[choice]


def _quantize(op: Any, reals: Array) -> Flawed:
    scale, zero_point = _scalings(op.result.element, reals.shape)
    storage, steps = op.result.element.storage, as_type(reals.astype(np.float64) / scale, op.input.element)
    whole = np.clip(np.rint(steps.astype(np.float64)) + zero_point, storage.minimum, storage.maximum)
    return Flawed(np.nan_to_num(whole).astype(np.int64), np.isnan(whole), "quantizes a NaN")


def _dequantize(op: quant.DequantizeCast, integers: Array) -> Any:
    scale, zero_point = _scalings(op.input.element, integers.shape)
    return (integers.astype(np.int64) - zero_point) * scale


RULES: Final[Rules] = {
    quant.QuantizeCast: elementwise(_quantize),
    quant.DequantizeCast: approximate(elementwise(_dequantize)),
    quant.StorageCast: elementwise(lambda op, integers: integers),
}
