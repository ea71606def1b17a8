"""Branches between blocks, and assertions."""

from __future__ import annotations

from typing import Final

import numpy as np

from pyopt.dialects import cf
from pyopt.interp.constants import array_of
from pyopt.interp.faults import Aborted
from pyopt.interp.machine import Frame, Jump, Rules


def _jump(op: cf.Branch | cf.CondBranch | cf.Switch, frame: Frame, k: int) -> Jump:
    return Jump(op.successors[k], frame.take(op, op.forwarded(k)))


def _switch(op: cf.Switch, frame: Frame) -> Jump:
    flag = frame.array(op.flag)
    matches = np.flatnonzero(array_of(op.case_values) == flag).tolist() if op.case_values else []
    return _jump(op, frame, matches[0] + 1 if matches else 0)


def _assert(op: cf.Assert, frame: Frame) -> None:
    if not frame.array(op.arg).all():
        raise Aborted(f"fails: {op.msg}")


RULES: Final[Rules] = {
    cf.Assert: _assert,
    cf.Branch: lambda op, frame: _jump(op, frame, 0),
    cf.CondBranch: lambda op, frame: _jump(op, frame, 0 if frame.integer(op.condition) else 1),
    cf.Switch: _switch,
}

ON_LANES: Final = (cf.Assert,)
