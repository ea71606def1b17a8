"""Rewrites the tensor ops that make their own result as ops that write into an empty tensor."""

from __future__ import annotations

from itertools import product

from pyopt.dialects import arith, bufferization, linalg, tensor
from pyopt.ir import AffineMap, Block, Builder, Operation, Value, clone, constant_int
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import dynamic_part
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.shapes import padded_sizes, window_in


def rewrite_in_destination_style(op: Operation, b: Builder) -> Operation | NoMatch:
    """Returns the op whose result replaces that of this one."""
    match op:
        case tensor.FromElements():
            result = _inserted_one_by_one(op, b)
        case tensor.Generate():
            result = _generated(b, op.body.entry, b(tensor.Empty(op.dynamic_extents, result_type=op.result.type)))
        case tensor.Pad():
            if any((constant_int(amount) or 0) < 0 for amount in (*op.mixed_low, *op.mixed_high)):
                return NoMatch("its padding is negative")
            result = _padded(op, b)
        case _:
            return NoMatch("only tensor.from_elements, tensor.generate and tensor.pad have such a form")
    b.replace(op, [result])
    assert result.op
    return result.op


def _inserted_one_by_one(op: tensor.FromElements, b: Builder) -> Value:
    result = b(tensor.Empty(result_type=op.result.type))
    numbers = [arith.constant(b, k) for k in range(max(result.shape, default=0))]
    for element, indices in zip(op.elements, product(*(numbers[:size] for size in result.shape)), strict=True):
        result = b(tensor.Insert(element, result, indices))
    return result


def _generated(b: Builder, body: Block, empty: Value) -> Value:
    def payload(_: Value) -> list[Value]:
        return b.clone_body(body, [b(linalg.Index(dim)) for dim in range(empty.rank)])

    return linalg.generic(b, [], [empty], [AffineMap.identity(empty.rank)], payload).results[0]


def _padded(op: tensor.Pad, b: Builder) -> Value:
    sizes = dynamic_part(padded_sizes(b, op))
    if op.nofold and all(constant_int(amount) == 0 for amount in (*op.mixed_low, *op.mixed_high)):
        # A `tensor.empty` would let the copy that `nofold` asks for be optimized away.
        return b(linalg.Copy([op.source], [b(bufferization.AllocTensor(sizes, result_type=op.result.type))]))
    empty = b(tensor.Empty(sizes, result_type=op.result.type))
    value = op.uniform_value
    if value is None:
        background = _generated(b, op.body.entry, empty)
    else:
        filler = b(clone(value.op)) if value.op and value.block is op.body.entry else value
        background = b(linalg.Fill([filler], [empty]))
    window = window_in(b, background, Window.at(op.mixed_low, tensor.sizes(b, op.source)))
    return tensor.insert_slice(b, op.source, background, window)
