"""Applies folds and patterns, and removes dead ops, until nothing changes."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence

from pyopt.ir import Builder, Listener, Operation, Value, diagnose
from pyopt.opdef import ConstantLike, IsolatedFromAbove, is_dead
from pyopt.rewrite.folding import ConstantPool, fold_op
from pyopt.rewrite.journal import current_journal
from pyopt.rewrite.once import rewrite_op
from pyopt.rewrite.patterns import Pattern, PatternSet
from pyopt.support.diagnostics import PyoptError

# No set of patterns that converges comes near this many rewrites.
_REWRITES_PER_OP = 100
_SPARE_REWRITES = 10_000


def rewrite_greedily(
    root: Operation,
    patterns: PatternSet | Iterable[Pattern],
    *,
    top_down: bool = False,
    max_sweeps: int | None = None,
    max_rewrites: int | None = None,
    simplify_regions: Callable[[Operation, Listener], bool] | None = None,
    listener: Listener | None = None,
) -> bool:
    """Rewrite all that is inside `root`, visiting ops in mlir-opt's order. Returns whether the IR settled.

    The limits, of which `max_rewrites` holds for each sweep, end the work quietly. Patterns that loop are an error.
    """
    driver = _Driver(root, patterns if isinstance(patterns, PatternSet) else PatternSet(patterns), listener)
    sweeps = 0
    while max_sweeps is None or sweeps < max_sweeps:
        sweeps += 1
        changed = driver.sweep(top_down, max_rewrites)
        if simplify_regions and simplify_regions(root, driver):
            driver.count("region simplification", root)
        elif not changed:
            return True
    return False


class _Driver(Listener):
    def __init__(self, root: Operation, patterns: PatternSet, observer: Listener | None) -> None:
        self._root = root
        self._patterns = patterns
        self._observer = observer or Listener()
        self._journal = current_journal()
        self._pending: dict[Operation, None] = {}  # A stack that holds no op twice.
        self._owners: dict[Operation, None] = {}
        """Ops whose insides changed. They wait for the stack to empty, or a large loop would be read many times."""
        self._budget = 0
        self._rewrites = 0
        self._recent: deque[str] = deque(maxlen=200)

    def sweep(self, top_down: bool, max_rewrites: int | None) -> bool:
        ops = self._root.walk()[1:] if top_down else self._root.walk(post_order=True)[:-1]
        self._budget = self._budget or _REWRITES_PER_OP * len(ops) + _SPARE_REWRITES
        pool = ConstantPool(self)
        ops = [op for op in ops if ConstantLike not in op.traits or pool.add(op)]
        self._pending, self._owners = dict.fromkeys(reversed(ops) if top_down else ops), {}
        changed, applied = False, 0
        while (self._pending or self._owners) and applied != max_rewrites:
            if not self._pending:
                self._pending, self._owners = self._owners, {}
            op, _ = self._pending.popitem()
            changed |= op.block is not None and self._erase_or_fold(op)
            candidates = self._patterns.matching(op) if op.block else ()
            if candidates and isinstance(outcome := rewrite_op(op, candidates, self), Pattern):
                self.count(outcome.name, op)
                changed, applied = True, applied + 1
        return changed

    def _erase_or_fold(self, op: Operation) -> bool:
        b = Builder.before(op, self)
        if is_dead(op):
            b.erase(op)
            return True
        if (values := fold_op(op, b)) is None:
            return False
        self._journal.record("fold", op)
        self.count(f"the fold of {op.name}", op)
        if values == op.results:
            b.modified(op)
        else:
            b.replace(op, values)
        return True

    def count(self, name: str, op: Operation) -> None:
        self._recent.append(name)
        self._rewrites += 1
        if self._rewrites > self._budget:
            looping = ", ".join(name for name, _ in Counter(self._recent).most_common(5))
            message = f"rewriting did not converge after {self._budget:,} steps; these keep firing: {looping}"
            raise PyoptError(diagnose(op.loc, message))

    def _revisit(self, op: Operation) -> None:
        if op is not self._root:
            self._pending[op] = None
            self._revisit_owner(op)

    def _revisit_owner(self, op: Operation) -> None:
        if (owner := op.parent) and owner is not self._root:
            self._owners[owner] = None

    def inserted(self, op: Operation) -> None:
        self._observer.inserted(op)
        self._revisit(op)

    def modified(self, op: Operation) -> None:
        self._observer.modified(op)
        self._revisit(op)

    def replacing(self, op: Operation, values: Sequence[Value]) -> None:
        self._observer.replacing(op, values)

    def erasing(self, op: Operation) -> None:
        self._observer.erasing(op)
        self._revisit_owner(op)
        for each in op.walk() if op.regions else (op,):
            for operand in each.operands:
                # With one user left, or none, its op may now match a pattern or be dead.
                if operand.op and len(operand.users) <= 2 and self._is_inside(operand.op):
                    self._revisit(operand.op)

    def _is_inside(self, op: Operation) -> bool:
        return self._root.has(IsolatedFromAbove) or self._root.encloses(op)
