"""Chains of the ops that take vectors apart and put them together, and masks that are known."""

from __future__ import annotations

from pyopt.dialects import arith, vector
from pyopt.folding.elementwise import fold_reshape, is_integer
from pyopt.ir import Builder, DenseElements, VectorType, constant_int, splat_of
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.refining import with_constants

_Selection = vector.Broadcast | vector.ShapeCast | vector.Transpose | vector.Extract | vector.ExtractStridedSlice


@pattern
def drop_identity(op: _Selection | vector.Bitcast, b: Builder) -> Rewrite:
    source = op.operands[0]
    is_shuffled = isinstance(op, vector.Transpose) and list(op.permutation) != sorted(op.permutation)
    return [source] if source.type is op.result_type and not is_shuffled else NoMatch("it changes something")


@pattern
def select_from_constant(op: _Selection, b: Builder) -> Rewrite:
    source, type = op.operands[0], op.result_type
    if number := splat_of(source):
        return [b(arith.Constant(DenseElements.splat(type, number) if isinstance(type, VectorType) else number))]
    if isinstance(op, vector.ShapeCast) and (reshaped := fold_reshape(source, type)):
        return [b(arith.Constant(reshaped))]
    return NoMatch("its operand is not a splat constant")


@pattern
def select_from_broadcast(op: _Selection, b: Builder) -> Rewrite:
    inner, type = op.operands[0].defined_by(vector.Broadcast), op.result_type
    if not inner:
        return NoMatch("its operand is not a vector.broadcast")
    keeps_rows = isinstance(op, vector.Broadcast | vector.Extract | vector.ExtractStridedSlice)
    if inner.source.type is type and keeps_rows:
        return [inner.source]
    is_uniform = all(size == 1 for size in inner.source.shape)
    if (keeps_rows or is_uniform) and isinstance(type, VectorType) and vector.is_broadcastable(inner.source.type, type):
        return [vector.broadcast(b, inner.source, type)]
    return NoMatch("no single broadcast gives the same")


@pattern
def merge_shape_casts(op: vector.ShapeCast, b: Builder) -> Rewrite:
    if not (inner := op.source.defined_by(vector.ShapeCast)):
        return NoMatch("its operand is not a vector.shape_cast")
    return [vector.shape_cast(b, inner.source, op.result.type)]


@pattern
def merge_transposes(op: vector.Transpose, b: Builder) -> Rewrite:
    if not (inner := op.vector.defined_by(vector.Transpose)):
        return NoMatch("its operand is not a vector.transpose")
    return [b(vector.Transpose(inner.vector, [inner.permutation[dim] for dim in op.permutation]))]


@pattern
def constant_position(op: vector.Extract | vector.Insert, b: Builder) -> Rewrite:
    whole = op.source if isinstance(op, vector.Extract) else op.dest
    position = with_constants(op.position, least=0)
    if position == op.position or any(at >= size for at, size in zip(static_part(position), whole.shape, strict=False)):
        return NoMatch("none of its dynamic positions is a constant in bounds")
    op.static_position, op.dynamic_position = static_part(position), dynamic_part(position)
    return IN_PLACE


@pattern
def extract_from_origin(op: vector.Extract, b: Builder) -> Rewrite:
    """Look through the extractions, and the insertions elsewhere, that made the vector."""
    position = tuple(op.static_position)
    if min(position, default=0) < 0:
        return NoMatch("its position is dynamic or poison")
    match op.source.op:
        case vector.Extract() as inner if not inner.dynamic_position:
            return [vector.extract(b, inner.source, [*inner.static_position, *position])]
        case vector.Insert() as inner if min(written := tuple(inner.static_position), default=0) >= 0:
            if written == position:
                return [inner.value_to_store]
            if position[: len(written)] == written:
                return [vector.extract(b, inner.value_to_store, position[len(written) :])]
            if written[: len(position)] != position:
                return [vector.extract(b, inner.dest, position)]
        case vector.FromElements() as inner if len(position) == 1 == inner.dest.rank:
            return [inner.elements[position[0]]]
    return NoMatch("the origin of that part is not known")


@pattern
def overwrite_whole(op: vector.Insert | vector.InsertStridedSlice, b: Builder) -> Rewrite:
    return [op.value_to_store] if op.value_to_store.type is op.result.type else NoMatch("it keeps part of the old")


@pattern
def broadcast_one_element(op: vector.FromElements, b: Builder) -> Rewrite:
    if len(set(op.elements)) != 1:
        return NoMatch("its elements differ")
    return [vector.broadcast(b, op.elements[0], op.dest.type)]


@pattern
def constant_mask(op: vector.CreateMask, b: Builder) -> Rewrite:
    sizes = [size for size in map(constant_int, op.sizes) if size is not None]
    if len(sizes) < len(op.sizes) or vector.is_scalable(op.result.type):
        return NoMatch("a size is not a constant, or the mask is scalable")
    sizes = [max(0, min(size, most)) for size, most in zip(sizes, op.result.shape or (1,), strict=True)]
    return [b(vector.ConstantMask(sizes if all(sizes) else [0] * len(sizes), result_type=op.result.type))]


@pattern
def uniform_mask(op: vector.ConstantMask, b: Builder) -> Rewrite:
    sizes = tuple(op.mask_dim_sizes)
    if any(sizes) and sizes != (op.result.shape or (1,)):
        return NoMatch("it holds both truths")
    return [arith.constant(b, any(sizes), op.result.type)]


@pattern
def access_under_uniform_mask(op: vector.MaskedLoad | vector.MaskedStore, b: Builder) -> Rewrite:
    if is_integer(op.mask, 0):
        return [op.pass_thru] if isinstance(op, vector.MaskedLoad) else []
    if not is_integer(op.mask, 1):
        return NoMatch("its mask is not uniform")
    if isinstance(op, vector.MaskedLoad):
        return [b(vector.Load(op.base, op.indices, result_type=op.result.type))]
    b.insert(vector.Store(op.value_to_store, op.base, op.indices))
    return []


@pattern
def mark_in_bounds(op: vector.TransferRead | vector.TransferWrite, b: Builder) -> Rewrite:
    def fits(axis: int, size: int) -> bool:
        start = constant_int(op.indices[axis])
        return start is not None and 0 <= start <= op.base.shape[axis] - size

    if vector.is_scalable(op.vector.type):
        return NoMatch("the vector is scalable")
    rows = list(zip(op.in_bounds, op.axes, op.vector_type.shape[: len(op.axes)], strict=True))
    real = [known or axis is None or fits(axis, size) for known, axis, size in rows]
    marks = [fit and (known or axis is not None or all(real)) for fit, (known, axis, _) in zip(real, rows, strict=True)]
    if marks == list(op.in_bounds):
        return NoMatch("no further dimension is sure to be in bounds")
    op.in_bounds = marks
    return IN_PLACE
