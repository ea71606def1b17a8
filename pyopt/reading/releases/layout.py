"""Upgrades of the TOSA ops that move elements, and the changes of rank that other upgrades need."""

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith, tensor, tosa
from pyopt.ir import DYNAMIC, Builder, Value
from pyopt.opdef import find_op
from pyopt.reading.releases import quantization
from pyopt.reading.releases.drafts import Step, Upgrade
from pyopt.shapes.reassociation import groups_of
from pyopt.support.diagnostics import require


def with_ones(b: Builder, value: Value, position: int, count: int) -> Value:
    """Insert dimensions of size one before another. `tosa.reshape` can work out only one unknown size."""
    if value.shape.count(DYNAMIC) < 2:
        return tosa.reshape(b, value, [*value.shape[:position], *[1] * count, *value.shape[position:]])
    sizes = tensor.sizes(b, value)
    expanded = [*sizes[:position], *[1] * count, *sizes[position:]]
    return tensor.expand(b, value, _groups(value.rank, position, count), expanded)


def without_ones(b: Builder, value: Value, position: int, count: int) -> Value:
    if value.shape.count(DYNAMIC) < 2:
        return tosa.reshape(b, value, [*value.shape[:position], *value.shape[position + count :]])
    return tensor.collapse(b, value, _groups(value.rank - count, position, count))


def _groups(rank: int, position: int, count: int) -> list[list[int]]:
    return groups_of(*(count + 1 if dim == position else 1 for dim in range(rank)))


def box(b: Builder, value: Value, starts: Sequence[int], sizes: Sequence[int]) -> Value:
    """A dynamic size reaches to the end."""
    corner, extents = tosa.const_shape(b, starts), tosa.const_shape(b, sizes)
    return b(tosa.Slice(value, corner, extents, result_type=ir.TensorType(tuple(sizes), value.element)))


def equalize_ranks(u: Upgrade) -> None:
    """Before LLVM 20, operands of a lower rank were broadcast as in NumPy."""
    definition = find_op(f"tosa.{u.name}")
    count = 3 if definition is tosa.Select else 2 if definition and issubclass(definition, tosa.Binary) else 0
    inputs = u.operands[:count]
    if inputs and all(isinstance(value.type, ir.TensorType) for value in inputs):
        rank = max(value.rank for value in inputs)
        for k, value in enumerate(inputs):
            if value.rank < rank:
                u.operands[k] = with_ones(u.b, value, 0, rank - value.rank)


def shapes(*keys: str) -> Step:
    """Attributes that have become `!tosa.shape` operands."""

    def step(u: Upgrade) -> None:
        if len(u.operands) == 1 and keys[0] in u.attributes:
            u.operands += [tosa.const_shape(u.b, u.take_integers(key)) for key in keys]

    return step


def permutation(u: Upgrade) -> None:
    if len(u.operands) == 2:
        u.set_integers("perms", tosa.constant_integers(u.operands.pop(), "its permutation"))


def padding(u: Upgrade) -> None:
    quantization.spread_zero_points(u)
    amounts = u.operand(1)
    if not isinstance(amounts.type, tosa.ShapeType) and (known := tosa.known_integers(amounts)) is not None:
        u.operands[1] = tosa.const_shape(u.b, known)
    zero_point = u.take_integer("input_zp")
    if len(u.operands) == 2:
        u.operands.append(quantization.constant(u, "input_zp", [zero_point], tosa.storage_type(u.operands[0].type)))
    elif u.operands[2].type.is_ranked and not u.operands[2].rank:
        u.operands[2] = tosa.reshape(u.b, u.operands[2], [1])


def pad(u: Upgrade) -> Sequence[Value]:
    """Amounts that are known only at run time have no place in today's TOSA, so the op becomes a `tensor.pad`."""
    source, amounts, value = u.operands[:3]
    if isinstance(amounts.type, tosa.ShapeType):
        return u.build()
    is_table = source.type.is_ranked and amounts.type.is_ranked and amounts.shape == (source.rank, 2)
    require(is_table and ir.is_signless(amounts.element), "needs two amounts of padding for each dimension")

    def item(table: Value, *place: int) -> Value:
        return u.b(tensor.Extract(table, [arith.constant(u.b, at) for at in place]))

    def side(column: int) -> list[Value]:
        return [u.b(arith.IndexCast(item(amounts, dim, column), result_type=ir.index)) for dim in range(source.rank)]

    return [tensor.cast(u.b, tensor.pad(u.b, source, side(0), side(1), item(value, 0)), u.result)]
