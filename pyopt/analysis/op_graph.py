"""Draws IR in Graphviz's language, as mlir-opt's `--view-op-graph` does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.asm.naming import Naming
from pyopt.ir import Attribute, Block, Operation, Value

_LARGEST_LIST: Final = 16


class GraphStyle(NamedTuple):
    label_length: int
    attributes: bool
    types: bool
    data_edges: bool
    control_edges: bool


class _Node(NamedTuple):
    number: int
    cluster: int | None = None
    """Graphviz joins only nodes, so an edge to a cluster ends at a blank node inside it."""


def draw_graph(root: Operation, style: GraphStyle) -> list[str]:
    return _Drawing(root, style).run()


class _Drawing:
    def __init__(self, root: Operation, style: GraphStyle) -> None:
        self._root = root
        self._style = style
        self._names = Naming(root, generic=False).values
        self._numbers = count(1)
        self._nodes: dict[Operation | Value, _Node] = {}
        self._lines = ["digraph G {", "  compound = true;"]
        self._indent = "  "
        self._control_edges: list[str] = []
        self._finished: list[Operation] = []
        ops = root.walk(post_order=True)
        firsts = {op.name: None for op in ops}
        self._hues = {name: k / len(firsts) for k, name in enumerate(firsts)}

    def run(self) -> list[str]:
        active = [self._op(self._root)]
        while active:
            if nested := next(active[-1], None):
                active.append(self._op(nested) if isinstance(nested, Operation) else self._block(nested))
            else:
                active.pop()
        uses = [(value, op) for op in self._finished for value in op.operands if value in self._nodes]
        data_edges = [self._edge(self._nodes[value], self._nodes[op], "solid", value) for value, op in uses]
        return [*self._lines, *self._control_edges, *data_edges * self._style.data_edges, "}"]

    def _op(self, op: Operation) -> Iterator[Operation | Block]:
        if op.regions:
            types = f" : ({self._label(', '.join(map(repr, ir.types_of(op.results))))})\\l" if self._style.types else ""
            node = self._open_cluster(f"{_escaped(op.name)}{types}{self._attributes(op)}")
            yield from (block for region in op.regions for block in region.blocks)
            self._close_cluster()
        else:
            operands = "|".join(f"<arg_{self._port(value)}> {self._name(value)}" for value in op.operands)
            results = "|".join(map(self._definition, op.results))
            attributes = self._attributes(op)
            middle = f"{_escaped(op.name)}\\l" + (attributes and f"\\l{attributes}")
            record = "|".join(filter(None, [operands and f"{{{operands}}}", middle, results and f"{{{results}}}"]))
            color = f'fillcolor = "{self._hues[op.name]:f} 0.3 0.95"'
            node = self._node(f'{color}, label = "{{{record}}}", shape = Mrecord, style = filled')
        self._nodes |= dict.fromkeys([op, *op.results], node)
        self._finished.append(op)

    def _block(self, block: Block) -> Iterator[Operation | Block]:
        self._open_cluster("")
        for argument in block.arguments:
            self._nodes[argument] = self._node(f'label = "{self._definition(argument)}", shape = Mrecord')
        for op in block:
            yield op
            if op.previous and self._style.control_edges:
                self._control_edges.append(self._edge(self._nodes[op.previous], self._nodes[op], "dashed"))
        self._close_cluster()

    def _node(self, attributes: str) -> _Node:
        node = _Node(next(self._numbers))
        self._lines.append(f"{self._indent}v{node.number} [{attributes}];")
        return node

    def _open_cluster(self, label: str) -> _Node:
        cluster = next(self._numbers)
        self._lines.append(f"{self._indent}subgraph cluster_{cluster} {{")
        self._indent += "  "
        anchor = self._node('label = " ", shape = plain')
        self._lines.append(f'{self._indent}label = "{label}";')
        return _Node(anchor.number, cluster)

    def _close_cluster(self) -> None:
        self._indent = self._indent[:-2]
        self._lines.append(f"{self._indent}}}")

    def _edge(self, tail: _Node, head: _Node, style: str, value: Value | None = None) -> str:
        start = f"v{tail.number}" + (f":res_{self._port(value)}:s" if value and not tail.cluster else "")
        end = f"v{head.number}" + (f":arg_{self._port(value)}:n" if value and not head.cluster else "")
        clusters = [
            f"{key} = cluster_{node.cluster}, " for key, node in (("lhead", head), ("ltail", tail)) if node.cluster
        ]
        return f"  {start} -> {end}[{''.join(clusters)}style = {style}];"

    def _name(self, value: Value) -> str:
        return self._names.get(value, "%unknown")

    def _port(self, value: Value) -> str:
        return re.sub(r"\W", "_", self._name(value)[1:])

    def _definition(self, value: Value) -> str:
        type = f" {self._label(repr(value.type))}" if self._style.types else ""
        return f"<res_{self._port(value)}> {self._name(value)}{type}"

    def _attributes(self, op: Operation) -> str:
        attributes = sorted({**op.props, **op.attrs}.items()) if self._style.attributes else []
        return "".join(f"{_escaped(key)}: {self._attribute(value)}\\l" for key, value in attributes)

    def _attribute(self, attribute: Attribute) -> str:
        if isinstance(attribute, ir.ElementsAttr) and attribute.is_splat:
            return _escaped(repr(attribute))
        if isinstance(attribute, ir.ElementsAttr) and attribute.type.element_count > _LARGEST_LIST:
            rank = attribute.type.rank
            return f"{'[' * rank}...{']' * rank} : {_escaped(repr(attribute.type))}"
        if isinstance(attribute, ir.ArrayAttr) and len(attribute.items) > _LARGEST_LIST:
            return "[...]"
        return self._label(repr(attribute))

    def _label(self, text: str) -> str:
        limit = self._style.label_length
        return _escaped(text if len(text) <= limit else f"{text[:limit]}...")


def _escaped(text: str) -> str:
    return re.sub(r'[{}|<>"]', r"\\\g<0>", text)
