"""Which ways each comparison, select, clamp and branch has gone, and how near it has come to going the other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.interp import Array
from pyopt.interp.affine import constraint_values
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.machine import Frame, Rule
from pyopt.interp.maps import apply_map
from pyopt.interp.numbers import float_info, limits, unsigned
from pyopt.ir import Operation

FEW_DECISIONS: Final = 24
_LARGEST_MEASURED: Final = 4096
"""Of larger arrays only the ways are noted."""


class _Test(NamedTuple):
    holds: Any
    lhs: Any = None
    rhs: Any = None
    """What was compared, if anything."""


@dataclass(eq=False)
class Decision:
    op: Operation
    has_held: bool = False
    has_failed: bool = False
    has_tied: bool = False
    """Whether its two sides have been equal, which is where `<` and `<=` part."""
    gap: float | None = None
    """The difference between its sides that was nearest to zero in the latest run."""
    latest: bool | None = None
    """Whether it held, the last time in the latest run."""

    @property
    def is_covered(self) -> bool:
        return self.has_held and self.has_failed

    @property
    def is_explored(self) -> bool:
        return self.is_covered and self.has_tied

    def note(self, test: _Test) -> None:
        holds = np.asarray(test.holds)
        self.latest = bool(holds.any())
        self.has_held = self.has_held or self.latest
        self.has_failed = self.has_failed or not holds.all()
        if holds.size > _LARGEST_MEASURED:
            self.has_tied = self.is_covered
        elif test.lhs is not None and holds.size:
            gaps = np.ravel(np.asarray(test.lhs).astype(np.float64) - np.asarray(test.rhs).astype(np.float64))
            nearest = float(gaps[np.argmin(np.where(np.isnan(gaps), inf, np.abs(gaps)))])
            if abs(nearest) < (inf if self.gap is None else abs(self.gap)):
                self.gap = nearest
            self.has_tied = self.has_tied or nearest == 0
        else:
            self.has_tied = self.is_covered


class Coverage:
    def __init__(self, ops: Iterable[Operation]) -> None:
        self._by_op = {op: [Decision(op) for _ in range(kind.count(op))] for op in ops if (kind := _KINDS.get(op.name))}
        self.decisions = [decision for each in self._by_op.values() for decision in each]

    @property
    def covered(self) -> int:
        return sum(decision.is_covered for decision in self.decisions)

    def start_trial(self) -> None:
        for decision in self.decisions:
            decision.gap = decision.latest = None

    def _is_settled(self, decisions: Sequence[Decision]) -> bool:
        """Those of a small function are still followed, since they may have to hold together with others."""
        return len(self.decisions) > FEW_DECISIONS and all(each.is_explored for each in decisions)

    def wrap(self, op: Operation, rule: Rule) -> Rule:
        if not (decisions := self._by_op.get(op)):
            return rule
        tests = _KINDS[op.name].tests

        def watched(op: Operation, frame: Frame) -> Any:
            if self._is_settled(decisions):
                return rule(op, frame)
            given = [frame.values[each] for each in op.operands]
            operands = [datum.values if isinstance(datum, Data) else None for datum in given]
            returned = rule(op, frame)
            result = returned[0] if isinstance(returned, list) and returned else returned
            for decision, test in zip(decisions, tests(op, operands, result), strict=True):
                decision.note(test)
            return returned

        return watched


class _Kind(NamedTuple):
    tests: Callable[[Any, Sequence[Any], Any], Iterable[_Test]]
    """Takes the op, its operands' arrays, and its result."""
    count: Callable[[Any], int] = lambda op: 1


def _ordered(op: Any, operands: Sequence[Array]) -> Sequence[Array]:
    """In the order that the op means."""
    is_unsigned = op.name.endswith("ui") or (op.name == "arith.cmpi" and op.predicate.name.startswith("U"))
    return [unsigned(each, op.operands[0].element.width) for each in operands] if is_unsigned else operands


def _greater(lhs: Any, rhs: Any) -> _Test:
    return _Test(lhs > rhs, lhs, rhs)


def _bounds(op: Any) -> list[Array]:
    return [bound for bound in map(array_of, (op.min_val, op.max_val)) if not _is_end(bound, op.input.element)]


def _is_end(number: Array, element: ir.Type) -> bool:
    """Nothing lies beyond such a bound."""
    if ir.is_float(element):
        return abs(float(number)) >= float(float_info(element).max)
    return int(number) in limits(element)


def _choices(op: Operation) -> int:
    constants = [each for each in op.operands if isinstance(each.constant, ir.FloatAttr)]
    return 0 if any(_is_end(array_of(each.constant), each.type) for each in constants if each.constant) else 1


def _cases(op: Any) -> Sequence[int]:
    if op.name == "scf.index_switch":
        return list(op.cases)
    return list(op.case_values.integers()) if op.case_values else []


def _extremes(op: Any, operands: Sequence[Array], result: Data) -> Iterable[_Test]:
    first, *others = apply_map(op.map, operands)
    return [_greater(first, other) for other in others]


def _constraints(op: Any, operands: Sequence[Array], result: object) -> Iterable[_Test]:
    return [_Test(holds, value, 0) for value, holds in constraint_values(op, operands)]


_COMPARISON: Final = _Kind(lambda op, operands, result: [_Test(result.values, *_ordered(op, operands))])
_CHOICE: Final = _Kind(lambda op, operands, result: [_greater(*_ordered(op, operands))], _choices)
_CONDITION: Final = _Kind(lambda op, operands, result: [_Test(operands[0])])
_SWITCH: Final = _Kind(
    lambda op, operands, result: [_Test(operands[0] == case, operands[0], case) for case in _cases(op)],
    lambda op: len(_cases(op)),
)
_EXTREME: Final = _Kind(_extremes, lambda op: len(op.map.results) - 1)

_KINDS: Final = {
    **dict.fromkeys(["arith.cmpi", "arith.cmpf", "index.cmp", "llvm.icmp", "llvm.fcmp"], _COMPARISON),
    **dict.fromkeys(["tosa.equal", "tosa.greater", "tosa.greater_equal"], _COMPARISON),
    **{f"arith.{end}{kind}": _CHOICE for end in ("min", "max") for kind in ("si", "ui", "imumf", "numf")},
    **dict.fromkeys(["tosa.minimum", "tosa.maximum"], _CHOICE),
    **dict.fromkeys(["arith.select", "tosa.select", "llvm.select"], _CONDITION),
    **dict.fromkeys(["scf.if", "cf.cond_br", "llvm.cond_br", "tosa.cond_if"], _CONDITION),
    **dict.fromkeys(["scf.index_switch", "cf.switch"], _SWITCH),
    **dict.fromkeys(["affine.min", "affine.max"], _EXTREME),
    "affine.if": _Kind(_constraints, lambda op: len(op.condition.constraints)),
    "math.clampf": _Kind(lambda op, operands, _: [_greater(operands[0], end) for end in operands[1:]], lambda op: 2),
    "tosa.clamp": _Kind(
        lambda op, operands, result: [_greater(operands[0], bound) for bound in _bounds(op)],
        lambda op: len(_bounds(op)),
    ),
}
