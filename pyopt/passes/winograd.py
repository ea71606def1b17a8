"""The Winograd passes."""

from __future__ import annotations

from pyopt.dialects import linalg
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, option
from pyopt.rewrite import rewrite_once
from pyopt.transforms.winograd.upstream_form import conv_to_winograd


class WinogradConv2D(FunctionPass):
    """Rewrites convolutions of stride 1 with Winograd's algorithm."""

    m: int = option(4, "Outputs that a tile gives in each direction")
    r: int = option(3, "The kernel size")

    is_exact = False

    def run(self, op: Operation) -> None:
        rewrite_once(op, [conv_to_winograd.with_options(fmr=linalg.Fmr[f"F_{self.m}_{self.r}"])])
