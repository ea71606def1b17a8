"""What the functions of one bufferization share."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pyopt.analysis.call_graph import CallGraph
from pyopt.conversions.bufferize.constants import ConstantGlobals
from pyopt.conversions.bufferize.options import Options
from pyopt.ir import Operation, Symbols, symbol_name
from pyopt.opdef import FunctionLike


class Summary(NamedTuple):
    """What a function does with its tensors. Arguments and results are named by their positions."""

    read: Collection[int]
    written: Collection[int]

    aliases: Mapping[int, Sequence[int]]
    """For an argument, the results that may lie in its buffer."""

    equivalents: Mapping[int, int]
    """For a result, the argument whose buffer it is."""

    read_only: Collection[int]
    """The results that a caller must not write into."""


class Program:
    def __init__(self, root: Operation, options: Options) -> None:
        self.options = options
        self.symbols = Symbols()
        self.summaries: dict[Operation, Summary] = {}
        self._constants: dict[Operation, ConstantGlobals] = {}
        functions = [op for op in root.walk() if op.has(FunctionLike)]
        self.recursive: Collection[Operation] = ()
        if self.has_boundaries:
            graph = CallGraph(root, self.symbols)
            self.recursive = graph.recursive
            functions = [op for op in graph.callees_first() if op.has(FunctionLike)] + functions
        self.scopes = list(dict.fromkeys([*functions, root]))
        """Each function, after those that it calls, and then the root for whatever is in no function."""

    @property
    def has_boundaries(self) -> bool:
        """Whether signatures and calls are bufferized."""
        return self.allows_dialect("func")

    def analyzes(self, scope: Operation) -> bool:
        return not self.options.copy_before_write and symbol_name(scope) not in self.options.no_analysis_func_filter

    def allows_dialect(self, dialect: str) -> bool:
        if dialect == "func" and not self.options.bufferize_function_boundaries:
            return False
        return not self.options.dialect_filter or dialect in self.options.dialect_filter

    def constants_around(self, op: Operation) -> ConstantGlobals:
        table = self.symbols.table_around(op)
        if not table:
            raise op.error("needs a module around it, to hold its global")
        if table not in self._constants:
            self._constants[table] = ConstantGlobals(table, self.symbols)
        return self._constants[table]
