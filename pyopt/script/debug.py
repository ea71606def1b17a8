"""The steps that show what handles and parameters hold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt.asm.printer import spell_op
from pyopt.dialects import transform
from pyopt.ir import Value, diagnose
from pyopt.opdef import IsolatedFromAbove, Op
from pyopt.rewrite import current_journal, remark
from pyopt.script.state import Handler, Payload, State, note
from pyopt.support.diagnostics import printable
from pyopt.verifier import Verifier


def _emit_remark(step: transform.EmitRemarkAt, state: State) -> Sequence[Payload]:
    if transform.HANDLE.accepts(step.target.type):
        for op in state.ops(step.target):
            remark(op, step.message)
        return []
    for value in state.values(step.target):
        origin = note(value, f"value handle points to {_describe(value)}")
        current_journal().emit(diagnose(value.loc, step.message, "remark")._replace(notes=(origin,)))
    return []


def _describe(value: Value) -> str:
    if value.op:
        return f"an op result #{value.index}"
    block = value.block
    assert block and block.region and block.parent
    position, region = block.region.blocks.index(block), block.parent.regions.index(block.region)
    return f"a block argument #{value.index} in block #{position} in region #{region}"


def _emit_param(step: transform.EmitParamAsRemark, state: State) -> Sequence[Payload]:
    text = ", ".join(map(str, state.params(step.param)))
    for op in state.ops(step.anchor) if step.anchor else [step]:
        remark(op, f"{step.message} {text}" if step.message else text)
    return []


def _print(step: transform.Print, state: State) -> Sequence[Payload]:
    """To standard output, as mlir-opt does."""
    words = [printable(step.title or ""), "" if step.target else "top-level"]
    print(" ".join(["[[[ IR printer:", *filter(None, words), "]]]"]))
    for op in state.ops(step.target) if step.target else [state.root]:
        print(spell_op(op, local_scope=step.use_local_scope, skip_regions=step.skip_regions), flush=True)
    return []


def _verify(step: transform.Verify, state: State) -> Sequence[Payload]:
    for op in state.ops(step.target):
        Verifier().verify(next(each for each in (op, *op.ancestors()) if each.has(IsolatedFromAbove)))
    return []


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.EmitRemarkAt: _emit_remark,
    transform.EmitParamAsRemark: _emit_param,
    transform.Print: _print,
    transform.Verify: _verify,
}
