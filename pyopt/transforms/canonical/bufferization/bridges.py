"""Round trips between tensors and buffers, and questions that the other side can answer."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, bufferization, memref, tensor
from pyopt.ir import DYNAMIC, Builder, Value
from pyopt.opdef import Access, own_effects
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import dynamic_part, mix, static_part
from pyopt.shapes.refining import with_constants
from pyopt.transforms.buffer_types import can_convert, convert_buffer


@pattern
def buffer_of_tensor_of_buffer(op: bufferization.ToBuffer, b: Builder) -> Rewrite:
    inner = op.tensor.defined_by(bufferization.ToTensor)
    if not inner or not can_convert(inner.buffer.type, op.buffer.type):
        return NoMatch("its operand is not the tensor of a buffer that can get this type")
    return [convert_buffer(b, inner.buffer, op.buffer.type)]


@pattern
def tensor_of_buffer_of_tensor(op: bufferization.ToTensor, b: Builder) -> Rewrite:
    inner = op.buffer.defined_by(bufferization.ToBuffer)
    if not inner or inner.next is not op or inner.tensor.type is not op.result.type:
        return NoMatch("the buffer may have been written since it was made")
    return [inner.tensor]


@pattern
def cast_buffer_instead_of_tensor(op: bufferization.ToBuffer, b: Builder) -> Rewrite:
    cast, type = op.tensor.defined_by(tensor.Cast), op.buffer.type
    if not cast or not cast.source.type.is_ranked:
        return NoMatch("its operand is not a cast of a ranked tensor")
    assert isinstance(type, ir.AnyMemRefType)
    uncast = bufferization.ToBuffer(cast.source, op.read_only, result_type=type.with_shape(cast.source.shape))
    return [b(memref.Cast(b(uncast), result_type=type))]


@pattern
def extract_instead_of_loading(op: bufferization.ToBuffer, b: Builder) -> Rewrite:
    loads = [user for user in op.buffer.users if isinstance(user, memref.Load)]
    if not loads:
        return NoMatch("nothing loads from the buffer")
    if not op.read_only and not _is_only_read(op.buffer):
        return NoMatch("the buffer may be written")
    for load in loads:
        beside = Builder.before(load, b.listener)
        beside.replace(load, [beside(tensor.Extract(op.tensor, load.indices))])
    return IN_PLACE


def _is_only_read(buffer: Value) -> bool:
    for user in buffer.users:
        accesses = {effect.access for effect in own_effects(user) if effect.value is buffer}
        if accesses != {Access.READ} and not isinstance(user, memref.Dim):
            return False
    return True


@pattern
def measure_tensor_of_buffer(op: memref.Dim, b: Builder) -> Rewrite:
    if not (bridge := op.source.defined_by(bufferization.ToBuffer)):
        return NoMatch("does not measure the buffer of a tensor")
    return [b(tensor.Dim(bridge.tensor, op.index))]


@pattern
def measure_buffer_of_tensor(op: tensor.Dim, b: Builder) -> Rewrite:
    if not (bridge := op.source.defined_by(bufferization.ToTensor)):
        return NoMatch("does not measure the tensor of a buffer")
    return [b(memref.Dim(bridge.buffer, op.index))]


@pattern
def take_size_of_alloc_tensor(op: tensor.Dim, b: Builder) -> Rewrite:
    alloc = op.source.defined_by(bufferization.AllocTensor)
    if not alloc or op.position is None or alloc.result.shape[op.position] != DYNAMIC:
        return NoMatch("does not measure a dynamic dimension of a bufferization.alloc_tensor")
    if alloc.copied:
        return [b(tensor.Dim(alloc.copied, op.index))]
    return [arith.as_value(b, mix(alloc.result.shape, alloc.dynamic_sizes)[op.position])]


@pattern
def allocate_static_sizes(op: bufferization.AllocTensor, b: Builder) -> Rewrite:
    type = op.result.type
    if not op.dynamic_sizes or not isinstance(type, ir.TensorType):
        return NoMatch("has no dynamic sizes")
    sizes = with_constants(mix(type.shape, op.dynamic_sizes), least=0)
    if static_part(sizes) == type.shape:
        return NoMatch("none of its sizes is a constant")
    refined = bufferization.AllocTensor(
        dynamic_part(sizes),
        size_hint=op.size_hint,
        memory_space=op.memory_space,
        result_type=type.with_shape(static_part(sizes)),
    )
    return [b(tensor.Cast(b(refined), result_type=type))]
