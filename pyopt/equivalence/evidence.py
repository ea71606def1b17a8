"""What the trials that found no difference have shown, and whether that is enough to call two programs the same."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final
from zlib import crc32

import numpy as np

from pyopt.equivalence.coverage import Coverage
from pyopt.equivalence.programs import Program
from pyopt.equivalence.tolerance import is_inexact
from pyopt.interp import Array, Fault, Outcome, Undefined
from pyopt.interp.calls import Observed
from pyopt.interp.faults import Misfit
from pyopt.ir import Operation
from pyopt.opdef import Pure
from pyopt.support.diagnostics import counted

_ENOUGH_TRIALS: Final = 10
"""However many others were dropped."""
_FEW_DROPPED: Final = 4

_FLATTENING: Final = ("math.", "fpto", "trunc", "shr", "div", "rem", "andi", "ori", "quant.", "tosa.", "linalg.softmax")
"""Words in the names of the ops that give one result for a wide range of operands, and others beyond it."""


class Evidence:
    def __init__(self) -> None:
        self.passed = 0
        self.dropped: list[Fault] = []
        """Why the first program had nothing to show, for each trial in which it had not."""
        self.largest_error = 0.0
        self._is_number_seen = self._is_anything_seen = self._has_left_open = False
        self._digests: set[int] = set()

    def drop(self, fault: Fault) -> None:
        self.dropped.append(fault)
        self._has_left_open |= type(fault) is Undefined and not isinstance(fault, Misfit)

    def add(self, outcome: Outcome, observed: Sequence[Observed], inputs: Sequence[Array], error: float) -> bool:
        """Whether the trial counts: it does not if some value is undefined throughout."""
        try:
            outcome.expect_defined([each for each in observed if _is_void(each)])
        except Undefined as fault:
            self.drop(fault)
            return False
        if len(self._digests) < 2 or not self._is_number_seen:
            unchanged = [each for k, each in outcome.arguments.items() if _is_equal(each.data.values, inputs[k])]
            news = [each for each in observed if not any(each is argument for argument in unchanged)]
            self._digests.add(crc32(b"".join(map(self._numbers_in, news))))
        self.passed += 1
        self.largest_error = max(self.largest_error, error)
        return True

    def _numbers_in(self, observed: Observed) -> bytes:
        values, counts = observed.data.values, observed.data.all_origins() == 0
        if is_inexact(observed.type.element):
            counts &= np.isfinite(values)
        self._is_anything_seen |= values.size > 0
        self._is_number_seen |= bool(counts.any())
        numbers = values[counts]
        if numbers.size and (numbers == numbers[0]).all():  # Sizes vary, and say nothing about what was computed.
            numbers = numbers[:1]
        numbers = numbers[numbers != 0]
        return str(numbers.tolist()).encode() if numbers.dtype.hasobject else numbers.tobytes()

    def doubt(self, program: Program, coverage: Coverage, *, has_varied: bool, is_thorough: bool) -> str | None:
        """Why agreement in these trials says little. `is_thorough` tells that the function was cheap to search."""
        if not self.passed:
            return "only on inputs that are too large or not finite for its ops"
        has_inputs = has_varied or bool(program.function.function_type.inputs)
        if self._is_anything_seen and not self._is_number_seen and has_inputs:
            return "every value that it gave was NaN or infinite"
        if self.passed < _ENOUGH_TRIALS and len(self.dropped) > max(self.passed, _FEW_DROPPED):
            tried = counted(len(self.dropped) + self.passed, "trial")
            return (
                f"{len(self.dropped)} of {tried} were dropped, the first for {self.dropped[0].diagnostics[0].message}"
            )
        if has_varied and len(self._digests) == 1 and not (is_thorough and self._is_constant(program, coverage)):
            return f"nothing that it gave depended on its inputs, in {counted(self.passed, 'trial')}"
        return None

    def _is_constant(self, program: Program, coverage: Coverage) -> bool:
        """Whether no other input is likely to show more: as with `x - x`, or if the other results would be poison."""
        ops = _fed_by_inputs(program)
        is_searched = all(each.is_covered or each.has_tied for each in coverage.decisions if each.op in ops)
        may_hide = any(word in op.name for op in ops for word in _FLATTENING)
        return self._has_left_open or (is_searched and not may_hide)


def _fed_by_inputs(program: Program) -> set[Operation]:
    """All ops but those that only compute on constants."""
    fed = set()
    for op in program.ops:
        is_fed = any(value.op is None or value.op in fed for value in op.operands)
        if is_fed or (op.constant is None and not op.has(Pure)) or op.regions:
            fed.add(op)
    return fed


def _is_void(observed: Observed) -> bool:
    origins = observed.data.origins
    return origins is not None and origins.size > 0 and bool(origins.all())


def _is_equal(first: Array, second: Array) -> bool:
    return first.tobytes() == np.asarray(second, first.dtype).tobytes()
