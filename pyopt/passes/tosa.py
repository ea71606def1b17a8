"""The passes that lower TOSA."""

from collections.abc import Iterable

from pyopt.dialects import builtin, tosa
from pyopt.ir import Operation
from pyopt.opdef import is_dead
from pyopt.passmanager import FunctionPass, option
from pyopt.rewrite import Pattern, convert, fold_all, patterns_in
from pyopt.transforms.tosa import decompositions
from pyopt.transforms.tosa.shape_inference import infer_shapes
from pyopt.transforms.tosa_to_linalg import (
    arithmetic,
    control,
    elementwise,
    fourier,
    layout,
    movement,
    pooling,
    products,
    quantized,
    reductions,
    resizing,
)


def _named_patterns(*, prefer_hwcf: bool = False) -> list[Pattern]:
    return [
        products.conv_to_linalg.with_options(prefer_hwcf=prefer_hwcf),
        *patterns_in(products, pooling),
        movement.transpose_to_linalg,
    ]


def _computing_patterns() -> list[Pattern]:
    return [
        *_named_patterns(),
        decompositions.unstrided_transposed_conv,
        decompositions.strided_transposed_conv,
        decompositions.spread_transposed_conv,
        *patterns_in(elementwise, quantized, reductions, movement, resizing, fourier),
    ]


class _Lowering(FunctionPass):
    is_exact = False

    def _lower(self, root: Operation, patterns: Iterable[Pattern]) -> None:
        """Shapes and casts that only the lowered ops used go with them."""
        convert(root, patterns)
        for op in reversed(root.walk()):
            if (op.has(tosa.MakesShape) or isinstance(op, builtin.UnrealizedConversionCast)) and not op.is_used:
                op.erase()


class TosaToLinalgNamed(_Lowering):
    """Lowers convolutions, pooling, `matmul` and `transpose` to linalg's named ops."""

    prefer_conv2d_kernel_layout_hwcf: bool = option(False, "Transpose the weights, and emit conv_2d_nhwc_hwcf")

    def run(self, op: Operation) -> None:
        self._lower(op, _named_patterns(prefer_hwcf=self.prefer_conv2d_kernel_layout_hwcf))


class TosaToLinalg(_Lowering):
    """Lowers every TOSA op that computes to linalg, the named ones too.

    Constants, layout ops and control flow are left to `--tosa-to-arith`, `--tosa-to-tensor` and `--tosa-to-scf`.
    """

    disable_tosa_decompositions: bool = option(False, "Accepted; as in mlir-opt, only the pipeline reads it")
    aggressive_reduce_constant: bool = option(False, "Accepted; as in mlir-opt, only the pipeline reads it")

    def run(self, op: Operation) -> None:
        self._lower(op, _computing_patterns())


class TosaToArith(_Lowering):
    """Turns `tosa.const` into `arith.constant`, and folds what has become constant."""

    example = "--tosa-to-linalg --tosa-to-arith=include-apply-rescale=true"

    include_apply_rescale: bool = option(False, "Lower tosa.apply_scale too")
    use_32_bit: bool = option(False, "Do that without 64-bit integers, where the value has at most 32 bits")

    def run(self, op: Operation) -> None:
        scaling = arithmetic.apply_scale_to_arith.with_options(use_32_bit=self.use_32_bit)
        fold_all(each for each in op.walk()[1:] if each.dialect != "arith")
        self._lower(op, [arithmetic.const_to_arith, *[scaling] * self.include_apply_rescale])


class TosaToTensor(_Lowering):
    """Lowers `reshape`, `slice`, `pad` and `concat` to the tensor dialect, and their shapes to index arithmetic."""

    is_exact = True

    def run(self, op: Operation) -> None:
        self._lower(op, patterns_in(layout))


class TosaToScf(_Lowering):
    """Lowers `cond_if`, `while_loop` and `scatter` to scf."""

    is_exact = True

    def run(self, op: Operation) -> None:
        self._lower(op, patterns_in(control))


class LowerTosa(_Lowering):
    """Lowers a whole model to linalg, tensor, scf and arith. An op that cannot be lowered is an error.

    It finds the ranks of unranked results first, and leaves no unused op behind.
    """

    example = "--lower-tosa --canonicalize --cse"

    def run(self, op: Operation) -> None:
        if not all(value.type.is_ranked for each in op.walk() if each.dialect == "tosa" for value in each.results):
            infer_shapes(op)
        convert(op, patterns_in(control))
        convert(op, _computing_patterns())
        convert(op, patterns_in(layout))
        _erase_unused(op)
        convert(op, patterns_in(arithmetic), lambda each: each.dialect == "tosa")


def _erase_unused(root: Operation) -> None:
    for op in reversed(root.walk()[1:]):
        if not op.regions and is_dead(op):
            op.erase()


class TosaToLinalgPipeline(FunctionPass):
    """Simplifies a model and lowers its computing ops, with the passes of upstream's pipeline.

    Unlike upstream's, it goes on to lower constants, layout ops and control flow, so that no TOSA op is left.
    """

    is_exact = False

    disable_tosa_decompositions: bool = option(False, "Keep 1x1 depthwise convolutions as they are")
    aggressive_reduce_constant: bool = option(False, "Fold a reduction even if its constant has other users")

    def run(self, op: Operation) -> None:
        from pyopt.passes import tosa_cleanup
        from pyopt.transforms.canonical import canonicalize

        if not self.disable_tosa_decompositions:
            tosa_cleanup.TosaOptionalDecompositions().run(op)
        canonicalize(op)
        infer_shapes(op)
        TosaToLinalgNamed().run(op)
        canonicalize(op)
        tosa_cleanup.TosaLayerwiseConstantFold(aggressive_reduce_constant=self.aggressive_reduce_constant).run(op)
        LowerTosa().run(op)
