"""Buffers that have a name, and last for the whole program."""

from __future__ import annotations

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.ir import Attribute, Symbol, Symbols, TensorType, Type, Value
from pyopt.opdef import ATTRIBUTE, FLAG, MEMREF, SYMBOL_NAME, SYMBOL_USE, TEXT, Op, Pure, TypeKind, output, prop
from pyopt.shapes.buffers import ALIGNMENT
from pyopt.support.diagnostics import Invalid, require

_STATIC_MEMREF = MEMREF.where("statically shaped", lambda type: type.is_static)


class InitialValue(Directive):
    """`= uninitialized`, or `= dense<...>` with no type after it."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        type = draft.props["type"]
        assert isinstance(type, Type)
        require(_STATIC_MEMREF.accepts(type), "type should be static shaped memref, but got '{}'", type)
        is_undefined = p.accept("uninitialized")
        draft.set("initial_value", ir.UNIT if is_undefined else p.elements(TensorType(type.shape, type.element)))

    def print(self, p: OpPrinter, op: Global) -> None:
        value = op.initial_value
        p.write(value.spell_untyped(p) if isinstance(value, ir.ElementsAttr) else "uninitialized")


class Global(Op, name="memref.global", traits=(Symbol,)):
    """Defines a global buffer, or without an initial value declares one."""

    sym_name: str = prop(SYMBOL_NAME)
    type: Type = prop(TypeKind(_STATIC_MEMREF))
    initial_value: Attribute | None = prop(ATTRIBUTE, default=None)
    """A constant, or `UNIT` for contents that are not defined."""
    is_constant: bool = prop(FLAG, default=False, key="constant")
    sym_visibility: str | None = prop(TEXT, default=None)
    alignment: int | None = prop(ALIGNMENT, default=None)

    syntax = """
        ($sym_visibility^)? (`constant` $is_constant^)? $sym_name `:` $type
        (`=` custom<InitialValue>($initial_value)^)? attr-dict
    """
    directives = (InitialValue,)

    def verify_signature(self) -> None:
        value = self.initial_value
        if isinstance(value, ir.ElementsAttr):
            fits = value.type.element is self.type.element and value.type.shape == self.type.shape
            require(fits, "an initial value of type '{}' does not fit '{}'", value.type, self.type)
        else:
            require(value in (None, ir.UNIT), "initial value should be a unit or elements attribute, but got {}", value)


class GetGlobal(Op, name="memref.get_global", traits=(Pure,)):
    """The buffer of a `memref.global`."""

    symbol: str = prop(SYMBOL_USE, key="name")
    result: Value = output(_STATIC_MEMREF)

    syntax = "$symbol `:` type($result) attr-dict"

    def verify_symbols(self, symbols: Symbols) -> None:
        found, type = symbols.lookup(self, self.symbol), self.result.type
        if not isinstance(found, Global):
            raise Invalid(f"'{self.symbol}' does not reference a valid global memref")
        require(found.type is type, "uses @{} as '{}', but it is '{}'", self.symbol, type, found.type)
