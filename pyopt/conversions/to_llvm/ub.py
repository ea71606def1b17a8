"""The ub dialect."""

from __future__ import annotations

from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm, ub
from pyopt.ir import (
    Builder,
)
from pyopt.rewrite import Rewrite, pattern


@pattern
def lower_poison(op: ub.Poison, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.Poison(result_type=lowering.convert(op.result.type)))]


@pattern
def lower_unreachable(op: ub.Unreachable, b: Builder, lowering: Lowering) -> Rewrite:
    b.insert(llvm.Unreachable())
    return []
