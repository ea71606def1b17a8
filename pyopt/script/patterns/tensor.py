"""The sets of patterns on tensors."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import transform
from pyopt.script.patterns import PatternSets
from pyopt.transforms.tensor.subsets import INTO_TRANSFERS, SUBSET_FOLDS

PATTERN_SETS: Final[PatternSets] = {
    transform.FoldTensorSubsetOpsPatterns: lambda op: SUBSET_FOLDS,
    transform.FoldSubsetsIntoTransfersPatterns: lambda op: INTO_TRANSFERS,
}
