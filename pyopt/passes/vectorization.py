"""Vectorization, and the merging of slices into transfers, without a script."""

from __future__ import annotations

from math import prod

from pyopt.dialects import linalg, tensor
from pyopt.dialects.vector import Dim
from pyopt.ir import Builder, Operation
from pyopt.passmanager import FunctionPass, Pass, option
from pyopt.rewrite import NoMatch, Pattern, Rewrite, remark, rewrite_greedily, rewrite_op
from pyopt.transforms.linalg.vectorization import Vectorization, vectorize
from pyopt.transforms.linalg.vectorization.bounding import bounding_sizes
from pyopt.transforms.linalg.vectorization.children import cleanup_patterns
from pyopt.transforms.tensor.subsets import SUBSET_FOLDS
from pyopt.transforms.vector.masked import MASKED_ACCESSES


class LinalgVectorize(FunctionPass):
    """Turns each structured op, pad, pack and unpack into vector transfers and the vector ops between them.

    A vector has a lane for each iteration, so tile first. A dynamic loop gets the largest size that it can have, and
    a mask. Sums of products become `vector.contract`. An op that cannot be vectorized stays, with a remark if
    `op-name` asked for it.
    """

    op_name: tuple[str, ...] = option((), "Only the ops of these names, such as linalg.matmul")
    sizes: tuple[int, ...] = option((), "The vector size of each loop; a dynamic loop must not be longer")
    max_lanes: int = option(4096, "Leave alone an op whose vectors would have more lanes")

    is_exact = False
    example = "--linalg-tile=sizes=4,8,1 --linalg-vectorize"

    def check_options(self) -> None:
        if min((*self.sizes, self.max_lanes)) < 1:
            raise ValueError("sizes and max-lanes must be positive")

    def run(self, op: Operation) -> None:
        patterns, is_changed = [Pattern("vectorize", (), self._vectorize)], False
        for target in filter(self._selects, op.walk()):
            outcome = rewrite_op(target, patterns) if target.block else []
            if isinstance(outcome, Pattern):
                is_changed = True
            elif outcome and self.op_name:
                remark(target, f"--{self.name} left this {target.name} alone: {outcome[0]}")
        if is_changed:
            rewrite_greedily(op, [*MASKED_ACCESSES, *cleanup_patterns()], regions="disabled")

    def _selects(self, op: Operation) -> bool:
        is_vectorizable = isinstance(op, linalg.Structured | linalg.Relayout | tensor.Pad)
        return is_vectorizable and (not self.op_name or op.name in self.op_name)

    def _vectorize(self, op: Operation, b: Builder) -> Rewrite:
        sizes = [Dim(size) for size in self.sizes] or bounding_sizes(op)
        if isinstance(sizes, NoMatch):
            return sizes
        if (lanes := prod(dim.size for dim in sizes)) > self.max_lanes:
            return NoMatch("its vectors would have {} lanes, and max-lanes is {}; tile it first", lanes, self.max_lanes)
        return vectorize(op, b, Vectorization(sizes, gathers=True))


class FoldTensorSubsetOpsPass(Pass):
    """Makes a transfer from or into a slice of a tensor work on the tensor itself, and merges nested insertions."""

    def run(self, op: Operation) -> None:
        rewrite_greedily(op, SUBSET_FOLDS)
