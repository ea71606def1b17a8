"""Depthwise convolutions, which filter each channel by itself. With a multiplier, each channel has `m` filters."""

from __future__ import annotations

from pyopt.dialects.linalg.convolutions import Convolution, QuantizedConvolution
from pyopt.dialects.linalg.named import Formula


class DepthwiseConv1DNwcWc(Convolution, name="linalg.depthwise_conv_1d_nwc_wc"):
    """A 1-D depthwise convolution with channels last."""

    formula = Formula("n w c kw", "n w+kw c", "kw c", "n w c")


class DepthwiseConv1DNcwCw(Convolution, name="linalg.depthwise_conv_1d_ncw_cw"):
    """A 1-D depthwise convolution with channels first."""

    formula = Formula("n w c kw", "n c w+kw", "c kw", "n c w")


class DepthwiseConv1DNwcWcm(Convolution, name="linalg.depthwise_conv_1d_nwc_wcm"):
    """A 1-D depthwise convolution with channels last, and a multiplier."""

    formula = Formula("n w c m kw", "n w+kw c", "kw c m", "n w c m")


class DepthwiseConv2DNhwcHwc(Convolution, name="linalg.depthwise_conv_2d_nhwc_hwc"):
    """A 2-D depthwise convolution with channels last."""

    formula = Formula("n h w c kh kw", "n h+kh w+kw c", "kh kw c", "n h w c")


class DepthwiseConv2DNhwcHwcQ(QuantizedConvolution, name="linalg.depthwise_conv_2d_nhwc_hwc_q"):
    """`linalg.depthwise_conv_2d_nhwc_hwc`, with zero points for the input and the filter."""

    formula = DepthwiseConv2DNhwcHwc.formula.with_zero_points()


class DepthwiseConv2DNchwChw(Convolution, name="linalg.depthwise_conv_2d_nchw_chw"):
    """A 2-D depthwise convolution with channels first."""

    formula = Formula("n h w c kh kw", "n c h+kh w+kw", "c kh kw", "n c h w")


class DepthwiseConv2DNhwcHwcm(Convolution, name="linalg.depthwise_conv_2d_nhwc_hwcm"):
    """A 2-D depthwise convolution with channels last, and a multiplier."""

    formula = Formula("n h w c m kh kw", "n h+kh w+kw c", "kh kw c m", "n h w c m")


class DepthwiseConv2DNhwcHwcmQ(QuantizedConvolution, name="linalg.depthwise_conv_2d_nhwc_hwcm_q"):
    """`linalg.depthwise_conv_2d_nhwc_hwcm`, with zero points for the input and the filter."""

    formula = DepthwiseConv2DNhwcHwcm.formula.with_zero_points()


class DepthwiseConv3DNdhwcDhwc(Convolution, name="linalg.depthwise_conv_3d_ndhwc_dhwc"):
    """A 3-D depthwise convolution with channels last."""

    formula = Formula("n d h w kd kh kw c", "n d+kd h+kh w+kw c", "kd kh kw c", "n d h w c")


class DepthwiseConv3DNcdhwCdhw(Convolution, name="linalg.depthwise_conv_3d_ncdhw_cdhw"):
    """A 3-D depthwise convolution with channels first."""

    formula = Formula("n d h w kd kh kw c", "n c d+kd h+kh w+kw", "c kd kh kw", "n c d h w")


class DepthwiseConv3DNdhwcDhwcm(Convolution, name="linalg.depthwise_conv_3d_ndhwc_dhwcm"):
    """A 3-D depthwise convolution with channels last, and a multiplier."""

    formula = Formula("n d h w m kd kh kw c", "n d+kd h+kh w+kw c", "kd kh kw c m", "n d h w c m")
