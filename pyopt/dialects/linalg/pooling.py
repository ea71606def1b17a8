"""Pooling. The second input gives only the shape of the window."""

from __future__ import annotations

from typing import Final

from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import Formula
from pyopt.dialects.linalg.windows import SlidingWindow

_NWC: Final = Formula("n w c kw", "n w+kw c", "kw", "n w c")
_NCW: Final = Formula("n c w kw", "n c w+kw", "kw", "n c w")
_NHWC: Final = Formula("n h w c kh kw", "n h+kh w+kw c", "kh kw", "n h w c")
_NCHW: Final = Formula("n c h w kh kw", "n c h+kh w+kw", "kh kw", "n c h w")
_NDHWC: Final = Formula("n d h w c kd kh kw", "n d+kd h+kh w+kw c", "kd kh kw", "n d h w c")


class Pooling(SlidingWindow):
    """Combines the elements of each window."""


class PoolingNwcSum(Pooling, name="linalg.pooling_nwc_sum"):
    """The sum of each 1-D window, with channels last."""

    formula = _NWC
    compute = scalars.pooled(scalars.add)


class PoolingNwcMax(Pooling, name="linalg.pooling_nwc_max"):
    """The maximum of each 1-D window, with channels last."""

    formula = _NWC
    compute = scalars.pooled(scalars.maximum)


class PoolingNwcMaxUnsigned(Pooling, name="linalg.pooling_nwc_max_unsigned"):
    """The unsigned maximum of each 1-D window, with channels last."""

    formula = _NWC
    compute = scalars.pooled(scalars.maximum_unsigned, unsigned=True)


class PoolingNwcMin(Pooling, name="linalg.pooling_nwc_min"):
    """The minimum of each 1-D window, with channels last."""

    formula = _NWC
    compute = scalars.pooled(scalars.minimum)


class PoolingNwcMinUnsigned(Pooling, name="linalg.pooling_nwc_min_unsigned"):
    """The unsigned minimum of each 1-D window, with channels last."""

    formula = _NWC
    compute = scalars.pooled(scalars.minimum_unsigned, unsigned=True)


class PoolingNcwSum(Pooling, name="linalg.pooling_ncw_sum"):
    """The sum of each 1-D window, with channels first."""

    formula = _NCW
    compute = scalars.pooled(scalars.add)


class PoolingNcwMax(Pooling, name="linalg.pooling_ncw_max"):
    """The maximum of each 1-D window, with channels first."""

    formula = _NCW
    compute = scalars.pooled(scalars.maximum)


class PoolingNhwcSum(Pooling, name="linalg.pooling_nhwc_sum"):
    """The sum of each 2-D window, with channels last."""

    formula = _NHWC
    compute = scalars.pooled(scalars.add)


class PoolingNhwcMax(Pooling, name="linalg.pooling_nhwc_max"):
    """The maximum of each 2-D window, with channels last."""

    formula = _NHWC
    compute = scalars.pooled(scalars.maximum)


class PoolingNhwcMaxUnsigned(Pooling, name="linalg.pooling_nhwc_max_unsigned"):
    """The unsigned maximum of each 2-D window, with channels last."""

    formula = _NHWC
    compute = scalars.pooled(scalars.maximum_unsigned, unsigned=True)


class PoolingNhwcMin(Pooling, name="linalg.pooling_nhwc_min"):
    """The minimum of each 2-D window, with channels last."""

    formula = _NHWC
    compute = scalars.pooled(scalars.minimum)


class PoolingNhwcMinUnsigned(Pooling, name="linalg.pooling_nhwc_min_unsigned"):
    """The unsigned minimum of each 2-D window, with channels last."""

    formula = _NHWC
    compute = scalars.pooled(scalars.minimum_unsigned, unsigned=True)


class PoolingNchwSum(Pooling, name="linalg.pooling_nchw_sum"):
    """The sum of each 2-D window, with channels first."""

    formula = _NCHW
    compute = scalars.pooled(scalars.add)


class PoolingNchwMax(Pooling, name="linalg.pooling_nchw_max"):
    """The maximum of each 2-D window, with channels first."""

    formula = _NCHW
    compute = scalars.pooled(scalars.maximum)


class PoolingNdhwcSum(Pooling, name="linalg.pooling_ndhwc_sum"):
    """The sum of each 3-D window, with channels last."""

    formula = _NDHWC
    compute = scalars.pooled(scalars.add)


class PoolingNdhwcMax(Pooling, name="linalg.pooling_ndhwc_max"):
    """The maximum of each 3-D window, with channels last."""

    formula = _NDHWC
    compute = scalars.pooled(scalars.maximum)


class PoolingNdhwcMin(Pooling, name="linalg.pooling_ndhwc_min"):
    """The minimum of each 3-D window, with channels last."""

    formula = _NDHWC
    compute = scalars.pooled(scalars.minimum)
