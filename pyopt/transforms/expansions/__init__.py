"""Ops of arith and math, spelled out in simpler ones."""

from __future__ import annotations

from collections.abc import Collection

from pyopt.dialects import arith
from pyopt.ir import Operation, Type
from pyopt.rewrite import Pattern, convert, patterns_in
from pyopt.transforms.canonical.folding import fold_other_dialects
from pyopt.transforms.expansions import arithmetic, functions, small_floats


def expand_arith(root: Operation, float_types: Collection[Type] = ()) -> None:
    """Casts to and from `float_types` are expanded too."""
    always = patterns_in(arithmetic)
    kinds = tuple(kind for each in always for kind in each.roots)

    def must_go(op: Operation) -> bool:
        if isinstance(op, arith.ExtF):
            return op.source.element in float_types
        return op.out.element in float_types if isinstance(op, arith.TruncF) else isinstance(op, kinds)

    fold_other_dialects(root, "arith", "vector")
    convert(root, [*always, *(each.with_options(types=float_types) for each in patterns_in(small_floats))], must_go)


def math_expansions() -> dict[str, Pattern]:
    """By the name of the op, without its dialect."""
    return {
        kind.name.removeprefix("math."): Pattern(each.name, [kind], each.function)
        for each in patterns_in(functions)
        for kind in each.roots
        if issubclass(kind, Operation)
    }
