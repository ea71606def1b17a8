"""The passes that work on loops."""

from __future__ import annotations

from pyopt.conversions.lower_affine import lower_affine
from pyopt.ir import Operation
from pyopt.passmanager import Pass
from pyopt.transforms.generic.licm import hoist_invariants


class LoopInvariantCodeMotion(Pass):
    """Moves out of each loop the ops that give the same on every iteration, and are safe to run without it."""

    def run(self, op: Operation) -> None:
        hoist_invariants(op)


class LowerAffinePass(Pass):
    """Spells out affine maps, loops, conditions and memory accesses in `arith`, `scf`, `memref` and `vector`.

    As in mlir-opt, `affine.linearize_index` and `affine.delinearize_index` stay.
    """

    def run(self, op: Operation) -> None:
        lower_affine(op)
