"""What a module tells the linker and the loader."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.llvm.flags import COMDAT_KIND, ComdatKind
from pyopt.dialects.llvm.functions import Func
from pyopt.dialects.llvm.metadata import MODULE_FLAG, Metadata
from pyopt.ir import Attribute, Region, Symbol, Symbols, SymbolTable
from pyopt.opdef import (
    ATTRIBUTE,
    I32,
    SYMBOL_NAME,
    SYMBOL_USE,
    TEXT,
    ArrayKind,
    NoRegionArguments,
    NoTerminator,
    Op,
    SingleBlock,
    has_parent,
    prop,
    region,
)
from pyopt.support.diagnostics import require


class Comdat(Op, name="llvm.comdat", traits=(NoRegionArguments, NoTerminator, SingleBlock, Symbol, SymbolTable)):
    """Holds the groups of symbols of which the linker keeps one copy."""

    sym_name: str = prop(SYMBOL_NAME)
    body: Region = region()

    syntax = "$sym_name $body attr-dict"


class ComdatSelector(Op, name="llvm.comdat_selector", traits=(Symbol, has_parent("llvm.comdat"))):
    """A group, and how the linker chooses among its copies."""

    sym_name: str = prop(SYMBOL_NAME)
    comdat: ComdatKind = prop(COMDAT_KIND)

    syntax = "$sym_name $comdat attr-dict"


class _FunctionList(Op):
    functions: Sequence[str] = prop(ArrayKind(SYMBOL_USE))
    priorities: Sequence[int] = prop(ArrayKind(I32))
    data: Sequence[Attribute] = prop(ArrayKind(ATTRIBUTE))

    def verify_signature(self) -> None:
        is_whole = len(self.functions) == len(self.priorities) == len(self.data)
        require(is_whole, "needs a priority and an item of data for each function")

    def verify_symbols(self, symbols: Symbols) -> None:
        for name in self.functions:
            require(isinstance(symbols.lookup(self, name), Func), "'{}' does not reference a valid LLVM function", name)


class GlobalCtors(_FunctionList, name="llvm.mlir.global_ctors"):
    """The functions to run when the module is loaded."""

    functions: Sequence[str] = prop(ArrayKind(SYMBOL_USE), key="ctors")

    syntax = "`ctors` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"


class GlobalDtors(_FunctionList, name="llvm.mlir.global_dtors"):
    """The functions to run when the module is unloaded."""

    functions: Sequence[str] = prop(ArrayKind(SYMBOL_USE), key="dtors")

    syntax = "`dtors` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"


class LinkerOptions(Op, name="llvm.linker_options"):
    """Flags for the linker."""

    options: Sequence[str] = prop(ArrayKind(TEXT))

    syntax = "$options attr-dict"


class ModuleFlags(Op, name="llvm.module_flags"):
    """Settings of the whole module, and how to merge them with those of another."""

    flags: Sequence[Metadata] = prop(ArrayKind(MODULE_FLAG))

    syntax = "$flags attr-dict"
