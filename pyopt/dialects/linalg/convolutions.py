"""Convolutions. The name of each spells the layout of its input, and then that of its filter."""

from __future__ import annotations

from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import Formula, Formulaic
from pyopt.dialects.linalg.windows import SlidingWindow


class Convolution(SlidingWindow):
    compute = scalars.multiply_accumulate


class QuantizedConvolution(SlidingWindow):
    compute = scalars.quantized_multiply_accumulate


class Conv1D(Formulaic, name="linalg.conv_1d"):
    """A 1-D convolution with no batch and no channels."""

    formula = Formula("w kw", "w+kw", "kw", "w")
    compute = scalars.multiply_accumulate


class Conv2D(Formulaic, name="linalg.conv_2d"):
    """A 2-D convolution with no batch and no channels."""

    formula = Formula("h w kh kw", "h+kh w+kw", "kh kw", "h w")
    compute = scalars.multiply_accumulate


class Conv3D(Formulaic, name="linalg.conv_3d"):
    """A 3-D convolution with no batch and no channels."""

    formula = Formula("d h w kd kh kw", "d+kd h+kh w+kw", "kd kh kw", "d h w")
    compute = scalars.multiply_accumulate


class Conv1DNwcWcf(Convolution, name="linalg.conv_1d_nwc_wcf"):
    """A 1-D convolution with channels last."""

    formula = Formula("n w f kw c", "n w+kw c", "kw c f", "n w f")


class Conv1DNcwFcw(Convolution, name="linalg.conv_1d_ncw_fcw"):
    """A 1-D convolution with channels first."""

    formula = Formula("n f w c kw", "n c w+kw", "f c kw", "n f w")


class Conv2DNhwcFhwc(Convolution, name="linalg.conv_2d_nhwc_fhwc"):
    """A 2-D convolution with channels last, and filters first."""

    formula = Formula("n h w f kh kw c", "n h+kh w+kw c", "f kh kw c", "n h w f")


class Conv2DNhwcFhwcQ(QuantizedConvolution, name="linalg.conv_2d_nhwc_fhwc_q"):
    """`linalg.conv_2d_nhwc_fhwc`, with zero points for the input and the filter."""

    formula = Conv2DNhwcFhwc.formula.with_zero_points()


class Conv2DNhwcHwcf(Convolution, name="linalg.conv_2d_nhwc_hwcf"):
    """A 2-D convolution with channels last, and filters last."""

    formula = Formula("n h w f kh kw c", "n h+kh w+kw c", "kh kw c f", "n h w f")


class Conv2DNhwcHwcfQ(QuantizedConvolution, name="linalg.conv_2d_nhwc_hwcf_q"):
    """`linalg.conv_2d_nhwc_hwcf`, with zero points for the input and the filter."""

    formula = Conv2DNhwcHwcf.formula.with_zero_points()


class Conv2DNchwFchw(Convolution, name="linalg.conv_2d_nchw_fchw"):
    """A 2-D convolution with channels first."""

    formula = Formula("n f h w c kh kw", "n c h+kh w+kw", "f c kh kw", "n f h w")


class Conv2DNchwFchwQ(QuantizedConvolution, name="linalg.conv_2d_nchw_fchw_q"):
    """`linalg.conv_2d_nchw_fchw`, with zero points for the input and the filter."""

    formula = Conv2DNchwFchw.formula.with_zero_points()


class Conv2DNgchwFgchw(Convolution, name="linalg.conv_2d_ngchw_fgchw"):
    """A grouped 2-D convolution with channels first, and filters before groups."""

    formula = Formula("n g f h w c kh kw", "n g c h+kh w+kw", "f g c kh kw", "n g f h w")


class Conv2DNgchwGfchw(Convolution, name="linalg.conv_2d_ngchw_gfchw"):
    """A grouped 2-D convolution with channels first, and groups before filters."""

    formula = Formula("n g f h w c kh kw", "n g c h+kh w+kw", "g f c kh kw", "n g f h w")


class Conv2DNgchwGfchwQ(QuantizedConvolution, name="linalg.conv_2d_ngchw_gfchw_q"):
    """`linalg.conv_2d_ngchw_gfchw`, with zero points for the input and the filter."""

    formula = Conv2DNgchwGfchw.formula.with_zero_points()


class Conv2DNhwgcGfhwc(Convolution, name="linalg.conv_2d_nhwgc_gfhwc"):
    """A grouped 2-D convolution with channels last."""

    formula = Formula("n h w g f kh kw c", "n h+kh w+kw g c", "g f kh kw c", "n h w g f")


class Conv2DNhwgcGfhwcQ(QuantizedConvolution, name="linalg.conv_2d_nhwgc_gfhwc_q"):
    """`linalg.conv_2d_nhwgc_gfhwc`, with zero points for the input and the filter."""

    formula = Conv2DNhwgcGfhwc.formula.with_zero_points()


class Conv3DNdhwcDhwcf(Convolution, name="linalg.conv_3d_ndhwc_dhwcf"):
    """A 3-D convolution with channels last."""

    formula = Formula("n d h w f kd kh kw c", "n d+kd h+kh w+kw c", "kd kh kw c f", "n d h w f")


class Conv3DNdhwcDhwcfQ(QuantizedConvolution, name="linalg.conv_3d_ndhwc_dhwcf_q"):
    """`linalg.conv_3d_ndhwc_dhwcf`, with zero points for the input and the filter."""

    formula = Conv3DNdhwcDhwcf.formula.with_zero_points()


class Conv3DNcdhwFcdhw(Convolution, name="linalg.conv_3d_ncdhw_fcdhw"):
    """A 3-D convolution with channels first."""

    formula = Formula("n f d h w c kd kh kw", "n c d+kd h+kh w+kw", "f c kd kh kw", "n f d h w")
