"""A `linalg.generic` seen as a list of ports around a body, which makes its operands easy to add and to drop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyopt.dialects import linalg
from pyopt.ir import AffineDim, AffineMap, Block, BlockArgument, Builder, Value


class Port(NamedTuple):
    value: Value
    map: AffineMap
    element: BlockArgument
    """What the body sees of the value."""

    yielded: Value | None = None
    """For a destination, what the body writes to it."""

    @property
    def is_read(self) -> bool:
        return bool(self.element.users)

    @property
    def loops(self) -> set[int]:
        """Those whose trip count this operand gives."""
        return {expr.position for expr in self.map.results if isinstance(expr, AffineDim)}


def ports_of(op: linalg.Structured) -> tuple[list[Port], list[Port]]:
    """The inputs and the destinations."""
    body, count = op.scalar_body, len(op.sources)
    yielded = [*[None] * count, *body.terminator.operands]
    ports = list(map(Port, op.operands, op.maps, body.arguments, yielded))
    return ports[:count], ports[count:]


def bound_all_loops(ports: Iterable[Port], loop_count: int) -> bool:
    return len({loop for port in ports for loop in port.loops}) == loop_count


class Bounds:
    """Counts the operands that give each loop its trip count, so that the last one is never dropped."""

    def __init__(self, ports: Iterable[Port]) -> None:
        self._counts = Counter(loop for port in ports for loop in port.loops)

    def release(self, port: Port) -> bool:
        """Stop counting on the port, if the others suffice. Returns whether they do."""
        if can_go := all(self._counts[loop] > 1 for loop in port.loops):
            self._counts.subtract(port.loops)
        return can_go


def yield_only(op: linalg.Generic, outputs: Iterable[Port]) -> None:
    op.scalar_body.terminator.set_operands(port.yielded for port in outputs if port.yielded)


def assemble(
    b: Builder, body: Block, inputs: Sequence[Port], outputs: Sequence[Port], iterators: Sequence[linalg.IteratorType]
) -> linalg.Generic:
    """The new op takes the body away from the one that has it."""
    ports = [*inputs, *outputs]
    values = [port.value for port in inputs], [port.value for port in outputs]
    op = linalg.Generic(*values, [port.map for port in ports], iterators)
    assert body.region
    op.body.adopt(body.region)
    b.set_arguments(body, [port.element for port in ports])
    return b.insert(op)
