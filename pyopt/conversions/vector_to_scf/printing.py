"""Lowers the print of a vector to loops that print its elements and the punctuation between them."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith, scf, vector
from pyopt.dialects.arith import IntPredicate
from pyopt.dialects.vector import UNIT_DIM, Dim, Punctuation, dims_of
from pyopt.ir import Builder, Value, VectorType
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def print_by_elements(op: vector.Print, b: Builder) -> Rewrite:
    if not op.source or not vector.is_vector(op.source):
        return NoMatch("it does not print a vector")
    dims = dims_of(op.source) or (UNIT_DIM,)
    if len(dims) > 1 and vector.is_scalable(op.source.type):
        return NoMatch("a scalable vector of more than one dimension cannot be indexed")
    flat = _in_whole_bytes(b, op.source)
    if flat.rank != 1:
        flat = vector.shape_cast(b, flat, VectorType((flat.type.element_count,), flat.element))
    _print_list(b, flat, dims, [])
    b.insert(vector.Print(punctuation=op.punctuation))
    return []


def _in_whole_bytes(b: Builder, source: Value) -> Value:
    """Back ends mishandle vectors of odd integers, so these grow to a power of two."""
    element = source.element
    if not isinstance(element, ir.IntegerType):
        return source
    width = max(8, 1 << (element.width - 1).bit_length())
    if width == element.width:
        return source
    signless = b(vector.Bitcast(source, result_type=source.type.with_element(ir.IntegerType(element.width))))
    extend = arith.ExtUI if element.width == 1 or ir.is_unsigned(element) else arith.ExtSI
    wide = b(extend(signless, result_type=source.type.with_element(ir.IntegerType(width))))
    return b(vector.Bitcast(wide, result_type=source.type.with_element(ir.IntegerType(width, element.signedness))))


def _print_list(b: Builder, flat: Value, dims: Sequence[Dim], outer: Sequence[Value]) -> None:
    if len(outer) == len(dims):
        element = vector.extract(b, flat, [_flat_index(b, outer, dims)])
        b.insert(vector.Print(element, Punctuation.NO_PUNCTUATION))
        return
    start, stop, step = arith.constant(b, 0), vector.length(b, dims[len(outer)]), arith.constant(b, 1)
    last = b(arith.SubI(stop, step))
    _mark(b, Punctuation.OPEN)
    with scf.for_(b, start=start, stop=stop, step=step) as loop:
        _print_list(b, flat, dims, [*outer, loop.index])
        scf.if_(b, b(arith.CmpI(IntPredicate.ULT, loop.index, last)), lambda: _mark(b, Punctuation.COMMA))
    _mark(b, Punctuation.CLOSE)


def _flat_index(b: Builder, indices: Sequence[Value], dims: Sequence[Dim]) -> Value:
    *outer, total = indices
    strides = ir.row_major_strides(tuple(dim.size for dim in dims))
    for index, stride in reversed(list(zip(outer, strides, strict=False))):
        total = b(arith.AddI(total, b(arith.MulI(arith.constant(b, stride), index))))
    return total


def _mark(b: Builder, punctuation: Punctuation) -> Sequence[Value]:
    return b.insert(vector.Print(punctuation=punctuation)).results
