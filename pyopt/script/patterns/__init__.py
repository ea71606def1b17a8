"""The patterns that each op inside `transform.apply_patterns` stands for.

Those of `transform.apply_patterns.DIALECT.NAME` are a row of `PATTERN_SETS` in the module of the dialect's name here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any

from pyopt.dialects import transform
from pyopt.ir import Operation
from pyopt.rewrite import Pattern, PatternSet
from pyopt.transforms.canonical import CanonicalPatterns, with_folds

PatternSets = Mapping[type[transform.Patterns], Callable[[Any], Iterable[Pattern]]]
"""Each function takes the op, for its options."""


def patterns_of(step: transform.ApplyPatterns, target: Operation) -> PatternSet:
    """In the order in which the step lists them."""
    before: list[Pattern] = []
    after: list[Pattern] = []
    is_canonicalizing = False
    for op in step.children():
        if isinstance(op, transform.CanonicalizationPatterns):
            is_canonicalizing = True
        else:
            (after if is_canonicalizing else before).extend(_named_by(op))
    return CanonicalPatterns(target, before=before, after=after) if is_canonicalizing else with_folds(target, before)


def _named_by(op: Operation) -> Iterable[Pattern]:
    assert isinstance(op, transform.Patterns)
    dialect = op.name.split(".")[2]
    table: PatternSets = import_module(f"{__name__}.{dialect}").PATTERN_SETS
    return table[type(op)](op)
