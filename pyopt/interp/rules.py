"""Makes rules out of functions of arrays, which need not know of frames or of undefined elements."""

from __future__ import annotations

from collections.abc import Callable
from itertools import permutations
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.faults import Misfit, Undefined, spell_shape
from pyopt.interp.machine import Datum, Frame, Rule
from pyopt.interp.numbers import Array, as_type, shape_of
from pyopt.interp.rounding import current_jitter
from pyopt.ir import Operation, Shape, Type
from pyopt.opdef import Elementwise

_LARGEST_KEPT_CONSTANT: Final = 4096


class Flawed(NamedTuple):
    """Results of an elementwise function, some of which may have no meaning."""

    values: Any
    where: Any
    reason: str
    """It follows "the op", as in "divides by zero"."""
    is_fatal: bool = False
    """Whether the flaw is undefined behaviour at once, and not just poison."""


def elementwise(function: Callable[..., Any]) -> Rule:
    """`function(op, *arrays)` gives an array, a `Flawed`, or a tuple with one for each result.

    The arrays broadcast against each other. Results are wrapped or rounded to their types.
    """

    def rule(op: Operation, frame: Frame) -> list[Datum]:
        operands = [frame.values[operand] for operand in op.operands]
        if isinstance(op.results[0].type, ir.AnyTensorType) and op.has(Elementwise):
            expect_same_shapes(*[frame.shape(each) for each in op.operands if each.type is not each.element])
        origins = joint_origins(operands)
        computed = function(op, *[operand.values for operand in operands])
        return [
            finished(op, frame, values, result.element, origins)
            for values, result in zip(computed if type(computed) is tuple else (computed,), op.results, strict=True)
        ]

    return rule


def finished(op: Operation, frame: Frame, values: Any, element: Type, origins: Array | None) -> Data:
    """An array or a `Flawed`, as data of a type. `origins` says where the operands were undefined."""
    if not isinstance(values, Flawed):
        return Data(as_type(values, element)).tainted(origins)
    data = finished(op, frame, values.values, element, origins)
    where = values.where if origins is None else values.where & (origins == 0)
    if not np.any(where):
        return data
    if values.is_fatal:
        raise Undefined(values.reason)
    return data.tainted(where * frame.machine.origin(op, f"{values.reason} and so gives poison"))


def whole(function: Callable[..., Any]) -> Rule:
    """As `elementwise`, but any element of a result may depend on any element of an operand."""

    def rule(op: Operation, frame: Frame) -> list[Datum]:
        operands = [frame.contents(operand) for operand in op.operands]
        origin = max((operand.origin for operand in operands), default=0)
        computed = function(op, *[operand.values for operand in operands])
        results = zip(computed if type(computed) is tuple else (computed,), op.results, strict=True)
        return [fitted(Data(as_type(values, each.element)).tainted(origin), each.type) for values, each in results]

    return rule


def approximate(rule: Rule) -> Rule:
    """For an op whose float results are specified only up to rounding."""

    def marked(op: Operation, frame: Frame) -> Any:
        element = op.results[0].element
        frame.machine.run.leeway.allow_rounding(element)
        returned: Any = rule(op, frame)
        if not (ir.is_float(element) and (jitter := current_jitter())):
            return returned
        results = returned if isinstance(returned, list) else [returned]
        return [Data(as_type(jitter.approximated(each.values), element), each.origins) for each in results]

    return marked


def either_zero(rule: Rule) -> Rule:
    """For an op that may give 0.0 for -0.0, or the reverse."""

    def marked(op: Operation, frame: Frame) -> Any:
        frame.machine.run.leeway.ignores_zero_signs = True
        return rule(op, frame)

    return marked


def constant(op: Operation, frame: Frame) -> Data:
    """The rule of an op that has `Operation.constant`."""
    data: Data | None = frame.machine.memo.get(op)
    if data is None:
        assert op.constant
        data = Data(array_of(op.constant, op.results[0].element))
        if data.values.size <= _LARGEST_KEPT_CONSTANT:
            frame.machine.memo[op] = data
    return data


def forward(op: Operation, frame: Frame) -> list[Datum]:
    """The rule of an op whose results are its first operands."""
    return frame.take(op, op.operands[: len(op.results)])


def own_rule(op: Any, frame: Frame) -> Any:
    """The rule of an op that brings its meaning along, as a method `evaluate(self, *arrays)`."""
    return (elementwise if op.has(Elementwise) else whole)(type(op).evaluate)(op, frame)


def fitted(data: Data, type: Type) -> Data:
    """The data, once its shape is seen to be one that the type allows."""
    expect_fit(data.shape, type)
    return data


def expect_fit(shape: Shape, type: Type) -> None:
    if type.is_ranked and not ir.shapes_agree(shape, wanted := shape_of(type)):
        message = f"has shape {spell_shape(shape)} at run time, which does not fit {type}"
        raise Misfit(message, zip(shape, wanted, strict=False))


def expect_same_shapes(*shapes: Shape) -> None:
    if len(set(shapes)) > 1:
        remedies = [pair for sizes in zip(*shapes, strict=False) for pair in permutations(sizes, 2)]
        raise Misfit(f"needs equal shapes, but has {' and '.join(map(spell_shape, shapes))}", remedies)


def expect_size(size: int, wanted: int, what: str, *arguments: object) -> None:
    if size != wanted:
        raise Misfit(
            f"needs size {wanted} in {what.format(*arguments)}, but has {size}", [(size, wanted), (wanted, size)]
        )


def expect_in_bounds(indices: Any, size: int, dim: int) -> None:
    """For one index, or an array of them."""
    for index in (indices.min(), indices.max()) if np.size(indices) > 1 else np.ravel(indices):
        if not 0 <= index < size:
            message = f"is out of bounds: index {index} in dimension {dim}, of size {size}"
            raise Misfit(message, [(index, index % max(size, 1)), (size, index + 1)])
