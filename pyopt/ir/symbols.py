"""Ops that have names, and the references to them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from pyopt.ir.attributes import ArrayAttr, DictionaryAttr, StringAttr, SymbolRefAttr
from pyopt.ir.base import Attribute
from pyopt.ir.builder import Builder, Listener
from pyopt.ir.graph import Operation, OpT, Trait, UnregisteredOp
from pyopt.ir.locations import diagnose
from pyopt.support.diagnostics import PyoptError, require


class Symbol(Trait):
    """The op has a `sym_name`, by which others in its symbol table refer to it."""

    @classmethod
    def verify(cls, op: Operation) -> None:
        require(visibility(op) in ("public", "private", "nested"), "visibility must be public, private or nested")
        parent = op.parent
        is_in_table = parent is None or parent.has(SymbolTable) or isinstance(parent, UnregisteredOp)
        require(is_in_table or symbol_name(op) is None, "symbol's parent must have the SymbolTable trait")


class SymbolTable(Trait):
    """The names of the ops directly inside this one are unique."""

    @classmethod
    def verify(cls, op: Operation) -> None:
        seen: dict[str, Operation] = {}
        for child in op.children():
            if (name := symbol_name(child)) is not None and (first := seen.setdefault(name, child)) is not child:
                note = diagnose(first.loc, "see existing symbol definition here", "note")
                raise PyoptError(diagnose(child.loc, f"redefinition of symbol named '{name}'")._replace(notes=(note,)))


class Symbols:
    """Finds symbols by name. It reads each table once, so add and remove symbols through it, or make a new one."""

    def __init__(self) -> None:
        self._tables: dict[Operation, dict[str | None, Operation]] = {}
        self._nearest: dict[Operation, Operation | None] = {}
        self._suffixes: dict[tuple[Operation, str], Iterator[int]] = {}

    def lookup(self, user: Operation, reference: SymbolRefAttr | str) -> Operation | None:
        """What a reference means in the nearest symbol table around `user`."""
        found = self.table_around(user)
        for name in (reference,) if isinstance(reference, str) else (reference.root, *reference.nested):
            found = self.lookup_in(found, name) if found else None
        return found

    def table_around(self, user: Operation) -> Operation | None:
        """The nearest symbol table."""
        path, op = [], user.parent
        while op and op not in self._nearest and not op.has(SymbolTable):
            path.append(op)
            op = op.parent
        table = op and self._nearest.get(op, op)
        self._nearest.update(dict.fromkeys(path, table))
        return table

    def lookup_in(self, table: Operation, name: str) -> Operation | None:
        return self._members(table).get(name)

    def insert(
        self, table: Operation, symbol: OpT, *, before: Operation | None = None, listener: Listener | None = None
    ) -> OpT:
        """Add a symbol, by default at the end. If its name is taken, it gets `_0` or the next suffix that is free."""
        members, stem = self._members(table), symbol_name(symbol)
        assert stem is not None
        name = stem
        while name in members:
            name = f"{stem}_{next(self._suffixes.setdefault((table, stem), count()))}"
        symbol.props = {**symbol.props, "sym_name": StringAttr(name)}
        members[name] = symbol
        return Builder(table.regions[0].entry, before, table.loc, listener).insert(symbol)

    def rebind(self, symbol: Operation) -> None:
        """Make the op's name mean it, in place of an older op of that name that is about to go."""
        assert symbol.parent
        self._members(symbol.parent)[symbol_name(symbol)] = symbol

    def erase(self, symbol: Operation, listener: Listener | None = None) -> None:
        assert symbol.parent
        del self._members(symbol.parent)[symbol_name(symbol)]
        Builder.before(symbol, listener).erase(symbol)

    def _members(self, table: Operation) -> dict[str | None, Operation]:
        if table not in self._tables:
            self._tables[table] = {symbol_name(op): op for op in table.children() if table.has(SymbolTable)}
        return self._tables[table]


def symbol_name(op: Operation) -> str | None:
    return _string(op, "sym_name")


def visibility(op: Operation) -> str:
    written = _string(op, "sym_visibility")
    return "public" if written is None else written


def symbol_references(op: Operation) -> Iterator[SymbolRefAttr]:
    """The references in the op's own attributes, however deeply they are nested."""
    pending: list[Attribute | None] = [*op.props.values(), *op.attrs.values()]
    if isinstance(op, UnregisteredOp):
        pending.append(op.properties)
    for attribute in pending:
        if isinstance(attribute, SymbolRefAttr):
            yield attribute
        elif isinstance(attribute, ArrayAttr):
            pending += attribute.items
        elif isinstance(attribute, DictionaryAttr):
            pending += attribute.mapping.values()


def _string(op: Operation, key: str) -> str | None:
    attribute = op.props.get(key) or op.attrs.get(key)
    return attribute.value if isinstance(attribute, StringAttr) else None
