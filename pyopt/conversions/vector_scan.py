"""Lowers `vector.scan` to strided slices and arith ops."""

from __future__ import annotations

from typing import Literal

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.ir import Builder, Operation, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern, remark, rewrite_greedily
from pyopt.support.diagnostics import Invalid
from pyopt.support.limits import MAX_UNROLLED_PARTS
from pyopt.transforms.canonical import with_folds

Strategy = Literal["sequential", "log-step"]


def lower_scans(root: Operation, strategy: Strategy, *, reassociate: bool) -> None:
    """Each scan goes, or gets a remark that says why it stays."""
    for op in root.find(vector.Scan):
        if _dim_of(op).is_scalable:
            remark(op, "vector.scan is not lowered: the length of a scalable dimension is known only at run time")
            continue
        _require_arith(op)
        if not _takes_log_steps(op, strategy, reassociate):
            _require_short(op)
            if strategy == "log-step":
                remark(op, "vector.scan on floats is lowered sequentially; `reassociate` allows log steps")
    rewrite_greedily(root, with_folds(root, [lower_scan.with_options(strategy=strategy, reassociate=reassociate)]))


@pattern
def lower_scan(op: vector.Scan, b: Builder, *, strategy: Strategy = "sequential", reassociate: bool = False) -> Rewrite:
    if _dim_of(op).is_scalable:
        return NoMatch("the scanned dimension is scalable")
    if _takes_log_steps(op, strategy, reassociate):
        return _log_step(op, b)
    _require_short(op)
    return _sequential(op, b)


def _takes_log_steps(op: vector.Scan, strategy: Strategy, reassociate: bool) -> bool:
    return strategy == "log-step" and (reassociate or not ir.is_float(op.source.element))


def _dim_of(op: vector.Scan) -> vector.Dim:
    return vector.dims_of(op.source)[op.reduction_dim]


def _require_arith(op: vector.Scan) -> None:
    try:
        vector.require_arith_can_combine(op.kind, op.source.element)
    except Invalid as fault:
        raise op.error(f"cannot be lowered: {fault}") from None


def _require_short(op: vector.Scan) -> None:
    if (length := _dim_of(op).size) > MAX_UNROLLED_PARTS:
        raise op.error(f"has {length:,} steps, and at most {MAX_UNROLLED_PARTS:,} are unrolled; try strategy=log-step")


class _Axis:
    """Cuts and joins vectors along the scanned dimension."""

    def __init__(self, op: vector.Scan, b: Builder) -> None:
        self._op, self._b = op, b
        self.length = _dim_of(op).size

    def cut(self, whole: Value, start: int, count: int = 1) -> Value:
        sizes = list(whole.shape)
        sizes[self._op.reduction_dim] = count
        return vector.extract_slice(self._b, whole, self._corner(start), sizes)

    def paste(self, part: Value, whole: Value, start: int) -> Value:
        return vector.insert_slice(self._b, part, whole, self._corner(start))

    def initial_slice(self) -> Value:
        initial, dims = self._op.initial_value, list(vector.dims_of(self._op.source))
        dims[self._op.reduction_dim] = vector.UNIT_DIM
        reshape = vector.shape_cast if initial.rank else vector.broadcast
        return reshape(self._b, initial, vector.vector_type(dims, initial.element))

    def squeezed(self, part: Value) -> Value:
        """A slice of length one, without the scanned dimension."""
        b, type = self._b, self._op.initial_value.type
        return (
            vector.shape_cast(b, part, type) if type.rank else vector.broadcast(b, vector.extract(b, part, [0]), type)
        )

    def _corner(self, start: int) -> list[int]:
        return [start if dim == self._op.reduction_dim else 0 for dim in range(self._op.source.rank)]


def _sequential(op: vector.Scan, b: Builder) -> Rewrite:
    """One slice after the other, which keeps the order of floating-point operations."""
    axis = _Axis(op, b)
    result = arith.constant(b, 0, op.dest.type)
    previous = axis.cut(op.source, 0)
    running = previous if op.inclusive else axis.initial_slice()
    result = axis.paste(running, result, 0)
    for k in range(1, axis.length):
        current = axis.cut(op.source, k)
        running = vector.combine(b, op.kind, running, current if op.inclusive else previous)
        result, previous = axis.paste(running, result, k), current
    return [result, axis.squeezed(running)]


def _log_step(op: vector.Scan, b: Builder) -> Rewrite:
    """Each round combines every slice with the one twice as far back as in the round before (Hillis and Steele)."""
    axis, result = _Axis(op, b), op.source
    if not op.inclusive:  # The inclusive scan of the initial value followed by all slices but the last.
        if axis.length > 1:
            result = axis.paste(axis.cut(result, 0, axis.length - 1), result, 1)
        result = axis.paste(axis.initial_slice(), result, 0)
    for round in range((axis.length - 1).bit_length()):
        distance = 1 << round
        earlier, later = (axis.cut(result, start, axis.length - distance) for start in (0, distance))
        result = axis.paste(vector.combine(b, op.kind, earlier, later), result, distance)
    return [result, axis.squeezed(axis.cut(result, axis.length - 1))]
