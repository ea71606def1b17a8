"""The passes that bring programs into `linalg.generic` form, and fuse them there."""

from __future__ import annotations

from pyopt.conversions.elementwise_to_linalg import convert_elementwise_to_linalg
from pyopt.ir import Operation
from pyopt.passmanager import Pass
from pyopt.transforms.linalg.fusion import fuse_elementwise_ops
from pyopt.transforms.linalg.generalization import generalize_named_ops


class LinalgGeneralizeNamedOpsPass(Pass):
    """Turns every structured op, such as `linalg.matmul` or `linalg.reduce`, into a `linalg.generic`.

    `linalg.softmax`, `linalg.pack` and `linalg.unpack` are not single loop nests, and stay.
    """

    def run(self, op: Operation) -> None:
        generalize_named_ops(op)


class LinalgElementwiseOpFusionPass(Pass):
    """Moves the body of each all-parallel `linalg.generic` on tensors into the one that alone reads its result.

    Splat constants and fills become scalars in the body, unused operands go, and reshapes move out of the way.
    A producer with several users stays, so that nothing is computed for each of them.
    """

    example = "--lower-tosa --linalg-fuse-elementwise-ops"

    def run(self, op: Operation) -> None:
        fuse_elementwise_ops(op)


class ConvertElementwiseToLinalgPass(Pass):
    """Turns each `arith` and `math` op on ranked tensors into a `linalg.generic` that does the same on scalars."""

    def run(self, op: Operation) -> None:
        convert_elementwise_to_linalg(op)
