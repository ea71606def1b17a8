"""The passes that work on loops."""

from __future__ import annotations

from pyopt.analysis.size_trail import SizeTrail
from pyopt.conversions.lower_affine import lower_affine
from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.rewrite import rewrite_greedily
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.generic.licm import hoist_invariants
from pyopt.transforms.scf.canonicalization import loop_canonicalizations
from pyopt.transforms.scf.peeling import peeling
from pyopt.transforms.scf.subset_hoisting import hoist_invariant_subsets


class LoopInvariantCodeMotion(Pass):
    """Moves out of each loop the ops that give the same on every iteration, and are safe to run without it."""

    def run(self, op: Operation) -> None:
        hoist_invariants(op)


class LoopInvariantSubsetHoisting(Pass):
    """Where a loop takes a fixed slice or vector out of a tensor and puts it back, makes it carry just that.

    If the part could be out of bounds and the loop may not run, the loop goes under an `scf.if`.
    """

    def run(self, op: Operation) -> None:
        hoist_invariant_subsets(op)


class SCFForLoopPeeling(Pass):
    """Splits each `scf.for` into a loop of whole steps and one for what is left, and simplifies the sizes in both."""

    example = "--linalg-tile=tile-sizes=8,8 --scf-for-loop-peeling --canonicalize"

    peel_front: bool = option(False, "Split off the first iteration instead")
    skip_partial: bool = option(True, "Leave the loops inside a partial iteration whole")

    def run(self, op: Operation) -> None:
        rewrite_greedily(op, with_folds(op, [peeling(op, front=self.peel_front, skip_partial=self.skip_partial)]))


class SCFForLoopCanonicalization(Pass):
    """Settles each `affine.min` and `affine.max` that the ranges of `scf` loops decide.

    The sizes of a tensor that a loop only writes into are taken from before the loop.
    """

    def run(self, op: Operation) -> None:
        rewrite_greedily(op, with_folds(op, loop_canonicalizations(SizeTrail())))


class LowerAffinePass(Pass):
    """Spells out affine maps, loops, conditions and memory accesses in `arith`, `scf`, `memref` and `vector`.

    As in mlir-opt, `affine.linearize_index` and `affine.delinearize_index` stay.
    """

    def run(self, op: Operation) -> None:
        lower_affine(op)
