"""`tensor.pad`, as a filled tensor with the source inserted into it."""

from __future__ import annotations

from pyopt.dialects import arith, linalg, tensor
from pyopt.ir import DYNAMIC, Builder, Operation, Value, clone_region, constant_int
from pyopt.rewrite import NoMatch, Rewrite, build_folded, convert, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.canonical.folding import fold_other_dialects


def convert_tensor_to_linalg(root: Operation) -> None:
    fold_other_dialects(root, "arith", "linalg", "tensor")
    convert(root, [decompose_pad])


@pattern
def decompose_pad(op: tensor.Pad, b: Builder) -> Rewrite:
    if any(DYNAMIC < amount < 0 for amount in (*op.static_low, *op.static_high)):
        return NoMatch("its padding is negative")
    sizes = [_padded_size(b, op, dim) for dim, size in enumerate(op.result.shape) if size == DYNAMIC]
    background = _background(b, op, sizes)
    window = Window(list(map(_number_if_known, op.mixed_low)), tensor.sizes(b, op.source), [1] * op.source.rank)
    return [tensor.insert_slice(b, op.source, background, window)]


def _number_if_known(amount: Mixed) -> Mixed:
    known = constant_int(amount)
    return amount if known is None or known < 0 else known


def _padded_size(b: Builder, op: tensor.Pad, dim: int) -> Value:
    size = arith.as_value(b, tensor.size(b, op.source, dim))
    for amount in op.mixed_low[dim], op.mixed_high[dim]:
        size = build_folded(b, arith.AddI(size, arith.as_value(b, amount)))
    return size


def _background(b: Builder, op: tensor.Pad, sizes: list[Value]) -> Value:
    value = op.uniform_value
    if value is None:
        return b(tensor.Generate.create(sizes, op.result_types, regions=[clone_region(op.body)]))
    empty = b(tensor.Empty(sizes, result_type=op.result.type))
    if value.op and value.block is op.body.entry:
        value = b.clone(value.op).results[value.index]
    return b(linalg.Fill([value], [empty]))
