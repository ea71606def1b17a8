"""Fuses the layers of a block, and gives each result that is stored its place.

A result is computed as late as can be: when an op needs it in memory. By then its formula has taken in the elementwise
ops after it, and the op can say where it wants it, such as inside its own padding. Otherwise the result keeps the order
that its inputs have in memory, so the transposes of the source move no data.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from pyopt import ir
from pyopt.ir import Operation, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.assemblies import Assembly
from pyopt.optimizer.calls import Caller
from pyopt.optimizer.formulas import TOTAL, Access, Buffer, Formula, Node
from pyopt.optimizer.graph import Graph
from pyopt.optimizer.kernels.reductions import Output, Reduction
from pyopt.optimizer.layers import Layer, Lookup
from pyopt.optimizer.layouts import Layout
from pyopt.optimizer.views import View, look_through, trace, uniform_value

_LARGEST_FORMULA: Final = 64
"""Nodes. A longer chain is stored on the way, which keeps the kernels small and this pass linear."""


class Results:
    """A base is a tensor that is no view of another."""

    def __init__(self, graph: Graph, caller: Caller) -> None:
        self._graph = graph
        self._caller = caller
        self._stored: dict[Value, Formula] = {}
        self._formulas: dict[Value, Formula] = {}
        self._assemblies: dict[Value, tuple[Assembly, Layout]] = {}
        """Like the formulas, they are yet to be computed. Each has the layout that would suit it."""
        self._reductions: dict[Buffer, Reduction] = {}
        """Those that have not run, each by the buffer that it would fill if nothing were fused with it."""

    def add_layer(self, layer: Layer, op: Operation) -> None:
        may_wait = not layer.combiner
        arguments = {node: self._read(view.source, [view], may_wait=may_wait) for node, view in layer.operands.items()}
        for lookup in layer.lookups:
            arguments |= self._arguments_of(lookup)
        formula = layer.formula.substituted(arguments)
        if layer.combiner and layer.init:
            init = self._read(layer.init, may_wait=False)
            reduction, layout = Reduction.arranged(op, layer.combiner, formula, init, layer.shape, layer.result.type)
            totals = Access.new(layer.result.element, layout)
            self._reductions[totals.buffer] = reduction
            formula = Formula.of(totals)
        self._formulas[layer.result] = formula

    def add_assembly(self, assembly: Assembly) -> None:
        """One that holds another is made at once, so that none waits for a long chain."""
        self._assemblies[assembly.result] = assembly, self._layout_for(assembly)
        if any(trace(value, self._graph.ops)[0] in self._assemblies for value, _ in assembly.pieces):
            self._in_memory(assembly.result)

    def export(self, value: Value) -> Value:
        """The value as a tensor, for the ops that stay."""
        target = Access.new(value.element, Layout.dense(value.shape))
        with self._caller.filling(target.buffer, value.type):
            self._place(value, target)
        assert target.buffer.tensor
        return target.buffer.tensor

    def _read(self, value: Value, more: Sequence[View] = (), *, may_wait: bool) -> Formula:
        """The formula of a value, seen through some more views. `may_wait` lets it read reductions yet to run."""
        base, views = trace(value, self._graph.ops)
        formula = self._formulas.get(base) if base in self._graph.fused else None
        if not formula or len(formula.nodes) > _LARGEST_FORMULA or (self._waiting(formula) and not may_wait):
            formula = self._in_memory(base)
        for view in *views, *more:
            viewed = formula.viewed(view.apply) or Formula.of(self._copy(formula, view.source)).viewed(view.apply)
            assert viewed
            formula = viewed
        return formula

    def _arguments_of(self, lookup: Lookup) -> dict[Node, Formula]:
        formula = self._read(lookup.view.source, may_wait=False)
        table = formula.result
        if not (isinstance(table, Access) and table.layout.is_strided):
            table = self._copy(formula, lookup.view.source)
        layout = lookup.view.apply(table.layout)
        assert layout
        buffer = replace(table.buffer, is_table=True) if table.buffer.data else table.buffer
        arguments: dict[Node, Formula] = {lookup.access: Formula.of(Access(buffer, layout))}
        for dim, stride in lookup.strides.items():
            arguments[stride] = Formula.of(ir.IntegerAttr(table.layout.stride(dim), ir.index))
        return arguments

    def _copy(self, formula: Formula, value: Value) -> Access:
        """In row-major order, which every view can take."""
        copy = Access.new(value.element, Layout.dense(value.shape))
        self._store(formula, copy)
        return copy

    def _in_memory(self, base: Value) -> Formula:
        if base in self._formulas or base in self._assemblies:
            self._compute(base, Access.new(base.element, self._layout_of(base)))
        elif base not in self._stored:
            self._stored[base] = Formula.of(uniform_value(base) or _given(base))
        return self._stored[base]

    def _place(self, value: Value, target: Access) -> None:
        """Have the value at the target: computed right there if it can still be, and otherwise copied."""
        base, views = trace(value, self._graph.ops)
        view = look_through(Layout.dense(base.shape), views)
        layout = view and target.layout.pulled_back(view, base.shape)
        if layout and (base in self._formulas or (base in self._assemblies and layout.is_strided)):
            self._compute(base, Access(target.buffer, layout))
        else:
            self._store(self._read(value, may_wait=True), target)

    def _compute(self, base: Value, target: Access) -> None:
        if base in self._formulas:
            self._store(self._formulas.pop(base), target)
        else:
            assembly, _ = self._assemblies.pop(base)
            if fills := [(Formula.of(number), target.part(box, box.sizes)) for number, box in assembly.background]:
                self._caller.compute(fills)
            for value, box in assembly.pieces:
                self._place(value, target.part(box, value.shape))
        self._stored[base] = Formula.of(target)

    def _store(self, formula: Formula, target: Access) -> None:
        """The last reduction that the formula waits for applies it to its totals. Any others run before, alone."""
        for access in self._waiting(formula)[:-1]:
            self._run_alone(access.buffer)
        for totals in self._waiting(formula):
            reduction = self._reductions[totals.buffer]
            if output := reduction.output_for(formula, totals, target):
                self._caller.reduce(reduction, output)
                return
            self._run_alone(totals.buffer)
        self._caller.compute([(formula, target)])

    def _run_alone(self, buffer: Buffer) -> None:
        if reduction := self._reductions.pop(buffer, None):
            target = Access(buffer, Layout.dense(reduction.shape))
            self._caller.reduce(reduction, Output(reduction.init, Formula.of(TOTAL), target))

    def _waiting(self, formula: Formula) -> list[Access]:
        return [each for each in formula.accesses if each.buffer in self._reductions]

    def _layout_of(self, base: Value) -> Layout:
        """Without gaps, and in the order of what the base is computed from."""
        if base in self._assemblies:
            return self._assemblies[base][1]
        formula = self._formulas.get(base) or self._in_memory(base)
        guide = next(reversed(self._waiting(formula)), formula.main_access)
        return guide.layout.compacted() if guide else Layout.dense(base.shape)

    def _layout_for(self, assembly: Assembly) -> Layout:
        """In the order of the largest piece that kernels make. A padded image gets its channels innermost."""

        def weight(value: Value) -> tuple[bool, int]:
            base, _ = trace(value, self._graph.ops)
            stored = self._stored.get(base)
            is_made = not any(each.buffer.tensor or each.buffer.data for each in stored.accesses) if stored else False
            return is_made or base in self._formulas or base in self._assemblies, value.type.element_count

        value, box = max(assembly.pieces, key=lambda piece: weight(piece[0]))
        (base, views), shape = trace(value, self._graph.ops), assembly.result.shape
        layout = look_through(self._layout_of(base), views)
        order = layout.order if layout and value.shape == tuple(box.sizes) else list(range(len(shape)))
        padded = [dim for dim, size in enumerate(shape) if size > box.sizes[dim]]
        if assembly.background and len(padded) > 1:
            order.sort(key=lambda dim: dim > 0 and dim not in padded)
        return Layout.dense(shape, order)


def _given(value: Value) -> Access:
    """A tensor that no kernel makes."""
    data = arrays.data_of(value)
    buffer = Buffer.holding(data) if data else Buffer(value.element, value.type.element_count, tensor=value)
    return Access(buffer, Layout.dense(value.shape))
