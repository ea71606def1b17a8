"""Casts of casts, and casts before ops that write into a destination."""

from __future__ import annotations

from pyopt.dialects import tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import AnyTensorType, Builder, Operation, Shape, Type, types_of
from pyopt.rewrite import NoMatch, Rewrite, pattern, pattern_for
from pyopt.shapes.refining import joined_shape
from pyopt.verifier import admits


@pattern_for([DestinationStyle])
def absorb_operand_casts(op: Operation, b: Builder) -> Rewrite:
    """The op works on the types that say more, and the casts move to its results."""
    assert isinstance(op, DestinationStyle)
    operands = list(map(tensor.before_cast, op.operands))
    if operands == op.operands or not op.absorbs_casts:
        return NoMatch("no operand is a cast that it can absorb")
    types = [tensor.before_cast(each).type for each in op.destinations if isinstance(each.type, AnyTensorType)]
    if not admits(op, types_of(operands), types):
        return NoMatch("it cannot take the types from before the casts")
    sharper = b.insert(op.copy(operands, types, [region.take() for region in op.regions]))
    return [tensor.cast(b, new, old.type) for new, old in zip(sharper.results, op.results, strict=True)]


@pattern
def merge_casts(op: tensor.Cast, b: Builder) -> Rewrite:
    if not (inner := op.source.defined_by(tensor.Cast)):
        return NoMatch("its operand is not a tensor.cast")
    direct = _all_that_is_said(inner.source.type, op.dest.type)
    if direct != _all_that_is_said(inner.source.type, op.source.type, op.dest.type) or direct == [None]:
        return NoMatch("the type between the two casts asserts something more")
    return [b(tensor.Cast(inner.source, result_type=op.dest.type))]


def _all_that_is_said(*types: Type) -> list[Shape | None]:
    """Nothing if all are unranked. Otherwise one shape, which is None if they contradict each other."""
    shapes = [type.shape for type in types if type.is_ranked]
    said: list[Shape | None] = [*shapes[:1]]
    for shape in shapes[1:]:
        said = [None if said[0] is None else joined_shape(said[0], shape)]
    return said


@pattern
def merge_bitcasts(op: tensor.Bitcast, b: Builder) -> Rewrite:
    inner = op.source.defined_by(tensor.Bitcast)
    if not inner or _all_that_is_said(inner.source.type, op.dest.type) == [None]:
        return NoMatch("its operand is not a tensor.bitcast of a tensor that fits")
    return [b(tensor.Bitcast(inner.source, result_type=op.dest.type))]
