"""The steps that reshape loops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt.conversions.to_loops.parallel import forall_to_for, forall_to_parallel
from pyopt.conversions.to_loops.structured import build_loops, is_on_buffers
from pyopt.dialects import affine, linalg, scf, transform
from pyopt.interfaces.loops import CountedLoop, Loop
from pyopt.ir import Builder, Operation
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.script.state import Failure, Handler, Payload, State, builder_at, for_each, note
from pyopt.transforms.generic.outlining import outline
from pyopt.transforms.scf.coalescing import coalesce_nest
from pyopt.transforms.scf.peeling import peel_first, peel_last
from pyopt.transforms.scf.splitting import inline_if_run_once
from pyopt.transforms.scf.subset_hoisting import hoist_subsets_safely
from pyopt.transforms.scf.unrolling import unroll


def _refused(what: str, target: Operation, reason: object) -> Failure:
    return Failure(f"failed to {what}: {reason}", note(target, "target op"))


def _only_forall(step: transform.Targeted, state: State) -> scf.Forall:
    if len(targets := state.ops(step.target)) != 1:
        raise Failure("expected a single payload op")
    if not isinstance(target := targets[0], scf.Forall):
        raise Failure("expected the payload to be scf.forall", note(target, "payload op"))
    return target


def _forall_to_for(step: transform.ForallToFor, state: State) -> Sequence[Payload]:
    loop = _only_forall(step, state)
    if len(step.results) != loop.rank:
        message = f"op expects as many results ({len(step.results)}) as payload has induction variables ({loop.rank})"
        raise Failure(message, note(loop, "payload op"))
    return [[each] for each in forall_to_for(builder_at(step, loop, state), loop)]


def _forall_to_parallel(step: transform.ForallToParallel, state: State) -> Sequence[Payload]:
    loop = _only_forall(step, state)
    if loop.outputs:
        raise Failure("unsupported shared outputs (didn't bufferize?)", note(loop, "payload op"))
    if len(step.results) != 1:
        raise Failure(f"op expects one result, given {len(step.results)}", note(loop, "payload op"))
    if not loop.rank:
        raise _refused("convert forall into parallel", loop, "it has no induction variable")
    return [[forall_to_parallel(builder_at(step, loop, state), loop)]]


def _convert_to_loops(step: transform.ConvertToLoops, state: State) -> Sequence[Payload]:
    loops: list[Operation] = []
    for op in state.ops(step.target):
        if not isinstance(op, linalg.Structured):
            raise Failure("expected the payload to be a structured op", note(op, "payload op"))
        if not is_on_buffers(op):
            raise _refused("convert to loops", op, "it works on tensors; bufferize it first")
        b = builder_at(step, op, state)
        loops += build_loops(b, op)
        b.erase(op)
    return [loops]


@for_each(Operation)
def _coalesce(step: transform.LoopCoalesce, loop: Operation, b: Builder) -> Sequence[Operation]:
    if not isinstance(loop, scf.For | affine.For):
        raise _refused("coalesce", loop, "it is no scf.for and no affine.for")
    if refusal := coalesce_nest(b, loop):
        raise _refused("coalesce", loop, refusal)
    return [loop]


@for_each(Loop)
def _hoist_subsets(step: transform.HoistLoopInvariantSubsets, loop: Operation, b: Builder) -> Sequence[Operation]:
    if isinstance(loop, CountedLoop):
        hoist_subsets_safely(loop, b.listener)
    return []


@for_each(Operation)
def _outline(step: transform.LoopOutline, op: Operation, b: Builder) -> Sequence[Operation]:
    if isinstance(outlined := outline(b, op, step.func_name), NoMatch):
        raise _refused("outline", op, outlined)
    return outlined


@for_each(scf.For)
def _peel(step: transform.LoopPeel, loop: scf.For, b: Builder) -> Sequence[Operation]:
    peel, which = (peel_first, "first") if step.peel_front else (peel_last, "last")
    if isinstance(remainder := peel(b, loop), NoMatch):
        raise _refused(f"peel the {which} iteration", loop, remainder)
    return [loop, remainder]


@for_each(Loop)
def _promote(step: transform.LoopPromoteIfOneIteration, loop: Operation, b: Builder) -> Sequence[Operation]:
    if isinstance(loop, CountedLoop):
        inline_if_run_once(b, loop)
    return []


@for_each(Operation)
def _unroll(step: transform.LoopUnroll, loop: Operation, b: Builder) -> Sequence[Operation]:
    if not isinstance(loop, scf.For | affine.For):
        raise _refused("unroll", loop, "it is no scf.for and no affine.for")
    if refusal := unroll(b, loop, step.factor):
        raise _refused("unroll", loop, refusal)
    return []


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.ConvertToLoops: _convert_to_loops,
    transform.ForallToFor: _forall_to_for,
    transform.ForallToParallel: _forall_to_parallel,
    transform.HoistLoopInvariantSubsets: _hoist_subsets,
    transform.LoopCoalesce: _coalesce,
    transform.LoopOutline: _outline,
    transform.LoopPeel: _peel,
    transform.LoopPromoteIfOneIteration: _promote,
    transform.LoopUnroll: _unroll,
}
