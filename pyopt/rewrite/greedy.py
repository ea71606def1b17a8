"""Applies folds and patterns, and removes dead code, until nothing changes."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from typing import Final, Literal

from pyopt.ir import Builder, Listener, Operation, Value, diagnose
from pyopt.opdef import ConstantLike, IsolatedFromAbove, is_removable
from pyopt.rewrite.dead_code import branching_regions, erase_dead_code, erase_unreachable_blocks
from pyopt.rewrite.folding import MAY_FOLD, ConstantPool, fold_op
from pyopt.rewrite.journal import current_journal
from pyopt.rewrite.merging import drop_redundant_arguments, merge_blocks
from pyopt.rewrite.once import rewrite_op
from pyopt.rewrite.patterns import Pattern, PatternSet
from pyopt.support.diagnostics import PyoptError

RegionSimplification = Literal["disabled", "normal", "aggressive"]
"""`normal` removes dead blocks, ops and block arguments; `aggressive` also merges blocks."""

# No set of patterns that converges comes near this many rewrites.
_REWRITES_PER_OP: Final = 100
_SPARE_REWRITES: Final = 10_000

# A rewrite that unrolls an op into many earns more for each, up to a total that patterns which loop cannot pass.
_OPS_OF_AN_UNROLLING: Final = 32
_REWRITES_PER_UNROLLED_OP: Final = 10
_MOST_UNROLLED_OPS: Final = 500_000

# mlir-opt looks at an op again after every change inside it, which is quadratic for a large loop.
# An op waits until the rest is done once it has had so many such looks in a sweep, or is so far above the change.
_PROMPT_REVISITS: Final = 100
_PROMPT_LEVELS: Final = 16

# Where each op of a chain is replaced by the one before it, the users of all would move up one op at a time.
# So an op also waits once it inherits so many users.
_PROMPT_USERS: Final = 32


def rewrite_greedily(
    root: Operation,
    patterns: PatternSet | Iterable[Pattern],
    *,
    top_down: bool = False,
    max_sweeps: int | None = None,
    max_rewrites: int | None = None,
    regions: RegionSimplification = "aggressive",
    listener: Listener | None = None,
) -> bool:
    """Rewrite all that is inside `root`, visiting ops in mlir-opt's order. Returns whether the IR settled.

    The limits, of which `max_rewrites` holds for each sweep, end the work quietly. Patterns that loop are an error.
    """
    driver = _Driver(root, patterns if isinstance(patterns, PatternSet) else PatternSet(patterns), listener)
    sweeps = 0
    while sweeps != max_sweeps:
        sweeps += 1
        changed = driver.sweep(top_down, max_rewrites)
        if not (regions != "disabled" and driver.simplify_regions(merge=regions == "aggressive")) and not changed:
            return True
    return False


def rewrite_chosen(
    root: Operation, ops: Sequence[Operation], patterns: PatternSet, *, can_erase: Callable[[Operation], bool]
) -> None:
    """Rewrite these ops inside `root` in turn, and any others that the changes touch."""
    _Driver(root, patterns, None, can_erase).work_on(ops)


class _Driver(Listener):
    def __init__(
        self,
        root: Operation,
        patterns: PatternSet,
        observer: Listener | None,
        can_erase: Callable[[Operation], bool] = lambda _: True,
    ) -> None:
        self._can_erase = can_erase
        self._root = root
        self._patterns = patterns
        self._observer = observer or Listener()
        self._journal = current_journal()
        self._pending: dict[Operation, None] = {}  # A stack that holds no op twice.
        self._waiting: dict[Operation, None] = {}
        self._revisits: Counter[Operation] = Counter()
        self._crowded: set[Operation] = set()
        self._needed: set[Operation] = set()
        self._settled: set[Operation] = set()
        """The ops that have been looked at since the last change, and the root if its regions have. A pattern may read
        distant ops, so any change unsettles all."""
        self._budget = 0
        self._rewrites = 0
        self._inserted = 0
        """The ops that the current rewrite has added."""
        self._unrolled = 0
        self._recent: deque[str] = deque(maxlen=200)

    def sweep(self, top_down: bool, max_rewrites: int | None) -> bool:
        ops = self._root.walk()[1:] if top_down else self._root.walk(post_order=True)[:-1]
        self._budget = self._budget or _REWRITES_PER_OP * len(ops) + _SPARE_REWRITES
        self._seed(ops, top_down)
        changed = erase_unreachable_blocks(branching_regions([self._root, *ops]), self)
        return self._drain(max_rewrites) or changed

    def work_on(self, ops: Sequence[Operation]) -> None:
        self._budget = _REWRITES_PER_OP * len(self._root.walk()) + _SPARE_REWRITES
        self._pending = dict.fromkeys(reversed(ops))
        self._drain(None)

    def _drain(self, max_rewrites: int | None) -> bool:
        changed, applied = False, 0
        while (self._pending or self._waiting) and applied != max_rewrites:
            if not self._pending:
                self._pending, self._waiting = self._waiting, {}
                self._crowded.clear()
            op, _ = self._pending.popitem()
            if not op.block or op in self._settled:
                continue
            if op in self._crowded:
                self._waiting[op] = None
            elif (not op.is_used and self._erase(op)) or (MAY_FOLD[type(op)] and self._fold(op)):
                changed = True
            elif (found := self._patterns.matching(op)) and isinstance(outcome := rewrite_op(op, found, self), Pattern):
                self._count(outcome.name, op)
                changed, applied = True, applied + 1
            else:
                self._settled.add(op)
        return changed

    def simplify_regions(self, *, merge: bool) -> bool:
        if self._root in self._settled:
            return False
        ops = self._root.walk()
        regions = branching_regions(ops)
        changed = erase_unreachable_blocks(regions, self)
        changed |= erase_dead_code([op for op in ops[1:] if op.block], regions, self)
        for region in regions if merge else ():
            changed |= merge_blocks(region, self) | drop_redundant_arguments(region, self)
        if changed:
            self._settled.clear()
        else:
            self._settled.add(self._root)
        return changed

    def _seed(self, ops: Iterable[Operation], top_down: bool) -> None:
        self._pending, self._waiting = {}, {}
        pool, block = ConstantPool(self), None
        for op in ops:
            if ConstantLike in op.traits and not pool.add(op):
                continue
            if top_down or op.block is block:
                self._pending[op] = None
            else:
                block = op.block
                self._revisit(op)
        self._revisits.clear()
        self._crowded.clear()
        if pool.has_moved:
            self._observer.modified(self._root)
            self._settled.clear()
        if top_down:
            self._pending = dict.fromkeys(reversed(self._pending))

    def _erase(self, unused: Operation) -> bool:
        if not (is_removable(unused, self._needed) and self._can_erase(unused)):
            return False
        self._journal.record("dead code", unused)
        Builder.before(unused, self).erase(unused)
        return True

    def _fold(self, op: Operation) -> bool:
        b = Builder.before(op, self)
        if (values := fold_op(op, b)) is None:
            return False
        self._count(f"the fold of {op.name}", op)
        if values == op.results:
            b.modified(op)
        else:
            b.replace(op, values)
        self._journal.rewrote("fold", op)
        return True

    def _count(self, name: str, op: Operation) -> None:
        if self._inserted >= _OPS_OF_AN_UNROLLING and self._unrolled < _MOST_UNROLLED_OPS:
            self._unrolled += self._inserted
            self._budget += _REWRITES_PER_UNROLLED_OP * self._inserted
        self._inserted = 0
        self._settled.clear()
        self._recent.append(name)
        self._rewrites += 1
        if self._rewrites > self._budget:
            looping = ", ".join(name for name, _ in Counter(self._recent).most_common(5))
            message = f"rewriting did not converge after {self._budget:,} steps; these keep firing: {looping}"
            raise PyoptError(diagnose(op.loc, message))

    def _revisit(self, op: Operation) -> None:
        """Put the op on the stack, and above it the ops around it."""
        if op is self._root or not self._is_inside(op):
            return
        self._pending[op] = None
        for height, owner in enumerate(op.ancestors()):
            if owner is self._root:
                return
            if height == _PROMPT_LEVELS or self._revisits[owner] == _PROMPT_REVISITS:
                self._waiting[owner] = None
                return
            self._revisits[owner] += 1
            self._pending[owner] = None

    def _is_inside(self, op: Operation) -> bool:
        return IsolatedFromAbove in self._root.traits or self._root.encloses(op)

    def _forget_effects(self, op: Operation) -> None:
        """The ops around one that moves or goes may have been needed only for its sake."""
        if op in self._needed:
            self._needed.clear()

    def inserted(self, op: Operation) -> None:
        self._observer.inserted(op)
        self._inserted += 1
        self._forget_effects(op)
        self._revisit(op)

    def modified(self, op: Operation) -> None:
        self._observer.modified(op)
        self._revisit(op)

    def replacing(self, op: Operation, values: Sequence[Value]) -> None:
        self._observer.replacing(op, values)
        for old, new in zip(op.results, values, strict=False):
            if len(old.users) >= _PROMPT_USERS and new.op and not self._inserted:
                self._crowded.add(new.op)

    def erasing(self, op: Operation) -> None:
        self._observer.erasing(op)
        self._settled.clear()
        self._forget_effects(op)
        for each in reversed(op.walk()) if op.regions else (op,):
            for operand in each.operands:
                # With one user left, or none, its op may now match a pattern or be dead.
                if operand.op and len(operand.users) <= 2:
                    self._revisit(operand.op)
