"""All that surrounds a call besides its arguments: globals, functions without a body, and the layout of buffers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Final, NamedTuple
from zlib import crc32

import numpy as np

from pyopt import ir
from pyopt.equivalence.flavours import FINITE
from pyopt.equivalence.printouts import Printout
from pyopt.equivalence.programs import Program
from pyopt.equivalence.survey import Survey
from pyopt.interfaces.functions import Function
from pyopt.interp import Array, Outcome, Unsupported
from pyopt.interp.buffers import Buffer, Storage
from pyopt.interp.calls import Observed, observe
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.numbers import shape_of
from pyopt.interp.runs import Call, Run, Setting
from pyopt.ir import Attribute, Operation, Shape, Type
from pyopt.opdef import Access, Op
from pyopt.support.runner import C_PREFIX

_VARIANTS: Final = 12
_DYNAMIC_SIZE: Final = 4
"""Of what an external function returns."""


class _Global(NamedTuple):
    type: Type
    initial: Attribute | None

    @staticmethod
    def of(op: Any) -> _Global | None:
        """None for any other op, and for a constant."""
        match op and op.name:
            case "memref.global" if not op.is_constant:
                return _Global(op.type, op.initial_value)
            case "ml_program.global" if op.is_mutable:
                return _Global(op.type, op.value)
            case "tosa.variable":
                return _Global(op.tensor_type, op.initial_value)
            case "llvm.mlir.global" if not op.is_constant:
                from pyopt.interp.llvm.symbols import numbers_in

                type = numbers_in(op.global_type)
                return _Global(type, op.value) if type else None
        return None


class World:
    """It comes in a few variants, which the seed alone decides, so that the same inputs show a mismatch again."""

    def __init__(self, before: Program, after: Program, survey: Survey, seed: int) -> None:
        self._before, self._after, self._survey, self._seed = before, after, survey, seed
        names = {ir.symbol_name(op) for program in (before, after) for op in program.ops if _Global.of(op)}
        self._globals = {name: found for name in sorted(filter(None, names)) if (found := self._shared(name))}
        self._changing = [name for name in self._globals if _may_change(before.lookup(name))]
        self._calls_outside = not all(map(_is_known, before.declarations))

    @property
    def gives_inputs(self) -> bool:
        return self._calls_outside or bool(self._changing)

    @property
    def variants(self) -> int:
        if self.gives_inputs:
            return _VARIANTS
        types = [type for each in (self._before, self._after) for type in each.function.function_type.inputs]
        return 2 if any(isinstance(type, ir.MemRefType) and type.layout for type in types) else 1

    def setting(self, variant: int, max_steps: int, expected: Outcome | None = None) -> Setting:
        """The second program's takes the outcome of the first."""
        state: dict[str, Array] = {}
        for name in self._changing:
            type, initial = self._globals[name]
            if type.is_static and (variant >= 2 or (initial is None and isinstance(type, ir.MemRefType))):
                state[name] = self._drawn(variant, name, shape_of(type), type.element)
        outside = partial(self._answer, variant, expected.run.calls if expected else None)
        return Setting(max_steps, variant % 2 == 1, state, outside)

    def observed(self, outcome: Outcome) -> list[Observed]:
        """Everything that a run has shown to the outside."""
        passed = [argument for call in outcome.run.calls for argument in call.arguments]
        return [*passed, *outcome.observed, *self._final_state(outcome.run), *Printout.of(outcome).observed]

    def _shared(self, name: str) -> _Global | None:
        """A global that has gone could not have been seen again, and a new one is the second program's own affair."""
        return _Global.of(self._before.lookup(name)) if self._after.lookup(name) else None

    def _final_state(self, run: Run) -> Iterator[Observed]:
        for name, (type, initial) in self._globals.items():
            data = run.globals[name].data if name in run.globals else run.variables.get(name)
            if data is None and isinstance(initial, ir.ElementsAttr | ir.ScalarAttr):
                data = Data(array_of(initial, type.element))
            if data is not None:
                yield Observed(f"the global @{name}", data, type)

    def _answer(
        self, variant: int, expected: Sequence[Call] | None, function: Function, arguments: list[Any], run: Run
    ) -> list[Any]:
        """An unknown function. Its results go by the number of the call, since arguments may differ by rounding."""
        name, signature, number = function.sym_name, function.function_type, len(run.calls)
        if not (self._before.lookup(name) or self._before.lookup(C_PREFIX + name)):
            raise Unsupported(f"needs the body of @{name}")
        passed = [
            observe(f"argument {k} of call {number + 1} (@{name})", datum, type)
            for k, (datum, type) in enumerate(zip(arguments, signature.inputs, strict=True))
        ]
        passed = [each._replace(data=each.data.copy(), lifetime=None) for each in passed]
        if expected is None or number >= len(expected):
            earlier = (call.answer for call in run.calls if passed and _is_repeated(call, name, passed))
            written = [k for k, datum in enumerate(arguments) if _may_write(function, k, datum)]
            call = Call(name, passed, next(earlier, number), written)
        else:
            call = expected[number]._replace(name=name, arguments=passed)
        run.calls.append(call)
        for k, datum in enumerate(arguments):
            if k in call.written and isinstance(datum, Buffer):
                element = signature.inputs[k].element
                datum.data[...] = Data(self._drawn(variant, f"{name} {call.answer} in {k}", datum.shape, element))
        return [
            self._result(variant, f"{name} {call.answer} out {k}", type) for k, type in enumerate(signature.results)
        ]

    def _result(self, variant: int, key: str, type: Type) -> Data | Buffer:
        shape = shape_of(type) if type.is_ranked else (ir.DYNAMIC,)
        shape = tuple(_DYNAMIC_SIZE if size == ir.DYNAMIC else size for size in shape)
        data = Data(self._drawn(variant, key, shape, type.element))
        return Buffer.holding(data, type) if isinstance(type, ir.AnyMemRefType) else data

    def _drawn(self, variant: int, key: str, shape: Shape, element: Type) -> Array:
        random = np.random.default_rng([self._seed, variant, crc32(key.encode("utf-8", "replace"))])
        domain = self._survey.domain(element)._replace(is_count=element is ir.index)
        with np.errstate(all="ignore"):
            return FINITE[variant % len(FINITE)].draw(random, shape, element, domain)


