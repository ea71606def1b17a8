"""Edits to functions and their signatures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pyopt import ir
from pyopt.analysis.call_graph import CallGraph
from pyopt.dialects import func
from pyopt.ir import Builder, Operation, Symbols, SymbolTable, Type, Value
from pyopt.opdef import is_dead
from pyopt.reduce.edits import Copies, Edit, runs_of
from pyopt.support.diagnostics import Invalid


def drop_symbols(root: Operation) -> Iterator[Edit]:
    """A function that was private becomes public once nothing calls it, so that it still runs."""

    def drop(doomed: Sequence[Operation], copies: Copies) -> None:
        for symbol in doomed:
            copies[symbol].erase()
        called = {each for targets in CallGraph(copies[root], Symbols()).targets.values() for each in targets}
        for function in copies[root].find(func.Func):
            if function.body.blocks and function not in called:
                function.sym_visibility = None

    members = [op for table in root.walk() if table.has(SymbolTable) for op in table.children()]
    return (partial(drop, run) for run in runs_of(members))


def drop_results(root: Operation) -> Iterator[Edit]:
    def drop(function: func.Func, positions: Sequence[int], copies: Copies) -> None:
        copy = copies[function]
        for end in copy.find(func.Return):
            end.set_operands(value for k, value in enumerate(end.operands) if k not in positions)
        erase_dead_ops(copy)
        update_signature(copy)

    for function in _defined(root):
        for run in runs_of(range(len(function.function_type.results))):
            yield partial(drop, function, run)


def drop_arguments(root: Operation) -> Iterator[Edit]:
    """Those that are unused, and then each for which an earlier one can stand."""

    def drop_unused(function: func.Func, copies: Copies) -> None:
        entry = copies[function].regions[0].entry
        Builder(entry).keep_arguments(entry, [bool(argument.users) for argument in entry.arguments])
        update_signature(copies[function])

    def merge(function: func.Func, kept: int, dropped: int, copies: Copies) -> None:
        arguments = copies[function].regions[0].entry.arguments
        arguments[dropped].replace_uses(arguments[kept])
        drop_unused(function, copies)

    for function in _defined(root):
        yield partial(drop_unused, function)
        types = function.function_type.inputs
        for k, type in enumerate(types):
            if types.index(type) < k:
                yield partial(merge, function, types.index(type), k)


def new_argument(user: Operation, type: Type) -> Value:
    """Of the function around an op. Call `update_signature` afterwards."""
    function = user.enclosing(func.Func)
    if function is None:
        raise Invalid("the op is in no function")
    return function.body.entry.add_argument(type)


def return_too(function: Operation, values: Sequence[Value]) -> None:
    """Keep values in sight that have lost their users, if the function ends in one place that has them."""
    blocks = function.regions[0].blocks
    if len(blocks) == 1:
        end = blocks[0].terminator
        end.set_operands([*end.operands, *(value for value in values if value.block is end.block)])


def update_signature(function: Operation) -> None:
    assert isinstance(function, func.Func)
    ends = function.find(func.Return)
    results = ir.types_of(ends[0].operands) if ends else function.function_type.results
    type = ir.FunctionType(function.body.entry.argument_types, results)
    if type is not function.function_type:
        function.function_type, function.arg_attrs, function.res_attrs = type, None, None


def erase_dead_ops(root: Operation) -> None:
    for op in reversed(root.walk()[1:]):
        if op.block and is_dead(op):
            op.erase()


def _defined(root: Operation) -> list[func.Func]:
    return [function for function in root.find(func.Func) if function.body.blocks]
