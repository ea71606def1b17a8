"""The steps that turn tensors into buffers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt.conversions.bufferize.empty_tensors import eliminate_empty_tensors
from pyopt.conversions.bufferize.one_shot import bufferize
from pyopt.conversions.bufferize.options import Layout, Options
from pyopt.conversions.bufferize.to_allocation import Placement, bufferize_to_allocation
from pyopt.dialects import bufferization, builtin, linalg, memref, tensor, transform
from pyopt.dialects.transform import LayoutMap
from pyopt.ir import Builder, Operation
from pyopt.opdef import FunctionLike, Op
from pyopt.rewrite import NoMatch
from pyopt.script.state import Failure, Handler, Payload, State, builder_at, failed, for_each, note
from pyopt.transforms.buffers.loop_hoisting import hoist_buffers_from_loops

_LAYOUTS: Final[Mapping[LayoutMap | None, Layout]] = {
    None: "infer-layout-map",
    LayoutMap.InferLayoutMap: "infer-layout-map",
    LayoutMap.IdentityLayoutMap: "identity-layout-map",
    LayoutMap.FullyDynamicLayoutMap: "fully-dynamic-layout-map",
}


def _one_shot_bufferize(step: transform.OneShotBufferize, state: State) -> Sequence[Payload]:
    settings = {name: getattr(step, name) for name in Options._fields if name in step.schema.props}
    settings["function_boundary_type_conversion"] = _LAYOUTS[step.function_boundary_type_conversion]
    for target in state.ops(step.target):
        if not isinstance(target, builtin.Module):
            if not target.has(FunctionLike):
                raise Failure("expected module or function target", note(target, "target op"))
            if step.bufferize_function_boundaries:
                raise Failure("expected module target, since signatures are to change", note(target, "target op"))
        with state.collecting() as new_ops:
            bufferize(target, Options(**settings), state)
        for op in new_ops if step.memcpy_op == linalg.Copy.name else ():
            if isinstance(op, memref.Copy) and op.block and all(value.type.is_ranked for value in op.operands):
                b = Builder.before(op, state)
                b.replace(op, b.insert(linalg.Copy(op.operands[:1], op.operands[1:])).results)
    return [state.ops(step.target)]


def _eliminate_empty_tensors(step: transform.EliminateEmptyTensors, state: State) -> Sequence[Payload]:
    for target in state.ops(step.target):
        eliminate_empty_tensors(target, state)
    return []


@for_each(tensor.Empty)
def _allocate_empty(step: transform.EmptyTensorToAllocTensor, op: tensor.Empty, b: Builder) -> Sequence[Operation]:
    allocation = b.insert(bufferization.AllocTensor(op.dynamic_sizes, result_type=op.result.type))
    b.replace(op, allocation.results)
    return [allocation]


def _hoist_buffers(step: transform.BufferLoopHoisting, state: State) -> Sequence[Payload]:
    for target in state.ops(step.target):
        hoist_buffers_from_loops(target)
    return []


def _to_allocation(step: transform.BufferizeToAllocation, state: State) -> Sequence[Payload]:
    on_stack = step.alloc_op == memref.Alloca.name
    placement = Placement(
        step.memory_space, step.memcpy_op, on_stack, step.emit_dealloc, step.bufferize_destination_only
    )
    buffers = []
    with state.collecting() as new_ops:
        for op in state.ops(step.target):
            if isinstance(buffer := bufferize_to_allocation(builder_at(step, op, state), op, placement), NoMatch):
                raise failed(step, op, buffer)
            buffers.append(buffer)
    return [buffers, list(new_ops)]


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.OneShotBufferize: _one_shot_bufferize,
    transform.EliminateEmptyTensors: _eliminate_empty_tensors,
    transform.EmptyTensorToAllocTensor: _allocate_empty,
    transform.BufferLoopHoisting: _hoist_buffers,
    transform.BufferizeToAllocation: _to_allocation,
}
