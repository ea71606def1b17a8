"""The ml_program dialect: the globals in which exporters keep a model's weights and state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.interfaces.functions import Function
from pyopt.ir import Attribute, DialectType, Operation, Speller, Symbol, SymbolRefAttr, Symbols, Type, Value, types_of
from pyopt.opdef import (
    ATTRIBUTE,
    FLAG,
    SYMBOL_NAME,
    TEXT,
    Access,
    AtMostOneBlock,
    AttributeKind,
    Effect,
    GraphRegions,
    Op,
    Pure,
    Reader,
    ReturnLike,
    TypeKind,
    exactly,
    has_parent,
    operand,
    operands,
    output,
    prop,
)
from pyopt.support.diagnostics import Invalid, require


class TokenType(DialectType):
    """Orders the loads and stores of a graph."""

    mnemonic = "!ml_program.token"

    @staticmethod
    def parse_body(reader: Reader) -> TokenType:
        return TokenType()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


class ExternAttr(Attribute):
    """The value of a global that is defined elsewhere."""

    type: Type | None = None

    mnemonic = "#ml_program.extern"

    @property
    def alias(self) -> str:
        return "#extern"

    @staticmethod
    def parse_body(reader: Reader) -> ExternAttr:
        if reader.accept("<"):  # As in MLIR, a type in brackets is read and dropped.
            reader.type()
            reader.expect(">")
        return ExternAttr(reader.type() if reader.accept(":") else None)

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic} : {spell(self.type)}" if self.type else self.mnemonic


_TOKEN: Final = exactly(TokenType())
_REFERENCE: Final = AttributeKind("a symbol reference", SymbolRefAttr)


class Visibility(Directive):
    """`public`, `private` or `nested`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.set("sym_visibility", p.one_of("public", "private", "nested"))

    def print(self, p: OpPrinter, op: Global) -> None:
        p.write(ir.visibility(op))


class TypedInitialValue(Directive):
    """`(value) : type` or `: type`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        if p.accept("("):
            draft.set("value", p.attribute())
            p.expect(")")
        p.expect(":")
        draft.set("type", p.type())

    def print(self, p: OpPrinter, op: Global) -> None:
        value = f"({p(op.value)})" if op.value else ""
        p.write(f"{value} : {p(op.type)}")


class Global(Op, name="ml_program.global", traits=(Symbol,)):
    """A value with a name. One that is mutable keeps what is stored from one call to the next."""

    sym_name: str = prop(SYMBOL_NAME)
    type: Type = prop(TypeKind())
    is_mutable: bool = prop(FLAG, default=False)
    value: Attribute | None = prop(ATTRIBUTE, default=None)
    sym_visibility: str | None = prop(TEXT, default=None)

    syntax = """
        custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name ``
        custom<TypedInitialValue>($type, $value) attr-dict
    """
    directives = (Visibility, TypedInitialValue)

    def verify_signature(self) -> None:
        require(self.is_mutable or self.value, "immutable global must have an initial value")


class GlobalAccess(Op):
    symbol: SymbolRefAttr = prop(_REFERENCE, key="global")

    def find_global(self, symbols: Symbols) -> Global | None:
        """Unlike most symbols, a global is also found in the tables further out."""
        user: Operation | None = self
        while user:
            if isinstance(found := symbols.lookup(user, self.symbol), Global):
                return found
            user = symbols.table_around(user)
        return None

    def _require_global(self, symbols: Symbols, value: Value) -> Global:
        found = self.find_global(symbols)
        if not found:
            raise Invalid(f"undefined global: {self.symbol}")
        require(found.type is value.type, "uses {} as '{}', but it is '{}'", self.symbol, value.type, found.type)
        return found


class Load(GlobalAccess):
    result: Value = output()

    syntax = "$symbol `:` type($result) attr-dict"

    def effects(self) -> Sequence[Effect]:
        return [Effect(Access.READ)]

    def verify_symbols(self, symbols: Symbols) -> None:
        self._require_global(symbols, self.result)

    def suggest_result_names(self) -> Sequence[str]:
        return [(self.symbol.root, *self.symbol.nested)[-1]]


class Store(GlobalAccess):
    value: Value = operand()

    def effects(self) -> Sequence[Effect]:
        return [Effect(Access.WRITE)]

    def verify_symbols(self, symbols: Symbols) -> None:
        found = self._require_global(symbols, self.value)
        require(found.is_mutable, "cannot store to an immutable global {}", self.symbol)


class GlobalLoad(Load, name="ml_program.global_load"):
    """The value that a global has now."""


class GlobalLoadConst(Load, name="ml_program.global_load_const", traits=(Pure,)):
    """The value of a global that never changes."""

    def effects(self) -> Sequence[Effect]:
        return []

    def verify_symbols(self, symbols: Symbols) -> None:
        found = self._require_global(symbols, self.result)
        require(not found.is_mutable, "cannot load as const from mutable global {}", self.symbol)


class GlobalStore(Store, name="ml_program.global_store"):
    """Gives a mutable global a new value."""

    syntax = "$symbol `=` $value `:` type($value) attr-dict"


class TokenOrdering(Directive):
    """` ordering(%a, %b -> !ml_program.token)`, with `()` for no tokens"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        p.expect("ordering", "(")
        if p.accept("("):
            p.expect(")")
        else:
            draft.names["consumed"] = p.operands()
        p.expect("->")
        require(p.type() is TokenType(), "expected '{}'", TokenType())
        p.expect(")")

    def print(self, p: OpPrinter, op: GlobalLoadGraph | GlobalStoreGraph) -> None:
        p.write(f" ordering({p.values(op.consumed) or '()'} -> {p(op.produced.type)})")


class GlobalLoadGraph(Load, name="ml_program.global_load_graph"):
    """A load in a graph, which comes after the ops that made its tokens."""

    consumed: Sequence[Value] = operands(_TOKEN, default=())
    produced: Value = output(_TOKEN)

    syntax = "$symbol `` custom<TokenOrdering>($consumed) `:` type($result) attr-dict"
    directives = (TokenOrdering,)

    def suggest_result_names(self) -> Sequence[str]:
        return "result", "produceToken"


class GlobalStoreGraph(Store, name="ml_program.global_store_graph"):
    """A store in a graph, which comes after the ops that made its tokens."""

    consumed: Sequence[Value] = operands(_TOKEN, default=())
    produced: Value = output(_TOKEN)

    syntax = "$symbol `=` $value `` custom<TokenOrdering>($consumed) `:` type($value) attr-dict"
    directives = (TokenOrdering,)


class Token(Op, name="ml_program.token", traits=(Pure,)):
    """A token that waits for nothing."""

    token: Value = output(_TOKEN)

    syntax = "attr-dict"


class Func(Function, name="ml_program.func"):
    """A function whose ops run in order."""


class Subgraph(Function, name="ml_program.subgraph", traits=(AtMostOneBlock, GraphRegions)):
    """A function whose ops run as soon as their operands are there."""


class Ending(Op, traits=(Pure, ReturnLike)):
    values: Sequence[Value] = operands(default=())

    syntax = "attr-dict ($values^ `:` type($values))?"

    def verify(self) -> None:
        function = self.parent
        assert isinstance(function, Function)
        given, declared = types_of(self.values), function.function_type.results
        require(given == declared, "gives {}, but @{} declares {}", list(given), function.sym_name, list(declared))


class Return(Ending, name="ml_program.return", traits=(has_parent("ml_program.func"),)):
    """Ends a function and gives its results."""


class Output(Ending, name="ml_program.output", traits=(has_parent("ml_program.subgraph"),)):
    """Gives the results of a subgraph."""
