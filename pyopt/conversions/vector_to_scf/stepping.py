"""One step along a dimension of a transfer: where it lands, and whether it happens."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt import ir
from pyopt.dialects import affine, arith, scf, vector
from pyopt.dialects.arith import IntPredicate
from pyopt.ir import Builder, Value
from pyopt.transforms.vector.masks import base_size

Transfer = vector.TransferRead | vector.TransferWrite
Branch = Callable[[], Sequence[Value]]


def stepped(b: Builder, indices: Sequence[Value], axis: int | None, step: Value) -> list[Value]:
    moved = list(indices)
    if axis is not None:
        formula = affine.Formula([ir.AffineDim(0) + ir.AffineDim(1)], [indices[axis], step]).composed()
        moved[axis] = b(affine.Apply(formula.map, formula.operands))
    return moved


def guarded(
    b: Builder, op: Transfer, dim: int, step: Value, lanes: Value | None, inside: Branch, outside: Branch, base: Value
) -> Sequence[Value]:
    """Build `inside` for a step that is in bounds, and on among the `lanes` if there are any, and else `outside`."""
    condition = None
    if (axis := op.axes[dim]) is not None and not op.in_bounds[dim]:
        size = base_size(b, base, axis)
        condition = b(arith.CmpI(IntPredicate.SGT, size, stepped(b, op.indices, axis, step)[axis]))
    if lanes:
        is_on = vector.extract(b, lanes, [step])
        condition = b(arith.AndI(condition, is_on)) if condition else is_on
    return scf.if_(b, condition, inside, outside) if condition else inside()


def whole_mask(b: Builder, op: Transfer, outer: Value | None) -> Value | None:
    """The transfer's own mask together with that of a `vector.mask` around it."""
    return b(arith.AndI(outer, op.mask)) if outer and op.mask else outer or op.mask
