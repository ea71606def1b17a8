"""The ops that can be tiled."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt.dialects import linalg
from pyopt.ir import Operation
from pyopt.opdef import Op
from pyopt.transforms.tiling.interface import Tiler
from pyopt.transforms.tiling.structured import STRUCTURED
from pyopt.transforms.winograd import tiling as winograd

TILERS: Final[Mapping[type[Op], Tiler]] = {
    linalg.Structured: STRUCTURED,
    **winograd.TILERS,
}
"""A row for a family serves all its ops."""


def find_tiler(op: Operation) -> Tiler | None:
    return next((tiler for kind, tiler in TILERS.items() if isinstance(op, kind)), None)
