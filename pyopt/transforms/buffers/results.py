"""Functions that return fewer buffers: those that the caller has already, and those that it could provide."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from pyopt import ir
from pyopt.analysis.callers import direct_callers, returns_of
from pyopt.dialects import func, memref
from pyopt.ir import DYNAMIC, NO_ATTRIBUTES, Builder, MemRefType, Operation, Value, visibility
from pyopt.rewrite import NoMatch, current_journal
from pyopt.shapes.buffers import memory_space
from pyopt.transforms.buffer_types import is_sure_to_cast
from pyopt.transforms.buffers.lending import watched_lenders
from pyopt.transforms.buffers.lifetimes import has_cycle


class OutParams(NamedTuple):
    marks_arguments: bool = False
    hoists_static: bool = False
    hoists_dynamic: bool = False
    changes_public: bool = False


def drop_equivalent_results(root: Operation) -> None:
    for function, calls in direct_callers(root).items():
        ends = returns_of(function)
        if visibility(function) == "public" or not ends:
            continue
        columns = zip(*(end.operands for end in ends), strict=True)
        arguments = {k: each.index for k, column in enumerate(columns) if (each := _common_argument(function, column))}
        if not arguments:
            continue
        current_journal().record("drop_equivalent_results", function)
        for call in calls:
            b = Builder.before(call)
            b.move_after(call)
            for k, position in arguments.items():
                b.replace_uses(call.results[k], _cast(b, call.operands[position], call.results[k].type))
        _drop_results(function, calls, arguments)


def _common_argument(function: func.Func, returned: Sequence[Value]) -> Value | None:
    sources = set()
    for value in returned:
        while cast := value.defined_by(memref.Cast):
            value = cast.source
        sources.add(value)
    source = sources.pop()
    return source if not sources and not source.op and source.block is function.body.entry else None


def _cast(b: Builder, value: Value, type: ir.Type) -> Value:
    """Several casts may lead where no single one does."""
    if value.type is not type and not memref.can_cast(value.type, type) and value.type.is_ranked:
        value = memref.cast(b, value, ir.UnrankedMemRefType(value.element, memory_space(value)))
    return memref.cast(b, value, type)


def _drop_results(function: func.Func, calls: Sequence[func.Call], dropped: Collection[int]) -> None:
    type = function.function_type
    kept = [k not in dropped for k in range(len(type.results))]
    function.function_type = ir.FunctionType(type.inputs, tuple(compress(type.results, kept)))
    for end in returns_of(function):
        Builder.before(end).set_operands(end, compress(end.operands, kept))
    for call in calls:
        Builder.before(call).keep_results(call, kept)
    signatures: list[func.Func | func.Call] = [function, *calls]
    for op in signatures:
        attributes = list(compress(op.res_attrs or (), kept))
        op.res_attrs = attributes if any(attributes) else None


def results_to_out_params(root: Operation, options: OutParams) -> None:
    callers = direct_callers(root)
    watched = set(watched_lenders(root, callers))
    for function, calls in callers.items():
        results = function.function_type.results
        outputs = {k: type for k, type in enumerate(results) if isinstance(type, MemRefType)}
        if not outputs or (visibility(function) == "public" and not options.changes_public):
            continue
        if function in watched:
            refusal = NoMatch("it may return a buffer that it was given, and its caller could tell a copy from that")
            current_journal().record("results_to_out_params", function, refusal)
            continue
        if not all(_dense(type) is type or is_sure_to_cast(_dense(type), type) for type in outputs.values()):
            raise function.error("cannot create out param for result with unsupported layout")
        current_journal().record("results_to_out_params", function)
        sizes = {k: _size_arguments(function, k) if options.hoists_dynamic else None for k in outputs}
        for call in calls:
            _provide_buffers(call, outputs, sizes)
        for k, argument in zip(outputs, _add_arguments(function, outputs, options), strict=True):
            may_hoist = options.hoists_static if argument.type.is_static else sizes[k] is not None
            _write_result(returns_of(function), k, argument, may_hoist=may_hoist)
        _drop_results(function, calls, outputs)


def _dense(type: MemRefType) -> MemRefType:
    return MemRefType(type.shape, type.element, None, type.memory_space)


def _size_arguments(function: func.Func, k: int) -> tuple[int, ...] | None:
    """Which arguments are the dynamic sizes of result `k`, if every return gives an allocation of such sizes."""
    found = set()
    for end in returns_of(function):
        alloc = end.operands[k].defined_by(memref.Alloc)
        if not alloc or any(size.op or size.block is not function.body.entry for size in alloc.dynamic_sizes):
            return None
        found.add(tuple(size.index for size in alloc.dynamic_sizes))
    return found.pop() if len(found) == 1 else None


def _provide_buffers(
    call: func.Call, outputs: Mapping[int, MemRefType], sizes: Mapping[int, Sequence[int] | None]
) -> None:
    b, provided = Builder.before(call), []
    for k, type in outputs.items():
        if DYNAMIC in type.shape and sizes[k] is None:
            raise call.error("cannot create out param for dynamically shaped result")
        alloc = memref.Alloc([call.operands[position] for position in sizes[k] or ()], result_type=_dense(type))
        provided.append(memref.cast(b, b(alloc), type))
        b.replace_uses(call.results[k], provided[-1])
    b.set_operands(call, [*call.operands, *provided])
    if call.arg_attrs:
        call.arg_attrs = [*call.arg_attrs, *[NO_ATTRIBUTES] * len(provided)]


def _add_arguments(function: func.Func, outputs: Mapping[int, MemRefType], options: OutParams) -> list[Value]:
    """They take over the attributes of the results."""
    type = function.function_type
    mark = {"bufferize.result": ir.UnitAttr()} if options.marks_arguments else {}
    of_results = function.res_attrs or [NO_ATTRIBUTES] * len(type.results)
    attributes = [*(function.arg_attrs or [NO_ATTRIBUTES] * len(type.inputs))]
    attributes += [{**of_results[k], **mark} for k in outputs]
    function.function_type = ir.FunctionType((*type.inputs, *outputs.values()), type.results)
    function.arg_attrs = attributes if any(attributes) else None
    return [function.body.entry.add_argument(each, function.loc) for each in outputs.values()]


def _write_result(ends: Sequence[func.Return], k: int, argument: Value, *, may_hoist: bool) -> None:
    returned = {end.operands[k] for end in ends}
    # Two allocations might live at once, and so cannot both become the argument.
    alloc = returned.pop().defined_by(memref.Alloc) if may_hoist and len(returned) == 1 else None
    if alloc and not _may_repeat(alloc):
        Builder.before(alloc).replace(alloc, [argument])
    else:
        for end in ends:
            Builder.before(end).insert(memref.Copy(end.operands[k], argument))


def _may_repeat(op: Operation) -> bool:
    assert op.block and op.block.region
    return op.block is not op.block.region.entry and has_cycle(op.block.region)
