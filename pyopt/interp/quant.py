"""Between real numbers and the integers that stand for them."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from pyopt.dialects import quant
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import Array, as_type, limits
from pyopt.interp.rounding import current_jitter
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
    """The op leaves open how it rounds, and what becomes of a number that the storage type cannot hold."""
    scale, zero_point = _scalings(op.result.element, reals.shape)
    storage, jitter = op.result.element.storage, current_jitter()
    steps = as_type(reals.astype(np.float64) / scale, op.input.element).astype(np.float64)
    if jitter:
        whole = jitter.either_neighbour(as_type(steps + zero_point, op.input.element).astype(np.float64))
    else:
        whole = np.rint(steps) + zero_point
    values: Any = np.nan_to_num(np.clip(whole, storage.minimum, storage.maximum)).astype(np.int64)
    if jitter:
        least, greatest = limits(op.result.element)
        values = Flawed(values, (whole < least) | (whole > greatest), "is out of range")
    return Flawed(values, np.isnan(whole), "quantizes a NaN")


def _rounding_input(rule: Rule) -> Rule:
    def marked(op: quant.QuantizeCast, frame: Frame) -> Any:
        frame.machine.run.leeway.allow_rounding(op.input.element)
        return rule(op, frame)

    return marked


def _dequantize(op: quant.DequantizeCast, integers: Array) -> Any:
    scale, zero_point = _scalings(op.input.element, integers.shape)
    return (integers.astype(np.int64) - zero_point) * scale


RULES: Final[Rules] = {
    quant.QuantizeCast: _rounding_input(elementwise(_quantize)),
    quant.DequantizeCast: approximate(elementwise(_dequantize)),
    quant.StorageCast: elementwise(lambda op, integers: integers),
}
