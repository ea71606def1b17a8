"""The passes that lower vectors to the llvm dialect."""

from __future__ import annotations

from pyopt.conversions.to_llvm import vector
from pyopt.conversions.to_llvm.driver import lower_to_llvm, patterns_of
from pyopt.conversions.vector_to_llvm import lower_to_rows, row_patterns
from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.rewrite import rewrite_greedily
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.vector.contractions import ContractStrategy
from pyopt.transforms.vector.transposes import TransposeStrategy

_NO_TARGET_OPS = "Accepted as in mlir-opt; the generic lowering serves every target"


class LowerVectorToRows(Pass):
    """Takes any vector op on buffers down to those on rows, which `--convert-to-llvm` lowers.

    It also serves what mlir-opt cannot lower: contractions of any kind and of mixed types, loads and stores of many
    rows, and rows that a variable picks. It leaves ops of affine and scf.
    """

    is_exact = False

    def run(self, op: Operation) -> None:
        lower_to_rows(op)


class ConvertVectorToLLVMPass(Pass):
    """Unrolls vector ops into ops on rows, and lowers those. The arith ops that it makes stay.

    Prints and transfers of many rows need `--convert-vector-to-scf` first, masked transfers `--lower-vector-mask`,
    and `vector.multi_reduction` needs `--lower-vector-multi-reduction`.
    """

    vector_contract_lowering: ContractStrategy = option("dot", "What a contraction becomes; outerproduct is fastest")
    vector_transpose_lowering: TransposeStrategy = option("eltwise", "What a transpose becomes")
    reassociate_fp_reductions: bool = option(False, "Let LLVM reduce floats in any order")
    force_32bit_vector_indices: bool = option(True, "Assume that the bound of a mask fits in 32 bits")
    use_vector_alignment: bool = option(False, "Assume that each access is aligned to its whole vector")
    enable_amx: bool = option(False, _NO_TARGET_OPS)
    enable_arm_neon: bool = option(False, _NO_TARGET_OPS)
    enable_arm_sve: bool = option(False, _NO_TARGET_OPS)
    enable_arm_i8mm: bool = option(False, _NO_TARGET_OPS)
    enable_arm_bf16: bool = option(False, _NO_TARGET_OPS)
    enable_x86vector: bool = option(False, _NO_TARGET_OPS)

    is_exact = False
    example = "--convert-vector-to-llvm=vector-contract-lowering=outerproduct"

    def run(self, op: Operation) -> None:
        strategies = self.vector_contract_lowering, self.vector_transpose_lowering
        rewrite_greedily(
            op, with_folds(op, row_patterns(*strategies, force_32bit_indices=self.force_32bit_vector_indices))
        )
        settings = {
            vector.lower_load: {"align_vectors": self.use_vector_alignment},
            vector.lower_store: {"align_vectors": self.use_vector_alignment},
            vector.lower_reduction: {"reassociate": self.reassociate_fp_reductions},
            vector.lower_scalable_mask: {"force_32bit_indices": self.force_32bit_vector_indices},
        }
        patterns = [each.with_options(**settings.get(each, {})) for each in patterns_of("vector")]
        lower_to_llvm(op, patterns, legal=("arith", "memref"))
