"""Functions that may return a buffer that they only borrowed, to a caller that could tell it from a copy.

The calling convention has such a function copy its result. After that, a write to one would not show in the other.
"""

from __future__ import annotations

from pyopt.analysis.aliases import Aliases
from pyopt.analysis.buffer_flow import allocation_of, buffers
from pyopt.analysis.call_graph import CallGraph
from pyopt.analysis.callers import direct_callers, returns_of
from pyopt.dialects import func
from pyopt.interfaces.calls import CallLike, find_callee
from pyopt.interfaces.loops import Loop
from pyopt.ir import Block, Builder, Operation, Symbols, SymbolTable, Value, visibility
from pyopt.opdef import Access, own_effects
from pyopt.rewrite import current_journal


def prepare_lenders(root: Operation) -> set[func.Func]:
    """Return the functions that must not copy. All are private: a public one becomes a wrapper around such a one."""
    symbols, callers = Symbols(), direct_callers(root)
    if not root.has(SymbolTable) or not any(buffers(call.results) for calls in callers.values() for call in calls):
        return set()
    graph = CallGraph(root, symbols)
    lenders = _find_lenders(graph, symbols)
    before_writes = {op for function in callers for op in _ops_before_writes(function, symbols)}
    watched: list[func.Func] = []
    for function in reversed(lenders):
        calls = callers.get(function, ())
        if any(call in before_writes for call in calls) or (calls and function in graph.recursive):
            watched.append(function)
            before_writes.update(function.walk())
    for function in watched:
        current_journal().record("return_without_copy", function)
    return {_wrap(each, callers[each], symbols) if visibility(each) == "public" else each for each in watched}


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


def _ops_before_writes(function: func.Func, symbols: Symbols) -> list[Operation]:
    """Those after which the function may still write to a buffer."""
    ops = function.walk()[1:]
    writers = [k for k, op in enumerate(ops) if _may_write(op, symbols)]
    if not writers:
        return []
    runs_in_order = not any(isinstance(op, Loop) or op.successors for op in ops)
    return ops[: writers[-1]] if runs_in_order else ops


def _may_write(op: Operation, symbols: Symbols) -> bool:
    callee = find_callee(op, symbols)
    if isinstance(op, CallLike) and (not callee or callee.regions[0].blocks):
        return True
    return bool(buffers(op.operands)) and any(Access.WRITE in effect.access for effect in own_effects(op))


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
