"""Which ops, values and operands the outcome of a program needs. Nothing is needed until something shows that it is."""

from __future__ import annotations

from pyopt.analysis.dataflow.constants import Constants
from pyopt.analysis.dataflow.solver import Solver
from pyopt.interfaces.speculation import may_loop_for_ever
from pyopt.ir import Operation, Use, Value
from pyopt.opdef import is_removable

_Point = Operation | Value | Use


class Needs:
    """An op is needed for its effects, because it may never end, or for a result. What cannot run needs nothing."""

    def __init__(self, constants: Constants) -> None:
        self._graph = graph = constants.graph
        self._solver: Solver[_Point, bool] = Solver(max)
        self._lasting: set[Operation] = set()
        self._endless: set[Operation | None] = set()
        for op in reversed(graph.ops):
            if op in self._endless or (op.regions and may_loop_for_ever(op)):
                self._endless.update((op, op.parent))
            if op is graph.root or op.block in constants.reached:
                self._add_op(op)
        for passage in constants.taken_passages():
            for use, value in passage.pairs:
                self._solver.connect(value, use)
                self._solver.connect(use, use.value)
        for point in graph.root, *graph.root.results:
            self._solver.learn(point, True)
        self._solver.solve()

    def __contains__(self, point: _Point) -> bool:
        """Of uses, only those that pass a value on can be asked about."""
        return point in self._solver.facts

    def _add_op(self, op: Operation) -> None:
        graph, connect = self._graph, self._solver.connect
        if op.parent and (op in self._endless or not is_removable(op, self._lasting)):
            connect(op.parent, op)
        for operand in graph.own_operands(op):
            connect(op, operand)
        for result in op.results:
            connect(result, op)
        if callee := graph.functions.callees.get(op):
            for result, outcome in zip(op.results, graph.outcomes.get(callee, ()), strict=False):
                connect(result, outcome)
        if op not in graph.functions.callers:
            for outcome in graph.outcomes.get(op, ()):
                connect(op, outcome)
