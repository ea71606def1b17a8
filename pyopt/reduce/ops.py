"""Edits that take ops out. What the others needed of them becomes an argument of the function."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pyopt import ir
from pyopt.dialects import func
from pyopt.ir import Builder, Operation, SymbolTable
from pyopt.opdef import ConstantLike, Terminator
from pyopt.reduce.edits import Copies, Edit, runs_of
from pyopt.reduce.functions import new_argument, return_too, update_signature


def drop_ops(root: Operation) -> Iterator[Edit]:
    """Runs of ops in one block. What only they used is returned, so that a wrong value stays in sight."""

    def drop(run: Sequence[Operation], copies: Copies) -> None:
        doomed = [copies[op] for op in run]
        function = doomed[0].enclosing(func.Func)
        inputs = dict.fromkeys(value for op in doomed for inner in op.walk() for value in inner.operands)
        for op in reversed(doomed):
            for result in op.results:
                for user in list(result.users):
                    if isinstance(user, func.Return):
                        user.set_operands(value for value in user.operands if value is not result)
                if result.users:
                    result.replace_uses(new_argument(op, result.type))
            op.erase()
        if function:
            orphans = [value for value in inputs if value.op and value.op.block and not value.users]
            return_too(function, [value for value in orphans if value.op and not value.op.has(ConstantLike)])
            update_signature(function)

    for holder in root.walk():
        blocks = [] if holder.has(SymbolTable) else [block for region in holder.regions for block in region.blocks]
        for block in blocks:
            for run in runs_of([op for op in block if not op.has(Terminator)]):
                yield partial(drop, run)


def bypass_ops(root: Operation) -> Iterator[Edit]:
    """An op gives way to one of its operands. This serves where no argument can be added, too."""

    def bypass(op: Operation, position: int, copies: Copies) -> None:
        Builder.before(copies[op]).replace(copies[op], [copies[op].operands[position]])

    for op in root.walk()[1:]:
        for position, operand in enumerate(op.operands):
            if ir.types_of(op.results) == (operand.type,):
                yield partial(bypass, op, position)


def unwrap_regions(root: Operation) -> Iterator[Edit]:
    """An op gives way to one run of one of its regions."""

    def unwrap(op: Operation, position: int, copies: Copies) -> None:
        copy = copies[op]
        b, block, function = Builder.before(copy), copy.regions[position].entry, copy.enclosing(func.Func)
        assert function
        yielded = b.inline_body(block, [new_argument(copy, type) for type in block.argument_types])
        if ir.types_of(yielded) == ir.types_of(copy.results):
            b.replace(copy, yielded)
        else:
            b.replace(copy, [new_argument(copy, result.type) for result in copy.results])
            return_too(function, yielded)
        update_signature(function)

    for op in root.walk():
        for position, region in enumerate(op.regions):
            is_straight = len(region.blocks) == 1 and region.entry.last and region.entry.last.has(Terminator)
            if is_straight and op.enclosing(func.Func):
                yield partial(unwrap, op, position)
