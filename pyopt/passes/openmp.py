"""The passes that lead to threads."""

from __future__ import annotations

from pyopt.conversions.openmp import convert_scf_to_openmp
from pyopt.conversions.to_llvm.driver import DialectPatterns, lower_to_llvm
from pyopt.ir import Operation
from pyopt.passmanager import ModulePass, option


class ConvertSCFToOpenMPPass(ModulePass):
    """Turns each `scf.parallel` into an `omp.wsloop` in an `omp.parallel`. The program then needs OpenMP's runtime.

    A loop stays if one of its reductions is not a sum, a product, an extreme or a bitwise op.
    """

    is_exact = False
    example = "--convert-linalg-to-parallel-loops --convert-scf-to-openmp --lower-to-llvm"

    num_threads: int = option(0, "The size of each team; 0 leaves it to the runtime")

    def check_options(self) -> None:
        if not 0 <= self.num_threads < 1 << 31:
            raise ValueError("num-threads must be at least 0, and fit in an i32")

    def run(self, op: Operation) -> None:
        convert_scf_to_openmp(op, self.num_threads)


class ConvertOpenMPToLLVMPass(ModulePass):
    """Gives omp ops the types of the llvm dialect, and lowers arith, cf, func and memref along with them."""

    def run(self, op: Operation) -> None:
        lower_to_llvm(op, DialectPatterns(["arith", "cf", "func", "memref", "omp"]))
