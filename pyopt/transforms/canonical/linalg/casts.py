"""What one operand or user of a structured op says of sizes spreads to the others."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import linalg, tensor
from pyopt.interfaces.speculation import always_leads_to
from pyopt.ir import DYNAMIC, Builder, Shape, TensorType, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.refining import knows_as_much


def _on_operands(b: Builder, op: linalg.Structured, operands: Sequence[Value]) -> tuple[list[Value], list[Value]]:
    """The results of the op on operands of other types: as they are, and cast to the old types."""
    types = [each.type for each in operands[len(op.sources) :]]
    sharper = b.insert(op.copy(operands, types, [region.take() for region in op.regions]))
    return list(sharper.results), [tensor.cast(b, *pair) for pair in zip(sharper.results, op.result_types, strict=True)]


def _sizes_of_loops(op: linalg.Structured, shapes: Sequence[Shape]) -> dict[int, int] | None:
    """Those that operands of these shapes fix. None if two disagree."""
    known: dict[int, int] = {}
    for shape, map in zip(shapes, op.maps, strict=True):
        for loop, size in zip(map.projected_dims or (), shape, strict=False):
            if size != DYNAMIC and known.setdefault(loop, size) != size:
                return None
    return known


def _static_shape_before_cast(value: Value) -> Shape:
    cast = value.defined_by(tensor.Cast)
    return linalg.indexed_shape(cast.source if cast and cast.source.type.is_static else value)


@pattern
def spread_static_sizes(op: linalg.Structured, b: Builder) -> Rewrite:
    if all(each.type.is_static for each in op.operands if isinstance(each.type, TensorType)):
        return NoMatch("has no tensor of dynamic shape")
    picked = [map.projected_dims for map in op.maps]
    if None in picked:
        return NoMatch("an indexing map does more than pick loops")
    known = _sizes_of_loops(op, list(map(_static_shape_before_cast, op.operands)))
    if known is None:
        return NoMatch("the operands disagree on a size")
    shapes = [tuple(known.get(loop, DYNAMIC) for loop in loops or ()) for loops in picked]
    pairs = list(zip(op.operands, shapes, strict=True))
    if all(each.shape == shape for each, shape in pairs if shape):
        return NoMatch("no operand knows more than another")
    operands = [tensor.cast(b, each, tensor.reshaped(each.type, shape)) if shape else each for each, shape in pairs]
    return _on_operands(b, op, operands)[1]


@pattern
def absorb_result_cast(cast: tensor.Cast, b: Builder) -> Rewrite:
    op = cast.source.defined_by(linalg.Structured)
    if not op or not knows_as_much(cast.dest.type, cast.source.type):
        return NoMatch("does not add sizes to the result of a structured op")
    if not always_leads_to(op, cast):
        return NoMatch("the op may run where the cast does not")
    operands, k = list(op.operands), cast.source.index
    shapes = [linalg.indexed_shape(tensor.before_cast(each)) for each in operands]
    position = len(op.sources) + k
    shapes[position] = cast.dest.shape
    if linalg.bounds_fault(op.maps, shapes, op.loop_sizes()) or _sizes_of_loops(op, shapes) is None:
        return NoMatch("the sizes contradict those of another operand")
    b.move_before(op)
    operands[position] = b(tensor.Cast(operands[position], result_type=cast.dest.type))
    sharper, as_before = _on_operands(b, op, operands)
    b.replace(op, as_before)
    return [sharper[k]]
