"""Goes through a block, fuses its layers, gives each stored result a place, and calls a kernel for it.

A result is computed as late as can be: when an op needs it in memory. By then its formula has taken in the elementwise
ops after it, and the op can say where it wants it, such as inside its own padding. Otherwise the result keeps the order
that its inputs have in memory, so the transposes of the source move no data.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt.dialects import func
from pyopt.ir import Block, Builder, Operation, Shape, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.assemblies import Assembly
from pyopt.optimizer.calls import Caller, Library
from pyopt.optimizer.formulas import TOTAL, Access, Buffer, Formula
from pyopt.optimizer.graph import Graph
from pyopt.optimizer.kernels import Options
from pyopt.optimizer.kernels.reductions import Output, Reduction
from pyopt.optimizer.layers import Layer
from pyopt.optimizer.layouts import Box, Layout
from pyopt.optimizer.report import report_obstacle
from pyopt.optimizer.views import View, look_through, trace, uniform_value
from pyopt.rewrite.dead_code import erase_unused

_LARGEST_FORMULA: Final = 64
"""Nodes. A longer chain is stored on the way, which keeps the kernels small and this pass linear."""


def emit_kernels(module: Operation, options: Options) -> None:
    library = Library(module, options)
    for function in [op for op in module.children() if isinstance(op, func.Func)]:
        blocks = list(function.body.blocks)
        for block in blocks:
            _Scheduler(block, Caller(library, function)).run()
            holders = [op for op in block if op.dialect in ("scf", "affine")]
            blocks += [
                each
                for op in holders
                if op.name != "scf.forall.in_parallel"
                for region in op.regions
                for each in region.blocks
            ]
        erase_unused(function)


class _Scheduler:
    def __init__(self, block: Block, caller: Caller) -> None:
        self._block = block
        self._graph = Graph(block)
        self._caller = caller
        self._formulas: dict[Value, Formula] = {}
        self._stored: set[Value] = set()
        self._reductions: dict[Buffer, Reduction] = {}
        """Those that have not run yet, each by the buffer that it would fill if nothing were fused with it."""

    def run(self) -> None:
        exports: list[tuple[Value, Value, list[Operation]]] = []
        for op in list(self._block):
            self._caller.move_before(op)
            if op in self._graph.obstacles:
                report_obstacle(op, self._graph.obstacles[op])
            match self._graph.nodes.get(op):
                case Layer() as layer:
                    self._formulas[layer.result] = self._fuse(layer, op)
                case Assembly() as assembly:
                    self._assemble(assembly)
            for result in op.results:
                if users := self._graph.outside_users(result):
                    exports.append((result, self._export(result), users))
        self._caller.free_buffers()
        for old, new, users in exports:
            Builder(self._block).replace_uses(old, new, users)

    def _fuse(self, layer: Layer, op: Operation) -> Formula:
        may_wait = not layer.combiner
        operands = {node: self._read(view.source, [view], may_wait=may_wait) for node, view in layer.operands.items()}
        formula = layer.formula.substituted(operands)
        if not (layer.combiner and layer.init):
            return formula
        init = self._read(layer.init, may_wait=False)
        reduction, layout = Reduction.arranged(op, layer.combiner, formula, init, layer.shape, layer.result.type)
        buffer = Buffer(layer.result.element, layer.result.type.element_count)
        self._reductions[buffer] = reduction
        return Formula.of(Access(buffer, layout))

    def _read(self, value: Value, more: Sequence[View] = (), *, may_wait: bool) -> Formula:
        """The formula of a value, seen through some more views. `may_wait` lets it read reductions yet to run."""
        base, views = trace(value)
        formula = self._formula_of(base)
        is_fused = base in self._graph.fused and len(formula.nodes) <= _LARGEST_FORMULA
        if base not in self._stored and not (is_fused and (may_wait or not self._waiting(formula))):
            self._store_base(base, self._new_place(formula, base))
        return self._look(self._formulas[base], [*views, *more])

    def _look(self, formula: Formula, views: Sequence[View]) -> Formula:
        for view in views:
            if not (viewed := formula.viewed(view.apply)):
                copy = _new_access(view.source, Layout.dense(view.source.shape))
                self._store(formula, copy)
                viewed = Formula.of(copy).viewed(view.apply)
            assert viewed
            formula = viewed
        return formula

    def _formula_of(self, base: Value) -> Formula:
        if base not in self._formulas:
            self._formulas[base] = Formula.of(uniform_value(base) or _given(base))
            self._stored.add(base)
        return self._formulas[base]

    def _waiting(self, formula: Formula) -> list[Access]:
        return [each for each in formula.accesses if each.buffer in self._reductions]

    def _natural_layout(self, formula: Formula, shape: Shape) -> Layout:
        waiting = self._waiting(formula)
        guide = waiting[-1] if waiting else formula.main_access
        return guide.layout.compacted() if guide and guide.layout.footprint == prod(shape) else Layout.dense(shape)

    def _new_place(self, formula: Formula, value: Value) -> Access:
        return _new_access(value, self._natural_layout(formula, value.shape))

    def _assemble(self, assembly: Assembly) -> None:
        result = assembly.result
        whole = _new_access(result, Layout.dense(result.shape, self._order_for(assembly)))
        if assembly.background:
            fills = [(Formula.of(number), _part_of(whole, box, box.sizes)) for number, box in assembly.background]
            self._caller.compute(fills)
        for value, box in assembly.pieces:
            self._place(value, _part_of(whole, box, value.shape))
        self._formulas[result] = Formula.of(whole)
        self._stored.add(result)

    def _order_for(self, assembly: Assembly) -> list[int] | None:
        """That of the largest piece. If that comes from outside, a padded image gets its channels innermost."""
        value, box = max(assembly.pieces, key=lambda piece: piece[0].type.element_count)
        base, views = trace(value)
        formula, shape = self._formula_of(base), assembly.result.shape
        layout = look_through(self._natural_layout(formula, base.shape), views)
        if not layout or value.rank != len(shape):
            return None
        order = layout.order
        if assembly.background and any(each.buffer.tensor for each in formula.accesses):
            order.sort(key=lambda dim: dim > 0 and box.sizes[dim] == shape[dim] > 1)
        return sorted(order, key=lambda dim: not layout.varies(dim) and shape[dim] == 1, reverse=True)

    def _export(self, value: Value) -> Value:
        target = _new_access(value, Layout.dense(value.shape))
        with self._caller.filling(target.buffer, value.type):
            self._place(value, target)
        assert target.buffer.tensor
        return target.buffer.tensor

    def _place(self, value: Value, target: Access) -> None:
        """Have the value at the target: computed right there if it can still be, and otherwise copied."""
        base, views = trace(value)
        self._formula_of(base)
        view = look_through(Layout.dense(base.shape), views)
        if base not in self._stored and view and (layout := target.layout.pulled_back(view, base.shape)):
            self._store_base(base, Access(target.buffer, layout))
        else:
            self._store(self._read(value, may_wait=True), target)

    def _store_base(self, base: Value, target: Access) -> None:
        self._store(self._formulas[base], target)
        self._formulas[base] = Formula.of(target)
        self._stored.add(base)

    def _store(self, formula: Formula, target: Access) -> None:
        """The last reduction that the formula waits for applies it to its totals. Any others run before, alone."""
        for access in self._waiting(formula)[:-1]:
            self._run_alone(access.buffer)
        for last in self._waiting(formula):
            reduction = self._reductions[last.buffer]
            if output := _output_for(reduction, formula, last, target):
                self._caller.reduce(reduction, output)
                return
            self._run_alone(last.buffer)
        self._caller.compute([(formula, target)])

    def _run_alone(self, buffer: Buffer) -> None:
        if reduction := self._reductions.pop(buffer, None):
            target = Access(buffer, Layout.dense(reduction.shape))
            self._caller.reduce(reduction, Output(reduction.init, Formula.of(TOTAL), target))


def _new_access(value: Value, layout: Layout) -> Access:
    return Access(Buffer(value.element, value.type.element_count), layout)


def _part_of(whole: Access, box: Box, shape: Sequence[int]) -> Access:
    """Each dimension of the whole is one run. The shape may lack some of the box's dimensions of size 1."""
    sliced = whole.layout.sliced(box)
    layout = sliced and sliced.reshaped(shape)
    assert layout
    return Access(whole.buffer, layout)


def _given(value: Value) -> Access:
    """A tensor that no kernel makes."""
    data = arrays.data_of(value)
    buffer = Buffer.holding(data) if data else Buffer(value.element, value.type.element_count, tensor=value)
    return Access(buffer, Layout.dense(value.shape))


def _output_for(reduction: Reduction, formula: Formula, totals: Access, target: Access) -> Output | None:
    """The formula and the target in terms of the reduction's loops, if they take each of its totals once."""

    def pull_back(layout: Layout) -> Layout | None:
        return layout.pulled_back(totals.layout, reduction.shape)

    epilogue, layout = formula.substituted({totals: Formula.of(TOTAL)}).viewed(pull_back), pull_back(target.layout)
    return Output(reduction.init, epilogue, Access(target.buffer, layout)) if epilogue and layout else None
