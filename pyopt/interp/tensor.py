"""What the ops of the tensor dialect compute."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.dialects import tensor
from pyopt.interp.data import Data, merged
from pyopt.interp.faults import Misfit, expect, spell_shape
from pyopt.interp.indexing import checked_indices, element_at, index_data, kept_dims, shape_from, size_of, slices_of
from pyopt.interp.lanes import tabulate
from pyopt.interp.machine import Frame, Rules, checked_shape
from pyopt.interp.numbers import dtype_of, from_bits, to_bits
from pyopt.interp.rules import elementwise, expect_same_shapes, fitted
from pyopt.ir import Shape


def reshaped(data: Data, sizes: Sequence[int]) -> Data:
    shape = checked_shape(sizes)
    if (wanted := prod(shape)) != (count := data.values.size):
        remedies = [(size, size * wanted // count) for size in data.shape if count and size * wanted % count == 0]
        raise Misfit(f"cannot give {spell_shape(data.shape)} the shape {spell_shape(shape)}", remedies)
    return data.moved(lambda array: array.reshape(shape))


def concatenated(parts: Sequence[Data], dim: int) -> Data:
    expect_same_shapes(*[part.shape[:dim] + part.shape[dim + 1 :] for part in parts])
    return merged(lambda *arrays: np.concatenate(arrays, dim), *parts)


def padded(source: Data, low: Sequence[int], high: Sequence[int], padding: Data) -> Data:
    """`padding` is one value, or as large as the result."""
    expect(min((*low, *high), default=0) >= 0, "pads by a negative amount")
    shape = checked_shape(map(sum, zip(low, source.shape, high, strict=True)))
    result = padding.moved(lambda array: np.broadcast_to(array, shape)).copy()
    result[_interior(low, source.shape)] = source
    return result


def _interior(low: Sequence[int], shape: Shape) -> tuple[slice, ...]:
    return tuple(slice(start, start + size) for start, size in zip(low, shape, strict=True))


def _empty(op: tensor.Empty, frame: Frame) -> Data:
    return frame.machine.undefined(op, frame.integers(op.sizes), op.result.element, "has no defined contents")


def _splat(op: tensor.Splat, frame: Frame) -> Data:
    shape = shape_from(frame, op.aggregate.type, op.dynamic_sizes)
    return frame[op.input].moved(lambda array: np.broadcast_to(array, shape))


def _from_elements(op: tensor.FromElements, frame: Frame) -> Data:
    result = Data(np.zeros(len(op.elements), dtype_of(op.result.element)))
    for k, element in enumerate(op.elements):
        result[k] = frame[element]
    return reshaped(result, op.result.shape)


def _generate(op: tensor.Generate, frame: Frame) -> Data:
    return tabulate(frame, op.body, shape_from(frame, op.result.type, op.dynamic_extents), op.result.element)


def _pad(op: tensor.Pad, frame: Frame) -> Data:
    source, low, high = frame[op.source], frame.integers(op.mixed_low), frame.integers(op.mixed_high)
    if (value := op.uniform_value) is None:
        is_padding = padded(Data(np.zeros(source.shape, bool)), low, high, Data(True)).values
        padding = tabulate(frame, op.body, is_padding.shape, op.result.element, is_padding)
    else:
        if value.op and value.block is op.body.entry:
            frame.execute(value.op)
        padding = frame[value]
    return fitted(padded(source, low, high, padding), op.result.type)


def _extract(op: tensor.Extract, frame: Frame) -> Data:
    source = frame[op.tensor]
    return source[element_at(frame, op.indices, source.shape)]


def _insert(op: tensor.Insert, frame: Frame) -> Data:
    result = frame.writable(op, op.dest)
    result[element_at(frame, op.indices, result.shape)] = frame[op.scalar]
    return result


def _extract_slice(op: tensor.ExtractSlice, frame: Frame) -> Data:
    source = frame[op.source]
    window = source[slices_of(op, frame, source.shape)]
    if len(window.shape) == op.result.rank:
        return window
    return reshaped(window, [window.shape[dim] for dim in kept_dims(op, op.result.type)])


def write_slice(op: tensor.SliceInsertion, frame: Frame, dest: Data) -> Data:
    source, slices = frame[op.source], slices_of(op, frame, dest.shape)
    shape = dest.values[slices].shape
    expect_same_shapes(source.shape, tuple(shape[dim] for dim in kept_dims(op, op.source.type)))
    dest[slices] = source.moved(lambda array: array.reshape(shape))
    return dest


def _collapse(op: tensor.CollapseShape, frame: Frame) -> Data:
    source = frame[op.src]
    return reshaped(source, [prod(source.shape[dim] for dim in group) for group in op.reassociation])


def _expand(op: tensor.ExpandShape, frame: Frame) -> Data:
    source, sizes = frame[op.src], frame.integers(op.sizes)
    expect_same_shapes(source.shape, tuple(prod(sizes[dim] for dim in group) for group in op.reassociation))
    return fitted(reshaped(source, sizes), op.result.type)


def _reshape(op: tensor.Reshape, frame: Frame) -> Data:
    return fitted(reshaped(frame[op.source], frame.array(op.shape).tolist()), op.result.type)


def _coordinates(frame: Frame, op: tensor.Gather | tensor.Scatter, dims: Sequence[int], shape: Shape) -> Any:
    """An index whose result has the batch dimensions first, and then those that are not in `dims`."""
    coordinates = np.moveaxis(frame.array(op.indices).astype(np.int64), -1, 0)
    checked_indices(list(coordinates), tuple(shape[dim] for dim in dims))
    if op.unique and coordinates.size:
        points = coordinates.reshape(len(dims), -1)
        expect(np.unique(points, axis=1).size == points.size, "has equal coordinates despite `unique`")
    others = [dim for dim in range(len(shape)) if dim not in dims]
    index = dict(zip(others, np.indices([shape[dim] for dim in others], sparse=True), strict=True))
    index |= {dim: at.reshape(at.shape + (1,) * len(others)) for dim, at in zip(dims, coordinates, strict=True)}
    return tuple(index[dim] for dim in range(len(shape)))


def _gather(op: tensor.Gather, frame: Frame) -> Data:
    source, dims = frame[op.source], op.gather_dims
    slices = source[_coordinates(frame, op, dims, source.shape)]
    if len(slices.shape) == op.result.rank:
        return slices
    return slices.moved(lambda array: np.expand_dims(array, [op.indices.rank - 1 + dim for dim in dims]))


def _scatter(op: tensor.Scatter, frame: Frame) -> Data:
    result = frame.writable(op, op.dest)
    index = _coordinates(frame, op, op.scatter_dims, result.shape)
    result[index] = reshaped(frame[op.source], np.broadcast_shapes(*[each.shape for each in index]))
    return result


RULES: Final[Rules] = {
    tensor.Empty: _empty,
    tensor.Splat: _splat,
    tensor.FromElements: _from_elements,
    tensor.Generate: _generate,
    tensor.Concat: lambda op, frame: fitted(concatenated([frame[each] for each in op.inputs], op.dim), op.result.type),
    tensor.Pad: _pad,
    tensor.Extract: _extract,
    tensor.Insert: _insert,
    tensor.Gather: _gather,
    tensor.Scatter: _scatter,
    tensor.ExtractSlice: _extract_slice,
    tensor.InsertSlice: lambda op, frame: write_slice(op, frame, frame.writable(op, op.dest)),
    tensor.CollapseShape: _collapse,
    tensor.ExpandShape: _expand,
    tensor.Reshape: _reshape,
    tensor.Dim: lambda op, frame: size_of(frame, op.source, op.index),
    tensor.Rank: lambda op, frame: index_data(len(frame.shape(op.tensor))),
    tensor.Cast: lambda op, frame: fitted(frame[op.source], op.dest.type),
    tensor.Bitcast: elementwise(lambda op, values: from_bits(to_bits(values, op.source.element), op.dest.element)),
}

ON_LANES: Final = (tensor.Dim, tensor.Extract)
