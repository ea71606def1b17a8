"""Sparse conditional constant propagation: puts a constant in place of each value that is always one."""

from __future__ import annotations

from pyopt.analysis.dataflow.constants import Constants
from pyopt.analysis.dataflow.graph import FlowGraph
from pyopt.interfaces.speculation import never_loops_for_ever
from pyopt.ir import Attribute, Block, Builder, Listener, Operation, Type, Value
from pyopt.opdef import ConstantLike, is_removable
from pyopt.rewrite import current_journal
from pyopt.rewrite.folding import ConstantPool, materialize


def propagate_constants(root: Operation) -> None:
    """Visits the values in mlir-opt's order, which decides that of the constants."""
    replacer, journal = _Replacer(Constants(FlowGraph(root))), current_journal()
    lasting: set[Operation] = set()
    pending = _blocks_of(root)
    while pending:
        block = pending.pop()
        for op in block:
            replaced = [replacer.replace(result) for result in op.results]
            if replaced and all(replaced) and is_removable(op, lasting) and never_loops_for_ever(op):
                Builder.before(op).erase(op)
            else:
                pending += _blocks_of(op)
            if any(replaced) and not op.has(ConstantLike):
                journal.rewrote("constant results", op)
        replaced = [replacer.replace(argument) for argument in block.arguments]
        if any(replaced) and block.parent:
            journal.rewrote("constant arguments", block.parent)


def _blocks_of(op: Operation) -> list[Block]:
    return [block for region in op.regions for block in reversed(region.blocks)]


class _Replacer:
    def __init__(self, constants: Constants) -> None:
        self._constants = constants
        self._pool = ConstantPool(Listener())
        self._made: dict[tuple[Block, type[Operation], Attribute, Type], Value] = {}

    def replace(self, value: Value) -> bool:
        known = self._constants.of(value)
        if not known or not (new := materialize(known.dialect, known.attribute, value.type)):
            return False
        assert value.block
        home = self._pool.home(value.block)
        b, key = Builder(home, home.first), (home, type(new), known.attribute, value.type)
        if key not in self._made:
            self._made[key] = b(new)
        b.replace_uses(value, self._made[key])
        return True
