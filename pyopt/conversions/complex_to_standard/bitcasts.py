"""Between a complex number and its bits. `--convert-complex-to-standard` leaves these casts, as mlir-opt's does."""

from __future__ import annotations

from pyopt.conversions.complex_to_standard.parts import join, split
from pyopt.dialects import arith, complex
from pyopt.ir import Builder, ComplexType, IntegerType
from pyopt.rewrite import Rewrite, pattern
from pyopt.transforms.expansions.terms import Term


@pattern
def expand_bitcast(op: complex.Bitcast, b: Builder) -> Rewrite:
    """The real part has the low bits."""
    source, result = op.source.type, op.result.type
    if isinstance(source, ComplexType):
        low, high = (part.bits().cast(arith.ExtUI, IntegerType(2 * source.part.width)) for part in split(b, op.source))
        bits = low | high << source.part.width
    else:
        bits = Term(b, op.source).bits()
    if not isinstance(result, ComplexType):
        return [bits.cast(arith.Bitcast, result).value]
    halves = (half.cast(arith.TruncI, IntegerType(result.part.width)) for half in (bits, bits >> result.part.width))
    return [join(*(half.cast(arith.Bitcast, result.part) for half in halves)).value]
