"""Holds patterns and folds to their word, and says which op one was working on when it crashed."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir import Builder, Listener, Operation, Value


class RewriteCrash(Exception):
    """A pattern or a fold raised an exception, which is the `__cause__` of this one."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op.name)
        self.op = op


class Guard(Listener):
    """Follows one op's patterns. One that refuses may have built ops, but must have left the old ones alone."""

    def __init__(self, op: Operation, observer: Listener | None) -> None:
        self._op = op
        self._observer = observer or Listener()
        self._built: dict[Operation, None] = {}
        self._touched: list[Operation] = []
        self._operands, self._props, self._attrs, self._block = [*op.operands], op.props, op.attrs, op.block

    def roll_back(self) -> bool:
        """Erase what was built, and return whether the IR is then as it was."""
        op = self._op
        if op.operands != self._operands or op.props is not self._props or op.attrs is not self._attrs:
            return False
        if op.block is not self._block:
            return False
        if not self._built and not self._touched:
            return True
        built = {each for root in self._built for each in root.walk()}
        is_used = any(
            user.block and user not in built for new in built for value in new.results for user in value.users
        )
        if is_used or not built.issuperset(self._touched):
            return False
        for new in reversed(self._built):
            if new.block:
                Builder.before(new, self._observer).erase(new)
        self._built, self._touched = {}, []
        return True

    def inserted(self, op: Operation) -> None:
        self._built[op] = None
        self._observer.inserted(op)

    def moving(self, op: Operation) -> None:
        if op not in self._built:
            self._touched.append(self._op)  # It will count as built, so it cannot stand for the change.
        self._observer.moving(op)

    def modified(self, op: Operation) -> None:
        self._touched.append(op)
        self._observer.modified(op)

    def replacing(self, op: Operation, values: Sequence[Value]) -> None:
        self._observer.replacing(op, values)

    def erasing(self, op: Operation) -> None:
        self._touched.append(op)
        self._observer.erasing(op)


def surroundings(op: Operation) -> list[object]:
    """All about an op and its neighbours that could be changed without a builder. Equal while they do not change."""
    producers = [value.op for value in op.operands if value.op]
    users = [user for result in op.results for user in result.users]
    return [
        (each, each.block, [*each.operands], each.props, each.attrs, [value.type for value in each.results])
        for each in (op, *producers, *users, *op.children())
    ]
