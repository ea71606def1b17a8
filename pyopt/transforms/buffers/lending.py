"""Functions that may return a buffer that they only borrowed, to a caller that could tell it from a copy.

The calling convention has such a function copy its result. After that, a write to one would not show in the other.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from pyopt.analysis.aliases import Aliases
from pyopt.analysis.buffer_flow import allocation_of, buffers
from pyopt.analysis.call_graph import CallGraph
from pyopt.analysis.callers import direct_callers, returns_of
from pyopt.analysis.liveness import last_users
from pyopt.dialects import func
from pyopt.interfaces.calls import CallLike, find_callee
from pyopt.interfaces.loops import Loop
from pyopt.ir import Block, Builder, Operation, Symbols, SymbolTable, UnregisteredOp, Value, visibility
from pyopt.opdef import Access, Effect, NoMemoryEffect, own_effects
from pyopt.rewrite import current_journal

_MOST_WRITERS: Final = 100


def prepare_lenders(root: Operation) -> set[func.Func]:
    """Return the functions that must not copy. All are private: a public one becomes a wrapper around such a one."""
    symbols, callers = Symbols(), direct_callers(root)
    watched = watched_lenders(root, callers)
    for function in watched:
        current_journal().record("return_without_copy", function)
    return {_wrap(each, callers[each], symbols) if visibility(each) == "public" else each for each in watched}


def watched_lenders(root: Operation, callers: Mapping[func.Func, Sequence[func.Call]]) -> list[func.Func]:
    """The functions that may return a borrowed buffer, and after a call of which a buffer may be written."""
    if not root.has(SymbolTable) or not any(buffers(call.results) for calls in callers.values() for call in calls):
        return []
    symbols = Symbols()
    lenders = _find_lenders(CallGraph(root, symbols), symbols)
    callees = {call: function for function in lenders for call in callers.get(function, ())}
    pending = [call for function in callers for call in _calls_before_writes(function, symbols)]
    watched: set[func.Func] = set()
    for call in pending:
        if (callee := callees.get(call)) and callee not in watched:
            watched.add(callee)
            pending += callee.find(func.Call)  # It may pass on what they lend.
    return [function for function in lenders if function in watched]


def _find_lenders(graph: CallGraph, symbols: Symbols) -> list[func.Func]:
    """Callees first."""
    aliases, lenders = Aliases(), []
    may_lend: set[Operation | None] = set(graph.recursive)

    def is_borrowed(origin: Value) -> bool:
        if isinstance(origin.op, CallLike):
            return find_callee(origin.op, symbols) in may_lend
        return not allocation_of(origin)

    for function in graph.callees_first():
        if isinstance(function, func.Func):
            returned = [buffer for end in returns_of(function) for buffer in buffers(end.operands)]
            if any(is_borrowed(origin) for buffer in returned for origin in aliases.origins(buffer)):
                may_lend.add(function)
                lenders.append(function)
    return lenders


def _calls_before_writes(function: func.Func, symbols: Symbols) -> Iterator[func.Call]:
    """Those whose results may be in use while they, or what they came from, are written."""
    ops = function.walk()[1:]
    calls = [op for op in ops if isinstance(op, func.Call) and buffers(op.results)]
    if not calls:
        return
    if any(isinstance(op, Loop) or op.successors for op in ops):
        yield from calls  # The order of the text says too little.
        return
    aliases, last, position = Aliases(), last_users(function), {op: k for k, op in enumerate(ops)}
    writers = [k for k, op in enumerate(ops) if _writes(op, symbols)]
    for call in calls:
        end = max((position[last[result]] for result in call.results if result in last), default=0)
        between = range(bisect_right(writers, position[call]), bisect_right(writers, end))
        writes = (effect for k in between for effect in _writes(ops[writers[k]], symbols))
        if len(between) > _MOST_WRITERS or any(_may_touch(aliases, effect, call) for effect in writes):
            yield call


def _writes(op: Operation, symbols: Symbols) -> list[Effect]:
    if op.has(NoMemoryEffect) or isinstance(op, UnregisteredOp):  # What cannot run has no results to keep.
        return []
    callee = find_callee(op, symbols)
    may_reach_globals = isinstance(op, CallLike) and (not callee or callee.regions[0].blocks)
    if not may_reach_globals and not buffers(op.operands):
        return []
    return [effect for effect in own_effects(op) if Access.WRITE in effect.access]


def _may_touch(aliases: Aliases, write: Effect, call: func.Call) -> bool:
    """An allocation of the caller can be among the results only if it was passed."""
    if not write.value or not all(map(aliases.is_new, aliases.origins(write.value))):
        return True
    return any(aliases.may_alias(write.value, argument) for argument in buffers(call.operands))


def _wrap(function: func.Func, calls: list[func.Call], symbols: Symbols) -> func.Func:
    """Move the body to a private function, which the calls and the public one then call."""
    assert function.parent
    type = function.function_type
    inner = func.Func(f"{function.sym_name}_body", type, "private")
    inner.loc = function.loc
    inner.body.adopt(function.body)
    symbols.insert(function.parent, inner, before=function)
    for call in calls:
        call.callee = inner.sym_name
    b = Builder(function.body.append(Block(type.inputs, function.loc)), None, function.loc)
    b.insert(func.Return(b.insert(func.Call(inner.sym_name, b.block.arguments, result_types=type.results)).results))
    return inner
