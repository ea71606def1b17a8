"""Keeps the stack from growing. Once loops and scopes are branches, nothing else would end an `alloca`."""

from __future__ import annotations

from pyopt.dialects import llvm, memref
from pyopt.ir import Builder, Operation
from pyopt.opdef import AllocationScope, FunctionLike


def lower_allocation_scopes(root: Operation) -> None:
    """A buffer of fixed size moves to the start of its function or thread. For the others, the stack is reset."""
    explicit = root.find(memref.AllocaScope)
    resetting = dict.fromkeys(scope.body_region.entry for scope in explicit)
    for op in root.find(memref.Alloca):
        scopes = [each for each in op.ancestors() if each.has(AllocationScope)]
        home = next((each for each in scopes if each.has(FunctionLike) or each.dialect == "omp"), None)
        if home is None or home is scopes[0]:
            continue
        if op.operands:
            resetting[scopes[0].regions[0].entry] = None
        else:
            entry = home.regions[0].entry
            Builder(entry, entry.first).insert(op)
    for block in resetting:
        top = Builder(block, block.first, block.terminator.loc)(llvm.StackSave(result_type=llvm.ptr))
        Builder.before(block.terminator).insert(llvm.StackRestore(top))
    for scope in explicit:
        b = Builder.before(scope)
        b.replace(scope, b.inline_body(scope.body_region.entry, []))
