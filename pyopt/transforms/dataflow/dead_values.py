"""Removes the ops, arguments and results that nothing needs, across branches, regions and calls."""

from __future__ import annotations

from itertools import compress

from pyopt.analysis.dataflow.constants import Constants
from pyopt.analysis.dataflow.functions import returns_in
from pyopt.analysis.dataflow.graph import FlowGraph
from pyopt.analysis.dataflow.needs import Needs
from pyopt.dialects import ub
from pyopt.interfaces.branches import Branching, narrow_block
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.functions import Function
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.regions import RegionBranch
from pyopt.interfaces.speculation import never_loops_for_ever
from pyopt.ir import Block, Builder, Operation, UnregisteredOp, Use, Value
from pyopt.opdef import Terminator
from pyopt.rewrite import NoMatch, current_journal
from pyopt.rewrite.greedy import rewrite_chosen
from pyopt.transforms.canonical import CanonicalPatterns


def remove_dead_values(root: Operation) -> None:
    """An op with regions keeps its dead results and arguments, and is given poison for them."""
    graph = FlowGraph(root)
    needs = Needs(Constants(graph))
    for op in graph.ops[1:]:
        if op.block and op not in needs:
            _erase(op, graph)
    stand_ins = [_poison(use) for op in graph.ops[1:] if op.block for use in _dead_uses(op, graph, needs)]
    for op in graph.ops:
        for block in (block for region in op.regions for block in region.blocks[1:]):
            _narrow_arguments(block, graph, needs)
        if isinstance(op, Function) and op.block and op in graph.functions.bodies:
            _narrow_signature(op, graph, needs)
    for value in stand_ins:
        if value.op and not value.users:
            Builder.before(value.op).erase(value.op)


def simplify_region_ops(root: Operation) -> None:
    """Their canonicalization patterns are what knows how each of them drops a result or an argument."""
    ops = [op for op in root.walk(post_order=True)[:-1] if isinstance(op, RegionBranch | Loop)]
    rewrite_chosen(root, ops, CanonicalPatterns(root), can_erase=never_loops_for_ever)


def _erase(op: Operation, graph: FlowGraph) -> None:
    """A block that cannot run keeps its terminator, unless that would have to choose a successor."""
    b = Builder.before(op)
    if op.has(Terminator) or (isinstance(op, UnregisteredOp) and not op.next):
        if not op.successors or (isinstance(op, Branching) and not graph.own_operands(op)):
            return
        b.insert(ub.Unreachable())
    current_journal().record("dead code", op)
    b.erase(op)


def _dead_uses(op: Operation, graph: FlowGraph, needs: Needs) -> list[Use]:
    if op not in needs:
        return [Use(op, k) for k in range(len(op.operands))]
    passed = dict.fromkeys(use for passage in graph.passages.get(op, ()) for use, _ in passage.pairs)
    return [use for use in passed if use not in needs]


def _poison(use: Use) -> Value:
    b = Builder.before(use.owner)
    b.set_operand(use.owner, use.position, b(ub.Poison(result_type=use.value.type)))
    return use.value


def _narrow_arguments(block: Block, graph: FlowGraph, needs: Needs) -> None:
    kept = [argument in needs or argument not in graph.received for argument in block.arguments]
    if block.first and not all(kept):
        narrow_block(Builder(block), block, kept)


def _narrow_signature(function: Function, graph: FlowGraph, needs: Needs) -> None:
    arguments = [argument in needs for argument in function.body.entry.arguments]
    outcomes = graph.outcomes.get(function)
    results = [outcome in needs for outcome in outcomes] if outcomes else [True] * len(function.function_type.results)
    if all(arguments) and all(results):
        return
    journal = current_journal()
    if function not in graph.functions.callers:
        journal.record("narrow signature", function, NoMatch("it is public, or something other than a call names it"))
        return
    calls = [CallLike.required_of(call) for call in graph.functions.callers[function] if call.block]
    if not all(call.can_narrow for call in calls):
        journal.record("narrow signature", function, NoMatch("one of its calls cannot drop an argument"))
        return
    b = Builder.before(function)
    for end in returns_in(function.body):
        b.set_operands(end, list(compress(end.operands, results)))
    for call in calls:
        call.narrow(b, arguments, results)
    function.narrow(b, arguments, results)
    journal.record("narrow signature", function)
