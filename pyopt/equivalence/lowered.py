"""Lets a function in the llvm dialect stand in a comparison, under the signature that it had before."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pyopt import ir
from pyopt.dialects import func
from pyopt.equivalence.programs import Program
from pyopt.interfaces.functions import Function
from pyopt.interp import Array, Outcome, Unsupported
from pyopt.interp.data import Data
from pyopt.interp.machine import Frame, Wrapper
from pyopt.interp.runs import Setting
from pyopt.interp.signatures import as_buffers
from pyopt.ir import Block, Builder, FunctionType, Operation, SymbolRefAttr, Type
from pyopt.support.runner import C_PREFIX

if TYPE_CHECKING:
    from pyopt.interp.llvm.conventions import Convention


class Lowered(Program):
    """With a convention, its `function` is a front that has the old signature, and only calls the real one."""

    def __init__(
        self,
        inner: Program,
        former_types: Mapping[str, Type],
        convention: Convention | None,
        wrap: Wrapper = lambda op, rule: rule,
    ) -> None:
        self._inner, self._former_types, self._convention = inner, former_types, convention
        function = _front(inner.function, convention) if convention else inner.function
        call = function.body.entry.first if convention else None
        super().__init__(inner.machine.wrapped(lambda op, rule: wrap(op, self._call if op is call else rule)), function)

    @property
    def definition(self) -> Function:
        return self._inner.function

    def run(self, inputs: Sequence[Array | Data], setting: Setting) -> Outcome:
        return super().run(inputs, setting._replace(former_types=self._former_types))

    def wrapped(self, wrap: Wrapper) -> Program:
        return Lowered(self._inner, self._former_types, self._convention, wrap)

    def lookup(self, name: SymbolRefAttr | str) -> Operation | None:
        return self._inner.lookup(name)

    def _reach(self) -> list[Operation]:
        return self._inner.ops

    def _call(self, op: Operation, frame: Frame) -> Any:
        assert self._convention
        return self._convention.call(frame.take(op, op.operands), frame)


def types_to_remember(symbols: Iterable[Operation]) -> dict[str, Type]:
    """Those that lowering to the llvm dialect would blur."""
    types: dict[str, Type] = {}
    for op in symbols:
        if isinstance(op, func.Func):
            types[op.sym_name] = as_buffers(op.function_type)
        elif op.name == "memref.global":
            types[op.sym_name] = op.type  # type: ignore[attr-defined]
    return types


def as_written(program: Program, former_types: Mapping[str, Type]) -> Program:
    """If nothing is remembered of its signature, the members of a struct that it returns count as its results."""
    if not _is_lowered_in_part(program):
        return program
    own = program.function.function_type
    signatures = [former_types.get(program.function.sym_name.removeprefix(C_PREFIX))]
    if own.results and (members := getattr(own.results[0], "members", ())) and len(members) > 1:
        signatures.append(FunctionType(own.inputs, members))
    return Lowered(program, former_types, next(_conventions(program, signatures), None))


def stand_ins(before: Program, after: Program, former_types: Mapping[str, Type]) -> Iterator[Program]:
    """The second program, under each signature that it may have had on its way from that of the first."""
    if not _is_lowered_in_part(after):
        yield after
        return
    former_types = {**former_types, **types_to_remember(before.ops)}
    conventions = list(_conventions(after, _on_buffers(as_buffers(before.function.function_type))))
    own = after.function.function_type
    is_opaque = any(isinstance(type.element, ir.DialectType) for type in own.inputs + own.results)
    if not conventions and is_opaque and after.function.dialect == "llvm":
        raise Unsupported(f"has a signature that cannot be followed: {own}")
    if not conventions:
        yield Lowered(after, former_types, None)
    yield from (Lowered(after, former_types, convention) for convention in conventions)


def _is_lowered_in_part(program: Program) -> bool:
    return any(op.dialect == "llvm" for op in program.ops)


def _on_buffers(signature: FunctionType) -> list[Type | None]:
    """Its buffers may be returned, or written through out-parameters, or be arguments that it changes."""
    inputs = signature.inputs
    buffers = tuple(type for type in signature.results if isinstance(type, ir.AnyMemRefType))
    others = tuple(type for type in signature.results if not isinstance(type, ir.AnyMemRefType))
    changed = [FunctionType(each, others) for each in (inputs + buffers, buffers + inputs, inputs)]
    return list(dict.fromkeys([signature, *changed]))


def _conventions(program: Program, signatures: Iterable[Type | None]) -> Iterator[Convention]:
    """A function that has a C interface is called through that, so that both are checked."""
    from pyopt.dialects import llvm
    from pyopt.interp.llvm.conventions import Convention

    function = program.function
    if not isinstance(function, llvm.Func):
        return
    wrapper = program.lookup(C_PREFIX + function.sym_name)
    if isinstance(wrapper, llvm.Func) and wrapper.body.blocks and "llvm.emit_c_interface" in function.attrs:
        function = wrapper
    for signature in signatures:
        if isinstance(signature, FunctionType) and (found := Convention.of(function, signature, program.lookup)):
            yield found


def _front(function: Function, convention: Convention) -> Function:
    inputs, results = (tuple(slot.type for slot in side) for side in (convention.arguments, convention.results))
    front = func.Func(function.sym_name, FunctionType(inputs, results), function.sym_visibility)
    front.loc = function.loc
    b = Builder(front.body.append(Block(inputs, function.loc)), None, function.loc)
    call = b.insert(func.Call(function.sym_name, b.block.arguments, result_types=results))
    b.insert(func.Return(call.results))
    return front
