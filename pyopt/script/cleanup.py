"""The steps that run general rewrites on all that is inside an op."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import transform
from pyopt.interfaces.loops import Loop
from pyopt.ir import Attribute, Builder, Operation
from pyopt.opdef import IsolatedFromAbove, Op
from pyopt.passmanager import Nest, PassManager, find_pass
from pyopt.rewrite import rewrite_greedily
from pyopt.rewrite.dead_code import erase_dead_code
from pyopt.script.patterns import patterns_of
from pyopt.script.state import Failure, Handler, Payload, State, each_target, fatal, for_each, note
from pyopt.support.diagnostics import PyoptError
from pyopt.transforms.generic.cse import cse
from pyopt.transforms.generic.licm import hoist_invariants
from pyopt.verifier import Verifier


@for_each(Loop)
def _apply_licm(step: transform.ApplyLicm, loop: Operation, b: Builder) -> Sequence[Operation]:
    hoist_invariants(loop, b.listener, lambda each: each is loop)
    return []


def _apply_cse(step: transform.ApplyCse, state: State) -> Sequence[Payload]:
    for target in each_target(step, state):
        cse(target, state)
    return []


def _apply_dce(step: transform.ApplyDce, state: State) -> Sequence[Payload]:
    for target in each_target(step, state):
        erase_dead_code(target.walk()[1:], (), state)
    return []


def _apply_patterns(step: transform.ApplyPatterns, state: State) -> Sequence[Payload]:
    sweeps, rewrites = (None if limit < 0 else limit for limit in (step.max_iterations, step.max_num_rewrites))
    for target in each_target(step, state):
        patterns, is_changing = patterns_of(step, target), True
        while is_changing:
            if not rewrite_greedily(target, patterns, max_sweeps=sweeps, max_rewrites=rewrites, listener=state):
                raise Failure("greedy pattern application failed to converge", note(target, "target op"))
            size = len(target.walk())
            if step.apply_cse:
                cse(target, state)
            is_changing = len(target.walk()) < size
    return []


def _apply_pass(step: transform.ApplyRegisteredPass, state: State) -> Sequence[Payload]:
    def spell(value: Attribute) -> str:
        match value:
            case transform.ParamOperand(position):
                return ",".join(map(spell, state.params(step.dynamic_options[position])))
            case ir.ArrayAttr(items):
                return ",".join(map(spell, items))
        return value.value if isinstance(value, ir.StringAttr) else str(value).partition(" : ")[0]

    settings = " ".join(f"{key}={{{spell(value)}}}" for key, value in step.options.items())
    try:
        chosen = find_pass(step.pass_name).configured(step.pass_name, settings)
    except PyoptError as error:
        raise fatal(step, f"failed to add pass or pass pipeline to pipeline: {error.diagnostics[0].message}") from None
    for target in each_target(step, state):
        if not target.has(IsolatedFromAbove):
            raise Failure("pass pipeline failed: the target is not isolated from above", note(target, "target op"))
        pipeline = Nest(target.name)
        pipeline.add(chosen)
        PassManager(verifier=Verifier()).run(pipeline, target)
    return [state.ops(step.target)]


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.ApplyLicm: _apply_licm,
    transform.ApplyCse: _apply_cse,
    transform.ApplyDce: _apply_dce,
    transform.ApplyPatterns: _apply_patterns,
    transform.ApplyRegisteredPass: _apply_pass,
}
