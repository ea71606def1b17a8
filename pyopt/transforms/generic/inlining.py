"""Replaces calls by the bodies of their callees, from the leaves of the call graph upward."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from pyopt.analysis.call_graph import CallGraph, symbols_used_by
from pyopt.interfaces.calls import CallableLike, CallLike, find_callee
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.regions import RegionBranch, may_hold_branches
from pyopt.ir import (
    Block,
    Builder,
    CallSiteLoc,
    Operation,
    Region,
    Symbols,
    UnregisteredOp,
    clone_region,
    symbol_name,
)
from pyopt.opdef import AffineScope, Op, ReturnLike, own_effects
from pyopt.rewrite import NoMatch, current_journal
from pyopt.support.diagnostics import Invalid
from pyopt.support.limits import INLINING_FACTOR, INLINING_SPARE_OPS
from pyopt.transforms.generic.regions import splice_region
from pyopt.transforms.generic.symbol_dce import is_discardable


def inline_calls(
    root: Operation, simplify: Callable[[Operation], None], max_rounds: int = 4, threshold: int | None = None
) -> None:
    """`simplify` runs on each function, before its calls are inlined and after.

    That may turn an indirect call into a direct one, which the next round inlines. `threshold` is the largest callee
    to inline, as a percentage of its caller's ops.
    """
    symbols = Symbols()
    graph = CallGraph(root, symbols)
    inliner = _Inliner(symbols, graph, threshold, len(root.walk()))
    functions = [op for op in graph.callees_first() if isinstance(op, CallableLike) and op.callable_body.blocks]
    for function in functions:
        simplify(function)
        for _ in range(max_rounds):
            if not inliner.inline_into(function):
                break
            simplify(function)
    uses = Counter(used for op in graph.targets for used in symbols_used_by(op, symbols))
    for function in reversed(functions):
        if not uses[function] and is_discardable(function, in_hidden_table=not root.parent):
            uses.subtract(symbols_used_by(function, symbols))
            current_journal().record("dead code", function)
            function.erase()


class _Inliner:
    def __init__(self, symbols: Symbols, graph: CallGraph, threshold: int | None, size: int) -> None:
        self._symbols = symbols
        self._graph = graph
        self._threshold = threshold
        self._most_copies = INLINING_FACTOR * size + INLINING_SPARE_OPS
        self._copies = 0

    def inline_into(self, caller: Operation) -> bool:
        """From last to first, so that splitting a block moves each op only once."""
        ops, changed = caller.walk(), False
        may_cycle = {region for op in ops for region in op.regions if _has_backward_edge(region.blocks)}
        for call in reversed(ops):
            callee = find_callee(call, self._symbols)
            if callee is None or not isinstance(callee, CallableLike):
                continue
            inside = callee.walk()[1:]
            refusal = (
                self._objection(call, callee, inside, len(ops) - 1)
                or self._stack_objection(call, caller, inside, may_cycle)
                or _inline(call, callee)
            )
            current_journal().record("inline", call, refusal)
            if refusal is None:
                changed = True
                self._count_copies(call, len(inside))
        return changed

    def _count_copies(self, call: Operation, count: int) -> None:
        self._copies += count
        if self._copies > self._most_copies:
            raise call.error(
                f"cannot be inlined: the limit of growth is {self._most_copies:,} copied ops for this module; "
                "mark functions no_inline, or give inlining-threshold"
            )

    def _objection(
        self, call: Operation, callee: Operation, inside: list[Operation], caller_size: int
    ) -> NoMatch | None:
        name, function = symbol_name(callee), CallableLike.required_of(callee)
        if not function.callable_body.blocks:
            return NoMatch("@{} has no body", name)
        if objection := CallLike.required_of(call).objection_to_inlining():
            return NoMatch("{}", objection)
        if objection := function.objection_to_inlining():
            return NoMatch("@{} stays, since {}", name, objection)
        if callee in self._graph.recursive:
            return NoMatch("@{} is recursive", name)
        if isinstance(call.parent, UnregisteredOp):
            return NoMatch("nothing is known of the '{}' around it", call.parent.name)
        if unknown := next((op for op in inside if isinstance(op, UnregisteredOp)), None):
            return NoMatch("nothing is known of the '{}' in @{}", unknown.name, name)
        if self._threshold is not None and 100 * len(inside) // caller_size > self._threshold:
            return NoMatch("@{} is larger than inlining-threshold allows", name)
        return None

    def _stack_objection(
        self, call: Operation, caller: Operation, inside: Iterable[Operation], may_cycle: set[Region]
    ) -> NoMatch | None:
        """A return frees the callee's stack. Once it is lowered, the end of an iteration does not."""
        if not any(effect.on_stack for op in inside for effect in own_effects(op)):
            return None
        if _may_repeat(call, caller, may_cycle):
            return NoMatch("what its callee puts on the stack would pile up in the loop")
        if caller in self._graph.recursive:
            return NoMatch("what its callee puts on the stack would pile up in the recursion")
        return None


def _has_backward_edge(blocks: Sequence[Block]) -> bool:
    position = {block: k for k, block in enumerate(blocks)}
    return any(position[successor] <= position[block] for block in blocks for successor in block.successors)


def _may_repeat(call: Operation, caller: Operation, may_cycle: set[Region]) -> bool:
    """Whether the call may run many times in one run of its caller."""
    op = call
    while op is not caller:
        assert op.block and op.parent
        if op.block.region in may_cycle:
            return True
        op = op.parent
        if op is not caller and (isinstance(op, Loop) or not isinstance(op, RegionBranch)):
            return True
    return False


def _inline(call: Operation, callee: Operation) -> NoMatch | None:
    host, name, function = call.parent, symbol_name(callee), CallableLike.required_of(callee)
    assert host
    original, arguments = function.callable_body, CallLike.required_of(call).call_arguments
    is_straight = len(original.blocks) == 1 and original.entry.terminator.has(ReturnLike)
    if not is_straight and not (function.can_jump and may_hold_branches(host)):
        return NoMatch("@{} has branches, for which '{}' has no room", name, host.name)
    body = clone_region(original)
    ops = [each for block in body.blocks for op in block for each in op.walk()]
    for op in ops:
        op.loc = CallSiteLoc(op.loc.location, call.loc.location)
    top_level, b = [op for block in body.blocks for op in block], Builder.before(call)
    b.inline(body.entry, arguments)
    affine_ops = [] if host.has(AffineScope) else [op for op in ops if op.dialect == "affine"]
    if affine_ops and not (is_straight and all(map(_verifies, affine_ops))):
        for op in top_level:
            op.erase()
        return NoMatch("the affine ops of @{} would not be valid inside '{}'", name, host.name)
    if is_straight:
        b.replace(call, top_level[-1].operands)
        b.erase(top_level[-1])
    else:
        b.erase_blocks(body, [body.entry])
        b.replace(call, splice_region(b, call, body, function.jump))
    return None


def _verifies(op: Operation) -> bool:
    assert isinstance(op, Op)
    try:
        op.verify()
    except Invalid:
        return False
    return True
