"""The family of the ops that name a set of patterns, and those that name canonicalizations."""

from __future__ import annotations

from pyopt.opdef import Op, has_parent


class Patterns(Op, traits=(has_parent("transform.apply_patterns"),)):
    syntax = "attr-dict"


class CanonicalizationPatterns(Patterns, name="transform.apply_patterns.canonicalization"):
    """The patterns of `--canonicalize`."""


class TilingCanonicalizationPatterns(Patterns, name="transform.apply_patterns.linalg.tiling_canonicalization"):
    """The canonicalization patterns of the dialects that tiling uses."""
