"""The ops that name sets of patterns on tensors."""

from __future__ import annotations

from pyopt.dialects.transform.patterns.base import Patterns


class FoldTensorSubsetOpsPatterns(Patterns, name="transform.apply_patterns.tensor.fold_tensor_subset_ops"):
    """The patterns of `--fold-tensor-subset-ops`."""


class FoldSubsetsIntoTransfersPatterns(
    Patterns, name="transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers"
):
    """Those patterns of `--fold-tensor-subset-ops` that merge a slice into a transfer."""
