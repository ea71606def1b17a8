"""Moving what constants and casts say into the windows of slices."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from pyopt.dialects import tensor
from pyopt.ir import DYNAMIC, Builder, Shape, Value, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.refining import constant_window, fits_within, knows_as_much, with_static_sizes
from pyopt.shapes.windows import Window, dropped_dims

_Slice = tensor.ExtractSlice | tensor.SliceInsertion


def _dropped(op: _Slice) -> Sequence[int]:
    part = op.result if isinstance(op, tensor.ExtractSlice) else op.source
    return dropped_dims(op.static_sizes, part.shape) or ()


def _shape_of_part(op: _Slice, window: Window) -> Shape:
    """What the small tensor's shape would be with this window, which drops the same dimensions as the op's own."""
    dropped = _dropped(op)
    return tuple(size for k, size in enumerate(window.shape) if k not in dropped)


def _window_of_part(op: _Slice, shape: Shape) -> Window:
    """The op's window, with the static sizes that this shape gives to the small tensor."""
    full = list(shape)
    for k in _dropped(op):
        full.insert(k, 1)
    return op.window._replace(sizes=with_static_sizes(op.window.sizes, full))


def _waits_for_constants(op: _Slice) -> bool:
    return any(constant_int(each) is not None for each in op.operands)


@pattern
def extract_with_cast_type(op: tensor.Cast, b: Builder) -> Rewrite:
    extract, type = op.source.defined_by(tensor.ExtractSlice), op.dest.type
    if not extract or not knows_as_much(type, op.source.type):
        return NoMatch("does not add sizes to a tensor.extract_slice")
    if not fits_within(window := _window_of_part(extract, type.shape), extract.source.shape):
        return NoMatch("the slice would be out of bounds")
    return [tensor.extract_slice(b, extract.source, window, type)]


@pattern
def extract_constant_window(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    if not (window := constant_window(op.window)):
        return NoMatch("none of its dynamic offsets, sizes and strides is a constant")
    if not fits_within(window, op.source.shape):
        return NoMatch("the slice would be out of bounds")
    part = tensor.extract_slice(b, op.source, window, tensor.reshaped(op.result.type, _shape_of_part(op, window)))
    return [tensor.cast(b, part, op.result.type)]


@pattern
def extract_slice_before_cast(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    if (source := tensor.before_cast(op.source)) is op.source:
        return NoMatch("its source is not a cast that forgets sizes")
    if _waits_for_constants(op) or not fits_within(op.window, source.shape):
        return NoMatch("the slice may be out of bounds")
    return [tensor.extract_slice(b, source, op.window, op.result.type)]


@pattern
def skip_overwritten_insertions(op: tensor.InsertSlice, b: Builder) -> Rewrite:
    """All the insertions of a chain into one window start from its head, so that it is walked only once."""
    chain = [op]
    while hidden := op.overwritten(chain[-1].dest):
        chain.append(hidden)
    if len(chain) == 1:
        return NoMatch("its destination is not an insertion into the same window")
    for each in chain[:-1]:
        each.dest = chain[-1].dest
        b.modified(each)
    return IN_PLACE


@pattern
def insert_constant_window(op: tensor.SliceInsertion, b: Builder) -> Rewrite:
    if not (window := constant_window(op.window)):
        return NoMatch("none of its dynamic offsets, sizes and strides is a constant")
    if not fits_within(window, op.dest.shape):
        return NoMatch("the slice would be out of bounds")
    outside = op.parent if isinstance(op, tensor.ParallelInsertSlice) else op  # Only insertions may stand in there.
    assert outside and outside.block
    with b.at(outside.block, outside):
        source = tensor.cast(b, op.source, tensor.reshaped(op.source.type, _shape_of_part(op, window)))
    return _insert(b, op, source, op.dest, window)


@pattern
def insert_slice_before_casts(op: tensor.SliceInsertion, b: Builder) -> Rewrite:
    source, dest = tensor.before_cast(op.source), tensor.before_cast(op.dest)
    if source is op.source and dest is op.dest:
        return NoMatch("neither tensor is a cast that forgets sizes")
    leading = len(list(takewhile(lambda size: size != DYNAMIC, source.shape)))
    if source.shape[leading:] != op.source.shape[leading:]:  # It would be right, but mlir-opt stops here.
        return NoMatch("the cast forgets a size that follows a dynamic one")
    if _waits_for_constants(op) or not fits_within(window := _window_of_part(op, source.shape), dest.shape):
        return NoMatch("the slice may be out of bounds")
    return _insert(b, op, source, dest, window)


def _insert(b: Builder, op: tensor.SliceInsertion, source: Value, dest: Value, window: Window) -> list[Value]:
    made = b.insert(type(op)(source, dest, **window.fields()))
    return [tensor.cast(b, result, op.dest.type) for result in made.results]
