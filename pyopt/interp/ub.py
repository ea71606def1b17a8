"""Poison, and code that must not be reached."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects import ub
from pyopt.interp.data import Data
from pyopt.interp.faults import Undefined, Unsupported
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import shape_of


def _poison(op: ub.Poison, frame: Frame) -> Data:
    type = op.result.type
    if not type.is_static or isinstance(type, ir.AnyMemRefType):
        raise Unsupported(f"is not supported for {type}")
    return frame.machine.undefined(op, shape_of(type), type.element, "gives poison")


def _unreachable(op: ub.Unreachable, frame: Frame) -> None:
    raise Undefined("is reached")


RULES: Final[Rules] = {ub.Poison: _poison, ub.Unreachable: _unreachable}

ON_LANES: Final = (ub.Poison,)
