"""The symbols of a module other than functions, and their addresses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects.llvm.flags import LINKAGE, UNNAMED_ADDRESS, VISIBILITY, Linkage
from pyopt.dialects.llvm.functions import COMDAT, Func, Linked, parse_comdat, spell_comdat
from pyopt.dialects.llvm.types import POINTER, VALUE, ArrayType, FunctionType, PointerType
from pyopt.ir import Attribute, Region, Symbol, SymbolRefAttr, Symbols, Type, Value, types_of
from pyopt.opdef import (
    ATTRIBUTE,
    FLAG,
    SYMBOL_NAME,
    SYMBOL_USE,
    TEXT,
    ArrayKind,
    AtMostOneBlock,
    ConstantLike,
    IntegerKind,
    IsolatedFromAbove,
    NoRegionArguments,
    Op,
    Pure,
    SingleBlock,
    TypeKind,
    is_effect_free,
    output,
    prop,
    region,
)
from pyopt.support.diagnostics import Invalid, require

_ADDRESS_SPACE: Final = IntegerKind(ir.i32, at_least=0)
_SPELLED_APART: Final = frozenset(
    {
        "comdat",
        "constant",
        "global_type",
        "linkage",
        "sym_name",
        "thread_local_",
        "unnamed_addr",
        "value",
        "visibility_",
    }
)


def string_type(text: str) -> Type:
    return ArrayType(len(text.encode(errors="surrogateescape")), ir.i8)


class LinkageOrExternal(Directive):
    """The default may be left out, and is printed all the same."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.set("linkage", LINKAGE.parse_member(p) if LINKAGE.is_next(p) else Linkage.EXTERNAL)

    def print(self, p: OpPrinter, op: Linked) -> None:
        p.write(LINKAGE.keyword(op.linkage))


class GlobalSyntax(Directive):
    """`private constant @name(value) comdat(@a::@b) {attributes} : type {initializer}`. A string needs no type."""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        for key, kind in (("linkage", LINKAGE), ("visibility", VISIBILITY)):
            if kind.is_next(p):
                draft.set(key, kind.parse_member(p))
        draft.set("thread_local", p.accept("thread_local"))
        if UNNAMED_ADDRESS.is_next(p):
            draft.set("unnamed_addr", UNNAMED_ADDRESS.parse_member(p))
        draft.set("is_constant", p.accept("constant"))
        draft.set("sym_name", p.symbol_name())
        p.expect("(")
        value = None if p.at(")") else p.attribute()
        draft.set("value", value)
        p.expect(")")
        parse_comdat(p, draft)
        p.attr_dict(draft)
        if p.accept(":"):
            draft.set("global_type", p.type())
            if p.at("{") and not p.at("{-#"):
                yield draft.region("initializer")
        elif isinstance(value, ir.StringAttr):
            draft.set("global_type", string_type(value.value))
        else:
            raise p.error("type can only be omitted for string globals")

    def print(self, p: OpPrinter, op: Global) -> Printing:
        words = [
            LINKAGE.keyword(op.linkage),
            op.visibility.value and VISIBILITY.keyword(op.visibility),
            op.thread_local and "thread_local",
            op.unnamed_addr.value and UNNAMED_ADDRESS.keyword(op.unnamed_addr),
            op.is_constant and "constant",
            p(SymbolRefAttr(op.sym_name)),
        ]
        p.write("".join(f" {word}" for word in words if word))
        p.write(f"({p(op.value) if op.value else ''}){spell_comdat(p, op.comdat)}")
        shown = {key: value for key, value in op.props.items() if key not in _SPELLED_APART}
        p.write(p.dictionary({**shown, **op.attrs}))
        if not isinstance(op.value, ir.StringAttr):
            p.write(f" : {p(op.global_type)}")
        if op.initializer.blocks:
            p.write(" ")
            yield p.region(op.initializer)


class _Initialized(Linked, traits=(AtMostOneBlock, IsolatedFromAbove, NoRegionArguments, Symbol)):
    sym_name: str = prop(SYMBOL_NAME)
    linkage: Linkage = prop(LINKAGE, default=Linkage.EXTERNAL, encoding="required", kw_only=True)
    thread_local: bool = prop(FLAG, default=False, key="thread_local_", kw_only=True)
    initializer: Region = region()

    def _verify_initializer(self, type: Type) -> None:
        body = self.initializer.entry
        given = types_of(body.terminator.operands)
        require(given == (type,), "initializer region type {} does not match global type {}", list(given), type)
        require(all(map(is_effect_free, body)), "ops with side effects not allowed in global initializers")


