"""Runs functions. The meaning of each op comes from a rule, which reads its operands from a `Frame`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import prod
from sys import getrefcount
from typing import Any, NamedTuple

import numpy as np

from pyopt import ir, registry
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer
from pyopt.interp.data import ORIGIN, Data
from pyopt.interp.faults import Crashed, Detour, Fault, LimitReached, UndefinedValue, Unsupported, expect
from pyopt.interp.lanes import LANES_PER_STEP, Lanes
from pyopt.interp.nests import Cost, least_cost
from pyopt.interp.numbers import Array, dtype_of
from pyopt.interp.plans import Plan, plan
from pyopt.interp.rounding import roomy
from pyopt.interp.runs import Run, Setting
from pyopt.interp.watching import Watched
from pyopt.ir import Block, Operation, Region, Shape, SymbolRefAttr, Type, Value
from pyopt.opdef import Access, Op
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import Diagnostic
from pyopt.support.limits import MAX_RUN_DEPTH, MAX_RUN_ELEMENTS
from pyopt.support.memo import memoized

Datum = Data | Buffer | Function


class Jump(NamedTuple):
    """What the rule of a branch returns."""

    block: Block
    arguments: list[Datum]


Rule = Callable[[Any, "Frame"], Datum | Sequence[Datum] | Jump | None]
"""Takes the op, and returns its result or a list of its results."""

Rules = Mapping[type[Operation], Rule]
"""What each `interp.<dialect>` calls `RULES`. A key may be the base class of a family of ops."""


Wrapper = Callable[[Operation, Rule], Rule]
"""Gives an op's rule, or one that also watches or changes what it does."""


class Machine:
    """Holds what runs of the same IR can share. Make a new one when the IR has changed."""

    def __init__(
        self,
        stand_ins: Mapping[Operation, Operation] | None = None,
        symbols: ir.Symbols | None = None,
        wrap: Wrapper = lambda op, rule: rule,
    ) -> None:
        """`stand_ins` maps symbols to detached copies, which then run in their place."""
        self._stand_ins = stand_ins or {}
        self._originals = {copy: original for original, copy in self._stand_ins.items()}
        self._symbols = symbols or ir.Symbols()
        self._wrap = wrap
        self._rules: dict[Operation, Rule | None] = {}
        self._least_costs: dict[Function, Cost] = {}
        self._origins: dict[tuple[Operation, str], int] = {}
        self.plans: dict[Block, Plan] = {}
        self.consumers: dict[Value, Operation] = {}
        self.memo: dict[Operation, Any] = {}
        """For what a rule works out from the op alone."""
        self.run = Run(Setting())

    def wrapped(self, wrap: Wrapper) -> Machine:
        """Another machine for the same IR."""
        return Machine(self._stand_ins, self._symbols, wrap)

    def start(self, function: Function, arguments: list[Datum], setting: Setting) -> list[Datum]:
        self.run = run = Run(setting)
        with np.errstate(all="ignore", over="call", call=run.leeway.note_overflow):
            return self.call(function, arguments)

    def call(self, function: Function, arguments: list[Datum]) -> list[Datum]:
        run = self.run
        if not function.body.blocks:
            if run.setting.outside is None:
                raise Unsupported(f"needs the body of @{function.sym_name}")
            return run.setting.outside(function, arguments, run)
        if function not in self._least_costs:
            self._least_costs[function] = least_cost(self._certain_ops(function))
        run.require_steps(*self._least_costs[function])
        with run.allocation_scope():
            return Frame(self).run(function.body, arguments)

    def _certain_ops(self, function: Function) -> Iterator[Operation]:
        """Those of its entry block, and of the entry blocks of the functions that this calls."""
        for op in function.body.entry:
            yield op
            if isinstance(op, CallLike) and not isinstance(op.called, Value):
                callee = self.lookup(op, op.called)
                if isinstance(callee, Function) and callee.body.blocks:
                    yield from callee.body.entry

    def lookup(self, user: Operation, name: SymbolRefAttr | str) -> Operation | None:
        *_, outermost = user.ancestors()
        found = self._symbols.lookup(user, name) or self._symbols.lookup(self._originals.get(outermost, user), name)
        return self._stand_ins.get(found, found) if found else None

    def origin(self, op: Operation, reason: str) -> np.uint32:
        """The number that marks the elements which this op leaves undefined."""
        return ORIGIN(self._origins.setdefault((op, reason), len(self._origins) + 1))

    def explain(self, origin: int) -> tuple[Operation, str]:
        return list(self._origins)[origin - 1]

    def undefined(self, op: Operation, shape: Sequence[int], element: Type, reason: str) -> Data:
        """Elements without values. They take no memory."""
        zero, shape = np.zeros((), dtype_of(element)), checked_shape(shape)
        return Data(np.broadcast_to(zero, shape), np.broadcast_to(self.origin(op, reason), shape))

    def ops_run(self) -> list[Operation]:
        """All that is in the functions that have been called."""
        return [op for function in self._least_costs for op in function.walk()]

    def rule(self, op: Operation) -> Rule | None:
        if op not in self._rules:
            rule = rule_for(type(op))
            self._rules[op] = rule and self._wrap(op, _keeping_account(op, rule))
        return self._rules[op]

    def plan(self, block: Block) -> Plan:
        if block not in self.plans:
            self.plans[block] = made = plan(block, lambda op: self.rule(op) or _unsupported)
            self.consumers |= made.consumers
        return self.plans[block]


