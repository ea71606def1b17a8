"""Replaces calls by the bodies of their callees, from the leaves of the call graph upward."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from pyopt.dialects import cf, func, scf
from pyopt.ir import (
    Block,
    Builder,
    CallSiteLoc,
    Operation,
    Region,
    Symbols,
    SymbolTable,
    UnregisteredOp,
    clone_region,
)
from pyopt.opdef import AffineScope, Op
from pyopt.rewrite import NoMatch, current_journal
from pyopt.support.diagnostics import Invalid
from pyopt.transforms.symbol_dce import is_discardable, symbols_used_by

_Graph = Mapping[Operation, Iterable[Operation]]


@dataclass
class Inliner:
    simplify: Callable[[Operation], None]
    """Runs on each function, before its calls are inlined and after."""

    max_rounds: int = 4
    """Simplifying may turn an indirect call into a direct one, which the next round inlines."""

    threshold: int | None = None
    """The largest callee to inline, as a percentage of its caller's ops."""

    _symbols: Symbols = field(default_factory=Symbols, init=False)
    _recursive: set[Operation] = field(default_factory=set, init=False)

    def run(self, root: Operation) -> None:
        members = [op for table in root.walk() if table.has(SymbolTable) for op in table.children()]
        graph = {op: dict.fromkeys(symbols_used_by(op, self._symbols)) for op in members}
        groups = list(_strong_components(graph))
        self._recursive = {op for group in groups for op in group if len(group) > 1 or op in graph[op]}
        functions = [op for group in groups for op in group if isinstance(op, func.Func) and op.body.blocks]
        for function in functions:
            self.simplify(function)
            for _ in range(self.max_rounds):
                if not self._inline_calls(function):
                    break
                self.simplify(function)
        uses = Counter(used for op in members for used in symbols_used_by(op, self._symbols))
        for function in reversed(functions):
            if not uses[function] and is_discardable(function, in_hidden_table=not root.parent):
                uses.subtract(symbols_used_by(function, self._symbols))
                current_journal().record("dead code", function)
                function.erase()

    def _inline_calls(self, caller: func.Func) -> bool:
        """From last to first, so that splitting a block moves each op only once."""
        ops, changed = caller.walk(), False
        for call in reversed([op for op in ops if isinstance(op, func.Call)]):
            callee = self._symbols.lookup(call, call.callee)
            assert isinstance(callee, func.Func)
            refusal = self._objection(call, callee, len(ops)) or _inline(call, callee)
            current_journal().record("inline", call, refusal)
            changed |= refusal is None
        return changed

    def _objection(self, call: func.Call, callee: func.Func, caller_size: int) -> NoMatch | None:
        if not callee.body.blocks:
            return NoMatch("@{} has no body", call.callee)
        if call.no_inline or callee.no_inline:
            return NoMatch("the call or @{} is marked no_inline", call.callee)
        if callee in self._recursive:
            return NoMatch("@{} is recursive", call.callee)
        if isinstance(call.parent, UnregisteredOp):
            return NoMatch("nothing is known of the '{}' around it", call.parent.name)
        ops = callee.walk()
        if unknown := next((op for op in ops if isinstance(op, UnregisteredOp)), None):
            return NoMatch("nothing is known of the '{}' in @{}", unknown.name, call.callee)
        if self.threshold is not None and 100 * (len(ops) - 1) // (caller_size - 1) > self.threshold:
            return NoMatch("@{} is larger than inlining-threshold allows", call.callee)
        return None


def _inline(call: func.Call, callee: func.Func) -> NoMatch | None:
    host = call.parent
    assert host
    is_straight = len(callee.body.blocks) == 1 and isinstance(callee.body.entry.terminator, func.Return)
    if not is_straight and not isinstance(host, func.Func | scf.ExecuteRegion):
        return NoMatch("@{} has branches, for which '{}' has no room", call.callee, host.name)
    body = clone_region(callee.body)
    ops = [each for block in body.blocks for op in block for each in op.walk()]
    for op in ops:
        op.loc = CallSiteLoc(op.loc.location, call.loc.location)
    straight_ops, b = list(body.entry), Builder.before(call)
    b.inline(body.entry, call.arguments)
    affine_ops = [] if host.has(AffineScope) else [op for op in ops if op.dialect == "affine"]
    if affine_ops and not (is_straight and all(map(_verifies, affine_ops))):
        for op in [*straight_ops, *(op for block in body.blocks for op in block)]:
            op.erase()
        return NoMatch("the affine ops of @{} would not be valid inside '{}'", call.callee, host.name)
    if is_straight:
        b.replace(call, straight_ops[-1].operands)
        straight_ops[-1].erase()
    else:
        _join_branches(call, body)
    return None


def _verifies(op: Operation) -> bool:
    assert isinstance(op, Op)
    try:
        op.verify()
    except Invalid:
        return False
    return True


def _join_branches(call: func.Call, body: Region) -> None:
    """The entry block's ops stand before the call. What follows it becomes a block, to which the returns branch."""
    assert call.block and call.block.region
    start, region, rest = call.block, call.block.region, Block(call.result_types, call.loc)
    while call.next:
        rest.insert(call.next)
    Builder.before(call).replace(call, rest.arguments)
    for block in start, *body.blocks[1:]:
        if isinstance(leaving := block.terminator, func.Return):
            Builder.before(leaving).insert(cf.Branch(rest, leaving.operands))
            leaving.erase()
    k = region.blocks.index(start) + 1
    region.blocks[k:k] = added = [*body.blocks[1:], rest]
    for block in added:
        block.region = region


def _strong_components(graph: _Graph) -> Iterator[list[Operation]]:
    """The groups of ops that lead to each other, each after all that it leads to (Gabow's path-based search)."""
    open_ops: list[Operation] = []
    position: dict[Operation, int | None] = {}  # In `open_ops`; None once the op's group is complete.
    group_starts: list[int] = []
    path: list[tuple[int, Iterator[Operation]]] = [(-1, iter(graph))]
    while path:
        start, targets = path[-1]
        if (target := next(targets, None)) is None:
            path.pop()
            if group_starts[-1:] == [start]:
                group_starts.pop()
                position.update(dict.fromkeys(group := open_ops[start:]))
                del open_ops[start:]
                yield group
        elif target not in position:
            position[target] = len(open_ops)
            group_starts.append(len(open_ops))
            path.append((len(open_ops), iter(graph[target])))
            open_ops.append(target)
        elif (earlier := position[target]) is not None:
            while group_starts[-1] > earlier:
                group_starts.pop()