class Global(_Initialized, name="llvm.mlir.global"):
    """A variable or a constant. Its contents are an attribute, or what its region returns, or defined elsewhere."""

    global_type: Type = prop(TypeKind(VALUE))
    value: Attribute | None = prop(ATTRIBUTE, default=None)
    is_constant: bool = prop(FLAG, default=False, key="constant")
    externally_initialized: bool = prop(FLAG, default=False)
    alignment: int | None = prop(IntegerKind(ir.i64, power_of_two=True), default=None)
    addr_space: int = prop(_ADDRESS_SPACE, default=0)
    section: str | None = prop(TEXT, default=None)
    comdat: SymbolRefAttr | None = prop(COMDAT, default=None)
    dbg_exprs: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None, kw_only=True)
    target_specific_attrs: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None)

    syntax = GlobalSyntax()

    def verify_signature(self) -> None:
        if isinstance(self.value, ir.StringAttr):
            fits = self.global_type is string_type(self.value.value)
            require(fits, "requires an i8 array type of the length equal to that of the string attribute")
        is_array = isinstance(self.global_type, ArrayType)
        require(is_array or self.linkage is not Linkage.APPENDING, "expected array type for 'appending' linkage")

    def verify(self) -> None:
        if self.initializer.blocks:
            require(self.value is None, "cannot have both initializer value and region")
            self._verify_initializer(self.global_type)


class Alias(_Initialized, name="llvm.mlir.alias", traits=(SingleBlock,)):
    """Another name for the address that its region returns."""

    alias_type: Type = prop(TypeKind())

    syntax = """
        custom<LinkageOrExternal>($linkage) ($visibility^)? (`thread_local` $thread_local^)? ($unnamed_addr^)?
        $sym_name attr-dict `:` $alias_type $initializer
    """
    directives = (LinkageOrExternal,)

    def verify(self) -> None:
        returned = types_of(self.initializer.entry.terminator.operands)
        require(len(returned) == 1 and POINTER.accepts(returned[0]), "initializer region must always return a pointer")
        self._verify_initializer(returned[0])


class IFunc(Linked, name="llvm.mlir.ifunc", traits=(Symbol,)):
    """A function whose address `resolver` chooses when the program is loaded."""

    sym_name: str = prop(SYMBOL_NAME)
    linkage: Linkage = prop(LINKAGE, default=Linkage.EXTERNAL, encoding="required", kw_only=True)
    i_func_type: Type = prop(TypeKind())
    resolver: str = prop(SYMBOL_USE)
    resolver_type: Type = prop(TypeKind())
    address_space: int = prop(_ADDRESS_SPACE, default=0)

    syntax = """
        custom<LinkageOrExternal>($linkage) ($visibility^)? ($unnamed_addr^)? $sym_name
        `:` $i_func_type `,` $resolver_type $resolver attr-dict
    """
    directives = (LinkageOrExternal,)

    def verify_signature(self) -> None:
        require(isinstance(self.i_func_type, FunctionType), "expected an LLVM function type")

    def verify_symbols(self, symbols: Symbols) -> None:
        require(isinstance(symbols.lookup(self, self.resolver), Func | Alias), "must have a function resolver")


class AddressOf(Op, name="llvm.mlir.addressof", traits=(ConstantLike,)):
    """The address of a global or a function."""

    global_name: str = prop(SYMBOL_USE)
    res: Value = output(POINTER)

    syntax = "$global_name attr-dict `:` type($res)"

    @property
    def constant(self) -> Attribute:
        return self.props["global_name"]

    def verify_symbols(self, symbols: Symbols) -> None:
        found = symbols.lookup(self, self.global_name)
        if not isinstance(found, Linked):
            raise Invalid("must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func'")
        fits = not isinstance(found, Global) or self.res.type is PointerType(found.addr_space)
        require(fits, "pointer address space must match address space of the referenced global")


class DSOLocalEquivalent(Op, name="llvm.dso_local_equivalent", traits=(Pure,)):
    """The address of a function that does what the named one does, and lies in this library."""

    function_name: str = prop(SYMBOL_USE)
    res: Value = output(POINTER)

    syntax = "$function_name attr-dict `:` type($res)"

    def verify_symbols(self, symbols: Symbols) -> None:
        is_function = isinstance(symbols.lookup(self, self.function_name), Func | Alias)
        require(is_function, "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
