"""The passes that lower vectors and matrices."""

from __future__ import annotations

from pyopt.conversions.matrix.expansion import expand_intrinsics
from pyopt.conversions.matrix.from_vector import contract_to_multiply, transpose_to_intrinsic
from pyopt.conversions.vector_scan import Strategy, lower_scans
from pyopt.conversions.vector_to_scf import convert_vector_to_scf, to_scf_patterns
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, Pass, option
from pyopt.rewrite import rewrite_greedily, rewrite_once
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.canonical.vector import empty_mask_to_select
from pyopt.transforms.vector.masked import MASKED_ACCESSES
from pyopt.transforms.vector.multi_reductions import ReductionStrategy, multi_reduction_patterns


class LowerVectorMaskPass(FunctionPass):
    """Moves the mask of each `vector.mask` into the transfer or gather that it holds."""

    def run(self, op: Operation) -> None:
        rewrite_greedily(op, with_folds(op, [*MASKED_ACCESSES, empty_mask_to_select]))


class LowerVectorMultiReduction(FunctionPass):
    """Rewrites `vector.multi_reduction` as elementwise ops on rows, or as one `vector.reduction` for each row."""

    lowering_strategy: ReductionStrategy = option(
        "inner-parallel", "inner-parallel combines whole rows; inner-reduction reduces each row"
    )

    example = "--lower-vector-multi-reduction=lowering-strategy=inner-reduction"

    def run(self, op: Operation) -> None:
        rewrite_greedily(op, with_folds(op, multi_reduction_patterns(self.lowering_strategy)))


class ConvertVectorToSCF(Pass):
    """Rewrites transfers as loops around contiguous 1-D ones or around scalar accesses, and prints as loops too."""

    full_unroll: bool = option(False, "Unroll the loops over rows, and keep the vector off the stack")
    target_rank: int = option(1, "The rank of the transfers that stay")
    lower_tensors: bool = option(False, "Lower the transfers on tensors too")
    lower_scalable: bool = option(False, "Lower the write of a transposed scalable vector to a loop")

    example = "--convert-vector-to-scf=full-unroll"

    def check_options(self) -> None:
        if self.target_rank < 0:
            raise ValueError("target-rank cannot be negative")

    def run(self, op: Operation) -> None:
        patterns = to_scf_patterns(
            full_unroll=self.full_unroll,
            target_rank=self.target_rank,
            lower_tensors=self.lower_tensors,
            lower_scalable=self.lower_scalable,
        )
        convert_vector_to_scf(op, patterns)


class LowerVectorScan(FunctionPass):
    """Rewrites `vector.scan` into strided slices and arith ops.

    A scan along a scalable dimension stays as it is, with a remark.
    """

    strategy: Strategy = option("sequential", "sequential takes one step for each slice; log-step a parallel prefix")
    reassociate: bool = option(False, "Use log steps for floats too, which changes how sums and products round")

    example = "--lower-vector-scan=strategy=log-step"

    @property
    def is_exact(self) -> bool:  # type: ignore[override]
        return not self.reassociate

    def check_options(self) -> None:
        if self.reassociate and self.strategy != "log-step":
            raise ValueError("reassociate needs strategy=log-step")

    def run(self, op: Operation) -> None:
        lower_scans(op, self.strategy, reassociate=self.reassociate)


class LowerVectorToMatrixIntrinsics(FunctionPass):
    """Rewrites each `vector.contract` that is a matrix product, and each 2-D `vector.transpose`, as LLVM's intrinsic.

    Scalable and masked ones stay as they are. The accumulator is added last, after the product.
    """

    is_exact = False

    def run(self, op: Operation) -> None:
        rewrite_once(op, [contract_to_multiply, transpose_to_intrinsic])


class LowerMatrixIntrinsics(FunctionPass):
    """Expands the four `llvm.intr.matrix` ops into shuffles, arithmetic, loads and stores of the llvm dialect.

    A transpose merges into the intrinsics that use it, and two that undo each other leave nothing.
    """

    def run(self, op: Operation) -> None:
        expand_intrinsics(op)
