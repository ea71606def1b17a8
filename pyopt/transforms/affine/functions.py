"""Gives each function the analysis of its memory, with what the program's own calls show of its arguments."""

from __future__ import annotations

from collections.abc import Iterator

from pyopt.analysis.aliases import Aliases
from pyopt.analysis.dependences import Memory
from pyopt.dialects import func
from pyopt.interfaces.calls import find_callee
from pyopt.interfaces.functions import Function
from pyopt.ir import Operation, Symbols, UnregisteredOp
from pyopt.rewrite import Journal, current_journal
from pyopt.transforms.redundant_transfers.callers import called_with_overlap


class Callers:
    """A pass that runs on one function after another keeps this, so that the module is searched once."""

    def __init__(self) -> None:
        self._journal: Journal | None = None
        self._doubtful: dict[Operation, set[Operation]] = {}

    def functions(self, root: Operation) -> Iterator[tuple[Function, Memory]]:
        """Those with a body."""
        for function in root.find(Function):
            if function.body.blocks:
                yield function, self.memory_of(function)

    def memory_of(self, op: Operation) -> Memory:
        if self._journal is not current_journal():  # Another run, on what may be another program.
            self._journal, self._doubtful = current_journal(), {}
        program = [op, *op.ancestors()][-1]
        if program not in self._doubtful:
            self._doubtful[program] = called_with_overlap(program) | _called_indirectly(program)
        aliases = Aliases(distinct_arguments=op not in self._doubtful[program])
        return Memory(aliases, has_threads=any(map(_may_start_threads, op.walk())))


def _called_indirectly(program: Operation) -> set[Operation]:
    """And all that they call. Nothing shows what buffers they are given."""
    symbols = Symbols()
    pending = [symbols.lookup(op, op.value) for op in program.find(func.Constant)]
    found: set[Operation] = set()
    for function in pending:
        if function and function not in found:
            found.add(function)
            pending += [find_callee(op, symbols) for op in function.find(func.Call)]
    return found


def _may_start_threads(op: Operation) -> bool:
    return bool(op.regions) and (isinstance(op, UnregisteredOp) or op.dialect == "omp")
