"""The passes that follow values through branches, regions, calls and memory."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.passmanager import Pass, option, statistic
from pyopt.transforms.dataflow.dead_values import remove_dead_values, simplify_region_ops
from pyopt.transforms.dataflow.mem2reg import promote_slots
from pyopt.transforms.dataflow.privatization import privatize_symbols
from pyopt.transforms.dataflow.sccp import propagate_constants
from pyopt.transforms.dataflow.sinking import sink_into_branches


class SCCP(Pass):
    """Replaces each value that is always the same constant, also across branches, loops and calls.

    A branch that cannot be taken does not count, and is left for `--canonicalize` to remove.
    """

    def run(self, op: Operation) -> None:
        propagate_constants(op)


class RemoveDeadValues(Pass):
    """Removes the ops, block arguments and carried values that nothing needs, and those of private functions."""

    canonicalize: bool = option(True, "Simplify the ops with regions, rather than pass them poison for dead values")

    def run(self, op: Operation) -> None:
        remove_dead_values(op)
        if self.canonicalize:
            simplify_region_ops(op)


class Mem2Reg(Pass):
    """Turns each `memref.alloca` or `llvm.alloca` that holds one value, and is only read and written, into values."""

    region_simplify: bool = option(True, "Has no effect, as in mlir-opt")

    slots: int = statistic("promoted slots", "Number of slots promoted")
    block_arguments: int = statistic("new block args", "Number of block arguments added")

    def run(self, op: Operation) -> None:
        promoted = promote_slots(op)
        self.slots += promoted.slots
        self.block_arguments += promoted.block_arguments


class ControlFlowSink(Pass):
    """Moves each op without effects into the branch of an `if` or a switch that holds all its uses."""

    sunk: int = statistic("num-sunk", "Number of operations sunk")

    def run(self, op: Operation) -> None:
        self.sunk += sink_into_branches(op)


class SymbolPrivatize(Pass):
    """Makes the symbols of a module private, so that other passes may change or remove them."""

    example = "--symbol-privatize=exclude=main"

    exclude: tuple[str, ...] = option((), "The names of the symbols to leave as they are")

    def run(self, op: Operation) -> None:
        privatize_symbols(op, frozenset(self.exclude))
