"""The passes that finish a lowering."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.passmanager import Pass
from pyopt.rewrite import reconcile_casts


class ReconcileUnrealizedCastsPass(Pass):
    """Each conversion bridges its types with `unrealized_conversion_cast`. Once all have run, the casts cancel."""

    def run(self, op: Operation) -> None:
        reconcile_casts(op)
