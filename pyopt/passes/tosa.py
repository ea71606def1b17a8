"""The passes that lower TOSA."""

from pyopt.conversions.tosa_to_linalg import stages
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, option
from pyopt.transforms.tosa.shape_inference import infer_shapes
from pyopt.transforms.tosa.validation.meaning import require_meaning


class _Lowering(FunctionPass):
    is_exact = False


class TosaToLinalgNamed(_Lowering):
    """Lowers convolutions, pooling, `matmul` and `transpose` to linalg's named ops."""

    prefer_conv2d_kernel_layout_hwcf: bool = option(False, "Transpose the weights, and emit conv_2d_nhwc_hwcf")

    def run(self, op: Operation) -> None:
        stages.lower_named_ops(op, prefer_hwcf=self.prefer_conv2d_kernel_layout_hwcf)


class TosaToLinalg(_Lowering):
    """Lowers every TOSA op that computes to linalg, the named ones too.

    Constants, layout ops and control flow are left to `--tosa-to-arith`, `--tosa-to-tensor` and `--tosa-to-scf`.
    """

    disable_tosa_decompositions: bool = option(False, "Accepted; as in mlir-opt, only the pipeline reads it")
    aggressive_reduce_constant: bool = option(False, "Accepted; as in mlir-opt, only the pipeline reads it")

    def run(self, op: Operation) -> None:
        stages.lower_computing_ops(op)


class TosaToArithPass(_Lowering):
    """Turns `tosa.const` into `arith.constant`, and folds what has become constant."""

    example = "--tosa-to-linalg --tosa-to-arith=include-apply-rescale=true"

    include_apply_rescale: bool = option(False, "Lower tosa.apply_scale too")
    use_32_bit: bool = option(False, "Do that without 64-bit integers, where the value has at most 32 bits")

    def run(self, op: Operation) -> None:
        stages.lower_constants(op, with_scaling=self.include_apply_rescale, use_32_bit=self.use_32_bit)


class TosaToTensorPass(_Lowering):
    """Lowers `reshape`, `slice`, `pad` and `concat` to the tensor dialect, and their shapes to index arithmetic."""

    is_exact = True

    def has_work(self, op: Operation) -> bool:
        return stages.has_layout_ops(op)

    def run(self, op: Operation) -> None:
        stages.lower_layout_ops(op)


class TosaToSCFPass(_Lowering):
    """Lowers `cond_if`, `while_loop` and `scatter` to scf."""

    is_exact = True

    def has_work(self, op: Operation) -> bool:
        return stages.has_control_flow(op)

    def run(self, op: Operation) -> None:
        stages.lower_control_flow(op)


class LowerTosa(_Lowering):
    """Lowers a whole model to linalg, tensor, scf and arith. An op that cannot be lowered is an error.

    It finds the ranks of unranked results first, and leaves no unused op behind.
    """

    example = "--lower-tosa --canonicalize --cse"

    def run(self, op: Operation) -> None:
        stages.lower_everything(op)


class TosaToLinalgPipeline(FunctionPass):
    """Simplifies a model and lowers its computing ops, with the passes of upstream's pipeline.

    Unlike upstream's, it goes on to lower constants, layout ops and control flow, so that no TOSA op is left.
    """

    is_exact = False

    disable_tosa_decompositions: bool = option(False, "Keep 1x1 depthwise convolutions as they are")
    aggressive_reduce_constant: bool = option(False, "Fold a reduction even if its constant has other users")

    def run(self, op: Operation) -> None:
        from pyopt.transforms.canonical import canonicalize
        from pyopt.transforms.tosa import simplification

        require_meaning(op.walk())  # A fold could hide an invalid op.
        if not self.disable_tosa_decompositions:
            simplification.decompose(op)
        canonicalize(op)
        infer_shapes(op)
        stages.lower_named_ops(op)
        canonicalize(op)
        simplification.fold_constants(op, may_share=self.aggressive_reduce_constant)
        stages.lower_everything(op)
