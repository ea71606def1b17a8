"""Convolutions."""

from __future__ import annotations

from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import Formula
from pyopt.dialects.linalg.windows import SlidingWindow
from pyopt.ir import Builder, Value


class Convolution(SlidingWindow):
    @classmethod
    def compute(cls, b: Builder, *values: Value) -> Value:
        return scalars.multiply_accumulate(b, *values)


class Conv2DNhwcFhwc(Convolution, name="linalg.conv_2d_nhwc_fhwc"):
    """A 2-D convolution with channels last, and filters first."""

    formula = Formula("n h w f kh kw c", "n h+kh w+kw c", "f kh kw c", "n h w f")


class Conv2DNhwcHwcf(Convolution, name="linalg.conv_2d_nhwc_hwcf"):
    """A 2-D convolution with channels last, and filters last."""

    formula = Formula("n h w f kh kw c", "n h+kh w+kw c", "kh kw c f", "n h w f")


class Conv2DNchwFchw(Convolution, name="linalg.conv_2d_nchw_fchw"):
    """A 2-D convolution with channels first."""

    formula = Formula("n f h w c kh kw", "n c h+kh w+kw", "f c kh kw", "n f h w")
