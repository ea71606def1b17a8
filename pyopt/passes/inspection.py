"""The passes that describe the IR on standard error, and change nothing."""

from __future__ import annotations

import json
import sys
from collections import Counter

from pyopt.analysis.op_graph import GraphStyle, draw_graph
from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.support.diagnostics import printable


class PrintOpStats(Pass):
    """Prints on standard error how many ops of each name the IR holds at this point of the pipeline."""

    example = "--lower-tosa --print-op-stats=json"

    json: bool = option(False, "Print a JSON object")

    def run(self, op: Operation) -> None:
        counts = dict(sorted(Counter(each.name for each in op.walk()).items()))
        print(json.dumps(counts, indent=2, separators=(",", " : ")) if self.json else _table(counts), file=sys.stderr)


def _table(counts: dict[str, int]) -> str:
    """The dots of the names stand in one column."""
    names = [name.partition(".") if "." in name else ("", " ", name) for name in map(printable, counts)]
    left, right = (max(len(parts[k]) for parts in names) for k in (0, 2))
    rows = [
        f"  {dialect:>{left}}{dot}{name:{right}} , {count}"
        for (dialect, dot, name), count in zip(names, counts.values(), strict=True)
    ]
    return "\n".join(["Operations encountered:", "-" * 23, *rows])


class ViewOpGraph(Pass):
    """Prints the IR on standard error as a graph in Graphviz's language, with a cluster for each op that has regions.

    To see it: `pyopt in.mlir --view-op-graph 2>&1 >/dev/null | dot -Tsvg -o graph.svg`.
    """

    example = '--view-op-graph="print-attrs=false max-label-len=40"'

    max_label_len: int = option(20, "Cut attributes and types after this many characters")
    print_attrs: bool = option(True, "Show the attributes of ops")
    print_control_flow_edges: bool = option(False, "Draw a dashed edge from each op to the next")
    print_data_flow_edges: bool = option(True, "Draw an edge from each value to its users")
    print_result_types: bool = option(True, "Show the types of values")

    def check_options(self) -> None:
        if self.max_label_len < 0:
            raise ValueError("max-label-len cannot be negative")

    def run(self, op: Operation) -> None:
        style = GraphStyle(
            self.max_label_len,
            self.print_attrs,
            self.print_result_types,
            self.print_data_flow_edges,
            self.print_control_flow_edges,
        )
        print("\n".join(map(printable, draw_graph(op, style))), file=sys.stderr)
