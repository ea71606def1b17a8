"""Casts of casts, and ops that can do their work before one."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith
from pyopt.folding.elementwise import is_integer
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def undo_index_cast(op: arith.IndexCast | arith.IndexCastUI, b: Builder) -> Rewrite:
    inner = op.source.defined_by(type(op))
    if not inner or inner.source.type is not op.out.type:
        return NoMatch("does not cast a value back to its own type")
    if inner.out.element.width < op.out.element.width:
        return NoMatch("the way through {} loses bits", inner.out.element)
    return [inner.source]


@pattern
def skip_extension_before_index_cast(op: arith.IndexCast | arith.IndexCastUI, b: Builder) -> Rewrite:
    inner = op.source.defined_by(arith.Extension)
    if not inner or inner.is_signed != op.is_signed:
        return NoMatch("its operand is not an extension of the same signedness")
    return [b(type(op)(inner.source, result_type=op.out.type))]


@pattern
def merge_extensions(op: arith.ExtSI, b: Builder) -> Rewrite:
    """After an extension with zeros, the sign is zero."""
    if not (inner := op.source.defined_by(arith.ExtUI)):
        return NoMatch("its operand is not an arith.extui")
    return [b(arith.ExtUI(inner.source, result_type=op.out.type))]


@pattern
def merge_bitcasts(op: arith.Bitcast, b: Builder) -> Rewrite:
    if not (inner := op.source.defined_by(arith.Bitcast)):
        return NoMatch("its operand is not an arith.bitcast")
    return [b(arith.Bitcast(inner.source, result_type=op.out.type))]


@pattern
def extend_less(op: arith.TruncI, b: Builder) -> Rewrite:
    inner = op.source.defined_by(arith.Extension)
    if not inner or inner.source.element.width >= op.out.element.width:
        return NoMatch("does not take back part of an extension")
    return [b(type(inner)(inner.source, result_type=op.out.type))]


@pattern
def shift_without_sign(op: arith.TruncI, b: Builder) -> Rewrite:
    """What a shift fills in does not matter if exactly those bits are cut off."""
    shift, cut = op.source.defined_by(arith.ShRSI), op.source.element.width - op.out.element.width
    if not shift or not is_integer(shift.rhs, cut):
        return NoMatch("does not cut off the bits that an arith.shrsi filled in")
    shifted = b(arith.ShRUI(shift.lhs, shift.rhs, shift.is_exact))
    return [b(arith.TruncI(shifted, op.overflow_flags & ~arith.Overflow.NSW, result_type=op.out.type))]


@pattern
def convert_straight_to_narrow_float(op: arith.TruncF, b: Builder) -> Rewrite:
    inner, wide = op.source.defined_by(arith.IntToFloat), op.source.element
    if not inner or op.roundingmode:
        return NoMatch("does not narrow a converted integer with the default rounding")
    assert isinstance(wide, ir.FloatType)
    if inner.source.element.width - inner.is_signed > wide.format.precision:
        return NoMatch("rounding to {} first may give another result", wide)
    return [b(type(inner)(inner.source, result_type=op.out.type))]


@pattern
def combine_bits_before_extending(op: arith.Bitwise, b: Builder) -> Rewrite:
    if not (narrow := _before_equal_extensions(op.lhs, op.rhs)):
        return NoMatch("its operands are not extended alike")
    assert op.lhs.op
    return [b(op.lhs.op.create([b(type(op)(*narrow))], op.result_types))]


@pattern
def compare_before_extending(op: arith.CmpI, b: Builder) -> Rewrite:
    narrow = _before_equal_extensions(op.lhs, op.rhs)
    if not narrow or op.predicate not in (arith.IntPredicate.EQ, arith.IntPredicate.NE):
        return NoMatch("does not test the equality of operands that are extended alike")
    return [b(arith.CmpI(op.predicate, *narrow))]


def _before_equal_extensions(lhs: Value, rhs: Value) -> tuple[Value, Value] | None:
    first, second = lhs.defined_by(arith.Extension), rhs.defined_by(arith.Extension)
    if first and second and type(first) is type(second) and first.source.type is second.source.type:
        return first.source, second.source
    return None
