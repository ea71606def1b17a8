"""Frees every buffer, by passing the duty to free it along with it.

Each block ends with a `bufferization.dealloc` of all that it owns, which retains what goes on to the next. A function
owns none of its arguments, and gives its caller ownership of each result.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.analysis.buffer_flow import allocation_of, buffers, freed_by, is_buffer
from pyopt.analysis.callers import direct_callers
from pyopt.analysis.liveness import live_in
from pyopt.dialects import arith, bufferization, cf, func
from pyopt.interfaces.calls import CallLike, find_callee
from pyopt.interfaces.regions import RegionBranch
from pyopt.interfaces.views import viewed
from pyopt.ir import Block, Builder, DominatorTree, Listener, Operation, Region, Symbols, UnregisteredOp, Value
from pyopt.opdef import NoTerminator, Op
from pyopt.rewrite import current_journal
from pyopt.rewrite.dead_code import branching_regions, erase_unreachable_blocks
from pyopt.transforms.buffers.edges import hand_over
from pyopt.transforms.buffers.ledger import Ledger
from pyopt.transforms.buffers.lending import prepare_lenders

MANUAL: Final = "bufferization.manual_deallocation"
"""Marks the allocations, frees, and results of functions and calls that the program looks after itself."""


def insert_deallocations(root: Operation, *, dynamic_ownership: bool = False) -> None:
    """With `dynamic_ownership`, a private function returns a flag with each buffer, and so never has to copy one."""
    for function in _outermost_functions(root):
        for op in function.walk()[1:]:
            _require_supported(op)
    flagged = prepare_lenders(root)
    if dynamic_ownership:
        flagged |= {each for each in direct_callers(root.parent or root) if each.sym_visibility == "private"}
    deallocator = _Deallocator(flagged)
    for function in _outermost_functions(root):
        erase_unreachable_blocks(branching_regions(function.walk()), Listener())
        for op in function.walk(post_order=True):
            for region in op.regions:
                deallocator.visit_region(region)
        if function in flagged:
            _declare_flags(function)


def _outermost_functions(root: Operation) -> list[func.Func]:
    return [op for op in root.find(func.Func) if op.body.blocks and not op.enclosing(func.Func)]


def is_manual_result(op: Operation, position: int) -> bool:
    """Whether a function or a call hands on a buffer as it is, with no duty to free it."""
    marks = op.res_attrs if isinstance(op, func.Func | func.Call | func.CallIndirect) else None
    return marks is not None and MANUAL in marks[position]


def _require_supported(op: Operation) -> None:
    if isinstance(op, bufferization.Dealloc):
        raise op.error("must not be present yet: no deallocation operations may precede this pass")
    if not any(map(is_buffer, (*op.operands, *op.results))):
        return
    if isinstance(op, UnregisteredOp):
        raise op.error("has unknown memory side effects, which are not supported")
    if freed_by(op) and MANUAL not in op.attrs:
        raise op.error(f"frees a buffer, which this pass would free again; mark it and its allocation with {MANUAL}")
    if op.regions and buffers(op.results) and not isinstance(op, RegionBranch):
        raise op.error("gives a buffer from its regions, but does not implement the RegionBranch interface")


def _declare_flags(function: func.Func) -> None:
    type = function.function_type
    flags = [ir.i1 for result in type.results if isinstance(result, ir.AnyMemRefType)]
    function.function_type = ir.FunctionType(type.inputs, (*type.results, *flags))
    _pad_result_attributes(function, len(flags))


def _pad_result_attributes(op: func.Func | func.Call, count: int) -> None:
    if op.res_attrs:
        op.res_attrs = [*op.res_attrs, *[ir.NO_ATTRIBUTES] * count]


def _append_operands(b: Builder, op: Operation, values: Sequence[Value]) -> None:
    if values:
        assert isinstance(op, Op)
        last = op.schema.operands[-1].name
        setattr(op, last, (*getattr(op, last), *values))
        b.modified(op)


class _Deallocator:
    def __init__(self, flagged: Collection[Operation]) -> None:
        self._flagged = flagged
        """The functions that return flags."""
        self._symbols = Symbols()

    def visit_region(self, region: Region) -> None:
        if not region.blocks:
            return
        live = live_in(region, is_buffer)
        ledgers: dict[Block | None, Ledger] = {}
        for block in DominatorTree(region).children if len(region.blocks) > 1 else region.blocks:
            ledger = ledgers[block] = Ledger(block)
            for buffer in live[block]:
                # The region's duty for some memory lasts while any name of it lives, so the first flag stays right.
                flag = ledgers[buffer.block].flags[buffer]
                assert flag
                ledger.take(buffer, flag)
            self._visit_block(ledger, live)
        for ledger in ledgers.values():
            ledger.erase_unused_constants()

    def _visit_block(self, ledger: Ledger, live: Mapping[Block, Sequence[Value]]) -> None:
        block, owner = ledger.block, ledger.block.parent
        assert owner and block.region
        ops, b = list(block), ledger.at_start(owner.loc)
        for argument in buffers(block.arguments):
            if block is not block.region.entry or isinstance(owner, RegionBranch):
                ledger.take(argument, block.add_argument(ir.i1, argument.loc))
            elif isinstance(owner, func.Func):
                ledger.take(argument, ledger.constant(b, False))
            else:
                ledger.flags[argument] = ledger.constant(b, False)
        end = ops.pop() if ops and not owner.has(NoTerminator) else None
        for op in ops:
            if any(map(is_buffer, (*op.operands, *op.results))):
                self._visit_op(ledger, op)
        if end and end.successors:
            hand_over(ledger, end, live)
        else:
            self._leave_region(ledger, owner, end)

    def _visit_op(self, ledger: Ledger, op: Operation) -> None:
        b, results = Builder.before(op), buffers(op.results)
        if isinstance(op, RegionBranch):
            borrowed = ledger.constant(ledger.at_start(op.loc), False)
            _append_operands(b, op, [borrowed] * len(buffers(op.operands)))
            _receive_flags(ledger, op)
        elif self._flagged and isinstance(op, func.Call) and find_callee(op, self._symbols) in self._flagged:
            _receive_flags(ledger, op)
            _pad_result_attributes(op, len(results))
        elif isinstance(op, CallLike):
            owned = ledger.constant(b, True)
            for result in results:
                if is_manual_result(op, result.index):
                    ledger.flags[result] = ledger.constant(ledger.at_start(op.loc), False)
                else:
                    ledger.take(result, owned)
        else:
            for buffer in freed_by(op):
                _assert_not_owned(ledger, b, buffer)
            for result in results:
                _account_for(ledger, op, result)

    def _leave_region(self, ledger: Ledger, owner: Operation, end: Operation | None) -> None:
        b = Builder.before(end) if end else Builder(ledger.block, None, owner.loc)
        passes_flags = isinstance(owner, RegionBranch) or owner in self._flagged
        if end and isinstance(owner, func.Func) and not passes_flags:
            for k, result in enumerate(end.operands):
                if is_buffer(result) and not is_manual_result(owner, k):
                    b.set_operand(end, k, ledger.to_give_away(b, result))
        elif end and not passes_flags and buffers(end.operands) and ledger.duties:
            raise end.error(f"passes on a buffer, but '{owner.name}' does not implement the RegionBranch interface")
        retained = buffers(end.operands) if end else []
        if retained or ledger.duties:
            dealloc = b.insert(bufferization.Dealloc(*ledger.list_duties(b), retained))
            current_journal().record("free_at_end_of_region", end or owner)
            if end and passes_flags:
                _append_operands(b, end, dealloc.results)


def _receive_flags(ledger: Ledger, op: Operation) -> None:
    results = buffers(op.results)
    flags = [Value(ir.i1) for _ in results]
    Builder.before(op).set_results(op, [*op.results, *flags])
    for result, flag in zip(results, flags, strict=True):
        ledger.take(result, flag)


def _account_for(ledger: Ledger, op: Operation, result: Value) -> None:
    if allocation := allocation_of(result):
        is_owned = not allocation.on_stack and MANUAL not in op.attrs
        ledger.flags[result] = flag = ledger.constant(ledger.at_start(op.loc), is_owned)
        if is_owned:
            ledger.take(result, flag)
    elif source := viewed(result):
        ledger.derive(result, [source])
    elif isinstance(op, arith.Select) or not buffers(op.operands):
        ledger.derive(result, buffers(op.operands))
    else:
        ledger.flags[result] = None  # Such as a buffer that is loaded from another.


def _assert_not_owned(ledger: Ledger, b: Builder, buffer: Value) -> None:
    if flag := ledger.flags.get(buffer):
        is_borrowed = b(arith.XOrI(flag, ledger.constant(b, True)))
        b.insert(cf.Assert(is_borrowed, "expected that the block does not have ownership"))
