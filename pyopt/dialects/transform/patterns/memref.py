"""The ops that name sets of patterns on buffers."""

from __future__ import annotations

from pyopt.dialects.transform.patterns.base import Patterns


class FoldMemRefAliasOpsPatterns(Patterns, name="transform.apply_patterns.memref.fold_memref_alias_ops"):
    """The patterns of `--fold-memref-alias-ops`."""


class ExpandStridedMetadataPatterns(Patterns, name="transform.apply_patterns.memref.expand_strided_metadata"):
    """The patterns of `--expand-strided-metadata`."""


class MemRefExpandOpsPatterns(Patterns, name="transform.apply_patterns.memref.expand_ops"):
    """The patterns of `--memref-expand`."""
