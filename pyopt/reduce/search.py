"""Tries every way to shrink a module, again and again, and keeps each smaller one that is valid and still fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.ir import Operation
from pyopt.reduce import constants, functions, ops, shapes
from pyopt.reduce.edits import Edit, Strategy
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.verifier import Verifier

_STRATEGIES: Final[dict[str, Strategy]] = {
    "dropped symbols": functions.drop_symbols,
    "dropped ops": ops.drop_ops,
    "dropped results": functions.drop_results,
    "unwrapped a region": ops.unwrap_regions,
    "bypassed an op": ops.bypass_ops,
    "dropped arguments": functions.drop_arguments,
    "shrank shapes": shapes.shrink_shapes,
    "simplified a constant": constants.simplify_constants,
    "dropped attributes": constants.drop_attributes,
}


class Size(NamedTuple):
    """What a reduction must lower, in this order. None can fall for ever, so the search ends."""

    ops: int
    values: int
    elements: int
    data: int

    @staticmethod
    def of(root: Operation) -> Size:
        inside = root.walk()
        values = [value for op in inside for value in shapes.values_of(op)]
        elements = sum(sum(shapes.sizes_of(value.type)) for value in values)
        return Size(len(inside), len(values) + sum(len(op.operands) for op in inside), elements, constants.bulk(inside))


class Reducer:
    def __init__(self, root: Operation, fails: Callable[[Operation], bool], on_success: Callable[[str], None]) -> None:
        """`fails` may change the module that it is given."""
        self.best = root
        self.size = Size.of(root)
        self.trials = 0
        self._fails = fails
        self._on_success = on_success

    def run(self) -> None:
        size = None
        while size != self.size:
            size = self.size
            for title, strategy in _STRATEGIES.items():
                while self._try_each(title, strategy(self.best)):
                    pass

    def _try_each(self, title: str, edits: Iterable[Edit]) -> bool:
        """Up to the first edit that succeeds."""
        for edit in edits:
            candidate = self._edited(edit)
            if candidate is None or (size := Size.of(candidate)) >= self.size:
                continue
            self.trials += 1
            if self._fails(ir.clone(candidate)):
                self.best, self.size = candidate, size
                self._on_success(title)
                return True
        return False

    def _edited(self, edit: Edit) -> Operation | None:
        """None if the edit does not leave valid IR."""
        candidate = ir.clone(self.best)
        try:
            edit(dict(zip(self.best.walk(), candidate.walk(), strict=True)))
            Verifier().verify(candidate)
        except (Invalid, PyoptError):
            return None
        return candidate
