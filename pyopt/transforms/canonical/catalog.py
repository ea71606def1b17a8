"""Finds the canonicalization patterns of the dialects that a program uses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module

from pyopt import plugins, registry
from pyopt.ir import Listener, Operation
from pyopt.rewrite import Pattern, PatternSet, patterns_in, rewrite_greedily


def canonical_patterns(dialect: str) -> Sequence[Pattern]:
    """In the order in which they are tried. A plug-in's are those in the module of its dialect."""
    return _patterns_of(dialect, None if dialect in registry.DIALECTS else plugins.find_dialect_module(dialect))


@cache
def _patterns_of(dialect: str, plugin: str | None) -> Sequence[Pattern]:
    """The plug-in is part of the key, since one that is loaded later may take over its dialect."""
    module = import_module(plugin) if plugin else registry.module_for("pyopt.transforms.canonical", dialect)
    return patterns_in(module) if module else ()


def canonical_patterns_of(*kinds: type[Operation]) -> list[Pattern]:
    """The patterns of these ops, which are tried on no others."""
    return [
        Pattern(each.name, [kind], each.function)
        for kind in kinds
        for each in canonical_patterns(kind.dialect_name())
        if issubclass(kind, each.roots)
    ]


class CanonicalPatterns(PatternSet):
    """The patterns of each dialect inside `root`, and of any other from the moment that one of its ops turns up.

    Other patterns may be tried `before` and `after` them.
    """

    def __init__(
        self,
        root: Operation,
        is_wanted: Callable[[Pattern], bool] = lambda _: True,
        *,
        before: Sequence[Pattern] = (),
        after: Sequence[Pattern] = (),
    ) -> None:
        super().__init__()
        self._before, self._after = before, after
        self._is_wanted = is_wanted
        self._dialects: set[str] = set()
        self._load({kind.dialect_name() for kind in {type(op) for op in root.walk()}})

    def _select(self, op_class: type[Operation]) -> Sequence[Pattern]:
        if (dialect := op_class.dialect_name()) not in self._dialects:
            self._load({dialect})
        return super()._select(op_class)

    def _load(self, dialects: set[str]) -> None:
        self._dialects |= dialects
        found = [each for dialect in sorted(self._dialects) for each in canonical_patterns(dialect)]
        self._patterns = [*self._before, *filter(self._is_wanted, found), *self._after]
        self._by_class.clear()


def with_folds(root: Operation, patterns: Sequence[Pattern]) -> PatternSet:
    """The patterns, after those canonicalizations that mlir-opt applies along with any, since they are folds there."""
    return CanonicalPatterns(root, lambda each: each.is_fold, after=patterns)


def canonicalize(root: Operation, listener: Listener | None = None) -> bool:
    """What `--canonicalize` does by default. Returns whether the IR settled."""
    return rewrite_greedily(
        root, CanonicalPatterns(root), top_down=True, max_sweeps=10, regions="normal", listener=listener
    )
