"""Calling a function from outside."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer
from pyopt.interp.data import Data
from pyopt.interp.faults import Fault, Undefined, Unsupported
from pyopt.interp.machine import Datum, Machine, Run
from pyopt.interp.numbers import Array
from pyopt.ir import Operation, Type
from pyopt.support.diagnostics import PyoptError, did_you_mean


class Observed(NamedTuple):
    """Something that a caller can see after a call."""

    label: str
    data: Data
    type: Type


class Outcome(NamedTuple):
    function: Function
    results: list[Observed]
    buffers: list[Observed]
    """The final contents of the memref arguments."""
    run: Run
    machine: Machine

    @property
    def observed(self) -> list[Observed]:
        return self.results + self.buffers

    @property
    def outputs(self) -> list[Observed]:
        """The results. For a function that has none, the buffers."""
        return self.results or self.buffers

    def expect_defined(self, observed: Sequence[Observed]) -> None:
        """Blames the op that left an element without a value."""
        for each in observed:
            if origin := each.data.origin:
                op, reason = self.machine.explain(origin)
                fault = Undefined(f"{reason}, and {each.label} of @{self.function.sym_name} depends on that")
                fault.locate(op)
                raise fault


def run_function(machine: Machine, function: Function, arrays: Sequence[Array], max_steps: int) -> Outcome:
    """The arrays fit the function's arguments, and stay as they are."""
    signature = function.function_type
    try:
        arguments: list[Datum] = [
            Buffer.holding(Data(array), type) if isinstance(type, ir.AnyMemRefType) else Data(array)
            for array, type in zip(arrays, signature.inputs, strict=True)
        ]
        returned = machine.start(function, list(arguments), max_steps)
        results = [
            Observed(f"result {k}", _contents(datum), type)
            for k, (datum, type) in enumerate(zip(returned, signature.results, strict=True))
        ]
    except Fault as fault:
        fault.locate(function)
        raise
    buffers = [
        Observed(f"argument {k}", datum.data, type)
        for k, (datum, type) in enumerate(zip(arguments, signature.inputs, strict=True))
        if isinstance(datum, Buffer) and not datum.lifetime.is_over
    ]
    return Outcome(function, results, buffers, machine.run, machine)


def _contents(datum: Datum) -> Data:
    if not isinstance(datum, Data | Buffer):
        raise Unsupported("returns a function")
    return datum.data if isinstance(datum, Buffer) else datum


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
    """Without a name, it is `main`, or else the only public function."""
    functions = functions_in(root)
    public = public_functions(functions)
    wanted = name.removeprefix("@") if name else public[0] if len(public) == 1 and "main" not in functions else "main"
    if wanted in functions:
        return wanted
    listing = ", ".join(f"@{each}" for each in list(functions)[:10]) + ", ..." * (len(functions) > 10)
    advice = did_you_mean(wanted, functions) or (f"; choose an entry from {listing}" if functions else "")
    raise PyoptError(f"there is no function @{wanted} with a body{advice}")
