"""The passes that spell ops out in simpler ones. Each loads its own rewrites, as a pipeline seldom names them all."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Literal

from pyopt import ir
from pyopt.ir import Operation
from pyopt.passmanager import ModulePass, Pass, option
from pyopt.rewrite import patterns_in, rewrite_greedily
from pyopt.support.diagnostics import did_you_mean


class ExpandStridedMetadataPass(Pass):
    """Computes the offset, sizes and strides of each subview, expanded and collapsed shape with `affine.apply`.

    `--finalize-memref-to-llvm` needs this before it, and `--lower-affine` must follow it.
    """

    example = "--expand-strided-metadata --lower-affine --finalize-memref-to-llvm"

    def run(self, op: Operation) -> None:
        from pyopt.transforms.memref import folds, metadata

        rewrite_greedily(op, [*folds.FOLDS, *patterns_in(metadata)])


class FoldMemRefAliasOpsPass(Pass):
    """Lets loads, stores and transfers index the buffer behind a view, and merges subviews of subviews."""

    def run(self, op: Operation) -> None:
        from pyopt.transforms.memref import aliases, folds

        rewrite_greedily(op, [*folds.FOLDS, *patterns_in(aliases)])


class ExpandOpsPass(Pass):
    """Turns each `memref.reshape` of known rank into loads of the sizes and a `memref.reinterpret_cast`."""

    def run(self, op: Operation) -> None:
        from pyopt.transforms.memref.reshapes import expand_reshapes

        expand_reshapes(op)


class AffineExpandIndexOps(Pass):
    """Turns `affine.linearize_index` and `affine.delinearize_index` into arith."""

    def run(self, op: Operation) -> None:
        from pyopt.conversions import affine_indices

        rewrite_greedily(op, patterns_in(affine_indices))


class ArithExpandOpsPass(Pass):
    """Expands the divisions that round up or down, minima, maxima and scaled casts."""

    include_bf16: bool = option(False, "Expand casts to and from bf16 too")
    include_f8e8m0: bool = option(False, "Expand casts to and from f8E8M0FNU too")
    include_f4e2m1: bool = option(False, "Expand casts to and from f4E2M1FN too")

    def run(self, op: Operation) -> None:
        from pyopt.transforms.expansions import expand_arith

        included = {"bf16": self.include_bf16, "f8E8M0FNU": self.include_f8e8m0, "f4E2M1FN": self.include_f4e2m1}
        expand_arith(op, [ir.FloatType(name) for name, is_included in included.items() if is_included])


class MathExpandOpsPass(Pass):
    """Writes math functions in terms of `exp`, `log`, `sqrt`, `sin`, `cos` and arithmetic."""

    is_exact = False
    example = "--math-expand-ops=ops=tanh,powf"

    ops: tuple[str, ...] = option((), "Expand only these, named without their dialect")

    def check_options(self) -> None:
        from pyopt.transforms.expansions import math_expansions

        _require_known(self.ops, math_expansions())

    def run(self, op: Operation) -> None:
        from pyopt.transforms.expansions import math_expansions

        known = math_expansions()
        rewrite_greedily(op, [known[name] for name in self.ops or known])


class MathUpliftToFMA(Pass):
    """Fuses a product and a sum into `math.fma`, if both have the fast-math flag `contract`."""

    is_exact = False

    def run(self, op: Operation) -> None:
        from pyopt.transforms.expansions.fma import uplift_to_fma

        rewrite_greedily(op, [uplift_to_fma])


class ConvertMathToFuncs(ModulePass):
    """Turns `math.ipowi` and `math.fpowi` into calls of functions that it adds to the module."""

    is_exact = False

    min_width_of_fpowi_exponent: int = option(1, "Leave math.fpowi with a narrower exponent than this")
    convert_ctlz: bool = option(False, "Convert math.ctlz too")

    def run(self, op: Operation) -> None:
        from pyopt.conversions.math_calls.routines import convert_math_to_funcs

        convert_math_to_funcs(op, least_exponent_width=self.min_width_of_fpowi_exponent, with_ctlz=self.convert_ctlz)


class ConvertMathToLibmPass(ModulePass):
    """Turns math ops on f16, bf16, f32 and f64 into calls of the C library, one for each element of a vector.

    The ops that the library lacks stay, for `--convert-math-to-llvm`.
    """

    is_exact = False

    ops: tuple[str, ...] | None = option(None, "Convert only these, named without their dialect")

    def check_options(self) -> None:
        from pyopt.conversions.math_calls.libm import OPS

        _require_known(self.ops or (), OPS)

    def run(self, op: Operation) -> None:
        from pyopt.conversions.math_calls.libm import OPS, convert_math_to_libm

        convert_math_to_libm(op, [OPS[name] for name in self.ops or OPS])


class ConvertComplexToStandardPass(Pass):
    """Computes complex functions from the two parts, with arith and math. `--convert-complex-to-llvm` does the rest."""

    is_exact = False

    complex_range: Literal["improved", "basic", "none"] = option(
        "improved", "Whether division guards against overflow, which only 'improved' does"
    )

    def run(self, op: Operation) -> None:
        from pyopt.conversions.complex_to_standard import convert_complex_to_standard

        convert_complex_to_standard(op, self.complex_range)


def _require_known(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or f"; it takes {', '.join(known)}"
            raise ValueError(f"cannot expand '{name}'{hint}")
