"""Computes with bf16 and the floats of at most 8 bits in f32, for which every target has instructions."""

from __future__ import annotations

from collections.abc import Container
from typing import Final

from pyopt import ir
from pyopt.dialects import arith
from pyopt.ir import Builder, Operation, Type, Value
from pyopt.opdef import Elementwise, ImpliedBody
from pyopt.rewrite import Rewrite, convert, pattern
from pyopt.support.floats import FORMATS
from pyopt.transforms.expansions import arithmetic
from pyopt.transforms.expansions.small_floats import expand_extf, expand_truncf, resized
from pyopt.transforms.expansions.terms import Term

_SMALL: Final = frozenset([ir.bf16, *(ir.FloatType(name) for name, each in FORMATS.items() if each.width <= 8)])
_ALL: Final = frozenset(map(ir.FloatType, FORMATS))
_ON_BITS: Final = (arith.Bitcast, arith.Select)
_VECTOR_ARITHMETIC: Final = frozenset(
    f"vector.{name}" for name in ("contract", "fma", "multi_reduction", "outerproduct", "print", "reduction", "scan")
)


def emulate_small_floats(root: Operation) -> None:
    """A cast with a rounding mode is spelled out too, since LLVM would round as the processor is set."""
    casts = [expand_extf.with_options(types=_SMALL), expand_truncf.with_options(types=_ALL)]
    convert(root, [arithmetic.expand_scaling_extf, arithmetic.expand_scaling_truncf, *casts, compute_in_f32], _must_go)


def _must_go(op: Operation) -> bool:
    if op.dialect not in ("arith", "math", "vector") or (op.parent and op.parent.has(ImpliedBody)):
        return False
    if isinstance(op, arith.ScalingExtF | arith.ScalingTruncF):
        return True
    if isinstance(op, arith.ExtF):
        return op.source.element in _SMALL
    if isinstance(op, arith.TruncF):
        return op.out.element in _SMALL or op.roundingmode not in (None, arith.Rounding.TO_NEAREST_EVEN)
    computes = op.name in _VECTOR_ARITHMETIC or (op.has(Elementwise) and not isinstance(op, _ON_BITS))
    return computes and _involves(op, _SMALL)


def _involves(op: Operation, types: Container[Type]) -> bool:
    return any(value.element in types for value in (*op.operands, *op.results))


@pattern
def compute_in_f32(op: Operation, b: Builder) -> Rewrite:
    """An integer goes through f64, so that it is not rounded twice."""
    wide = ir.f64 if isinstance(op, arith.IntToFloat) else ir.f32

    def widened(value: Value) -> Value:
        return resized(Term(b, value), wide).value if value.element in _SMALL else value

    types = [each.type.with_element(wide) if each.element in _SMALL else each.type for each in op.results]
    results = b.insert(op.copy(list(map(widened, op.operands)), types)).results
    return [resized(Term(b, new), old.element).value for new, old in zip(results, op.results, strict=True)]
