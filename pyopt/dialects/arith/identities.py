"""The number that changes nothing when an op combines it with another, given the width of their type."""

from collections.abc import Callable, Mapping
from math import inf, nan
from typing import Final

from pyopt.dialects import arith
from pyopt.ir import Operation

IDENTITIES: Final[Mapping[type[Operation], Callable[[int], float]]] = {
    **dict.fromkeys((arith.AddF, arith.AddI, arith.OrI, arith.XOrI, arith.MaxUI), lambda width: 0),
    **dict.fromkeys((arith.MulF, arith.MulI), lambda width: 1),
    **dict.fromkeys((arith.AndI, arith.MinUI), lambda width: -1),
    **dict.fromkeys((arith.MaxNumF, arith.MinNumF), lambda width: nan),
    arith.MaximumF: lambda width: -inf,
    arith.MinimumF: lambda width: inf,
    arith.MaxSI: lambda width: -(1 << width - 1),
    arith.MinSI: lambda width: (1 << width - 1) - 1,
}
