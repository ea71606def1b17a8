"""The Winograd passes."""

from __future__ import annotations

from typing import Final

from pyopt.dialects.linalg import Fmr
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, option
from pyopt.rewrite import rewrite_greedily, rewrite_once
from pyopt.transforms.linalg.winograd.decomposition import decompose
from pyopt.transforms.linalg.winograd.products import reorder_product
from pyopt.transforms.linalg.winograd.selection import Policy, conv_to_transform_ops, conv_to_winograd
from pyopt.transforms.linalg.winograd.variants import LARGEST_ALPHA

ADDED_ERROR: Final = 16
"""Covers the largest tiles; benchmarks/winograd_error.py measures each."""


class WinogradConv2D(FunctionPass):
    """Rewrites floating-point 2-D convolutions of stride 1 with Winograd's algorithm, and says what each one gains."""

    m: int | None = option(None, "The outputs of a tile along each axis; by default, chosen for each layer")
    r: int | None = option(None, "Rewrite only r x r, 1 x r and r x 1 kernels")
    fold_filters: bool = option(True, "Transform constant weights at compile time")
    only_profitable: bool = option(False, "Skip the layers that would need more multiplications")
    remarks: bool = option(True, "Give a remark for each convolution")

    is_exact = False
    added_error = ADDED_ERROR
    example = '--tosa-to-linalg --winograd-conv2d="m=4 r=3"'

    def check_options(self) -> None:
        m, r = (2 if size is None else size for size in (self.m, self.r))
        if min(m, r) < 2 or m + r - 1 > LARGEST_ALPHA:
            raise ValueError(f"m and r must be at least 2, and m + r - 1 at most {LARGEST_ALPHA}")

    def run(self, op: Operation) -> None:
        policy = Policy(self.m, self.r, self.fold_filters, self.only_profitable, self.remarks)
        rewrite_once(op, [conv_to_winograd.with_options(policy=policy)])


class DecomposeWinogradOps(FunctionPass):
    """Expands the three `linalg.winograd_*_transform` ops into `scf.for`, slices and `linalg.matmul`."""

    reorder_product: bool = option(True, "Turn the batch_matmul between them into a generic that LLVM vectorises")

    is_exact = False
    added_error = ADDED_ERROR
    example = "--winograd-conv2d --decompose-winograd-ops"

    def run(self, op: Operation) -> None:
        rewrite_once(op, [reorder_product, decompose] if self.reorder_product else [decompose])


class TestLinalgTransformPatterns(FunctionPass):
    """The Winograd rewrites as upstream's test pass does them: F(4, 3) and F(2, 5) only, with no folded filters."""

    test_winograd_conv2d: bool = option(False, "Rewrite convolutions into the transform ops")
    test_decompose_winograd_ops: bool = option(False, "Decompose the transform ops")

    is_exact = False
    added_error = ADDED_ERROR
    example = "--test-linalg-transform-patterns=test-winograd-conv2d"

    def run(self, op: Operation) -> None:
        if self.test_winograd_conv2d:
            rewrite_greedily(op, [conv_to_transform_ops.with_options(fmr=fmr) for fmr in (Fmr.F_4_3, Fmr.F_2_5)])
        if self.test_decompose_winograd_ops:
            rewrite_greedily(op, [decompose])
