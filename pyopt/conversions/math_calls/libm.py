"""Math ops as calls of the C library."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from pyopt import ir
from pyopt.conversions.math_calls.scalars import has_known_lanes, unrolled
from pyopt.dialects import arith, func, math
from pyopt.ir import Builder, FunctionType, Operation, Symbols, types_of
from pyopt.rewrite import Rewrite, convert, pattern_for
from pyopt.transforms.canonical.folding import fold_other_dialects

_NAMED_ALIKE: Final = (
    *(math.Acos, math.Acosh, math.Asin, math.Asinh, math.Atan, math.Atan2, math.Atanh),
    *(math.Cos, math.Cosh, math.Sin, math.Sinh, math.Tan, math.Tanh),
    *(math.Exp, math.Exp2, math.ExpM1, math.Log, math.Log10, math.Log1p, math.Log2),
    *(math.Ceil, math.Floor, math.Round, math.RoundEven, math.Trunc),
    *(math.Cbrt, math.Erf, math.Erfc, math.Fma, math.Rsqrt, math.Sqrt),
)
FUNCTIONS: Final[Mapping[type[Operation], str]] = {
    math.AbsF: "fabs",
    math.PowF: "pow",
    **{kind: kind.name.removeprefix("math.") for kind in _NAMED_ALIKE},
}
OPS: Final = {kind.name.removeprefix("math."): kind for kind in FUNCTIONS}
_SUFFIXES: Final[Mapping[ir.Type, str]] = {ir.f64: "", ir.f32: "f"}
_PROMOTED: Final = (ir.f16, ir.bf16)


def convert_math_to_libm(module: Operation, kinds: Iterable[type[Operation]]) -> None:
    """An op stays if the library has no function for it, or if the module uses that name for something else."""
    symbols, wanted = Symbols(), frozenset(kinds)

    def is_callable(op: Operation) -> bool:
        if type(op) not in wanted or not has_known_lanes(op.results[0].type):
            return False
        element = ir.f32 if op.results[0].element in _PROMOTED else op.results[0].element
        if element not in _SUFFIXES:
            return False
        known = symbols.lookup(op, FUNCTIONS[type(op)] + _SUFFIXES[element])
        signature = FunctionType((element,) * len(op.operands), (element,))
        if not isinstance(known, func.Func):
            return not known
        return known.function_type is signature and not (known.body.blocks and known.encloses(op))

    fold_other_dialects(module, "arith", "builtin", "func", "vector")
    convert(module, [call_libm.with_options(symbols=symbols)], is_callable)


@pattern_for(FUNCTIONS)
def call_libm(op: Operation, b: Builder, *, symbols: Symbols) -> Rewrite:
    result = op.results[0].type
    if isinstance(result, ir.VectorType):
        return [unrolled(b, op)]
    if result in _PROMOTED:
        widened = [b(arith.ExtF(value, result_type=ir.f32)) for value in op.operands]
        return [b(arith.TruncF(b(op.copy(widened, [ir.f32])), result_type=result))]
    name, table = FUNCTIONS[type(op)] + _SUFFIXES[result], symbols.table_around(op)
    assert table
    if not symbols.lookup_in(table, name):
        declaration = func.Func(name, FunctionType(types_of(op.operands), (result,)), sym_visibility="private")
        declaration.attrs = {"llvm.readnone": ir.UNIT}
        symbols.insert(table, declaration, before=table.regions[0].entry.first)
    return b.insert(func.Call(name, op.operands, result_types=[result])).results
