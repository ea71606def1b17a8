"""The passes on scans and matrices."""

from __future__ import annotations

from pyopt.conversions.matrix.expansion import expand_intrinsics
from pyopt.conversions.matrix.from_vector import contract_to_multiply, transpose_to_intrinsic
from pyopt.conversions.vector_scan import Strategy, lower_scans
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, option
from pyopt.rewrite import rewrite_once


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
