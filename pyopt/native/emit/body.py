"""The values and the blocks of one function. Block arguments become phi nodes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from pyopt.dialects import cf, llvm
from pyopt.ir import Block, Operation, Region, Value
from pyopt.native.emit.constants import tag_label
from pyopt.native.emit.unit import Unit, blaming
from pyopt.support.diagnostics import Invalid

Writer = Callable[[Any, "Body"], str]
"""Gives the instruction for an op, without the name of its result."""

Writers = Mapping[type[Operation], Writer]
"""A key may be the base class of a family of ops."""


class Body:
    def __init__(self, unit: Unit, region: Region) -> None:
        self.unit, self.types = unit, unit.types
        self._blocks = _reachable(region)
        self._names: dict[Value, str] = {}
        self._labels: dict[Block, str] = {}
        self._instructions: dict[Block, list[Operation]] = {}
        self._edges: dict[Block, list[tuple[str, Sequence[Value]]]] = defaultdict(list)
        """The label that each comes from, and the values that it brings."""
        self._detours: dict[tuple[Operation, int], str] = {}
        self._number()
        for block in self._blocks:
            self._connect(block)

    def __getitem__(self, value: Value) -> str:
        return self._names[value]

    def typed(self, *values: Value) -> str:
        return ", ".join([f"{self.types[value.type]} {self._names[value]}" for value in values])

    def target(self, op: Operation, k: int) -> str:
        return f"label %{self._detours.get((op, k)) or self._labels[op.successors[k]]}"

    def lines(self, writer_for: Callable[[type[Operation]], Writer]) -> Iterator[str]:
        for block in self._blocks:
            if block is not self._blocks[0]:
                yield f"\n{self._labels[block]}:"
                yield from self._phis(block)
            for op in self._instructions[block]:
                try:
                    text = writer_for(type(op))(op, self)
                except Invalid as fault:
                    raise op.error(str(fault)) from None
                yield f"  {self._names[op.results[0]]} = {text}" if op.results else f"  {text}"
            for k, successor in enumerate(block.successors):
                if label := self._detours.get((block.terminator, k)):
                    yield f"\n{label}:\n  br label %{self._labels[successor]}"

    def _number(self) -> None:
        """LLVM wants the numbers in the order of the text."""
        numbers = count()
        for block in self._blocks:
            is_entry = block is self._blocks[0]
            tags = [tag_label(op.tag) for op in block if isinstance(op, llvm.BlockTag)]
            if not is_entry:
                self._labels[block] = tags[0] if tags else str(next(numbers))
            self._names.update({argument: f"%{next(numbers)}" for argument in block.arguments})
            if is_entry:
                self._labels[block] = str(next(numbers))
            self._instructions[block] = instructions = []
            for op in block:
                if literal := self._literal(op):
                    self._names[op.results[0]] = literal
                elif not isinstance(op, llvm.BlockTag):
                    instructions.append(op)
                    for result in op.results:
                        self._names[result] = f"%{next(numbers)}"

    def _literal(self, op: Operation) -> str | None:
        if op.operands:
            return None
        with blaming(op):
            return self.unit.constants.of_op(op)

    def _connect(self, block: Block) -> None:
        """A phi node cannot tell two edges from one block apart, so the second goes through a block of its own."""
        op, seen = block.terminator, set()
        for k, successor in enumerate(op.successors):
            source = self._labels[block]
            if successor in seen and successor.arguments:
                source = self._detours[op, k] = f"edge{len(self._detours)}"
            seen.add(successor)
            self._edges[successor].append((source, _forwarded(op, k)))

    def _phis(self, block: Block) -> Iterator[str]:
        for k, argument in enumerate(block.arguments):
            choices = [f"[ {self._names[values[k]]}, %{source} ]" for source, values in self._edges[block]]
            yield f"  {self._names[argument]} = phi {self.types[argument.type]} {', '.join(choices)}"


def _forwarded(op: Operation, k: int) -> Sequence[Value]:
    if isinstance(op, llvm.Invoke):
        return op.unwind_dest_operands if k else op.normal_dest_operands
    assert isinstance(op, cf.Jump)
    return op.forwarded(k)


def _reachable(region: Region) -> list[Block]:
    found = [region.entry]
    seen = set(found)
    for block in found:
        new = [each for each in dict.fromkeys(block.successors) if each not in seen]
        seen.update(new)
        found += new
    return [block for block in region.blocks if block in seen]
