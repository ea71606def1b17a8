"""A filled tensor that is rearranged, padded or joined is just another filled tensor."""

from __future__ import annotations

from pyopt.dialects import affine, linalg, tensor
from pyopt.ir import Builder, Value, affine_symbols
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed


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
def element_of_fill(op: tensor.Extract, b: Builder) -> Rewrite:
    return [filler] if (filler := _filler(op.tensor)) else NoMatch("its operand is not a linalg.fill")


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
