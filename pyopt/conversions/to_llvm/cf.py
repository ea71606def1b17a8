"""The cf dialect."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt.conversions.to_llvm.elementwise import adopt_attributes
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.runtime import c_string, call_runtime
from pyopt.dialects import cf, llvm
from pyopt.ir import (
    Block,
    Builder,
)
from pyopt.opdef import Op
from pyopt.rewrite import Rewrite, pattern, pattern_for

_BRANCHES: Final[Mapping[type[Op], type[Op]]] = {
    cf.Branch: llvm.Br,
    cf.CondBranch: llvm.CondBr,
    cf.Switch: llvm.Switch,
}


@pattern_for(_BRANCHES)
def lower_branch(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    target = _BRANCHES[type(op)]
    operands = lowering.values(op.operands)
    for block in op.successors:
        lowering.convert_block(block)
    props, attrs = op.props, op.attrs
    if attrs:
        props, attrs = adopt_attributes(target, props, attrs)
    b.insert(target.create(operands, (), props, attrs=attrs, successors=op.successors))
    return []


@pattern
def lower_assert(op: cf.Assert, b: Builder, lowering: Lowering) -> Rewrite:
    lowering.require_room_for_blocks(op)
    rest, failure = Block(), Block()
    with b.at(failure):
        call_runtime(b, lowering, op, "puts", [c_string(b, lowering, op, "assert_msg", op.msg)])
        call_runtime(b, lowering, op, "abort", [])
        b.insert(llvm.Unreachable())
    assert b.block.region
    b.block.region.append(failure)
    lowering.split(b, llvm.CondBr(lowering.value(op.arg), rest, [], failure, []), [rest])
    return []
