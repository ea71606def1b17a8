"""The canonicalization patterns of the func dialect."""

from __future__ import annotations

from pyopt.dialects import func
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def call_directly(op: func.CallIndirect, b: Builder) -> Rewrite:
    if not (callee := op.callee.defined_by(func.Constant)):
        return NoMatch("the callee is not a constant")
    return b.insert(func.Call(callee.value, op.callee_operands, result_types=op.result_types)).results
