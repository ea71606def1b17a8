"""`--lower-to-llvm`, and those of its steps that mlir-opt lacks. Each step loads its rewrites when it runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.ir import Operation
from pyopt.passmanager import ModulePass, Pass, Pipeline

_NO_INTRINSIC: Final = ("acosh", "asinh", "atanh", "cbrt", "erf", "erfc", "expm1", "log1p")
_ALWAYS: Final = ""
_STEPS: Final = (
    # To structured ops on signless numbers.
    ("test-transform-dialect-erase-schedule", "transform"),
    ("tosa-to-mlprogram", "tosa.variable"),
    ("lower-tosa", "tosa"),
    ("lower-quant-ops", "quant"),
    ("convert-to-plain-types", _ALWAYS),
    ("decompose-winograd-ops", "linalg.winograd"),
    ("decompose-aggregates", "linalg.(softmax|pack|unpack)|tensor.(bitcast|gather|scatter)|complex.bitcast"),
    ("convert-elementwise-to-linalg", "arith|math"),
    ("lower-affine", "affine"),
    ("lower-vector-mask", "vector.mask$"),
    # To buffers.
    ("expand-realloc", "memref.realloc"),
    ("bufferization-lower-deallocations", "bufferization.dealloc$"),
    ("bufferize-program", _ALWAYS),
    ("convert-bufferization-to-memref", "bufferization"),
    # To loops over scalars and rows.
    ("lower-strided-buffers", "memref.(copy|alloc)"),
    ("convert-linalg-to-loops", "linalg"),
    ("lower-matrix-intrinsics", "llvm.intr.matrix"),
    ("lower-vector-to-rows", "vector"),
    ("expand-strided-metadata", "memref.(subview|expand_shape|collapse_shape)"),
    ("lower-affine", "affine"),
    # To what LLVM has instructions for.
    ("convert-complex-to-standard", "complex"),
    ("math-expand-ops{ops=clampf}", "math.clampf"),
    ("emulate-small-floats", "arith|math|vector"),
    ("reserve-libm-names", "math|arith.remf"),
    ("convert-math-to-funcs", "math.[if]powi"),
    (f"convert-math-to-libm{{ops={','.join(_NO_INTRINSIC)}}}", f"math.({'|'.join(_NO_INTRINSIC)})"),
    ("lower-allocation-scopes", "memref.alloca"),
    ("convert-scf-to-cf", "scf"),
    # To the llvm dialect.
    ("convert-to-llvm", _ALWAYS),
    ("reconcile-unrealized-casts", "builtin.unrealized_conversion_cast"),
    ("require-llvm", "(?!llvm|omp|builtin.module)"),
)
"""Each pass, and the ops without which it is skipped."""


class LowerToLLVM(Pipeline, ModulePass):
    """Lowers a program from TOSA, tensors or buffers until only the llvm dialect is left, or fails at an op.

    Tensors become buffers of identity layout. Tensor arguments are never written, and the caller frees each tensor
    result. `--dump-pass-pipeline` shows the steps.
    """

    example = "--llvm-request-c-wrappers --lower-to-llvm"

    def steps(self) -> Sequence[tuple[str, str]]:
        return _STEPS


class TosaToMLProgram(ModulePass):
    """Turns TOSA's variables into mutable `ml_program.global` ops, and their reads and writes into loads and stores."""

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.state import convert_tosa_variables

        convert_tosa_variables(op)


class LowerQuantOps(Pass):
    """Turns `quant.qcast` and `quant.dcast` into arithmetic on the stored integers, and `quant.scast`."""

    is_exact = False

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.quantization import lower_quant_ops

        lower_quant_ops(op)


class ConvertToPlainTypes(ModulePass):
    """Makes signed, unsigned and quantized integers signless, and drops memory spaces that are not numbers.

    Signatures change too. TOSA and quant must be lowered first.
    """

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.plain_types import convert_to_plain_types

        convert_to_plain_types(op)


class DecomposeAggregates(Pass):
    """Spells out `softmax`, `pack`, `unpack`, `gather`, `scatter`, and bitcasts of tensors and complex numbers."""

    is_exact = False

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.aggregates import decompose_aggregates

        decompose_aggregates(op)


class BufferizeProgram(ModulePass):
    """Runs `--one-shot-bufferize` and `--buffer-deallocation-pipeline` with the conventions of `--lower-to-llvm`.

    It frees only the buffers that it makes, each after its last use. A program without tensors stays as it is.
    """

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.tensors import bufferize_program

        bufferize_program(op)


class LowerStridedBuffers(Pass):
    """Turns a `memref.copy` that is no `memcpy` into a `linalg.generic`, so that it needs no runtime library.

    An allocation with a strided layout becomes a view of a flat one.
    """

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.strided import lower_strided_buffers

        lower_strided_buffers(op)


class EmulateSmallFloats(Pass):
    """Computes with bf16 and the floats of at most 8 bits in f32, and converts them by arithmetic on their bits."""

    is_exact = False

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.floats import emulate_small_floats

        emulate_small_floats(op)


class ReserveLibmNames(ModulePass):
    """LLVM computes `math.tanh` by calling `tanh`. This renames a private `@tanh`, and fails for a public one."""

    def run(self, op: Operation) -> None:
        from pyopt.conversions.math_calls.names import reserve_libm_names

        reserve_libm_names(op)


class LowerAllocationScopes(Pass):
    """Frees the stack where a loop's iteration or a `memref.alloca_scope` ends, which branches would not do."""

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.stack import lower_allocation_scopes

        lower_allocation_scopes(op)


class RequireLLVM(ModulePass):
    """Fails at the first op that `mlir-translate` could not take, and says why it is still there."""

    def run(self, op: Operation) -> None:
        from pyopt.conversions.preparation.remains import require_llvm

        require_llvm(op)
