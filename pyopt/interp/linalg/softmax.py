"""`linalg.softmax`."""

from __future__ import annotations

from typing import Final

import numpy as np

from pyopt.dialects import linalg
from pyopt.interp.data import Data
from pyopt.interp.machine import Datum, Frame, Rules
from pyopt.interp.numbers import as_type
from pyopt.interp.rules import expect_same_shapes


def _softmax(op: linalg.Softmax, frame: Frame) -> list[Datum]:
    source, axis = frame.contents(op.input), op.dimension
    expect_same_shapes(source.shape, frame.shape(op.output))
    frame.machine.run.leeway.allow_rounding(op.output.element)
    # The exponential magnifies the rounding of this difference, which every lowering has.
    numbers = source.values.astype(np.float64 if op.output.element.width > 32 else np.float32)
    powers = np.exp(numbers - numbers.max(axis, keepdims=True, initial=-np.inf), dtype=np.float64)
    result = Data(as_type(powers / powers.sum(axis, keepdims=True), op.output.element))
    result = result.tainted(source.all_origins().max(axis, keepdims=True, initial=0))
    if op.results:
        return [result]
    frame.contents(op.output)[...] = result
    return []


RULES: Final[Rules] = {linalg.Softmax: _softmax}
