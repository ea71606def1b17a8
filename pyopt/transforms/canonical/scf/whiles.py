"""`scf.while`: values that need not pass from one region to the other."""

from __future__ import annotations

from pyopt.dialects import arith, scf
from pyopt.ir import Builder, Value, constant_int, i1
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.generic.regions import keep_operands


def _condition(op: scf.While) -> scf.Condition:
    end = op.before.entry.terminator
    assert isinstance(end, scf.Condition)
    return end


@pattern
def inline_single_test(op: scf.While, b: Builder) -> Rewrite:
    if constant_int(_condition(op).condition) != 0:
        return NoMatch("its body may run")
    return b.inline_body(op.before.entry, op.inits)[1:]


@pattern
def drop_needless_arguments(op: scf.While, b: Builder) -> Rewrite:
    """Those of the first region that never change, or that nothing reads."""
    before, after = op.before.entry, op.after.entry
    passed = dict(zip(after.arguments, _condition(op).args, strict=True))
    for argument, initial, yielded in zip(before.arguments, op.inits, after.terminator.operands, strict=True):
        if passed.get(yielded, yielded) in (argument, initial):  # type: ignore[call-overload]
            b.replace_uses(argument, initial)
    if all(kept := [bool(argument.users) for argument in before.arguments]):
        return NoMatch("it needs all its arguments")
    b.keep_arguments(before, kept)
    keep_operands(b, after.terminator, kept)
    keep_operands(b, op, kept)
    return IN_PLACE


@pattern
def drop_needless_results(op: scf.While, b: Builder) -> Rewrite:
    """Those that come from outside the loop, repeat another, or that nothing reads."""
    end, arguments = _condition(op), op.after.entry.arguments
    first: dict[Value, int] = {}
    for k, value in enumerate(end.args):
        if value.block is not op.before.entry:
            b.replace_uses(arguments[k], value)
            b.replace_uses(op.results[k], value)
        elif (twin := first.setdefault(value, k)) != k:
            b.replace_uses(arguments[k], arguments[twin])
            b.replace_uses(op.results[k], op.results[twin])
    if all(kept := [bool(x.users or y.users) for x, y in zip(arguments, op.results, strict=True)]):
        return NoMatch("it needs all its results")
    b.keep_arguments(op.after.entry, kept)
    keep_operands(b, end, kept)
    b.keep_results(op, kept)
    return IN_PLACE


@pattern
def condition_holds_in_body(op: scf.While, b: Builder) -> Rewrite:
    end = _condition(op)
    pairs = zip(end.args, op.after.entry.arguments, strict=True)
    if not (known := [argument for value, argument in pairs if value is end.condition and argument.users]):
        return NoMatch("its body does not read the condition")
    true = arith.constant(b, 1, i1)
    for argument in known:
        b.replace_uses(argument, true)
    return IN_PLACE
