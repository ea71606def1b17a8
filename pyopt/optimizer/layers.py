"""Reads a structured op as a formula of its operands, which it may reduce over some loops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.ir import AffineDim, AffineMap, Operation, Shape, Value
from pyopt.opdef import Elementwise
from pyopt.optimizer.formulas import OFFSETS, Access, Argument, Formula, Node, Step
from pyopt.optimizer.kernels.code import COMBINERS
from pyopt.optimizer.views import LoopSpace, View, is_plain
from pyopt.support.diagnostics import Invalid, require

FLOATS: Final = (ir.f32, ir.f64)
_SCALARS: Final = (*FLOATS, ir.i1, ir.i8, ir.i16, ir.i32, ir.i64, ir.index)


class Lookup(NamedTuple):
    """A `tensor.extract` in the body. The arguments stand for what only the tensor's layout can tell."""

    view: View
    """Of the tensor, with 0 for each index that is computed."""
    access: Argument
    strides: Mapping[int, Argument]
    """Of the dimensions whose indices are computed."""


class Layer(NamedTuple):
    result: Value
    shape: Shape
    """The result's, and then the sizes of the loops that reduce."""
    operands: Mapping[Node, View]
    """What the arguments of the formula stand for."""
    lookups: Sequence[Lookup]
    formula: Formula
    combiner: type[Operation] | None = None
    init: Value | None = None


def read_layer(op: linalg.Structured) -> Layer:
    """Raises `Invalid` with the reason if no kernel could stand for the op."""
    require(op.is_on_tensors, "it works on buffers, not tensors")
    tensors = [each for each in op.operands if linalg.is_indexed(each)]
    require(all(each.type.is_static for each in tensors), "a size is dynamic")
    require(all(map(is_plain, tensors)), "a tensor is empty or has an encoding")
    used = [each for each in op.results if each.users]
    require(len(used) == 1, "it has {} results that are used, not one", len(used))
    (result,) = used
    require(any(each.element in FLOATS for each in tensors), "it works on {}, not f32 or f64", tensors[0].element)
    if not (space := LoopSpace.of(op, result)):
        raise Invalid("it writes only a part of its result")
    body = _Body(op, space)
    formula, old = body.formula_of(result), Argument(len(op.sources) + result.index)
    if space.shape == result.shape:
        require(body.destinations_in(formula) <= {old}, "it reads what it writes to another result")
        return Layer(result, space.shape, body.operands_of(formula), body.lookups, formula)
    require(result.element in FLOATS, "it accumulates in {}, not f32 or f64", result.element)
    for combiner in COMBINERS:
        terms = [each for each in formula.operands_of(combiner) or () if each != Formula.of(old)]
        if len(terms) == 1 and not body.destinations_in(term := terms[0]):
            init = op.operands[old.number]
            return Layer(result, space.shape, body.operands_of(term), body.lookups, term, combiner, init)
    raise Invalid("it is no plain sum, product or extremum")


class _Body:
    """The first arguments of its formulas are the op's operands."""

    def __init__(self, op: linalg.Structured, space: LoopSpace) -> None:
        self.lookups: list[Lookup] = []
        self._op, self._space = op, space
        self._nodes: list[Node] = []
        self._numbers: dict[Value, int] = {}
        self._argument_count = len(op.operands)
        for each in list(op.scalar_body)[:-1]:
            if not each.constant:
                node = self._read(each)
                self._define(each.results[0], node)

    def formula_of(self, result: Value) -> Formula:
        last = self._number_of(self._op.scalar_body.terminator.operands[result.index])
        return Formula(tuple(self._nodes)).up_to(last)

    def destinations_in(self, formula: Formula) -> set[Argument]:
        return {node for node in self._operands_in(formula) if node.number in self._op.destination_positions}

    def operands_of(self, formula: Formula) -> dict[Node, View]:
        op = self._op
        return {node: self._view(op.operands[node.number], op.maps[node.number]) for node in self._operands_in(formula)}

    def _operands_in(self, formula: Formula) -> list[Argument]:
        return [node for node in formula.nodes if isinstance(node, Argument) and node.number < len(self._op.operands)]

    def _view(self, value: Value, map: AffineMap) -> View:
        if not (view := self._space.view(value, map)):
            raise Invalid("it reads an operand in an irregular order")
        return view

    def _read(self, op: Operation) -> Node:
        if isinstance(op, linalg.Index):
            return Access(OFFSETS, self._space.counter(op.dim))
        if isinstance(op, tensor.Extract):
            return self._read_lookup(op)
        is_arithmetic = op.dialect in ("arith", "math") and op.has(Elementwise) and len(op.results) == 1
        require(is_arithmetic, "its body has a {}", op.name)
        return Step(type(op), tuple(op.props.items()), op.results[0].type, tuple(map(self._number_of, op.operands)))

    def _read_lookup(self, op: tensor.Extract) -> Step:
        require(is_plain(op.tensor) and not self._op.encloses(op.tensor), "it reads a tensor of dynamic size")
        counters = [each.defined_by(linalg.Index) for each in op.indices]
        regular = AffineMap.of(len(self._space.loop_sizes), [AffineDim(each.dim) if each else 0 for each in counters])
        strides = {dim: self._new_argument() for dim, each in enumerate(counters) if not each}
        lookup = Lookup(self._view(op.tensor, regular), self._new_argument(), strides)
        self.lookups.append(lookup)
        offset = self._add(ir.IntegerAttr(0, ir.index))
        for dim, stride in strides.items():
            distance = self._add(Step(arith.MulI, (), ir.index, (self._number_of(op.indices[dim]), self._add(stride))))
            offset = self._add(Step(arith.AddI, (), ir.index, (offset, distance)))
        return Step(tensor.Extract, (), op.result.type, (self._add(lookup.access), offset))

    def _new_argument(self) -> Argument:
        self._argument_count += 1
        return Argument(self._argument_count - 1)

    def _number_of(self, value: Value) -> int:
        if value not in self._numbers:
            self._define(value, self._leaf(value))
        return self._numbers[value]

    def _leaf(self, value: Value) -> Node:
        if value in self._op.scalar_body.arguments:
            if linalg.is_indexed(self._op.operands[value.index]):
                return Argument(value.index)
            value = self._op.operands[value.index]
        if not isinstance(number := value.constant, ir.ScalarAttr):
            raise Invalid("it uses a scalar that is not constant")
        return number

    def _define(self, value: Value, node: Node) -> None:
        require(value.type in _SCALARS, "it computes with {}", value.type)
        self._numbers[value] = self._add(node)

    def _add(self, node: Node) -> int:
        self._nodes.append(node)
        return len(self._nodes) - 1
