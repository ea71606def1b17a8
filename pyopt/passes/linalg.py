"""The passes that bring programs into `linalg.generic` form and back, and simplify them there."""

from __future__ import annotations

from pyopt.conversions.elementwise_to_linalg import convert_elementwise_to_linalg
from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.transforms.linalg.fusion import fuse_elementwise_ops
from pyopt.transforms.linalg.generalization import generalize_named_ops
from pyopt.transforms.linalg.specialization import specialize_generic_ops
from pyopt.transforms.linalg.unit_dims import fold_unit_extent_dims
from pyopt.transforms.tensor.result_sizes import resolve_result_sizes


class LinalgGeneralizeNamedOpsPass(Pass):
    """Turns every structured op, such as `linalg.matmul` or `linalg.reduce`, into a `linalg.generic`.

    `linalg.softmax`, `linalg.pack` and `linalg.unpack` are not single loop nests, and stay.
    """

    def run(self, op: Operation) -> None:
        generalize_named_ops(op)


class LinalgSpecializeGenericOpsPass(Pass):
    """Turns a `linalg.generic` into the fill, copy, layout change, arithmetic, product, convolution or pooling it is.

    An elementwise op of static shape first gets a `linalg.transpose` or `linalg.broadcast` where an input needs one.
    """

    def run(self, op: Operation) -> None:
        specialize_generic_ops(op)


class LinalgFoldUnitExtentDimsPass(Pass):
    """Removes the loops that run once from each `linalg.generic`, and dimensions of size one from it and from pads."""

    use_rank_reducing_slices: bool = option(False, "Change ranks with slices instead of reshapes")

    def run(self, op: Operation) -> None:
        fold_unit_extent_dims(op, by_slices=self.use_rank_reducing_slices)


class ResolveShapedTypeResultDimsPass(Pass):
    """Computes the size of a result from the operands of its op, so that an op that is only measured can go."""

    error_on_pattern_iteration_limit: bool = option(
        True, "Accepted as upstream has it; the pass always runs to the end"
    )

    def run(self, op: Operation) -> None:
        resolve_result_sizes(op)


class ResolveRankedShapeTypeResultDimsPass(ResolveShapedTypeResultDimsPass):
    """The same as `--resolve-shaped-type-result-dims`."""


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