class Frame:
    """The values of one call. Indexing gives the `Data` of a scalar, a vector or a tensor."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.values: dict[Value, Any] = {}
        self.indices: Sequence[Array] = ()
        """Where the body of the innermost structured op is in its iteration space."""
        self.lanes = Lanes()

    def __getitem__(self, value: Value) -> Data:
        data: Data = self.values[value]
        return data

    def buffer(self, value: Value) -> Buffer:
        buffer: Buffer = self.values[value]
        return buffer

    def contents(self, value: Value) -> Data:
        """The elements of a tensor, or those of a memref in place."""
        datum: Data | Buffer = self.values[value]
        if not isinstance(datum, Buffer):
            return datum
        watchers = self.machine.run.watchers
        return Watched(datum, watchers) if watchers else datum.data

    def shape(self, value: Value) -> Shape:
        shape: Shape = self.values[value].shape
        return shape

    def array(self, value: Value) -> Array:
        """For an operand that must be defined throughout."""
        return self.contents(value).defined()

    def integer(self, item: Mixed) -> int:
        return item if isinstance(item, int) else int(self.values[item].defined())

    def integers(self, items: Iterable[Mixed]) -> list[int]:
        return [self.integer(item) for item in items]

    def take(self, op: Operation, values: Iterable[Value]) -> list[Datum]:
        """Operands that the op hands on. The frame lets go of those that have no later use."""
        consumers, held = self.machine.consumers, self.values
        return [held.pop(value) if consumers.get(value) is op else held[value] for value in values]

    def writable(self, op: Operation, value: Value) -> Data:
        """A memref's elements, or a tensor's that the op may change. It copies only what something else can see."""
        if isinstance(self.values[value], Buffer | Watched):
            return self.contents(value)
        taken: list[Any] = self.take(op, [value])
        data: Data = taken[0] if _is_unshared(taken) else taken[0].copy()
        data.values = roomy(data.values)
        return data

    def run(self, region: Region, arguments: list[Datum]) -> list[Datum]:
        """What the region yields. It empties `arguments`, so that a loop can update a tensor in place."""
        block = region.blocks[0]
        while True:
            self.run_body(block, arguments)
            terminator = block.terminator
            if (rule := self.machine.rule(terminator)) is None:
                return self.take(terminator, terminator.operands)
            block, arguments = self._apply(rule, terminator)

    def run_to_data(self, region: Region, arguments: Iterable[Data]) -> list[Data]:
        """For a region that yields no memrefs."""
        yielded: list[Any] = self.run(region, list(arguments))
        return yielded

    def run_body(self, block: Block, arguments: list[Datum]) -> None:
        """Run all of a block but its terminator."""
        run, values, steps = self.machine.run, self.values, self.machine.plan(block).steps
        cost = 1 + self.lanes.size // LANES_PER_STEP
        run.require_steps(cost)
        run.steps += cost
        run.ops += len(steps)
        run.depth += 1
        if run.depth > MAX_RUN_DEPTH:
            raise LimitReached(f"nests calls and regions more than {MAX_RUN_DEPTH} deep")
        values.update(zip(block.arguments, arguments, strict=True))
        arguments.clear()
        for op, rule, dying in steps:
            self._bind(op, self._apply(rule, op))
            for value in dying:
                values.pop(value, None)
        run.depth -= 1

    def execute(self, op: Operation) -> None:
        """Run one op, out of its turn."""
        self._bind(op, self._apply(self.machine.rule(op) or _unsupported, op))

    def _bind(self, op: Operation, results: Any) -> None:
        if not op.results:
            return
        for value, datum in zip(op.results, results if isinstance(results, list) else [results], strict=True):
            self.values[value] = datum
            if type(datum) is Data:
                self.machine.run.elements += datum.values.size

    def _apply(self, rule: Rule, op: Operation) -> Any:
        try:
            return rule(op, self)
        except Fault as fault:
            fault.locate(op, *self._notes(fault))
            raise
        except Detour:
            raise
        except MemoryError:
            failure: Fault = LimitReached("needs more memory than there is")
        except Exception as crash:
            failure = Crashed(f"raised {type(crash).__name__}: {crash}")
            failure.__cause__ = crash
        failure.locate(op)
        raise failure

    def _notes(self, fault: Fault) -> list[Diagnostic]:
        if not isinstance(fault, UndefinedValue):
            return []
        op, reason = self.machine.explain(fault.origin)
        return [ir.diagnose(op.loc, f"it comes from this '{op.name}' op, which {reason}", "note")]


@memoized
def rule_for(kind: type[Operation]) -> Rule | None:
    if kind is ir.UnregisteredOp:
        return _unsupported
    if hasattr(kind, "evaluate"):
        rule: Rule = registry.load("pyopt.interp.rules:own_rule")
        return rule
    module = registry.module_for("pyopt.interp", kind.dialect_name())
    rules: Rules = module.RULES if module else {}
    return next((rules[base] for base in kind.__mro__ if base in rules), None)


def checked_shape(sizes: Iterable[int]) -> Shape:
    """Sizes from the program, once it is clear that an array can have them."""
    shape = tuple(sizes)
    expect(min(shape, default=0) >= 0, "has a negative size: {}", list(shape))
    if prod(shape) > MAX_RUN_ELEMENTS:
        raise LimitReached(f"needs {prod(shape)} elements, and the limit is {MAX_RUN_ELEMENTS}")
    return shape


def _keeping_account(op: Operation, rule: Rule) -> Rule:
    """Any op that says that it allocates its result puts it on the stack or the heap."""
    if not (isinstance(op, Op) and len(op.results) == 1 and isinstance(op.results[0].type, ir.AnyMemRefType)):
        return rule
    made = [each for each in op.effects() or () if Access.ALLOCATE in each.access and each.value is op.results[0]]

    def allocating(op: Operation, frame: Frame) -> Any:
        returned: Any = rule(op, frame)
        buffer = returned[0] if isinstance(returned, list) else returned
        frame.machine.run.allocated(buffer.lifetime, op, on_stack=made[0].on_stack)
        return buffer

    return allocating if made else rule


def _unsupported(op: Operation, frame: Frame) -> None:
    raise Unsupported("is not supported by the interpreter")


def _is_unshared(holder: list[Data]) -> bool:
    """Whether only the list leads to its item's arrays. Each count includes the argument of `getrefcount`."""
    if getrefcount(holder[0]) > 2 or getrefcount(holder[0].values) > 2 or not holder[0].values.flags.owndata:
        return False
    return holder[0].origins is None or (getrefcount(holder[0].origins) == 2 and holder[0].origins.flags.owndata)
