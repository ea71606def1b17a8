"""The sets of patterns on vector ops."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt.conversions.vector_scan import lower_scan
from pyopt.conversions.vector_to_scf import to_scf_patterns
from pyopt.dialects import transform
from pyopt.rewrite import Pattern
from pyopt.script.patterns import PatternSets
from pyopt.transforms.vector import rows
from pyopt.transforms.vector.broadcasts import lower_broadcast
from pyopt.transforms.vector.contracting import CONTRACTING, contract_before_extension
from pyopt.transforms.vector.contractions import contraction_patterns
from pyopt.transforms.vector.leading_units import LEADING_UNITS
from pyopt.transforms.vector.masked import MASKED_ACCESSES
from pyopt.transforms.vector.masks import MASK_ROWS, mask_materialization
from pyopt.transforms.vector.multi_reductions import ReductionStrategy, multi_reduction_patterns
from pyopt.transforms.vector.outer_products import lower_outer_product
from pyopt.transforms.vector.shape_casts import SHAPE_CASTS
from pyopt.transforms.vector.sinking import SINKING
from pyopt.transforms.vector.splitting import split_transfer
from pyopt.transforms.vector.transfers import PERMUTATIONS, transfer_patterns
from pyopt.transforms.vector.transposes import TransposeStrategy, transpose_patterns

_REDUCTIONS: Final[Mapping[transform.MultiReductionLowering, ReductionStrategy]] = {
    transform.MultiReductionLowering.INNERPARALLEL: "inner-parallel",
    transform.MultiReductionLowering.INNERREDUCTION: "inner-reduction",
}
_TRANSPOSES: Final[Mapping[transform.TransposeLowering, TransposeStrategy]] = {
    transform.TransposeLowering.ELTWISE: "eltwise",
    transform.TransposeLowering.LLVMINTR: "llvmintr",
    transform.TransposeLowering.SHUFFLE_1D: "shuffle1d",
    transform.TransposeLowering.SHUFFLE_16X16: "shuffle16x16",
}


def _lower_transpose(op: transform.LowerTransposePatterns) -> list[Pattern]:
    """For AVX2, LLVM's back end picks the instructions for a plain shuffle."""
    strategy = _TRANSPOSES[op.lowering_strategy]
    return transpose_patterns("shuffle1d" if op.avx2_lowering_strategy and strategy == "eltwise" else strategy)


def _split_transfer(op: transform.SplitTransferPatterns) -> list[Pattern]:
    return [split_transfer.with_options(strategy=op.split_transfer_strategy.name.lower().replace("_", "-"))]


PATTERN_SETS: Final[PatternSets] = {
    transform.CastAwayLeadingOneDimPatterns: lambda op: LEADING_UNITS,
    transform.FoldArithExtensionPatterns: lambda op: [contract_before_extension],
    transform.InterleaveToShufflePatterns: lambda op: [rows.interleave_to_shuffle],
    transform.LowerBitcastPatterns: lambda op: [rows.unroll_bitcast],
    transform.LowerBroadcastPatterns: lambda op: [lower_broadcast],
    transform.LowerContractionPatterns: lambda op: contraction_patterns(op.lowering_strategy.name.lower()),
    transform.LowerCreateMaskPatterns: lambda op: MASK_ROWS,
    transform.LowerGatherPatterns: lambda op: [rows.unroll_gather],
    transform.LowerInterleavePatterns: lambda op: rows.INTERLEAVES,
    transform.LowerMaskedTransfersPatterns: lambda op: MASKED_ACCESSES,
    transform.LowerMasksPatterns: lambda op: MASK_ROWS,
    transform.LowerMultiReductionPatterns: lambda op: multi_reduction_patterns(_REDUCTIONS[op.lowering_strategy]),
    transform.LowerOuterProductPatterns: lambda op: [lower_outer_product],
    transform.LowerScanPatterns: lambda op: [lower_scan],
    transform.LowerShapeCastPatterns: lambda op: SHAPE_CASTS,
    transform.LowerTransferPatterns: lambda op: transfer_patterns(op.max_transfer_rank),
    transform.LowerTransposePatterns: _lower_transpose,
    transform.MaterializeMasksPatterns: lambda op: mask_materialization(force_32bit_indices=False),
    transform.ReductionToContractPatterns: lambda op: [*CONTRACTING, *SINKING],
    transform.SinkOpsPatterns: lambda op: SINKING,
    transform.SplitTransferPatterns: _split_transfer,
    transform.TransferPermutationPatterns: lambda op: PERMUTATIONS,
    transform.TransferToScfPatterns: lambda op: to_scf_patterns(
        full_unroll=op.full_unroll, target_rank=op.max_transfer_rank
    ),
    transform.UnrollFromElementsPatterns: lambda op: [rows.unroll_from_elements],
    transform.UnrollToElementsPatterns: lambda op: [rows.unroll_to_elements],
}
