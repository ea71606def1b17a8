"""Reads a structured op as a formula of its operands, which it may reduce over some loops."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.ir import Operation, Shape, Type, Value
from pyopt.opdef import Elementwise
from pyopt.optimizer.formulas import OFFSETS, Access, Argument, Formula, Node, Step
from pyopt.optimizer.kernels.reductions import COMBINERS
from pyopt.optimizer.views import LoopSpace, View, is_plain
from pyopt.support.diagnostics import Invalid, require

FLOATS: Final = (ir.f32, ir.f64)
_SCALARS: Final = (*FLOATS, ir.i1, ir.i8, ir.i16, ir.i32, ir.i64, ir.index)


class Layer(NamedTuple):
    result: Value
    shape: Shape
    """The result's, and then the sizes of the loops that reduce."""
    operands: Mapping[Node, View]
    """What each argument of the formula stands for."""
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
    require(len(used) == 1, "it has several results")
    (result,) = used
    require(any(each.element in FLOATS for each in tensors), "it works on {}, not f32 or f64", tensors[0].element)
    if not (space := LoopSpace.of(op, result)):
        raise Invalid("it writes only a part of its result")
    formula, old = _body_formula(op, space, result), Argument(len(op.sources) + result.index)
    if space.shape == result.shape:
        others = [node for node in formula.nodes if _is_destination(op, node) and node != old]
        require(not others, "it reads what it writes to another result")
        return Layer(result, space.shape, _operands(op, space, formula), formula)
    require(result.element in FLOATS, "it accumulates in {}, not f32 or f64", result.element)
    for combiner in COMBINERS:
        terms = [each for each in formula.operands_of(combiner) or () if each != Formula.of(old)]
        if len(terms) == 1 and not any(_is_destination(op, node) for node in terms[0].nodes):
            init = op.operands[old.number]
            return Layer(result, space.shape, _operands(op, space, terms[0]), terms[0], combiner, init)
    raise Invalid("it is no plain sum, product or extremum")


def _is_destination(op: linalg.Structured, node: Node) -> bool:
    return isinstance(node, Argument) and node.number >= len(op.sources)


def _body_formula(op: linalg.Structured, space: LoopSpace, result: Value) -> Formula:
    nodes: list[Node] = []
    numbers: dict[Value, int] = {}

    def add(value: Value, node: Node) -> int:
        _require_scalar(value.type)
        numbers[value] = len(nodes)
        nodes.append(node)
        return numbers[value]

    def number_of(value: Value) -> int:
        return numbers[value] if value in numbers else add(value, _leaf(op, value))

    *ops, terminator = op.scalar_body
    for each in ops:
        if isinstance(each, linalg.Index):
            add(each.result, Access(OFFSETS, space.counter(each.dim)))
        elif not each.constant:
            is_arithmetic = each.dialect in ("arith", "math") and each.has(Elementwise) and len(each.results) == 1
            require(is_arithmetic, "its body has a {}", each.name)
            operands = tuple(map(number_of, each.operands))
            add(each.results[0], Step(type(each), tuple(each.props.items()), each.results[0].type, operands))
    last = number_of(terminator.operands[result.index])
    return Formula(tuple(nodes)).up_to(last)


def _require_scalar(type: Type) -> None:
    require(type in _SCALARS, "it computes with {}", type)


def _leaf(op: linalg.Structured, value: Value) -> Node:
    if value in op.scalar_body.arguments:
        if linalg.is_indexed(op.operands[value.index]):
            return Argument(value.index)
        value = op.operands[value.index]
    if not isinstance(number := value.constant, ir.ScalarAttr):
        raise Invalid("it uses a scalar that is not constant")
    return number


def _operands(op: linalg.Structured, space: LoopSpace, formula: Formula) -> dict[Node, View]:
    operands: dict[Node, View] = {}
    for node in formula.nodes:
        if isinstance(node, Argument):
            if not (view := space.view(op.operands[node.number], op.maps[node.number])):
                raise Invalid("it reads an operand in an irregular order")
            operands[node] = view
    return operands
