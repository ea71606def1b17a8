"""Which of some consecutive ops kernels will stand for, and which of their results need to be stored."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import prod

from pyopt.dialects import arith, linalg
from pyopt.ir import Operation, Value
from pyopt.opdef import is_dead
from pyopt.optimizer.assemblies import Assembling, Assembly, insertions_before, read_assembly
from pyopt.optimizer.layers import Layer, read_layer
from pyopt.optimizer.views import uniform_value, view_of
from pyopt.support.diagnostics import Invalid


class Graph:
    def __init__(self, ops: Sequence[Operation]) -> None:
        self.ops = set(ops)
        self.nodes: dict[Operation, Layer | Assembly] = {}
        self.obstacles: dict[Operation, str] = {}
        """Why each of the ops that stay does."""
        self.fused: set[Value] = set()
        """The results that are computed where they are read, and never stored."""
        self._bases: dict[Value, Value] = {}
        """For each result of a node, and each view of one, that result."""
        self._replaced: set[Operation] = set()
        self._read_nodes(ops)
        self._read_views(ops)
        self._choose_fused(ops)

    def outside_users(self, value: Value) -> list[Operation]:
        """The ops that will stay, and that need from the kernels this value as a tensor."""
        return [user for user in value.users if user not in self._replaced] if value in self._bases else []

    def _read_nodes(self, ops: Sequence[Operation]) -> None:
        seen: set[Operation] = set()
        for op in reversed(ops):
            if op in seen or not isinstance(op, linalg.Structured | Assembling) or _is_free(op):
                continue
            parts = [op, *insertions_before(op)]
            if not self.ops.issuperset(parts):
                continue
            seen.update(parts)
            try:
                self.nodes[op] = read_layer(op) if isinstance(op, linalg.Structured) else read_assembly(op)
            except Invalid as obstacle:
                self.obstacles[op] = str(obstacle)
            else:
                self._replaced.update(parts, op.children())

    def _read_views(self, ops: Sequence[Operation]) -> None:
        for op in ops:
            if node := self.nodes.get(op):
                self._bases[node.result] = node.result
            elif (view := view_of(op)) and view.source in self._bases:
                self._bases[op.results[0]] = self._bases[view.source]
                self._replaced.add(op)

    def _choose_fused(self, ops: Sequence[Operation]) -> None:
        """A result is fused if all that read it end up in one kernel, which would compute each element only once."""
        kernels: dict[Value | None, set[Value | None]] = defaultdict(set)
        """For each result, the stored results that are computed from it. None stands for a need to store it."""
        for value, base in self._bases.items():
            if self.outside_users(value):
                kernels[base].add(None)
        for op in reversed(ops):
            if not (node := self.nodes.get(op)):
                continue
            readers = kernels[node.result]
            if None not in readers and (len(readers) == 1 or _is_cheap(node)):
                self.fused.add(node.result)
            is_inlined = node.result in self.fused and isinstance(node, Layer) and not node.combiner
            for source, is_read_once in self._reads(node):
                kernels[source] |= (readers if is_inlined else {node.result}) if is_read_once else {None}

    def _reads(self, node: Layer | Assembly) -> list[tuple[Value | None, bool]]:
        if isinstance(node, Assembly):
            return [(self._bases.get(value), False) for value, _ in node.pieces]
        sources = [self._bases.get(view.source) for view in node.operands.values()]
        reads = [(each, prod(node.shape) <= each.type.element_count) for each in sources if each]
        stored = [lookup.view.source for lookup in node.lookups] + ([node.init] if node.init else [])
        return reads + [(self._bases.get(value), False) for value in stored]


def _is_free(op: Operation) -> bool:
    """Whether it takes no kernel: a view, a constant, or an op that nothing needs."""
    return bool(view_of(op) or is_dead(op) or (op.results and uniform_value(op.results[0])))


def _is_cheap(node: Layer | Assembly) -> bool:
    """Widening a float again costs less than to store it and read it back."""
    if not isinstance(node, Layer) or node.combiner:
        return False
    return len(node.formula.nodes) == 2 and node.formula.operands_of(arith.ExtF) is not None
