"""Moves an op into a function of its own."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, func, scf
from pyopt.ir import Block, Builder, Operation, Symbols, Value, types_of
from pyopt.opdef import FunctionLike, IsolatedFromAbove, Terminator
from pyopt.rewrite import NoMatch


def outline(b: Builder, op: Operation, name: str) -> tuple[func.Func, func.Call] | NoMatch:
    """The function goes before the one that held the op, and takes another name if that one is in use."""
    host = next((each for each in op.ancestors() if each.has(FunctionLike)), None)
    if len(op.regions) != 1 or op.has(Terminator) or op.has(IsolatedFromAbove):
        return NoMatch("it is no loop, nor any other op with one region in the midst of a function")
    if host is None or host.parent is None:
        return NoMatch("it is in no function")
    used = [value for each in op.walk(post_order=True) for value in each.operands if not op.encloses(value)]
    captured = list(dict.fromkeys(used))
    function = func.Func(name, ir.FunctionType(types_of(captured), types_of(op.results)))
    body = function.body.append(Block(types_of(captured), op.loc))
    function.loc = op.loc
    Symbols().insert(host.parent, function, before=host, listener=b.listener)
    with b.at(body):
        mapping: dict[Value, Value] = dict(zip(captured, body.arguments, strict=True))
        for value in reversed(captured):
            if isinstance(value.op, arith.Constant) and value.type is ir.index:
                b.clone(value.op, mapping)
        b.insert(func.Return(b.clone(op, mapping).results))
    scope = scf.ExecuteRegion(result_types=types_of(op.results))
    with b.at(scope.body.append(Block())):
        call = b.insert(func.Call(function.sym_name, captured, result_types=scope.result_types))
        b.insert(scf.Yield(call.results))
    b.move_before(op)
    b.replace(op, b.insert(scope).results)
    return function, call
