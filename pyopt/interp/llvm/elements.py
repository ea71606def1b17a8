"""The members of aggregates, and the lanes of vectors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from pyopt.dialects import llvm
from pyopt.dialects.vector import CombiningKind
from pyopt.interp.data import Data, merged
from pyopt.interp.llvm.values import Held, form_of, number, undefined, unsigned_integer
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import VSCALE, as_type, shape_of, unsigned
from pyopt.interp.rules import approximate
from pyopt.interp.vector.movement import shuffle
from pyopt.interp.vector.reductions import Combiner
from pyopt.ir import Operation, Type

_REDUCTIONS: Final[dict[type[Operation], CombiningKind]] = {
    llvm.ReduceAdd: CombiningKind.ADD,
    llvm.ReduceMul: CombiningKind.MUL,
    llvm.ReduceAnd: CombiningKind.AND,
    llvm.ReduceOr: CombiningKind.OR,
    llvm.ReduceXOr: CombiningKind.XOR,
    llvm.ReduceSMax: CombiningKind.MAXSI,
    llvm.ReduceSMin: CombiningKind.MINSI,
    llvm.ReduceUMax: CombiningKind.MAXUI,
    llvm.ReduceUMin: CombiningKind.MINUI,
    llvm.ReduceFMax: CombiningKind.MAXNUMF,
    llvm.ReduceFMin: CombiningKind.MINNUMF,
    llvm.ReduceFMaximum: CombiningKind.MAXIMUMF,
    llvm.ReduceFMinimum: CombiningKind.MINIMUMF,
    llvm.ReduceFAdd: CombiningKind.ADD,
    llvm.ReduceFMul: CombiningKind.MUL,
}
_OUT_OF_BOUNDS: Final = "has a position out of bounds and so gives poison"


def _extract_value(op: llvm.ExtractValue, frame: Frame) -> Held:
    held = frame.values[op.container]
    for index in op.position:
        held = held[index]
    return held


def _replaced(container: Held, position: Sequence[int], member: Held) -> Held:
    if not position:
        return member
    first = position[0]
    return (*container[:first], _replaced(container[first], position[1:], member), *container[first + 1 :])


def _at_position(access: Callable[[Any, Frame, int], Data]) -> Rule:
    def rule(op: llvm.ExtractElement | llvm.InsertElement, frame: Frame) -> Held:
        position = frame[op.position]
        lane = int(unsigned(position.values, op.position.type.width))
        if lane >= frame.shape(op.vector)[0]:
            return undefined(frame, op, op.res.type, _OUT_OF_BOUNDS)
        return access(op, frame, lane).tainted(position.origins)

    return rule


def _insert(op: llvm.InsertElement, frame: Frame, lane: int) -> Data:
    element, result = frame[op.value], frame.writable(op, op.vector)
    result[lane] = element
    return result


def _lanes(position: int, part: Type) -> slice:
    """The position of a scalable part scales too."""
    (length,) = shape_of(part)
    start = position * (length // part.shape[0])
    return slice(start, start + length)


def _insert_part(op: llvm.VectorInsert, frame: Frame) -> Held:
    lanes, result = _lanes(op.pos, op.srcvec.type), frame[op.dstvec].copy()
    if lanes.stop > result.shape[0]:
        return undefined(frame, op, op.res.type, _OUT_OF_BOUNDS)
    result[lanes] = frame[op.srcvec]
    return result


def _extract_part(op: llvm.VectorExtract, frame: Frame) -> Held:
    lanes, source = _lanes(op.pos, op.res.type), frame[op.srcvec]
    return source[lanes] if lanes.stop <= source.shape[0] else undefined(frame, op, op.res.type, _OUT_OF_BOUNDS)


def _steps(op: llvm.StepVector | llvm.GetActiveLaneMask) -> Any:
    return np.arange(form_of(op.res.type).shape[0])


def _active_lanes(op: llvm.GetActiveLaneMask, frame: Frame) -> Data:
    return Data(_steps(op) < unsigned_integer(frame, op.n) - unsigned_integer(frame, op.base))


def _reduce(op: Any, frame: Frame) -> Data:
    start = frame[op.start_value] if isinstance(op, llvm.OrderedReduction) else None
    return Combiner(frame, _REDUCTIONS[type(op)], op.res.type).reduce(start, frame[op.input], [0], None)


RULES: Final[Rules] = {
    **dict.fromkeys([llvm.IntReduction, llvm.FloatReduction], _reduce),
    llvm.OrderedReduction: approximate(_reduce),
    llvm.ExtractValue: _extract_value,
    llvm.InsertValue: lambda op, frame: _replaced(frame[op.container], op.position, frame[op.value]),
    llvm.ExtractElement: _at_position(lambda op, frame, lane: frame[op.vector][lane]),
    llvm.InsertElement: _at_position(_insert),
    llvm.ShuffleVector: shuffle,
    llvm.VectorInsert: _insert_part,
    llvm.VectorExtract: _extract_part,
    llvm.Interleave2: lambda op, frame: merged(lambda *both: np.stack(both, 1).ravel(), frame[op.vec1], frame[op.vec2]),
    llvm.Deinterleave2: lambda op, frame: (frame[op.vec][::2], frame[op.vec][1::2]),
    llvm.VScale: lambda op, frame: number(VSCALE, op.res.type),
    llvm.StepVector: lambda op, frame: Data(as_type(_steps(op), op.res.element)),
    llvm.GetActiveLaneMask: _active_lanes,
}
