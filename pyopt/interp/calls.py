"""Calling a function from outside."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer, Lifetime, Storage
from pyopt.interp.data import Data
from pyopt.interp.faults import Fault, Undefined, Unsupported
from pyopt.interp.machine import Datum, Machine
from pyopt.interp.numbers import Array
from pyopt.interp.rounding import rounding_by
from pyopt.interp.runs import Run, Setting
from pyopt.ir import Operation, Type
from pyopt.support.diagnostics import PyoptError, did_you_mean


class Observed(NamedTuple):
    """Something that a caller can see after a call."""

    label: str
    data: Data
    type: Type
    lifetime: Lifetime | None = None
    """If it is a buffer."""


class Outcome(NamedTuple):
    function: Function
    results: list[Observed]
    arguments: dict[int, Observed]
    """The final contents of those that are buffers, or that must stay as they are if they become buffers."""
    run: Run
    machine: Machine

    @property
    def observed(self) -> list[Observed]:
        return [*self.results, *self.arguments.values()]

    @property
    def outputs(self) -> list[Observed]:
        """The results. For a function that has none, the buffers."""
        return self.results or [each for each in self.arguments.values() if each.lifetime]

    def expect_defined(self, observed: Sequence[Observed]) -> None:
        """Blames the op that left an element without a value."""
        for each in observed:
            if origin := each.data.origin:
                op, reason = self.machine.explain(origin)
                fault = Undefined(f"{reason}, and {each.label} of @{self.function.sym_name} depends on that")
                fault.locate(op)
                raise fault


def run_function(machine: Machine, function: Function, inputs: Sequence[Array | Data], setting: Setting) -> Outcome:
    """The inputs fit the function's arguments, and stay as they are. No two buffers overlap."""
    signature = function.function_type
    gaps = int(machine.origin(function, "has no elements between those of an argument")) if setting.has_gaps else 0
    try:
        with rounding_by(setting.rounding):
            arguments = [_argument(given, type, gaps) for given, type in zip(inputs, signature.inputs, strict=True)]
            returned = machine.start(function, list(arguments), setting)
        results = [
            observe(f"result {k}", datum, type)
            for k, (datum, type) in enumerate(zip(returned, signature.results, strict=True))
        ]
    except Fault as fault:
        fault.locate(function)
        raise
    buffers = {
        k: observe(f"argument {k}", datum, signature.inputs[k])
        for k, datum in enumerate(arguments)
        if isinstance(datum, Buffer) or _must_stay(function, k)
    }
    return Outcome(function, results, buffers, machine.run, machine)


def _must_stay(function: Function, position: int) -> bool:
    promise = function.arg_attrs[position].get("bufferization.writable") if function.arg_attrs else None
    return isinstance(promise, ir.IntegerAttr) and not promise.value


def _argument(given: Array | Data, type: Type, gaps: int) -> Datum:
    data = given if isinstance(given, Data) else Data(given)
    if not isinstance(type, ir.AnyMemRefType):
        return data
    buffer = Buffer.holding(data, type, gaps=gaps)
    buffer.lifetime.storage = Storage.ARGUMENT
    return buffer


def observe(label: str, datum: Datum, type: Type) -> Observed:
    if isinstance(datum, Buffer):
        return Observed(label, datum.data, type, datum.lifetime)
    if not isinstance(datum, Data):
        raise Unsupported("returns a function")
    return Observed(label, datum, type)


def functions_in(root: Operation, scope: str = "") -> dict[str, Function]:
    """Those with a body, by name. One in a nested module is called `module::function`."""
    found: dict[str, Function] = {}
    pending = [(scope, root)]
    for prefix, op in pending:
        if isinstance(op, Function) and op.body.blocks and op.dialect != "transform":
            name = prefix + op.sym_name
            found[f"{name}#{len(found)}" if name in found else name] = op  # Unnamed modules may repeat a name.
        elif op.has(ir.SymbolTable):
            own = ir.symbol_name(op) if op is not root else None
            pending += [(f"{prefix}{own}::" if own else prefix, child) for child in op.children()]
    return found


def public_functions(functions: Mapping[str, Function]) -> list[str]:
    """Or all, if none is public."""
    return [name for name, function in functions.items() if ir.visibility(function) == "public"] or list(functions)


def find_entry(root: Operation, name: str | None) -> str:
    """Without a name, it is `main`, or else the only public function, or else `entry`."""
    functions = functions_in(root)
    public = public_functions(functions)
    defaults = ["main", *(public if len(public) == 1 else ["entry"])]
    wanted = name.removeprefix("@") if name else next((each for each in defaults if each in functions), "main")
    if wanted in functions:
        return wanted
    listing = ", ".join(f"@{each}" for each in list(functions)[:10]) + (", ..." if len(functions) > 10 else "")
    advice = did_you_mean(wanted, functions) or (f"; choose an entry from {listing}" if functions else "")
    raise PyoptError(f"there is no function @{wanted} with a body{advice}")
