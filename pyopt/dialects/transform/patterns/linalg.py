"""The ops that name sets of patterns on structured ops."""

from __future__ import annotations

from pyopt.dialects.transform.patterns.base import Patterns


class UnitDimsViaReshapesPatterns(Patterns, name="transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes"):
    """Drops dimensions of size one, with reshapes around each op."""


class UnitDimsViaSlicesPatterns(Patterns, name="transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"):
    """Drops dimensions of size one, with slices around each op."""
