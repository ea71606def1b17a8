"""The passes that lower to loops, and loops to branches."""

from __future__ import annotations

from pyopt.conversions.to_loops.branches import convert_scf_to_cf
from pyopt.conversions.to_loops.padding import convert_tensor_to_linalg
from pyopt.conversions.to_loops.parallel import convert_forall_to_for, convert_forall_to_parallel
from pyopt.conversions.to_loops.structured import convert_linalg_to_loops
from pyopt.ir import Operation
from pyopt.passmanager import Pass, option


class ConvertLinalgToLoopsPass(Pass):
    """Turns each structured op on buffers into `scf.for` loops that load, compute and store. Ops on tensors stay."""

    def run(self, op: Operation) -> None:
        convert_linalg_to_loops(op)


class ConvertLinalgToAffineLoopsPass(Pass):
    """Turns each structured op on buffers into `affine.for` loops.

    An op whose sizes are no valid affine bounds becomes `scf.for` loops.
    """

    def run(self, op: Operation) -> None:
        convert_linalg_to_loops(op, "affine")


class ConvertLinalgToParallelLoopsPass(Pass):
    """Turns each structured op on buffers into `scf.parallel` loops, with an `scf.for` for each reduction."""

    def run(self, op: Operation) -> None:
        convert_linalg_to_loops(op, "parallel")


class ConvertTensorToLinalgPass(Pass):
    """Turns each `tensor.pad` into a `linalg.fill`, or a `tensor.generate`, and a `tensor.insert_slice`."""

    def run(self, op: Operation) -> None:
        convert_tensor_to_linalg(op)


class SCFForallToForLoop(Pass):
    """Turns each `scf.forall` into a nest of `scf.for` loops, which carry its shared tensors."""

    def run(self, op: Operation) -> None:
        convert_forall_to_for(op)


class SCFForallToParallelLoop(Pass):
    """Turns each `scf.forall` into an `scf.parallel`. One that has shared tensors is an error."""

    def run(self, op: Operation) -> None:
        convert_forall_to_parallel(op)


class SCFToControlFlowPass(Pass):
    """Turns all of `scf` into blocks and `cf` branches. Parallel loops become sequential.

    Ops that may hold only one block, such as `affine.for` and `linalg.generic`, must be lowered first.
    """

    allow_pattern_rollback: bool = option(True, "Accepted for mlir-opt's sake; nothing is ever rolled back")

    def run(self, op: Operation) -> None:
        convert_scf_to_cf(op)
