"""The operators that move elements in ways that only linalg can express."""

from pyopt.conversions.tosa_to_linalg.shapes import sizes_in
from pyopt.conversions.tosa_to_linalg.values import as_index, lowering, signless
from pyopt.dialects import arith, linalg, tensor, tosa
from pyopt.ir import AffineMap, Builder, Value
from pyopt.shapes.reassociation import groups_of
from pyopt.support.diagnostics import require


@lowering
def identity_to_operand(op: tosa.Identity, b: Builder) -> Value:
    return op.input1 if op.input1.element is op.output.element else signless(b, op.input1)


@lowering
def transpose_to_linalg(op: tosa.Transpose, b: Builder) -> Value:
    return linalg.transpose(b, op.input1, op.perms)


@lowering
def reverse_to_generic(op: tosa.Reverse, b: Builder) -> Value:
    source = op.input1
    sizes = tensor.sizes(b, source)
    length = arith.as_value(b, sizes[op.axis])

    def index(dim: int) -> Value:
        position = b(linalg.Index(dim))
        return b(arith.SubI(b(arith.SubI(length, arith.constant(b, 1))), position)) if dim == op.axis else position

    empty, maps = tensor.empty(b, sizes, source.element), [AffineMap.identity(source.rank)]
    return linalg.generic(
        b, [], [empty], maps, lambda _: b(tensor.Extract(source, [*map(index, range(source.rank))]))
    ).results[0]


@lowering
def tile_to_generic(op: tosa.Tile, b: Builder) -> Value:
    """Each axis gets another before it, along which the input repeats. The two are then merged."""
    source, multiples = op.input1, sizes_in(b, op.multiples)
    require(-1 not in multiples, "a multiple is unknown")
    sizes = [size for pair in zip(multiples, tensor.sizes(b, source), strict=True) for size in pair]
    maps = [AffineMap.projection(len(sizes), range(1, len(sizes), 2)), AffineMap.identity(len(sizes))]
    (copies,) = linalg.generic(b, [source], [tensor.empty(b, sizes, source.element)], maps, lambda x, _: x).results
    if copies.type.is_static and op.output.type.is_static:
        return b(tosa.Reshape(copies, tosa.const_shape(b, op.output.shape), result_type=op.output.type))
    return tensor.collapse(b, copies, groups_of(*[2] * source.rank))


@lowering
def gather_to_generic(op: tosa.Gather, b: Builder) -> Value:
    def row_item(row: Value, _: Value) -> Value:
        return b(tensor.Extract(op.values, [b(linalg.Index(0)), as_index(b, row), b(linalg.Index(2))]))

    sizes = tensor.size(b, op.values, 0), tensor.size(b, op.indices, 1), tensor.size(b, op.values, 2)
    maps = [AffineMap.projection(3, [0, 1]), AffineMap.identity(3)]
    return linalg.generic(b, [op.indices], [tensor.empty(b, sizes, op.values.element)], maps, row_item).results[0]
