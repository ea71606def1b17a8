"""The sets of patterns on loops."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import transform
from pyopt.script.patterns import PatternSets
from pyopt.transforms.scf.canonicalization import loop_canonicalizations

PATTERN_SETS: Final[PatternSets] = {transform.ForLoopCanonicalizationPatterns: lambda op: loop_canonicalizations()}
