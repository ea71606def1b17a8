"""A formula says how to compute any element of a tensor from buffers. Fusion is putting one into another."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.ir import Attribute, DenseElements, Operation, Type, Value
from pyopt.optimizer.layouts import Box, Layout


@dataclass(eq=False)
class Buffer:
    """Flat memory. Unless it holds a `tensor` of the program or constant `data`, it lives only between kernels."""

    element: Type
    size: int
    tensor: Value | None = None
    data: DenseElements | None = None
    is_table: bool = False
    """Whether it is read at computed offsets, so that a constant must keep its order."""

    @staticmethod
    def holding(data: DenseElements) -> Buffer:
        return Buffer(data.type.element, data.type.element_count, data=data)


OFFSETS: Final = Buffer(ir.index, 0)
"""Stands for a buffer that holds each offset at that offset. `linalg.index` reads it."""


class Access(NamedTuple):
    buffer: Buffer
    layout: Layout

    @staticmethod
    def new(element: Type, layout: Layout) -> Access:
        """Of a buffer of its own. The layout has no gaps."""
        return Access(Buffer(element, layout.footprint), layout)

    @staticmethod
    def flat(buffer: Buffer) -> Access:
        return Access(buffer, Layout.dense([buffer.size]))

    def part(self, box: Box, shape: Sequence[int]) -> Access:
        """Each dimension must be one run. The shape may lack some of the box's dimensions of size 1."""
        sliced = self.layout.sliced(box)
        layout = sliced and sliced.reshaped(shape)
        assert layout
        return Access(self.buffer, layout)


class Argument(NamedTuple):
    """A value that whoever uses the formula supplies."""

    number: int


TOTAL: Final = Argument(-1)
"""The result of a reduction, in the formula that is applied to it before it is stored."""


class Step(NamedTuple):
    """An elementwise op on earlier nodes. A `tensor.extract` takes an access, and an offset to add to it."""

    kind: type[Operation]
    props: tuple[tuple[str, Attribute], ...]
    type: Type
    operands: tuple[int, ...]


Node = Access | Argument | Step | ir.ScalarAttr


@dataclass(frozen=True)
class Formula:
    nodes: tuple[Node, ...]
    """Each is distinct and needed. The last is the result."""

    @staticmethod
    def of(node: Node) -> Formula:
        return Formula((node,))

    @property
    def result(self) -> Node:
        return self.nodes[-1]

    @property
    def accesses(self) -> list[Access]:
        return [node for node in self.nodes if isinstance(node, Access)]

    @property
    def main_access(self) -> Access | None:
        """The one that reads the most, and of equals the last that reads no constant."""
        reads = [each for each in reversed(self.accesses) if each.buffer is not OFFSETS]
        return max(reads, key=lambda each: (each.layout.footprint, not each.buffer.data), default=None)

    def operands_of(self, kind: type[Operation]) -> list[Formula] | None:
        """The formulas that the last step takes, if it is of this kind."""
        last = self.result
        return [self.up_to(k) for k in last.operands] if isinstance(last, Step) and last.kind is kind else None

    def commuted(self) -> Formula:
        """With the operands of the last step in reverse."""
        *nodes, last = self.nodes
        assert isinstance(last, Step)
        return Formula((*nodes, last._replace(operands=last.operands[::-1])))

    def up_to(self, position: int) -> Formula:
        """The formula of one node."""
        needed = {position}
        for k in range(position, -1, -1):
            if k in needed and isinstance(node := self.nodes[k], Step):
                needed.update(node.operands)
        numbers = {old: new for new, old in enumerate(sorted(needed))}
        return Formula(tuple(_renumbered(self.nodes[k], numbers) for k in numbers))

    def substituted(self, replacements: Mapping[Node, Formula]) -> Formula:
        """The keys are no steps."""
        nodes: dict[Node, int] = {}

        def add(formula: Formula, replacements: Mapping[Node, Formula]) -> int:
            numbers: dict[int, int] = {}
            for k, node in enumerate(formula.nodes):
                if node in replacements:
                    numbers[k] = add(replacements[node], {})
                else:
                    numbers[k] = nodes.setdefault(_renumbered(node, numbers), len(nodes))
            return numbers[len(formula.nodes) - 1]

        last = add(self, replacements)
        return Formula(tuple(nodes)).up_to(last)

    def mapped(self, change: Callable[[Access], Access]) -> Formula:
        return self.substituted({each: Formula.of(change(each)) for each in self.accesses})

    def viewed(self, change: Callable[[Layout], Layout | None]) -> Formula | None:
        """With each layout changed. None if one cannot be."""
        layouts = {each: layout for each in self.accesses if (layout := change(each.layout))}
        if len(layouts) < len(self.accesses):
            return None
        return self.mapped(lambda each: Access(each.buffer, layouts[each]))


def _renumbered(node: Node, numbers: Mapping[int, int]) -> Node:
    return node._replace(operands=tuple(numbers[k] for k in node.operands)) if isinstance(node, Step) else node
