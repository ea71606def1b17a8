"""Turns the tensors of a whole program into buffers, and frees those. The program's own buffers stay its own."""

from __future__ import annotations

from collections.abc import Sequence
from types import UnionType

from pyopt import ir
from pyopt.conversions.bufferize.one_shot import bufferize
from pyopt.conversions.bufferize.options import Options
from pyopt.conversions.bufferize.summaries import WRITABLE
from pyopt.conversions.preparation.function_values import number_function_values
from pyopt.conversions.preparation.state import simplify_ml_program
from pyopt.dialects import bufferization, func, memref, tensor
from pyopt.ir import Attribute, Attributes, Builder, Operation, Type, Value, types_of, visibility
from pyopt.transforms.buffers.early_frees import free_early
from pyopt.transforms.buffers.loop_hoisting import hoist_buffers_from_loops
from pyopt.transforms.buffers.ownership import MANUAL
from pyopt.transforms.buffers.pipeline import deallocate_buffers


def bufferize_program(module: Operation) -> None:
    if not any(map(_has_tensors, module.walk())):
        return
    simplify_ml_program(module)
    number_function_values(module)
    for op in module.walk():
        _state_ownership(op)
    options = Options(
        allow_return_allocs_from_loops=True,
        bufferize_function_boundaries=True,
        function_boundary_type_conversion="identity-layout-map",
    )
    bufferize(module, options)
    for function in module.find(func.Func):
        hoist_buffers_from_loops(function)
    deallocate_buffers(module, distinct_results=True)
    for function in module.find(func.Func):
        free_early(function)
    for op in module.walk():
        _forget_ownership(op)


def _has_tensors(op: Operation) -> bool:
    types = types_of(op.results)
    if isinstance(op, func.Func):
        types = op.function_type.inputs + op.function_type.results
    return op.dialect == "ml_program" or any(isinstance(type, ir.AnyTensorType) for type in types)


def _state_ownership(op: Operation) -> None:
    match op:
        case memref.Alloc() | memref.Dealloc() | bufferization.Clone():
            op.attrs = {**op.attrs, MANUAL: ir.UNIT}
        case bufferization.DeallocTensor():
            Builder.before(op).erase(op)
        case bufferization.MaterializeInDestination(source=source, dest=dest) if _is_tensor_argument(dest):
            b = Builder.before(op)
            b.replace(op, [tensor.cast(b, source, dest.type)])
        case func.Call() | func.CallIndirect():
            op.res_attrs = _marked(op.res_attrs, op.result_types, ir.AnyMemRefType, MANUAL, ir.UNIT)
        case func.Func(function_type=type):
            op.res_attrs = _marked(op.res_attrs, type.results, ir.AnyMemRefType, MANUAL, ir.UNIT)
            if op.body.blocks and visibility(op) != "private":
                never = ir.IntegerAttr(False, ir.i1)
                op.arg_attrs = _marked(op.arg_attrs, type.inputs, ir.AnyTensorType, WRITABLE, never)


def _is_tensor_argument(value: Value) -> bool:
    return isinstance(value.type, ir.AnyTensorType) and not value.op and isinstance(value.owner, func.Func)


def _forget_ownership(op: Operation) -> None:
    if MANUAL in op.attrs:
        op.attrs = _unmarked(op.attrs)
    if isinstance(op, func.Func | func.Call | func.CallIndirect):
        arguments, results = ([_unmarked(each) for each in side or ()] for side in (op.arg_attrs, op.res_attrs))
        op.arg_attrs = arguments if any(arguments) else None
        op.res_attrs = results if any(results) else None


def _marked(
    old: Sequence[Attributes] | None, types: Sequence[Type], kind: UnionType, key: str, mark: Attribute
) -> Sequence[Attributes] | None:
    pairs = zip(old or [ir.NO_ATTRIBUTES] * len(types), types, strict=True)
    new = [{**attributes, key: mark} if isinstance(type, kind) else attributes for attributes, type in pairs]
    return new if any(new) else None


def _unmarked(attributes: Attributes) -> Attributes:
    return {key: value for key, value in attributes.items() if not key.startswith("bufferization.")}
