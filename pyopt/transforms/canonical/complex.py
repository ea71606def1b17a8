"""Parts of negated numbers, and chains of bitcasts."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, complex
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def negate_only_the_part(op: complex.Part, b: Builder) -> Rewrite:
    negation = op.complex.defined_by(complex.Neg)
    created = negation.complex.defined_by(complex.Create) if negation else None
    if not created:
        return NoMatch("its operand is not the negation of a number whose parts are at hand")
    return [b(arith.NegF(created.operands[op.position]))]


@pattern
def merge_complex_bitcasts(op: complex.Bitcast | arith.Bitcast, b: Builder) -> Rewrite:
    inner = op.operands[0].op
    if not isinstance(inner, complex.Bitcast | arith.Bitcast) or op.dialect == inner.dialect == "arith":
        return NoMatch("it and the op before it are not bitcasts of a complex number")
    source, type = inner.operands[0], op.result_type
    if source.type is type:
        return [source]
    complex_ends = sum(isinstance(each, ir.ComplexType) for each in (source.type, type))
    if complex_ends == 2:
        return NoMatch("no bitcast leads from one complex type to another")
    return [b((complex.Bitcast if complex_ends else arith.Bitcast)(source, result_type=type))]