def _is_known(declaration: Function) -> bool:
    from pyopt.interp.llvm.library import library_rule

    return library_rule(declaration) is not None


def _may_change(definition: Operation | None) -> bool:
    """Whether a global may hold something else than its initial value when a function is called."""
    assert definition
    if ir.visibility(definition) == "public" or definition.name != "memref.global" or not definition.parent:
        return True
    name = ir.symbol_name(definition)
    getters = [op for op in definition.parent.walk() if op.name == "memref.get_global"]
    users = [user for op in getters if op.symbol == name for user in op.results[0].users]  # type: ignore[attr-defined]
    return not all(map(_only_reads, users))


def _only_reads(op: Operation) -> bool:
    effects = op.effects() if isinstance(op, Op) else None
    return bool(effects) and all(each.access is Access.READ for each in effects or ())


def _may_write(function: Function, position: int, datum: object) -> bool:
    """Not a constant, nor the buffer of a tensor, nor what a function only prints or promises to read."""
    if not isinstance(datum, Buffer) or datum.lifetime.is_constant or function.sym_name.startswith("print"):
        return False
    promises = function.arg_attrs[position] if function.arg_attrs else {}
    if "llvm.readonly" in promises or promises.get("bufferization.access") is ir.StringAttr("read"):
        return False
    return datum.lifetime.maker is not None or datum.lifetime.storage is Storage.ARGUMENT


def _is_repeated(call: Call, name: str, arguments: Sequence[Observed]) -> bool:
    pairs = zip(call.arguments, arguments, strict=False)
    return call.name == name and all(np.array_equal(old.data.values, new.data.values) for old, new in pairs)
