"""The steps that apply Winograd's algorithm."""

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt.dialects import linalg, transform
from pyopt.ir import Builder, Operation
from pyopt.opdef import Op
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite
from pyopt.script.state import Failure, Handler, for_each, note
from pyopt.transforms.linalg.winograd.decomposition import decompose
from pyopt.transforms.linalg.winograd.selection import conv_to_transform_ops


@for_each(linalg.Structured)
def _winograd(step: transform.WinogradConv2D, op: linalg.Structured, b: Builder) -> Sequence[Operation]:
    if not isinstance(op, linalg.Conv2DNhwcFhwc):
        raise Failure("this operation is not supported to convert to Winograd Conv2D")
    return _replace(op, b, conv_to_transform_ops(op, b, fmr=step.fmr), "apply Winograd Conv2D failed")


@for_each(Operation)
def _decompose(step: transform.DecomposeWinogradOp, op: Operation, b: Builder) -> Sequence[Operation]:
    if not isinstance(op, linalg.WinogradTransform):
        raise Failure("this operation is not supported to decompose into other operations", note(op, "target op"))
    return _replace(op, b, decompose(op, b), "decompose Winograd operations failed")


def _replace(op: Operation, b: Builder, outcome: Rewrite, failure: str) -> Sequence[Operation]:
    if isinstance(outcome, NoMatch):
        raise Failure(f"{failure}: {outcome}")
    assert outcome is not IN_PLACE and outcome[0].op
    b.replace(op, outcome)
    return [outcome[0].op]


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.WinogradConv2D: _winograd,
    transform.DecomposeWinogradOp: _decompose,
}
