"""Operands whose elements are known: splats and fills move into the body, and transposes of constants fold."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, linalg
from pyopt.folding.elementwise import transposed
from pyopt.ir import Builder, DenseElements, ScalarAttr, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.linalg.fusion.ports import Bounds, assemble, ports_of


@pattern
def inline_fills(op: linalg.Generic, b: Builder) -> Rewrite:
    inputs, _ = ports_of(op)
    fills = [(port, fill) for port in inputs if port.is_read and (fill := port.value.defined_by(linalg.Fill))]
    for port, fill in fills:
        b.replace_uses(port.element, fill.value)
    return IN_PLACE if fills else NoMatch("reads no result of a linalg.fill")


@pattern
def inline_splats(op: linalg.Generic, b: Builder) -> Rewrite:
    if not op.is_on_tensors or not any(map(_only_number, op.inputs)):
        return NoMatch("no input is a constant scalar or splat")
    inputs, outputs = ports_of(op)
    bounds, kept = Bounds(inputs + outputs), []
    for port in inputs:
        number = _only_number(port.value)
        if number and ir.type_of(number) is port.element.type and bounds.release(port):
            constant = arith.Constant(number)
            constant.loc = port.value.loc
            b.replace_uses(port.element, b(constant))
        else:
            kept.append(port)
    if len(kept) == len(inputs):
        return NoMatch("without its constant inputs, no operand would bound some loop")
    return assemble(b, op.scalar_body, kept, outputs, op.iterators).results


def _only_number(value: Value) -> ScalarAttr | None:
    constant = value.constant
    if isinstance(constant, DenseElements):
        return constant.splat_value if value.element is not ir.index else None
    return constant if isinstance(constant, ScalarAttr) else None


@pattern
def transpose_constant(op: linalg.Structured, b: Builder) -> Rewrite:
    if len(op.operands) != 2 or len(op.results) != 1 or not isinstance(op.operands[0].constant, DenseElements):
        return NoMatch("does not make one tensor from one dense constant")
    (source,), (result,) = ports_of(op)
    is_copy = result.yielded is source.element and op.scalar_body.first is op.scalar_body.last
    if not (is_copy and source.map.is_permutation and result.map.is_permutation and result.value.type.is_static):
        return NoMatch("is not a transpose to a static shape")
    if not source.value.has_one_use:
        return NoMatch("the constant has other users, and would be stored twice")
    constant, type = source.value.constant, result.value.type
    assert isinstance(constant, DenseElements)
    permutation = [source.map.results.index(loop) for loop in result.map.results]
    return [b(arith.Constant(transposed(constant, permutation, type)))]
