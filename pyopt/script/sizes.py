"""What the numbers, parameters and handles in a step's list of sizes stand for."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import transform
from pyopt.ir import Dominance, Operation, Value
from pyopt.script.state import Failure, State, note
from pyopt.shapes.mixed import Mixed, dynamic_part


def all_sizes(size: Value, state: State) -> Sequence[Mixed]:
    """The integers of a parameter, or the results of the ops of a handle."""
    if transform.PARAM.accepts(size.type):
        numbers = [each.signed for each in state.params(size) if isinstance(each, ir.IntegerAttr)]
        if len(numbers) != len(state.params(size)):
            message = "expected the parameter to be associated with an integer attribute"
            raise Failure(message, note(size, "for this parameter"))
        return numbers
    producers = state.ops(size)
    if stray := next((op for op in producers if ir.types_of(op.results) != (ir.index,)), None):
        message = "expected sizes to be produced by ops with a single index-type result"
        raise Failure(message, note(stray, "size producer op"), note(size, "for this handle"))
    return [op.results[0] for op in producers]


def sizes_for_targets(size: Mixed, count: int, state: State) -> Sequence[Mixed]:
    """One for each of `count` targets."""
    if isinstance(size, int):
        return [size] * count
    sizes = all_sizes(size, state)
    if len(sizes) == count:
        return sizes
    is_parameter = transform.PARAM.accepts(size.type)
    what, kind = ("parameter values", "parameter") if is_parameter else ("dynamic size-producing operations", "handle")
    raise Failure(f"expected as many {what} ({len(sizes)}) as target ops ({count})", note(size, f"for this {kind}"))


def single_sizes(items: Sequence[Mixed], state: State) -> list[Mixed]:
    """For a list whose items each stand for one size, whatever the target."""
    sizes: list[Mixed] = []
    for item in items:
        found = [item] if isinstance(item, int) else all_sizes(item, state)
        if len(found) != 1:
            assert isinstance(item, Value)
            message = "handle must be mapped to exactly one payload op or parameter"
            raise Failure(message, note(item, f"mapped to {len(found)}"))
        sizes += found
    return sizes


def require_available(sizes: Sequence[Mixed], target: Operation) -> None:
    if not all(Dominance().is_available(size, target) for size in dynamic_part(sizes)):
        raise Failure("a size is computed only after the op that needs it", note(target, "target op"))
