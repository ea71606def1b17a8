"""Patterns, the drivers that apply them, and the record of what they did and why."""

from pyopt.rewrite.conversion import convert, fold_all
from pyopt.rewrite.folding import build_folded, fold_op
from pyopt.rewrite.greedy import RegionSimplification, rewrite_greedily
from pyopt.rewrite.journal import Attempt, Journal, Row, current_journal, remark, tabulate, warn
from pyopt.rewrite.once import rewrite_once, rewrite_op
from pyopt.rewrite.patterns import (
    IN_PLACE,
    NoMatch,
    Pattern,
    PatternSet,
    Rewrite,
    fold_pattern,
    pattern,
    pattern_for,
    patterns_in,
)
from pyopt.rewrite.type_conversion import TypeConverter, cast_values, reconcile, reconcile_casts

__all__ = [
    "IN_PLACE",
    "Attempt",
    "Journal",
    "NoMatch",
    "Pattern",
    "PatternSet",
    "RegionSimplification",
    "Rewrite",
    "Row",
    "TypeConverter",
    "build_folded",
    "cast_values",
    "convert",
    "current_journal",
    "fold_all",
    "fold_op",
    "fold_pattern",
    "pattern",
    "pattern_for",
    "patterns_in",
    "reconcile",
    "reconcile_casts",
    "remark",
    "rewrite_greedily",
    "rewrite_once",
    "rewrite_op",
    "tabulate",
    "warn",
]
