"""Runs functions. The meaning of each op comes from a rule, which reads its operands from a `Frame`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from sys import getrefcount
from typing import Any, NamedTuple

import numpy as np

from pyopt import ir, registry
from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer
from pyopt.interp.data import ORIGIN, Data
from pyopt.interp.faults import Crashed, Fault, LimitReached, UndefinedValue, Unsupported, expect
from pyopt.interp.leeway import Leeway
from pyopt.interp.numbers import Array, dtype_of
from pyopt.interp.plans import Plan, plan
from pyopt.ir import Block, Operation, Region, Shape, SymbolRefAttr, Type, Value
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import Diagnostic
from pyopt.support.limits import DEFAULT_MAX_STEPS, MAX_RUN_DEPTH, MAX_RUN_ELEMENTS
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


class Run:
    """What one call from outside leaves behind, besides its results."""

    def __init__(self, max_steps: int) -> None:
        self.max_steps = max_steps
        self.steps = 0
        """The blocks that have been entered."""
        self.ops = 0
        self.depth = 0
        self.globals: dict[str, Buffer] = {}
        self.printed: list[str] = []
        self.variables: dict[str, Data] = {}
        self.leeway = Leeway()

    def require_steps(self, count: int) -> None:
        if self.steps + count > self.max_steps:
            raise LimitReached(f"exceeds the limit of {self.max_steps} steps, which --max-steps sets")


class Machine:
    """Holds what runs of the same IR can share. Make a new one when the IR has changed."""

    def __init__(
        self, stand_ins: Mapping[Operation, Operation] | None = None, symbols: ir.Symbols | None = None
    ) -> None:
        """`stand_ins` maps symbols to detached copies, which then run in their place."""
        self._stand_ins = stand_ins or {}
        self._originals = {copy: original for original, copy in self._stand_ins.items()}
        self._symbols = symbols or ir.Symbols()
        self._origins: dict[tuple[Operation, str], int] = {}
        self.plans: dict[Block, Plan] = {}
        self.consumers: dict[Value, Operation] = {}
        self.memo: dict[Operation, Any] = {}
        """For what a rule works out from the op alone."""
        self.run = Run(DEFAULT_MAX_STEPS)

    def start(self, function: Function, arguments: list[Datum], max_steps: int) -> list[Datum]:
        self.run = Run(max_steps)
        with np.errstate(all="ignore"):
            return self.call(function, arguments)

    def call(self, function: Function, arguments: list[Datum]) -> list[Datum]:
        if not function.body.blocks:
            raise Unsupported(f"needs the body of @{function.sym_name}")
        return Frame(self).run(function.body, arguments)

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

    def plan(self, block: Block) -> Plan:
        if block not in self.plans:
            self.plans[block] = made = plan(block, lambda op: rule_for(type(op)) or _unsupported)
            self.consumers |= made.consumers
        return self.plans[block]


class Frame:
    """The values of one call. Indexing gives the `Data` of a scalar, a vector or a tensor."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.values: dict[Value, Any] = {}
        self.indices: Sequence[Array] = ()
        """Where the body of the innermost structured op is in its iteration space."""

    def __getitem__(self, value: Value) -> Data:
        data: Data = self.values[value]
        return data

    def buffer(self, value: Value) -> Buffer:
        buffer: Buffer = self.values[value]
        return buffer

    def contents(self, value: Value) -> Data:
        """The elements of a tensor, or those of a memref in place."""
        datum: Data | Buffer = self.values[value]
        return datum.data if isinstance(datum, Buffer) else datum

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
        if isinstance(self.values[value], Buffer):
            return self.contents(value)
        taken: list[Any] = self.take(op, [value])
        data: Data = taken[0] if _is_unshared(taken) else taken[0].copy()
        return data

    def run(self, region: Region, arguments: list[Datum]) -> list[Datum]:
        """What the region yields. It empties `arguments`, so that a loop can update a tensor in place."""
        block = region.blocks[0]
        while True:
            self.run_body(block, arguments)
            terminator = block.terminator
            if (rule := rule_for(type(terminator))) is None:
                return self.take(terminator, terminator.operands)
            block, arguments = self._apply(rule, terminator)

    def run_to_data(self, region: Region, arguments: Iterable[Data]) -> list[Data]:
        """For a region that yields no memrefs."""
        yielded: list[Any] = self.run(region, list(arguments))
        return yielded

    def run_body(self, block: Block, arguments: list[Datum]) -> None:
        """Run all of a block but its terminator."""
        run, values, steps = self.machine.run, self.values, self.machine.plan(block).steps
        run.require_steps(1)
        run.steps += 1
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
        self._bind(op, self._apply(rule_for(type(op)) or _unsupported, op))

    def _bind(self, op: Operation, results: Any) -> None:
        if isinstance(results, list):
            self.values.update(zip(op.results, results, strict=True))
        elif op.results:
            self.values[op.results[0]] = results

    def _apply(self, rule: Rule, op: Operation) -> Any:
        try:
            return rule(op, self)
        except Fault as fault:
            fault.locate(op, *self._notes(fault))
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


def _unsupported(op: Operation, frame: Frame) -> None:
    raise Unsupported("is not supported by the interpreter")


def _is_unshared(holder: list[Data]) -> bool:
    """Whether only the list leads to its item's arrays. Each count includes the argument of `getrefcount`."""
    if getrefcount(holder[0]) > 2 or getrefcount(holder[0].values) > 2 or not holder[0].values.flags.owndata:
        return False
    return holder[0].origins is None or (getrefcount(holder[0].origins) == 2 and holder[0].origins.flags.owndata)
