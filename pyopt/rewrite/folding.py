"""Turns the result of an op's `fold` into values, and keeps one copy of each constant."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.ir import UNKNOWN, Attribute, Block, Builder, Listener, Operation, Type, UnregisteredOp, Value
from pyopt.opdef import Commutative, ConstantLike, IsolatedFromAbove, Op, find_dialect
from pyopt.rewrite.guard import RewriteCrash
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.support.memo import Memo


def _may_fold(kind: type[Operation]) -> bool:
    if not issubclass(kind, Op) or kind.has(ConstantLike):
        return False
    return kind.fold is not Op.fold or kind.has(Commutative)


MAY_FOLD: Final = Memo(_may_fold)
"""By an op's class. Half of the ops of a model have no fold, and need no builder to try it."""


def fold_op(op: Operation, b: Builder) -> Sequence[Value] | None:
    """The values that equal the op's results, or its own if it changed in place. `b` inserts any new constants."""
    if not MAY_FOLD[type(op)]:
        return None
    assert isinstance(op, Op)
    if (items := fold_results(op)) is None:
        return op.results if Commutative in op.traits and _move_constants_right(op) else None
    made: list[Value | Op] = []
    for item, result in zip(items, op.results, strict=True):
        replacement = item if isinstance(item, Value) else materialize(op.dialect, item, result.type)
        if replacement is None or (isinstance(replacement, Value) and replacement.type is not result.type):
            return None
        made.append(replacement)
    return tuple([each if isinstance(each, Value) else b(each) for each in made])


def fold_results(op: Op) -> Sequence[Value | Attribute] | None:
    """What the op's `fold` says of each result."""
    try:
        folded = op.fold()
    except (PyoptError, Invalid):
        raise
    except Exception as fault:
        raise RewriteCrash(op) from fault
    return [folded] if isinstance(folded, Value | Attribute) else folded


def build_folded(b: Builder, op: Operation) -> Value:
    """Like `b(op)`, but if the op folds away it is never inserted."""
    while (folded := fold_op(op, b)) == op.results:
        pass
    if folded is None:
        return b(op)
    op.erase()
    return folded[0]


def _move_constants_right(op: Op) -> bool:
    operands = sorted(op.operands, key=lambda operand: operand.constant is not None)
    if operands == op.operands:
        return False
    op.set_operands(operands)
    return True


def materialize(dialect_name: str, attribute: Attribute, type: Type) -> Op | None:
    """The op that a dialect has for a constant, if it has one."""
    dialect = find_dialect(dialect_name)
    return dialect.materialize_constant(attribute, type) if dialect else None


class ConstantPool:
    """Gathers constants at the start of their function, in mlir-opt's order, and merges equal ones."""

    def __init__(self, listener: Listener) -> None:
        self.has_moved = False
        """Whether a constant has changed its place, of which the listener does not hear."""
        self._listener = listener
        self._kept: dict[tuple[Block, type[Operation], Attribute | None, Type], Operation] = {}
        self._members: set[Operation] = set()
        self._homes: dict[Block, Block] = {}

    def add(self, op: Operation) -> bool:
        """Whether the op stays. If not, an equal constant has replaced it."""
        assert op.block
        home = self.home(op.block)
        kept = self._kept.setdefault((home, type(op), op.constant, op.results[0].type), op)
        if kept is not op:
            Builder.before(op, self._listener).replace(op, kept.results)
            kept.loc = UNKNOWN
            return False
        if op.block is not home or (op.previous and op.previous not in self._members):
            home.insert(op, home.first)
            op.loc = UNKNOWN
            self.has_moved = True
        self._members.add(op)
        return True

    def home(self, block: Block) -> Block:
        """Where the constants that a block uses belong."""
        path = []
        while block not in self._homes:
            path.append(block)
            owner, region = block.parent, block.region
            assert owner and region
            if owner.block and not owner.has(IsolatedFromAbove) and not isinstance(owner, UnregisteredOp):
                block = owner.block
            else:
                self._homes[block] = region.entry
        self._homes.update(dict.fromkeys(path, self._homes[block]))
        return self._homes[block]
