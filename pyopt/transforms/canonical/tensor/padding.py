"""Padding."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import affine, tensor
from pyopt.interfaces.speculation import always_leads_to
from pyopt.ir import DYNAMIC, Builder, Shape, Type, Value, affine_dims, constant_int, have_compatible_shapes
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.refining import joined_shape, knows_as_much, with_constants
from pyopt.shapes.windows import Window


def _pad_like(
    b: Builder, op: tensor.Pad, source: Value, low: Sequence[Mixed], high: Sequence[Mixed], type: Type
) -> Value:
    """A pad that takes over the region and the attributes of `op`."""
    amounts = dynamic_part(low), dynamic_part(high), static_part(low), static_part(high)
    made = tensor.Pad(source, *amounts, op.nofold, result_type=type)
    made.attrs = op.attrs
    made.body.adopt(op.body)
    return b(made)


def _sharper_shape(op: tensor.Pad, source: Value, low: Sequence[Mixed], high: Sequence[Mixed]) -> Shape | None:
    """None if the sizes contradict each other."""
    shape = tensor.padded_shape(source.shape, static_part(low), static_part(high))
    return None if any(DYNAMIC < size < 0 for size in shape) else joined_shape(shape, op.result.shape)


def _are_all(amounts: Sequence[Mixed], number: int) -> bool:
    return all(constant_int(amount) == number for amount in amounts)


@pattern
def drop_empty_padding(op: tensor.Pad, b: Builder) -> Rewrite:
    if op.nofold or not _are_all(op.mixed_low + op.mixed_high, 0):
        return NoMatch("may add elements, or is marked nofold")
    if not have_compatible_shapes(op.source.type, op.result.type):
        return NoMatch("its sizes contradict each other")
    return [b(tensor.Cast(op.source, result_type=op.result.type))]


@pattern
def pad_before_cast(op: tensor.Pad, b: Builder) -> Rewrite:
    if (source := tensor.before_cast(op.source)) is op.source:
        return NoMatch("its source is not a cast that forgets sizes")
    if (shape := _sharper_shape(op, source, op.mixed_low, op.mixed_high)) is None:
        return NoMatch("its sizes contradict each other")
    if shape == op.result.shape:
        op.source = source
        return IN_PLACE
    padded = _pad_like(b, op, source, op.mixed_low, op.mixed_high, tensor.reshaped(op.result.type, shape))
    return [tensor.cast(b, padded, op.result.type)]


@pattern
def pad_to_cast_type(op: tensor.Pad, b: Builder) -> Rewrite:
    cast = next(iter(op.result.users)) if op.result.has_one_use else None
    if not isinstance(cast, tensor.Cast) or not knows_as_much(cast.dest.type, op.result.type):
        return NoMatch("its only user is not a cast that adds sizes")
    if not always_leads_to(op, cast):
        return NoMatch("it may run where the cast does not")
    b.replace(cast, [_pad_like(b, op, op.source, op.mixed_low, op.mixed_high, cast.dest.type)])
    b.erase(op)
    return IN_PLACE


@pattern
def merge_orthogonal_paddings(op: tensor.Pad, b: Builder) -> Rewrite:
    """Slice, pad, slice, pad is one slice and one pad, if the two pairs work on different dimensions."""
    late_slice = op.source.defined_by(tensor.ExtractSlice)
    early = late_slice.source.defined_by(tensor.Pad) if late_slice else None
    early_slice = early.source.defined_by(tensor.ExtractSlice) if early else None
    if not (late_slice and early and early_slice) or early.nofold:
        return NoMatch("does not pad a slice of a padded slice")
    late_window, early_window = late_slice.window, early_slice.window
    if early_slice.source.rank != op.result.rank or not _are_all([*late_window.strides, *early_window.strides], 1):
        return NoMatch("a slice drops dimensions or has strides")
    if not _are_all(op.mixed_low + early.mixed_low, 0):
        return NoMatch("has low padding")
    first, second = (value.constant if (value := each.uniform_value) else None for each in (early, op))
    if first is None or first is not second:
        return NoMatch("the two do not pad with the same constant")
    offsets, sizes, high = list(late_window.offsets), list(late_window.sizes), op.mixed_high
    for k, early_amount in enumerate(early.mixed_high):
        is_late_plain = _are_all([offsets[k], high[k]], 0)
        if constant_int(early_amount) != 0:
            if not is_late_plain or constant_int(sizes[k]) != early.result.shape[k]:
                return NoMatch("both pairs work on dimension {}", k)
            sizes[k], high[k] = early_window.sizes[k], early_amount
        elif not is_late_plain and constant_int(early_window.offsets[k]) != 0:
            return NoMatch("both pairs work on dimension {}", k)
        elif constant_int(high[k]) == 0:
            high[k] = 0
        offsets[k] = early_window.offsets[k] if is_late_plain else offsets[k]
    part = tensor.extract_slice(b, early_slice.source, Window(offsets, sizes, late_window.strides))
    return [_pad_like(b, op, part, op.mixed_low, high, op.result.type)]


@pattern
def pad_by_constants(op: tensor.Pad, b: Builder) -> Rewrite:
    if op.result.type.is_static:
        return NoMatch("its constant amounts settle no dynamic size")
    low, high = with_constants(op.mixed_low), with_constants(op.mixed_high)
    if (shape := _sharper_shape(op, op.source, low, high)) in (None, op.result.shape):
        return NoMatch("its constant amounts settle no dynamic size")
    assert shape is not None
    padded = _pad_like(b, op, op.source, low, high, tensor.reshaped(op.result.type, shape))
    return [tensor.cast(b, padded, op.result.type)]


@pattern
def merge_paddings(op: tensor.Pad, b: Builder) -> Rewrite:
    inner = op.source.defined_by(tensor.Pad)
    if not inner or inner.nofold or op.nofold:
        return NoMatch("its source is not a pad, or one of the two is marked nofold")
    if not op.uniform_value or op.uniform_value is not inner.uniform_value:
        return NoMatch("the two do not pad with the same value")
    if any((constant_int(amount) or 0) < 0 for amount in inner.mixed_low + inner.mixed_high):
        return NoMatch("the first pad cuts elements off")
    d0, d1 = affine_dims(2)
    high = [affine.apply(b, d0 + d1, pair) for pair in zip(op.mixed_high, inner.mixed_high, strict=True)]
    low = [affine.apply(b, d0 + d1, pair) for pair in zip(op.mixed_low, inner.mixed_low, strict=True)]
    if (shape := _sharper_shape(op, inner.source, low, high)) is None:
        return NoMatch("its sizes contradict each other")
    padded = _pad_like(b, op, inner.source, low, high, tensor.reshaped(op.result.type, shape))
    return [tensor.cast(b, padded, op.result.type)]
