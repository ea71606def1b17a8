"""Between tensors and buffers. A tensor is always a copy, so no later write can change it."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import bufferization
from pyopt.interp.buffers import Buffer
from pyopt.interp.data import Data
from pyopt.interp.indexing import shape_from
from pyopt.interp.machine import Datum, Frame, Rules
from pyopt.interp.memref import copy_into, free
from pyopt.interp.rules import expect_same_shapes


def _alloc_tensor(op: bufferization.AllocTensor, frame: Frame) -> Data:
    if op.copied:
        return frame[op.copied]
    shape = shape_from(frame, op.result.type, op.dynamic_sizes)
    return frame.machine.undefined(op, shape, op.result.element, "has no defined contents")


def _materialize(op: bufferization.MaterializeInDestination, frame: Frame) -> Data | None:
    if not op.results:
        copy_into(frame[op.source], frame.contents(op.dest))
        return None
    expect_same_shapes(frame.shape(op.source), frame.shape(op.dest))
    return frame[op.source]


def _dealloc(op: bufferization.Dealloc, frame: Frame) -> list[Datum]:
    pairs = zip(map(frame.buffer, op.memrefs), frame.integers(op.conditions), strict=True)
    owned = {buffer.lifetime: buffer for buffer, is_owned in pairs if is_owned}
    retained = [frame.buffer(each).lifetime for each in op.retained]
    for lifetime, buffer in owned.items():
        if lifetime not in retained:
            free(buffer)
    return [Data(lifetime in owned) for lifetime in retained]


RULES: Final[Rules] = {
    bufferization.AllocTensor: _alloc_tensor,
    bufferization.DeallocTensor: lambda op, frame: None,
    bufferization.MaterializeInDestination: _materialize,
    bufferization.ToTensor: lambda op, frame: frame.contents(op.buffer).copy(),
    bufferization.ToBuffer: lambda op, frame: Buffer.holding(frame[op.tensor], op.buffer.type),
    bufferization.Clone: lambda op, frame: Buffer.holding(frame.contents(op.input), op.output.type),
    bufferization.Dealloc: _dealloc,
}
