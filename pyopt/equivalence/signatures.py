"""Follows a function into another signature: tensors become buffers, and results leave through arguments."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple, Protocol

from pyopt import ir
from pyopt.interfaces.functions import Function
from pyopt.interp import Array, Machine, Outcome
from pyopt.interp.data import Data
from pyopt.interp.numbers import as_type, shape_of, stored
from pyopt.ir import Shape, Type

_MOST_BINDINGS: Final = 64


class Binding(Protocol):
    """One way in which a second function may stand for a first."""

    def arguments(self, inputs: Sequence[Array], shapes: Sequence[Shape], machine: Machine) -> list[Data]:
        """What the second is given, where the first had these inputs and results of these shapes."""

    def outcome(self, actual: Outcome) -> Outcome:
        """That of the second, with the results and the arguments of the first."""


def bindings(before: Function, after: Function) -> Iterator[Binding]:
    """The likeliest first. Types do not always tell which argument took over a result, so results have to."""
    for convention in _CONVENTIONS:
        yield from islice(convention(before, after), _MOST_BINDINGS)


def is_alike(first: Type, second: Type) -> bool:
    """Whether values of one element type can stand for the other's. Lowerings drop the signedness of integers."""
    first, second = stored(first), stored(second)
    are_integers = isinstance(first, ir.IntegerType) and isinstance(second, ir.IntegerType)
    return first.width == second.width if are_integers else first is second


def fits(data: Data, type: Type) -> bool:
    return not type.is_ranked or ir.shapes_agree(data.shape, shape_of(type))


class _Place(NamedTuple):
    position: int
    is_argument: bool = False


class _Bufferized(NamedTuple):
    after: Function
    passed: range
    """The arguments that the first function has too. The others are out-parameters."""
    places: tuple[_Place, ...]
    """Of each of its results."""

    def arguments(self, inputs: Sequence[Array], shapes: Sequence[Shape], machine: Machine) -> list[Data]:
        arguments = []
        for k, type in enumerate(self.after.function_type.inputs):
            if k in self.passed:
                arguments.append(Data(as_type(inputs[self.passed.index(k)], type.element)))
            else:
                shape = shapes[self.places.index(_Place(k, is_argument=True))]
                arguments.append(machine.undefined(self.after, shape, type.element, f"does not write argument {k}"))
        return arguments

    def outcome(self, actual: Outcome) -> Outcome:
        results = [
            (actual.arguments if place.is_argument else actual.results)[place.position]._replace(label=f"result {k}")
            for k, place in enumerate(self.places)
        ]
        arguments = {
            k: actual.arguments[position]._replace(label=f"argument {k}")
            for k, position in enumerate(self.passed)
            if position in actual.arguments
        }
        return actual._replace(results=results, arguments=arguments)


def _bufferized(before: Function, after: Function) -> Iterator[Binding]:
    """Out-parameters come after the old arguments, or else before them."""
    old, new = before.function_type, after.function_type
    added = len(new.inputs) - len(old.inputs)
    for first in dict.fromkeys([0, added]) if added >= 0 else ():
        passed = range(first, first + len(old.inputs))
        if all(_can_become(type, new.inputs[k]) for type, k in zip(old.inputs, passed, strict=True)):
            outs = [k for k in range(len(new.inputs)) if k not in passed]
            for places in _placings(old.results, new, passed, range(len(new.results)), outs):
                yield _Bufferized(after, passed, places)


def _placings(
    results: Sequence[Type], new: ir.FunctionType, passed: range, returned: Sequence[int], outs: Sequence[int]
) -> Iterator[tuple[_Place, ...]]:
    """Results keep their order among what is `returned`, and among the `outs`. Any other is one of the arguments."""
    if len(results) < len(returned) + len(outs):
        return
    if not results:
        yield ()
        return
    result, choices = results[0], []
    if returned and _can_become(result, new.results[returned[0]]):
        choices.append((_Place(returned[0]), returned[1:], outs))
    if outs and _can_hold(new.inputs[outs[0]], result):
        choices.append((_Place(outs[0], is_argument=True), returned, outs[1:]))
    if isinstance(result, ir.AnyTensorType | ir.AnyMemRefType):
        choices += [(_Place(k, is_argument=True), returned, outs) for k in passed if _can_hold(new.inputs[k], result)]
    for place, *left in choices:
        for rest in _placings(results[1:], new, passed, *left):
            yield place, *rest


def _can_become(old: Type, new: Type) -> bool:
    """Shapes may be refined, and tensors may become buffers."""
    return is_alike(old.element, new.element)


def _can_hold(buffer: Type, result: Type) -> bool:
    if not (isinstance(buffer, ir.AnyMemRefType) and _can_become(result, buffer)):
        return False
    return not (buffer.is_ranked and result.is_ranked) or ir.shapes_agree(buffer.shape, result.shape)


_CONVENTIONS: Final[Sequence[Callable[[Function, Function], Iterator[Binding]]]] = (_bufferized,)
