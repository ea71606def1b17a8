"""Algorithms on directed graphs, of whatever nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

_Node = TypeVar("_Node")


def strong_components(roots: Iterable[_Node], successors: Callable[[_Node], Iterable[_Node]]) -> Iterator[list[_Node]]:
    """The groups of nodes that lead to each other, each after all that it leads to (Gabow's path-based search)."""
    open_nodes: list[_Node] = []
    position: dict[_Node, int | None] = {}  # In `open_nodes`; None once the node's group is complete.
    group_starts: list[int] = []
    path: list[tuple[int, Iterator[_Node]]] = [(-1, iter(roots))]
    while path:
        start, targets = path[-1]
        if (target := next(targets, None)) is None:
            path.pop()
            if group_starts[-1:] == [start]:
                group_starts.pop()
                group = open_nodes[start:]
                position.update(dict.fromkeys(group))
                del open_nodes[start:]
                yield group
        elif target not in position:
            position[target] = len(open_nodes)
            group_starts.append(len(open_nodes))
            path.append((len(open_nodes), iter(successors(target))))
            open_nodes.append(target)
        elif (earlier := position[target]) is not None:
            while group_starts[-1] > earlier:
                group_starts.pop()
