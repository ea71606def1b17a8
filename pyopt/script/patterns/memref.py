"""The sets of patterns on buffers."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import transform
from pyopt.rewrite import patterns_in
from pyopt.script.patterns import PatternSets
from pyopt.transforms.memref import aliases, metadata, reshapes
from pyopt.transforms.memref.folds import FOLDS

PATTERN_SETS: Final[PatternSets] = {
    transform.FoldMemRefAliasOpsPatterns: lambda op: [*FOLDS, *patterns_in(aliases)],
    transform.ExpandStridedMetadataPatterns: lambda op: [*FOLDS, *patterns_in(metadata)],
    transform.MemRefExpandOpsPatterns: lambda op: patterns_in(reshapes),
}
