"""`--optimize` and its steps. Each loads its work, and with it NumPy, when it runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, ModulePass, Pipeline, option
from pyopt.passmanager.passes import spell_value


class _ForTarget(ModulePass):
    target: Literal["avx2", "avx512", "neon", "host"] = option(
        "avx2", "Sets the width of vectors and the register tile"
    )
    winograd: bool = option(True, "Use Winograd's algorithm for the convolutions where it pays")

    is_exact = False


class Optimize(Pipeline, _ForTarget):
    """Makes fast code of a model in TOSA, or in linalg on tensors. The result is upstream MLIR that needs no library.

    It may reassociate sums and fuse multiplications with additions, and never assumes that a value is finite.
    `--explain` gives each layer's kernel, or why it has none. `--dump-pass-pipeline` shows the steps.
    """

    example = "--optimize=target=host --lower-to-llvm"

    def steps(self) -> Sequence[tuple[str, str]]:
        return (
            ("tosa-to-mlprogram", "tosa.variable"),
            ("lower-tosa", "tosa"),
            ("decompose-winograd-ops", "linalg.winograd"),
            ("decompose-aggregates", "linalg.softmax"),
            ("convert-elementwise-to-linalg", "arith|math"),
            ("canonicalize", "linalg|tensor"),
            ("fold-weights", "linalg|tensor"),
            ("cse", "linalg"),
            ("fold-scales", "linalg"),
            (f"emit-kernels{{target={self.target} winograd={spell_value(self.winograd)}}}", "linalg|tensor"),
            ("approximate-math", "math"),
            ("plan-arena", "memref.dealloc"),
        )


class FoldWeights(FunctionPass):
    """Computes the linalg and tensor ops whose operands are all constant, in NumPy.

    A broadcast stays, and so does any op whose result is much larger than its operands, or that would fault.
    """

    is_exact = False
    example = "--lower-tosa --fold-weights"

    def run(self, op: Operation) -> None:
        from pyopt.optimizer.weights import fold_weights

        fold_weights(op)


class FoldScales(FunctionPass):
    """Folds the batch norm, scale or bias after a convolution or a matmul into its weights and its initial values.

    Transposes and reshapes may stand between them.
    """

    is_exact = False
    example = "--lower-tosa --fold-weights --fold-scales"

    def run(self, op: Operation) -> None:
        from pyopt.optimizer.scales import fold_scales

        fold_scales(op)


class EmitKernels(_ForTarget):
    """Replaces the f32 and f64 layers of static size by calls of functions in scf, memref and vector.

    It fuses elementwise ops into the layer before them, packs weights, and chooses the layout of each buffer, so that
    transposes, reshapes and padding copy nothing. Signatures and all other ops stay on tensors.
    """

    example = "--emit-kernels=target=avx512"

    def run(self, op: Operation) -> None:
        from pyopt.optimizer.kernels import Options
        from pyopt.optimizer.schedule import emit_kernels
        from pyopt.optimizer.targets import find_target

        emit_kernels(op, Options(find_target(self.target), self.winograd))


class ApproximateMath(FunctionPass):
    """Replaces `math.exp`, `math.tanh` and `math.erf` of f32 by polynomials, and squares and cubes by products.

    `exp` is within 2 units in the last place, and the other two within 8.
    """

    is_exact = False

    def run(self, op: Operation) -> None:
        from pyopt.optimizer.approximations import approximate_math

        approximate_math(op)


class PlanArena(FunctionPass):
    """Makes the static buffers that a block allocates and frees views of one allocation.

    Buffers that are never alive at once share their memory.
    """

    def run(self, op: Operation) -> None:
        from pyopt.optimizer.arena import plan_arenas

        plan_arenas(op)
