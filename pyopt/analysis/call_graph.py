"""Which symbols lead to which, by calls or by any other reference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from pyopt.ir import Operation, Symbols, SymbolTable, symbol_references

_Graph = Mapping[Operation, Iterable[Operation]]


class CallGraph:
    """Of the members of all symbol tables inside an op, as they are now."""

    def __init__(self, root: Operation, symbols: Symbols) -> None:
        members = [op for table in root.walk() if table.has(SymbolTable) for op in table.children()]
        self.targets = {op: list(dict.fromkeys(symbols_used_by(op, symbols))) for op in members}
        self.groups = list(_strong_components(self.targets))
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


def _strong_components(graph: _Graph) -> Iterator[list[Operation]]:
    """The groups of ops that lead to each other, each after all that it leads to (Gabow's path-based search)."""
    open_ops: list[Operation] = []
    position: dict[Operation, int | None] = {}  # In `open_ops`; None once the op's group is complete.
    group_starts: list[int] = []
    path: list[tuple[int, Iterator[Operation]]] = [(-1, iter(graph))]
    while path:
        start, targets = path[-1]
        if (target := next(targets, None)) is None:
            path.pop()
            if group_starts[-1:] == [start]:
                group_starts.pop()
                position.update(dict.fromkeys(group := open_ops[start:]))
                del open_ops[start:]
                yield group
        elif target not in position:
            position[target] = len(open_ops)
            group_starts.append(len(open_ops))
            path.append((len(open_ops), iter(graph[target])))
            open_ops.append(target)
        elif (earlier := position[target]) is not None:
            while group_starts[-1] > earlier:
                group_starts.pop()
