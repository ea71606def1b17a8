"""The func dialect: functions and calls."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from pyopt.interfaces.calls import CallLike, kept_attributes
from pyopt.interfaces.functions import Function
from pyopt.ir import Attribute, Attributes, Block, Builder, FunctionType, SymbolRefAttr, Symbols, Type, Value, types_of
from pyopt.opdef import (
    DICTIONARIES,
    FLAG,
    FUNCTION,
    SYMBOL_USE,
    AffineScope,
    AllocationScope,
    ConstantLike,
    Derived,
    Op,
    Pure,
    ReturnLike,
    has_parent,
    operand,
    operands,
    output,
    outputs,
    prop,
)
from pyopt.support.diagnostics import Invalid, require


class Func(Function, name="func.func", traits=(AffineScope, AllocationScope)):
    """A function, or without a body the declaration of one."""

    no_inline: bool = prop(FLAG, default=False)

    default_dialect = "func"

    def objection_to_inlining(self) -> str | None:
        return "it is marked no_inline" if self.no_inline else None

    @property
    def is_exported(self) -> bool:
        return "llvm.emit_c_interface" in self.attrs

    def jump(self, target: Block, values: Sequence[Value]) -> Op:
        from pyopt.dialects import cf  # Few programs need it.

        return cf.Branch(target, values)


class Return(Op, name="func.return", traits=(Pure, ReturnLike, has_parent("func.func"))):
    """Ends a function and gives its results."""

    values: Sequence[Value] = operands(default=())

    syntax = "attr-dict ($values^ `:` type($values))?"

    def verify(self) -> None:
        function = self.parent
        assert isinstance(function, Func)
        given, declared = types_of(self.values), function.function_type.results
        require(given == declared, "returns {}, but @{} declares {}", list(given), function.sym_name, list(declared))


class Call(Op, CallLike, name="func.call"):
    """Calls a function by name."""

    callee: str = prop(SYMBOL_USE)
    arguments: Sequence[Value] = operands()
    arg_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    res_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    no_inline: bool = prop(FLAG, default=False)
    returned: Sequence[Value] = outputs()

    syntax = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)"

    @property
    def called(self) -> str:
        return self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.arguments

    def objection_to_inlining(self) -> str | None:
        return "it is marked no_inline" if self.no_inline else None

    def narrow(self, b: Builder, arguments: Sequence[bool], results: Sequence[bool]) -> None:
        self.arguments = list(compress(self.arguments, arguments))
        self.arg_attrs = kept_attributes(self.arg_attrs, arguments)
        self.res_attrs = kept_attributes(self.res_attrs, results)
        b.keep_results(self, results)

    def verify_symbols(self, symbols: Symbols) -> None:
        _require_function(self, symbols, self.callee, FunctionType(types_of(self.arguments), types_of(self.results)))


def _signature(type: Type) -> FunctionType:
    assert isinstance(type, FunctionType)
    return type


class CallIndirect(Op, CallLike, name="func.call_indirect"):
    """Calls a function value."""

    callee: Value = operand(FUNCTION)
    callee_operands: Sequence[Value] = operands(Derived("callee", lambda type: _signature(type).inputs))
    arg_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    res_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    returned: Sequence[Value] = outputs(Derived("callee", lambda type: _signature(type).results))

    syntax = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)"

    @property
    def called(self) -> Value:
        return self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.callee_operands


class Constant(Op, name="func.constant", traits=(ConstantLike,)):
    """A function as a value."""

    value: str = prop(SYMBOL_USE)
    result: Value = output()

    syntax = "attr-dict $value `:` type($result)"
    result_names = ("f",)

    @property
    def constant(self) -> Attribute:
        return self.props["value"]

    def verify_symbols(self, symbols: Symbols) -> None:
        _require_function(self, symbols, self.value, self.result.type)


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    is_function = isinstance(attribute, SymbolRefAttr) and isinstance(type, FunctionType)
    return Constant.create((), [type], {"value": attribute}) if is_function else None


def _require_function(user: Op, symbols: Symbols, name: str, type: Type) -> None:
    function = symbols.lookup(user, name)
    if not isinstance(function, Func):
        raise Invalid(f"'{name}' does not reference a valid function")
    require(function.function_type is type, "uses @{} as {}, but it is {}", name, type, function.function_type)
