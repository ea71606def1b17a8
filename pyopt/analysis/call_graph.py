"""Which symbols lead to which, by calls or by any other reference."""

from __future__ import annotations

from collections.abc import Iterator

from pyopt.ir import Operation, Symbols, SymbolTable, symbol_references
from pyopt.support.graphs import strong_components


class CallGraph:
    """Of the members of all symbol tables inside an op, as they are now."""

    def __init__(self, root: Operation, symbols: Symbols) -> None:
        members = [op for table in root.walk() if table.has(SymbolTable) for op in table.children()]
        self.targets = {op: list(dict.fromkeys(symbols_used_by(op, symbols))) for op in members}
        self.groups = list(strong_components(self.targets, self.targets.__getitem__))
        """The symbols that lead to each other, each group after all that it leads to."""
        self.recursive = {op for group in self.groups for op in group if len(group) > 1 or op in self.targets[op]}

    def callees_first(self) -> list[Operation]:
        return [op for group in self.groups for op in group]


def symbols_used_by(op: Operation, symbols: Symbols) -> Iterator[Operation]:
    """Once for each reference by a member of a table or by the ops inside it, with every table on the way."""
    pending = [op]
    for user in pending:
        for reference in symbol_references(user):
            found = op.parent
            for name in reference.root, *reference.nested:
                if found := found and symbols.lookup_in(found, name):
                    yield found
        if user.regions and not user.has(SymbolTable):
            pending += user.children()
