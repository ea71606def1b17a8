"""Chooses the printed names of values and blocks, as mlir-opt does."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat

from pyopt.ir import Block, Operation, Region, Value
from pyopt.opdef import Op


class _Names(dict[Value, str]):
    def __missing__(self, value: Value) -> str:
        return "<<UNKNOWN SSA VALUE>>"


class Naming:
    """A region names all its own values before any region inside it.

    In custom syntax, sibling regions count on from the same numbers. In generic syntax no number repeats.
    """

    def __init__(self, root: Operation, *, generic: bool) -> None:
        self.values = _Names()
        self.blocks: dict[Block, str] = {}
        self.result_lists: dict[Operation, str] = {}
        """What stands before `=`, for ops with several results."""
        self._generic = generic
        self._next_value = self._next_argument = self._next_suffix = 0
        self._taken: dict[str, None] = {}  # Ordered, so that leaving a region can drop its names.
        pending = [(region, self._state()) for region in self._name_results([root])]
        while pending:
            region, state = pending.pop()
            self._restore(state)
            if nested := self._name_region(region):
                pending += zip(nested, repeat(self._state()))

    def _state(self) -> tuple[int, int, int, int]:
        return len(self._taken), self._next_value, self._next_argument, self._next_suffix

    def _restore(self, state: tuple[int, int, int, int]) -> None:
        while len(self._taken) > state[0]:
            self._taken.popitem()
        if not self._generic:
            _, self._next_value, self._next_argument, self._next_suffix = state

    def _name_region(self, region: Region) -> list[Region]:
        nested: list[Region] = []
        for k, block in enumerate(region.blocks):
            self.blocks[block] = f"^bb{k}"
            owner = region.parent
            suggested = (
                owner.suggest_argument_names(region) if k == 0 and isinstance(owner, Op) and not self._generic else ()
            )
            for argument in block.arguments:
                if argument.index < len(suggested):
                    self.values[argument] = self._unique(suggested[argument.index])
                else:
                    self.values[argument] = self._number() if k else self._unique(f"arg{self._next_argument}")
                    self._next_argument += k == 0
            nested += self._name_results(block)
        return nested

    def _name_results(self, ops: Iterable[Operation]) -> list[Region]:
        """Returns the regions of the ops."""
        regions: list[Region] = []
        for op in ops:
            if op.regions:
                regions += op.regions
            if results := op.results:
                suggested = op.suggest_result_names() if not self._generic and isinstance(op, Op) else ()
                if len(results) > 1:
                    self._name_groups(op, suggested)
                else:
                    self.values[results[0]] = self._unique(suggested[0]) if suggested else self._number()
        return regions

    def _name_groups(self, op: Operation, suggested: Sequence[str]) -> None:
        # Each suggested name starts a group of results, which runs to the next. An empty name continues the group.
        starts = {k: self._unique(name) for k, name in enumerate(suggested[: len(op.results)]) if name}
        starts = starts if 0 in starts else {0: self._number()} | starts
        declared = []
        for (start, name), end in zip(starts.items(), [*list(starts)[1:], len(op.results)], strict=True):
            group = op.results[start:end]
            declared.append(f"{name}:{len(group)}" if len(group) > 1 else name)
            self.values.update({value: f"{name}#{k}" if len(group) > 1 else name for k, value in enumerate(group)})
        self.result_lists[op] = ", ".join(declared)

    def _number(self) -> str:
        self._next_value += 1
        return f"%{self._next_value - 1}"

    def _unique(self, suggestion: str) -> str:
        name = stem = _sanitized(suggestion)
        while name in self._taken:
            name = f"{stem}_{self._next_suffix}"
            self._next_suffix += 1
        self._taken[name] = None
        return f"%{name}"


@lru_cache
def _sanitized(name: str) -> str:
    if name.isidentifier() and name.isascii():
        return name
    name = re.sub(r"[^a-zA-Z0-9$._-]", lambda bad: bad[0].encode().hex().upper(), name.replace(" ", "_"))
    return f"_{name}" if name[0].isdigit() else name
