"""Removes the symbols that nothing can reach."""

from __future__ import annotations

from pyopt.analysis.call_graph import symbols_used_by
from pyopt.ir import Operation, Symbol, Symbols, SymbolTable, symbol_name, visibility
from pyopt.rewrite import current_journal


def erase_dead_symbols(root: Operation) -> int:
    """Inside the symbol table `root`, keep what outsiders can see and what that refers to. Returns how many go."""
    symbols, tables = Symbols(), list[Operation]()
    hidden = {root} if not root.parent or visibility(root) == "private" else set()
    live, pending = {root}, [root]
    while pending:
        op = pending.pop()
        found = [] if op is root else list(symbols_used_by(op, symbols))
        if op.has(SymbolTable):
            tables.append(op)
            if op is not root and (op.parent in hidden or not _is_symbol(op) or visibility(op) == "private"):
                hidden.add(op)
            found += [each for each in op.children() if not is_discardable(each, in_hidden_table=op in hidden)]
        new = [each for each in dict.fromkeys(found) if each not in live]
        pending += new
        live.update(new)
    dead = [op for table in tables for op in table.children() if op not in live]
    for op in dead:
        current_journal().record("dead code", op)
        op.erase()
    return len(dead)


def is_discardable(op: Operation, *, in_hidden_table: bool) -> bool:
    """Whether the op is a symbol whose every use is in sight. A `nested` one is seen by all who see its table."""
    return _is_symbol(op) and visibility(op) in (("private", "nested") if in_hidden_table else ("private",))


def _is_symbol(op: Operation) -> bool:
    return op.has(Symbol) and symbol_name(op) is not None
