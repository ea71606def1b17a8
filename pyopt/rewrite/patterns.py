"""A pattern is a function that returns what replaces an op, or the reason that it will not."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from types import ModuleType
from typing import Any, Final, get_args, get_type_hints

from pyopt.ir import Builder, Operation, Value
from pyopt.support.memo import Memo


class NoMatch:
    """Why a pattern left an op alone. The reason is formatted only if it is shown."""

    __slots__ = ("arguments", "reason")

    def __init__(self, reason: str, *arguments: object) -> None:
        self.reason = reason
        self.arguments = arguments

    def __str__(self) -> str:
        return self.reason.format(*self.arguments)


class InPlace(Enum):
    IN_PLACE = auto()


IN_PLACE: Final = InPlace.IN_PLACE
"""The pattern has made its changes through the builder, and there is nothing left to replace."""

Rewrite = Sequence[Value] | InPlace | NoMatch


class Pattern:
    is_fold = False
    """Whether lowering applies it along with the op's own `fold`."""

    def __init__(self, name: str, roots: Iterable[type], function: Callable[..., Rewrite]) -> None:
        self.name = name
        self.roots = tuple(roots)
        """The classes, or families, of the ops that the pattern is tried on."""
        self.function = function
        module = getattr(getattr(function, "func", function), "__module__", None) or ""
        self.is_foreign = not module.startswith("pyopt.")
        """A plug-in's pattern is watched more closely, which would slow down the many of pyopt's own."""
        self.is_routine = module.startswith("pyopt.transforms.canonical.")
        """It is tried on the off chance, so its refusals are explained only on request."""

    def __call__(self, op: Operation, b: Builder, **options: Any) -> Rewrite:
        return self.function(op, b, **options)

    def with_options(self, **options: Any) -> Pattern:
        return Pattern(self.name, self.roots, partial(self.function, **options))


def pattern(function: Callable[..., Rewrite]) -> Pattern:
    """Make a pattern of `function(op, builder)`. The annotation of `op`, which may be a union, selects the ops."""
    root = get_type_hints(function)[function.__code__.co_varnames[0]]
    return Pattern(function.__name__, get_args(root) or (root,), function)


def fold_pattern(function: Callable[..., Rewrite]) -> Pattern:
    """A canonicalization that mlir-opt has as a fold. It may build ops, but changes no old one besides its own."""
    made = pattern(function)
    made.is_fold = True
    return made


def pattern_for(roots: Iterable[type]) -> Callable[[Callable[..., Rewrite]], Pattern]:
    """Like `pattern`, for the ops that a table lists or that share a mixin."""
    return lambda function: Pattern(function.__name__, roots, function)


def patterns_in(*modules: ModuleType) -> list[Pattern]:
    """In the order of their definition, which is the order in which they are tried."""
    return [each for module in modules for each in vars(module).values() if isinstance(each, Pattern)]


class PatternSet:
    """Patterns, indexed by the class of their root."""

    def __init__(self, patterns: Iterable[Pattern] = ()) -> None:
        self._patterns = list(patterns)
        self._by_class = Memo(self._select)

    def matching(self, op: Operation) -> Sequence[Pattern]:
        return self._by_class[type(op)]

    def roots_among(self, ops: Iterable[Operation]) -> list[Operation]:
        """The ops for which there is a pattern."""
        return [op for op in ops if self._by_class[type(op)]]

    def _select(self, op_class: type[Operation]) -> Sequence[Pattern]:
        """Override this to load the patterns of a dialect only when one of its ops turns up."""
        return [each for each in self._patterns if issubclass(op_class, each.roots)]
