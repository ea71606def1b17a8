"""The sets of patterns on linalg ops."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import transform
from pyopt.rewrite import Pattern
from pyopt.script.patterns import PatternSets
from pyopt.transforms.canonical import canonical_patterns
from pyopt.transforms.linalg.unit_dims import unit_dim_patterns

_TILING_DIALECTS: Final = ("affine", "linalg", "memref", "scf", "tensor")


def _tiling_canonicalization(op: transform.TilingCanonicalizationPatterns) -> list[Pattern]:
    return [each for dialect in _TILING_DIALECTS for each in canonical_patterns(dialect)]


PATTERN_SETS: Final[PatternSets] = {
    transform.TilingCanonicalizationPatterns: _tiling_canonicalization,
    transform.UnitDimsViaReshapesPatterns: lambda op: unit_dim_patterns(by_slices=False),
    transform.UnitDimsViaSlicesPatterns: lambda op: unit_dim_patterns(by_slices=True),
}
