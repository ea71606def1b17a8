"""What the callers of a function need to know of it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from pyopt.conversions.bufferize.alias_sets import AliasSet
from pyopt.conversions.bufferize.analysis import Analysis
from pyopt.conversions.bufferize.escapes import returns_of
from pyopt.conversions.bufferize.program import Program, Summary
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.interfaces.functions import Function
from pyopt.ir import AnyTensorType, Attribute, StringAttr, Type, Value

ACCESS: Final = "bufferization.access"
BUFFER_LAYOUT: Final = "bufferization.buffer_layout"
WRITABLE: Final = "bufferization.writable"

ACCESSES: Final = {"none": (False, False), "read": (True, False), "write": (False, True), "read-write": (True, True)}
"""Whether each reads, and whether it writes."""


def argument_attribute(function: Function, position: int, key: str) -> Attribute | None:
    dictionaries = function.arg_attrs
    return dictionaries[position].get(key) if dictionaries else None


def tensor_positions(types: Sequence[Type]) -> list[int]:
    return [k for k, type in enumerate(types) if isinstance(type, AnyTensorType)]


def assume_summaries(program: Program) -> None:
    """The worst of each function, which stays for those that are external, recursive or not analysed."""
    for function in program.scopes if program.has_boundaries else ():
        if isinstance(function, Function):
            inputs, results = map(tensor_positions, (function.function_type.inputs, function.function_type.results))
            accesses = {k: _declared_access(function, k) or (True, True) for k in inputs}
            is_unchecked = function.body.blocks and not program.analyzes(function)
            read_only = results if is_unchecked else ()
            program.summaries[function] = _summary(accesses, dict.fromkeys(inputs, results), {}, read_only)


def summarize(function: Function, analysis: Analysis) -> Summary:
    arguments = list(filter(is_tensor, function.body.entry.arguments))
    accesses = {}
    for argument in arguments:
        found = argument in analysis.flow.read_values, bool(analysis.sets[argument].writes)
        accesses[argument.index] = _declared_access(function, argument.index) or found

    ends = returns_of(function)
    returned = {k: [end.operands[k] for end in ends] for k in tensor_positions(function.function_type.results)}
    results_in: dict[AliasSet, list[int]] = defaultdict(list)
    equivalents = {}
    for k, values in returned.items():
        for aliases in {analysis.sets[value] for value in values}:
            results_in[aliases].append(k)
        buffers = {analysis.representative(value) for value in values}
        if len(buffers) == 1 and _is_argument(function, buffer := buffers.pop()):
            equivalents[k] = buffer.index

    given = Counter(analysis.sets[argument] for argument in arguments)
    read_only = set()
    for aliases, results in results_in.items():
        is_constant = not all(_is_argument(function, value) for value in aliases.read_only)
        # A caller learns that results share a buffer only by way of an argument.
        if is_constant or (len(results) > 1 and not given[aliases]):
            read_only.update(results)
    shared = {argument.index: results_in.get(analysis.sets[argument], []) for argument in arguments}
    return _summary(accesses, shared, equivalents, sorted(read_only))


def _summary(
    accesses: dict[int, tuple[bool, bool]],
    aliases: dict[int, list[int]],
    equivalents: dict[int, int],
    read_only: Sequence[int],
) -> Summary:
    read = {k for k, (reads, _) in accesses.items() if reads}
    written = {k for k, (_, writes) in accesses.items() if writes}
    return Summary(read, written, aliases, equivalents, set(read_only))


def _is_argument(function: Function, value: Value) -> bool:
    return not value.op and value.block is function.body.entry


def _declared_access(function: Function, position: int) -> tuple[bool, bool] | None:
    declared = argument_attribute(function, position, ACCESS)
    if declared is None:
        return None
    if not isinstance(declared, StringAttr) or declared.value not in ACCESSES:
        raise function.error(f"needs '{ACCESS}' to be one of {', '.join(ACCESSES)}, but it is {declared}")
    return ACCESSES[declared.value]
