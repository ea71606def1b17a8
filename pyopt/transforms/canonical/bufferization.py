"""Round trips between tensors and buffers."""

from __future__ import annotations

from pyopt.dialects import bufferization
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def buffer_of_tensor_of_buffer(op: bufferization.ToBuffer, b: Builder) -> Rewrite:
    inner = op.tensor.defined_by(bufferization.ToTensor)
    if not inner or inner.buffer.type is not op.buffer.type:
        return NoMatch("its operand is not the tensor of a buffer of the same type")
    return [inner.buffer]


@pattern
def tensor_of_buffer_of_tensor(op: bufferization.ToTensor, b: Builder) -> Rewrite:
    inner = op.buffer.defined_by(bufferization.ToBuffer)
    if not inner or inner.next is not op or inner.tensor.type is not op.result.type:
        return NoMatch("the buffer may have been written since it was made")
    return [inner.tensor]
