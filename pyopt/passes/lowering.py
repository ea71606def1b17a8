"""The passes that lower to the llvm dialect."""

from __future__ import annotations

from collections.abc import Collection
from typing import ClassVar

from pyopt import registry
from pyopt.conversions.to_llvm.driver import DialectPatterns, lower_to_llvm, patterns_of
from pyopt.conversions.to_llvm.func.wrappers import request_c_wrapper
from pyopt.conversions.to_llvm.types import ComplexRange, Options
from pyopt.dialects import func
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, ModulePass, Pass, option
from pyopt.rewrite import reconcile_casts
from pyopt.support.limits import MAX_INTEGER_WIDTH


class DialectLowering(Pass):
    """Lowers the ops of one dialect. Those that it cannot lower stay, and casts bridge the old types and the new."""

    dialect: ClassVar[str]

    def run(self, op: Operation) -> None:
        options = Options(**{key: value for key, value in vars(self).items() if key in Options._fields})
        lower_to_llvm(op, DialectPatterns([self.dialect]), options, legal=self.legal_dialects())

    def legal_dialects(self) -> Collection[str]:
        """Those whose ops are not even folded."""
        return ()


class WithIndexWidth(DialectLowering):
    index_bitwidth: int = option(0, "The bits of an index; 0 means 64")

    def check_options(self) -> None:
        if not 0 <= self.index_bitwidth <= MAX_INTEGER_WIDTH:
            raise ValueError(f"index-bitwidth must lie between 0 and {MAX_INTEGER_WIDTH}")


class ArithToLLVMConversionPass(WithIndexWidth):
    """Lowers arith ops on scalars and vectors. A vector of several dimensions becomes an array of its rows."""

    dialect = "arith"


class ConvertMathToLLVMPass(DialectLowering):
    """Lowers the math ops for which LLVM has an intrinsic. `--convert-math-to-libm` takes the rest."""

    approximate_log1p: bool = option(True, "Lower log1p(x) to log(1 + x), which loses a small x")

    dialect = "math"
    is_exact = False
    added_error = 1  # As in mlir-opt, expm1 and log1p lose a small operand.


class ConvertIndexToLLVMPass(WithIndexWidth):
    """Lowers every op of the index dialect."""

    dialect = "index"


class ConvertControlFlowToLLVMPass(WithIndexWidth, ModulePass):
    """Lowers branches, with the arguments of their blocks. A failed `cf.assert` prints its message and aborts."""

    dialect = "cf"

    def legal_dialects(self) -> Collection[str]:
        return registry.DIALECTS.keys() - {"cf"}


class ConvertFuncToLLVMPass(WithIndexWidth, ModulePass):
    """Lowers functions, calls and returns. A memref is passed as the fields of its descriptor.

    A function with `llvm.emit_c_interface` also gets `_mlir_ciface_NAME`, which takes pointers to descriptors.
    """

    use_bare_ptr_memref_call_conv: bool = option(False, "Pass a memref of fixed shape and layout as one pointer")

    dialect = "func"


class UBToLLVMConversionPass(WithIndexWidth):
    """Lowers `ub.poison` and `ub.unreachable`."""

    dialect = "ub"


class ConvertComplexToLLVMPass(DialectLowering):
    """Lowers complex numbers to structs, with their arithmetic. `--convert-complex-to-standard` takes the other ops."""

    complex_range: ComplexRange = option("basic", "improved scales a division, so that its squares cannot overflow")

    dialect = "complex"
    is_exact = False


class FinalizeMemRefToLLVMConversionPass(WithIndexWidth, ModulePass):
    """Lowers memref ops to descriptors and pointers.

    Subviews, `expand_shape` and `collapse_shape` need `--expand-strided-metadata` first.
    """

    use_aligned_alloc: bool = option(False, "Allocate with aligned_alloc, and not with malloc")
    use_generic_functions: bool = option(False, "Call _mlir_memref_to_llvm_alloc and its kin, which you provide")

    dialect = "memref"


class ConvertToLLVMPass(Pass):
    """Lowers every dialect that has a direct lowering, in one walk and with default options."""

    filter_dialects: tuple[str, ...] = option((), "Lower only these dialects")
    dynamic: bool = option(False, "Accepted as in mlir-opt; no attribute configures the lowering")
    allow_pattern_rollback: bool = option(True, "Accepted as in mlir-opt; a pattern checks before it builds")

    is_exact = False
    added_error = ConvertMathToLLVMPass.added_error
    example = "--convert-to-llvm=filter-dialects=arith,cf"

    def check_options(self) -> None:
        for dialect in self.filter_dialects:
            if not patterns_of(dialect):
                raise ValueError(f"'{dialect}' is not a dialect with a lowering to LLVM")

    def run(self, op: Operation) -> None:
        lower_to_llvm(op, DialectPatterns(self.filter_dialects or registry.DIALECTS))


class LLVMRequestCWrappersPass(FunctionPass):
    """Marks each `func.func` with `llvm.emit_c_interface`, so that `--convert-func-to-llvm` gives it a C interface."""

    def run(self, op: Operation) -> None:
        if isinstance(op, func.Func):
            request_c_wrapper(op)


class ReconcileUnrealizedCastsPass(Pass):
    """Each conversion bridges its types with `unrealized_conversion_cast`. Once all have run, the casts cancel."""

    def run(self, op: Operation) -> None:
        reconcile_casts(op)
