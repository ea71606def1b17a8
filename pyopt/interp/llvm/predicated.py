"""Reductions of some of the lanes of a vector."""

from __future__ import annotations

from typing import Final

import numpy as np

from pyopt.dialects import llvm
from pyopt.interp.combining import combined
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.rules import approximate
from pyopt.shapes.buffers import AtomicRMWKind

_KINDS: Final = {
    llvm.VPReduceAdd: AtomicRMWKind.ADDI,
    llvm.VPReduceMul: AtomicRMWKind.MULI,
    llvm.VPReduceAnd: AtomicRMWKind.ANDI,
    llvm.VPReduceOr: AtomicRMWKind.ORI,
    llvm.VPReduceXOr: AtomicRMWKind.XORI,
    llvm.VPReduceSMax: AtomicRMWKind.MAXS,
    llvm.VPReduceSMin: AtomicRMWKind.MINS,
    llvm.VPReduceUMax: AtomicRMWKind.MAXU,
    llvm.VPReduceUMin: AtomicRMWKind.MINU,
    llvm.VPReduceFAdd: AtomicRMWKind.ADDF,
    llvm.VPReduceFMul: AtomicRMWKind.MULF,
    llvm.VPReduceFMax: AtomicRMWKind.MAXNUMF,
    llvm.VPReduceFMin: AtomicRMWKind.MINNUMF,
}


def _reduce(op: llvm.PredicatedReduction, frame: Frame) -> Data:
    total, lanes, length = frame[op.start_value], frame[op.input], frame.integer(op.evl)
    expect(0 <= length <= lanes.shape[0], "has a length beyond that of its vector")
    for lane in np.flatnonzero(frame.array(op.mask)[:length]):
        total = combined(_KINDS[type(op)], total, lanes[lane], op.res.type)
    return total


RULES: Final[Rules] = {llvm.PredicatedReduction: approximate(_reduce)}
