"""Canonicalization. The patterns of a dialect are those that the module or package of its name here defines."""

from pyopt.transforms.canonical.catalog import CanonicalPatterns, canonical_patterns, canonicalize, with_folds

__all__ = ["CanonicalPatterns", "canonical_patterns", "canonicalize", "with_folds"]
