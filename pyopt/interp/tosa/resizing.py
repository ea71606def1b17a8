"""`tosa.resize`."""

from __future__ import annotations

from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.interp.faults import expect
from pyopt.interp.machine import Frame, Rules, checked_shape
from pyopt.interp.numbers import Array
from pyopt.interp.rules import approximate
from pyopt.interp.tosa.operators import assuming_finite, operator, precise


class _Samples(NamedTuple):
    """Along one axis, each output lies `remainder / unit` of the way from one input to the next."""

    before: Array
    after: Array
    remainder: Array
    unit: int

    @staticmethod
    def of(size: int, unit: int, step: int, offset: int, border: int, wanted: int) -> _Samples:
        """A single row or column is broadcast to whatever size the result has."""
        expect(unit > 0 and step > 0, "has a scale that is not positive")
        (count,) = checked_shape([((size - 1) * unit - offset + border) // step + 1])
        if size == 1 and wanted != ir.DYNAMIC:
            count = wanted
        whole, remainder = np.divmod(np.arange(count) * step + offset, unit)
        return _Samples(whole.clip(0, size - 1), (whole + 1).clip(0, size - 1), remainder, unit)

    def nearest(self, image: Array, axis: int) -> Array:
        return image.take(np.where(2 * self.remainder >= self.unit, self.after, self.before), axis)

    def blended(self, image: Array, axis: int) -> Any:
        """Times `unit`, so that integers stay whole."""
        weight = self.remainder.reshape(-1, *[1] * (image.ndim - 1 - axis))
        return image.take(self.before, axis) * (self.unit - weight) + image.take(self.after, axis) * weight


def _resize(op: tosa.Resize, image: Array, scale: Array, offset: Array, border: Array) -> Any:
    wanted = tosa.dims(op.output, 4)[1:3]
    rows, columns = (
        _Samples.of(image.shape[k + 1], scale[2 * k], scale[2 * k + 1], offset[k], border[k], wanted[k]) for k in (0, 1)
    )
    if op.mode is tosa.ResizeMode.NEAREST_NEIGHBOR:
        return columns.nearest(rows.nearest(image, 1), 2)
    total = columns.blended(rows.blended(precise(image), 1), 2)
    return total / (rows.unit * columns.unit) if ir.is_float(op.output.element) else total


def _rule(op: tosa.Resize, frame: Frame) -> Any:
    rule = operator(_resize)
    return (assuming_finite(approximate(rule)) if op.mode is tosa.ResizeMode.BILINEAR else rule)(op, frame)


RULES: Final[Rules] = {tosa.Resize: _rule}
