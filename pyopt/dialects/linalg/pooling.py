"""Pooling. The second input gives only the shape of the window."""

from __future__ import annotations

from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import Formula
from pyopt.dialects.linalg.windows import SlidingWindow
from pyopt.ir import Builder, Value


class PoolingNhwcMax(SlidingWindow, name="linalg.pooling_nhwc_max"):
    """The maximum of each 2-D window, with channels last."""

    formula = Formula("n h w c kh kw", "n h+kh w+kw c", "kh kw", "n h w c")

    @classmethod
    def compute(cls, b: Builder, *values: Value) -> Value:
        item, _, best = values
        return scalars.maximum(b, best, scalars.convert(b, item, best.type))
