"""`scf.while`: values that need not pass from one region to the other."""

from __future__ import annotations

from pyopt.dialects import arith, scf
from pyopt.ir import Builder, Operation, Value, constant_int, i1
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.generic.regions import is_empty, keep_operands
from pyopt.transforms.scf.carried import unchanging_arguments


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
    """Those of the first region that never change, always equal another, or that nothing reads."""
    before, after = op.before.entry, op.after.entry
    passed = dict[Value, Value](zip(after.arguments, _condition(op).args, strict=True))
    initial = dict[Value, Value](zip(before.arguments, op.inits, strict=True))
    following = dict(zip(initial, (passed.get(value, value) for value in after.terminator.operands), strict=True))
    unchanging, first = unchanging_arguments(initial, following), dict[tuple[Value, Value], Value]()
    for argument, value in initial.items():
        if argument in unchanging:
            b.replace_uses(argument, value)
        elif argument.users and (twin := first.setdefault((value, following[argument]), argument)) is not argument:
            b.replace_uses(argument, twin)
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


@pattern
def comparison_holds_in_body(op: scf.While, b: Builder) -> Rewrite:
    """The body repeats the comparison that let it run, or the opposite one."""
    end = _condition(op)
    if not (test := end.condition.defined_by(arith.CmpI)):
        return NoMatch("its condition is not an arith.cmpi")
    passed = dict[Value, Value](zip(op.after.entry.arguments, end.args, strict=True))
    truths = {test.predicate: 1, test.predicate.negated: 0}
    repeats = [
        user
        for user in dict.fromkeys(user for argument in passed for user in argument.users)
        if isinstance(user, arith.CmpI)
        and user.predicate in truths
        and [passed.get(value, value) for value in user.operands] == test.operands
    ]
    for repeat in repeats:
        b.replace(repeat, [arith.constant(Builder.before(repeat, b.listener), truths[repeat.predicate], i1)])
    return IN_PLACE if repeats else NoMatch("its body does not repeat the comparison")


@pattern
def pass_arguments_in_order(op: scf.While, b: Builder) -> Rewrite:
    end, arguments = _condition(op), op.before.entry.arguments
    place = {value: k for k, value in enumerate(end.args)}
    if list(end.args) == list(arguments) or len(end.args) != len(arguments) or place.keys() != set(arguments):
        return NoMatch("it does not pass its arguments on in another order")
    order = [place[argument] for argument in arguments]
    b.set_operands(end, [end.condition, *arguments])
    b.set_arguments(op.after.entry, [op.after.entry.arguments[k] for k in order])
    b.set_results(op, [op.results[k] for k in order])
    return IN_PLACE


@pattern
def sink_guarded_work(op: scf.While, b: Builder) -> Rewrite:
    """What the first region does last, and only if the loop goes on, belongs to the body."""
    end, body = _condition(op), op.after.entry
    guard = end.previous
    if not isinstance(guard, scf.If) or guard.condition is not end.condition:
        return NoMatch("its test does not follow an scf.if on the same condition")
    if guard.else_region.blocks and not is_empty(guard.else_region):
        return NoMatch("the else branch does something")
    work = guard.then_region.entry
    for value, argument in zip(end.args, body.arguments, strict=True):
        if value.op is guard:
            b.replace_uses(argument, work.terminator.operands[value.index])
    with b.at(body, body.first):
        b.inline_body(work, ())
    b.replace(guard, list(guard.else_region.entry.terminator.operands) if guard.results else [])
    users: dict[Value, list[Operation]] = {}
    for user in (each for top in body for each in top.walk()):
        for value in user.operands:
            if value.block is op.before.entry:
                users.setdefault(value, []).append(user)
    b.set_operands(end, [*end.operands, *users])
    for value, inside in users.items():
        b.add_result(op, value.type)
        b.replace_uses(value, body.add_argument(value.type, value.loc), inside)
    return IN_PLACE
