"""The step that turns generic ops into named ones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt.dialects import linalg, transform
from pyopt.ir import Builder, Operation
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.script.state import Handler, failed, for_each
from pyopt.transforms.linalg.specialization import specialize


@for_each(linalg.Structured)
def _specialize(step: transform.Specialize, op: linalg.Structured, b: Builder) -> Sequence[Operation]:
    if not isinstance(op, linalg.Generic):
        return [op]
    if isinstance(named := specialize(b, op), NoMatch):
        raise failed(step, op, named)
    b.replace(op, named.results)
    return [named]


HANDLERS: Final[Mapping[type[Op], Handler]] = {transform.Specialize: _specialize}
