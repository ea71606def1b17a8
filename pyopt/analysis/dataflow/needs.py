"""Which ops, values and operands the outcome of a program needs. Nothing is needed until something shows that it is."""

from __future__ import annotations

from pyopt.analysis.dataflow.constants import Constants
from pyopt.analysis.dataflow.solver import Solver
from pyopt.interfaces.speculation import may_loop_for_ever
from pyopt.ir import Operation, Symbol, Use, Value
from pyopt.opdef import NoMemoryEffect, Terminator
from pyopt.opdef.effects import has_lasting_effect_itself

_Point = Operation | Value | Use


class Needs:
    """An op is needed for its effects, because it may never end, or for a result. What cannot run needs nothing."""

    def __init__(self, constants: Constants) -> None:
        self._graph = graph = constants.graph
        self._solver: Solver[_Point, bool] = Solver(max)
        self._lasting: set[Operation | None] = set()
        self._endless: set[Operation | None] = set()
        for op in reversed(graph.ops):
            if op is graph.root or op.block in constants.reached:
                self._add_op(op)
        roots: list[_Point] = [graph.root, *graph.root.results]
        for point in roots:
            self._solver.learn(point, True)
        self._solver.solve()

    def __contains__(self, point: _Point) -> bool:
        """Of uses, only those that pass a value on can be asked about."""
        return point in self._solver.facts

    def _add_op(self, op: Operation) -> None:
        graph, connect = self._graph, self._solver.connect
        if op.parent and self._must_stay(op):
            connect(op.parent, op)
        for operand in graph.own_operands(op):
            connect(op, operand)
        for result in op.results:
            connect(result, op)
        for passage in graph.passages.get(op, ()):
            for use, value in passage.pairs:
                connect(value, use)
                connect(use, use.value)
        if callee := graph.functions.callees.get(op):
            for result, outcome in zip(op.results, graph.outcomes.get(callee, ()), strict=False):
                connect(result, outcome)
        if op not in graph.functions.callers:
            for outcome in graph.outcomes.get(op, ()):
                connect(op, outcome)

    def _must_stay(self, op: Operation) -> bool:
        """For as long as the op around it does. Ask about the ops inside it first."""
        is_lasting = has_lasting_effect_itself(op) or (op in self._lasting and not op.has(NoMemoryEffect))
        is_endless = op in self._endless or may_loop_for_ever(op)
        if is_lasting:
            self._lasting.add(op.parent)
        if is_endless:
            self._endless.add(op.parent)
        return is_lasting or is_endless or op.has(Terminator) or op.has(Symbol)
