"""A filled tensor that is rearranged, padded or joined is just another filled tensor."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import affine, linalg, tensor
from pyopt.ir import Builder, Value, affine_dims, affine_symbols, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window

# Without a limit, each link of a long chain of insertions would look at all those before it.
_FURTHEST_FILL: Final = 64


def _filler(value: Value) -> Value | None:
    fill = value.defined_by(linalg.Fill)
    return fill.value if fill and fill.value.type is value.element else None


def _is_same(first: Value | None, second: Value | None) -> bool:
    return bool(first and second and (first.constant or first) is (second.constant or second))


def _fill(b: Builder, filler: Value, destination: Value) -> Value:
    return b(linalg.Fill([filler], [destination]))


def _unfilled(value: Value) -> Value:
    assert value.op
    return value.op.operands[-1]


@pattern
def fill_after_reshape(op: tensor.ExpandShape | tensor.CollapseShape, b: Builder) -> Rewrite:
    if not (filler := _filler(op.src)):
        return NoMatch("its operand is not a linalg.fill")
    return [_fill(b, filler, b(op.copy([_unfilled(op.src), *op.operands[1:]], op.result_types)))]


@pattern
def fill_instead_of_padding(op: tensor.Pad, b: Builder) -> Rewrite:
    if not (filler := op.uniform_value) or not _is_same(filler, _filler(op.source)) or op.encloses(filler):
        return NoMatch("does not pad a linalg.fill with the same value")
    size, low, high = affine_symbols(3)
    sizes: list[Mixed] = [*op.result.shape]
    for k, amounts in enumerate(zip(op.mixed_low, op.mixed_high, strict=True)):
        if op.result.shape[k] < 0:
            sizes[k] = affine.apply(b, size + low + high, (), [tensor.size(b, op.source, k), *amounts])
    return [tensor.cast(b, _fill(b, filler, tensor.empty(b, sizes, op.result.element)), op.result.type)]


@pattern
def insert_without_padding(op: tensor.InsertSlice, b: Builder) -> Rewrite:
    """Where the destination still holds the value of the padding, only the source of the pad is inserted."""
    pad = op.source.defined_by(tensor.Pad)
    if not pad or op.source.rank != op.dest.rank:
        return NoMatch("does not insert a tensor.pad of full rank")
    if any((constant_int(amount) or 0) < 0 for amount in pad.mixed_low + pad.mixed_high):
        return NoMatch("the pad cuts elements off")
    if not _is_same(pad.uniform_value, _filler_within(op.dest, op.window)):
        return NoMatch("the window is not known to be filled with the value of the padding")
    (offset, low), (stride,) = affine_dims(2), affine_symbols(1)
    rows = zip(op.window.offsets, pad.mixed_low, op.window.strides, strict=True)
    offsets = [affine.apply(b, offset + low * stride, row[:2], row[2:]) for row in rows]
    window = Window(offsets, tensor.sizes(b, pad.source), op.window.strides)
    return [tensor.insert_slice(b, pad.source, op.dest, window)]


def _filler_within(value: Value, window: Window) -> Value | None:
    """What a fill has put there, if the insertions since have all been elsewhere."""
    for _ in range(_FURTHEST_FILL):
        insert = value.defined_by(tensor.InsertSlice)
        if not insert or not _lie_apart(insert.window, window):
            break
        value = insert.dest
    return _filler(value)


def _lie_apart(first: Window, second: Window) -> bool:
    spans = zip(map(_span, *first), map(_span, *second), strict=True)
    return any(x and y and (x[1] < y[0] or y[1] < x[0]) for x, y in spans)


def _span(offset: Mixed, size: Mixed, stride: Mixed) -> list[int] | None:
    """The least and the greatest index, if they are known."""
    if not (isinstance(offset, int) and isinstance(size, int) and isinstance(stride, int)):
        return None
    return sorted([offset, offset + (size - 1) * stride])


@pattern
def element_of_fill(op: tensor.Extract, b: Builder) -> Rewrite:
    filler = _filler(op.tensor)
    return [filler] if filler else NoMatch("its operand is not a linalg.fill")


@pattern
def fill_instead_of_moving(op: linalg.Transpose | linalg.Copy | linalg.Pack, b: Builder) -> Rewrite:
    (destination,) = op.destinations
    if not (filler := _filler(op.operands[0])) or filler.type is not destination.element:
        return NoMatch("its operand is not a linalg.fill")
    if isinstance(op, linalg.Pack) and op.padding_value and not _is_same(filler, op.padding_value):
        return NoMatch("it pads with another value")
    return [_fill(b, filler, destination)]


@pattern
def copy_over_fill(op: linalg.Copy, b: Builder) -> Rewrite:
    if not _filler(op.outputs[0]):
        return NoMatch("its destination is not a linalg.fill")
    op.outputs = [_unfilled(op.outputs[0])]
    return IN_PLACE


@pattern
def fill_after_concat(op: tensor.Concat, b: Builder) -> Rewrite:
    if not (filler := _filler(op.inputs[0])) or not all(_is_same(filler, _filler(each)) for each in op.inputs):
        return NoMatch("its operands are not all filled with one value")
    return [_fill(b, filler, b(op.copy(map(_unfilled, op.inputs), op.result_types)))]
