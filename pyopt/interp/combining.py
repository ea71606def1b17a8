"""The kinds of reduction that `memref.atomic_rmw` and `affine.parallel` name."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt.interp.arith import Reading, ignoring_nan, maximum, minimum
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.numbers import as_type, signed, unsigned
from pyopt.ir import Type
from pyopt.shapes.buffers import AtomicRMWKind as Kind

_ON_FLOATS: Final[dict[Kind, tuple[Callable[..., Any], float]]] = {
    Kind.ADDF: (np.add, 0.0),
    Kind.MULF: (np.multiply, 1.0),
    Kind.MAXIMUMF: (maximum, -np.inf),
    Kind.MINIMUMF: (minimum, np.inf),
    Kind.MAXNUMF: (ignoring_nan(maximum), np.nan),
    Kind.MINNUMF: (ignoring_nan(minimum), np.nan),
}
_ON_INTEGERS: Final[dict[Kind, tuple[Callable[..., Any], Reading, Callable[[int], int]]]] = {
    Kind.ADDI: (np.add, signed, lambda width: 0),
    Kind.MULI: (np.multiply, signed, lambda width: 1),
    Kind.ANDI: (np.bitwise_and, signed, lambda width: -1),
    Kind.ORI: (np.bitwise_or, signed, lambda width: 0),
    Kind.XORI: (np.bitwise_xor, signed, lambda width: 0),
    Kind.MAXS: (np.maximum, signed, lambda width: -(1 << width - 1)),
    Kind.MINS: (np.minimum, signed, lambda width: (1 << width - 1) - 1),
    Kind.MAXU: (np.maximum, unsigned, lambda width: 0),
    Kind.MINU: (np.minimum, unsigned, lambda width: -1),
}


def combined(kind: Kind, old: Data, new: Data, element: Type) -> Data:
    if kind is Kind.ASSIGN:
        return new
    if kind in _ON_FLOATS:
        values = _ON_FLOATS[kind][0](old.values.astype(np.float64), new.values.astype(np.float64))
    else:
        function, read, _ = _ON_INTEGERS[kind]
        values = function(read(old.values, element.width), read(new.values, element.width))
    return Data(as_type(values, element)).tainted(joint_origins([old, new]))


def neutral(kind: Kind, element: Type) -> Data:
    """What a reduction starts from."""
    start = _ON_INTEGERS[kind][2](element.width) if kind in _ON_INTEGERS else _ON_FLOATS.get(kind, (None, 0))[1]
    return Data(as_type(start, element))
