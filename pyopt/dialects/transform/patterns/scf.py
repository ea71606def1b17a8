"""The ops that name sets of patterns on loops."""

from __future__ import annotations

from pyopt.dialects.transform.patterns.base import Patterns


class ForLoopCanonicalizationPatterns(Patterns, name="transform.apply_patterns.scf.for_loop_canonicalization"):
    """The patterns of `--scf-for-loop-canonicalization`."""
