"""The operators that become tensor ops."""

from collections.abc import Sequence
from functools import partial, reduce
from math import prod

from pyopt.conversions.tosa_to_linalg import values
from pyopt.conversions.tosa_to_linalg.shapes import compute, sizes_in
from pyopt.conversions.tosa_to_linalg.values import lowering
from pyopt.dialects import arith, tensor, tosa
from pyopt.ir import DYNAMIC, Builder, Shape, TensorType, Value
from pyopt.rewrite import build_folded
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.reassociation import collapse_shape, groups_of
from pyopt.shapes.refining import fits_within
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import require


@lowering
def reshape_to_tensor(op: tosa.Reshape, b: Builder) -> Value:
    """A collapse to the finest shape that both sides split into, and then an expansion."""
    source = op.input1
    sizes = sizes_in(b, op.shape)
    if not sizes or not source.rank:
        source = _collapse(b, tensor.cast(b, source, tensor.reshaped(source.type, [1] * source.rank)), [])
        return _expand(b, source, [], [1] * len(sizes))
    if source.type.is_static and not dynamic_part(sizes):
        shape = op.infer_shape() if -1 in sizes else static_part(sizes)
        require(prod(shape) == source.type.element_count, "the new shape has another number of elements")
        common = _common_shape(source.shape, shape)
        return _expand(b, _collapse(b, source, _groups(source.shape, common)), _groups(shape, common), shape)
    flat = _collapse(b, source, groups_of(source.rank))
    if -1 in sizes and len(sizes) > 1:
        total = tensor.size(b, flat, 0)
        others = reduce(partial(compute, b, arith.MulI), (size for size in sizes if size != -1))
        sizes[sizes.index(-1)] = compute(b, arith.DivSI, total, others)
    if len(sizes) == 1:
        return flat
    flat = tensor.cast(b, flat, tensor.reshaped(flat.type, collapse_shape(static_part(sizes), groups_of(len(sizes)))))
    return _expand(b, flat, groups_of(len(sizes)), sizes)


def _common_shape(first: Shape, second: Shape) -> list[int]:
    """Each size is the product of a run of sizes in both. Ones that only one shape has join a neighbour."""
    common, lefts, rights = [], iter(first), iter(second)
    for left, right in zip(lefts, rights, strict=False):
        while left != right:
            left, right = (left * next(lefts), right) if left < right else (left, right * next(rights))
        common.append(left)
    return common


def _groups(fine: Sequence[int], coarse: Sequence[int]) -> list[list[int]]:
    lengths, taken = [], 0
    for k, size in enumerate(coarse):
        end = taken + 1
        while prod(fine[taken:end]) < size:
            end += 1
        while end < len(fine) and fine[end] == 1 and 1 not in coarse[k + 1 : k + 2]:
            end += 1
        lengths.append(end - taken)
        taken = end
    return groups_of(*lengths)


def _collapse(b: Builder, source: Value, groups: list[list[int]]) -> Value:
    type = TensorType(collapse_shape(source.shape, groups), source.element)
    return build_folded(b, tensor.CollapseShape(source, groups, result_type=type))


def _expand(b: Builder, source: Value, groups: list[list[int]], sizes: Sequence[Mixed]) -> Value:
    type = TensorType(static_part(sizes), source.element)
    return build_folded(b, tensor.ExpandShape(source, groups, dynamic_part(sizes), type.shape, result_type=type))


@lowering
def slice_to_tensor(op: tosa.Slice, b: Builder) -> Value:
    source, starts, sizes = op.input1, sizes_in(b, op.start), sizes_in(b, op.size)
    for dim, (start, size) in enumerate(zip(starts, sizes, strict=True)):
        if size == -1:
            sizes[dim] = compute(b, arith.SubI, tensor.size(b, source, dim), start)
    window = Window.at(starts, sizes)
    require(fits_within(window, source.shape), "the slice does not lie within its input")
    return tensor.extract_slice(b, source, window)


@lowering
def pad_to_tensor(op: tosa.Pad, b: Builder) -> Value:
    source = values.signless(b, op.input1)
    value, amounts = values.scalar_of(b, op.pad_const, source.element), sizes_in(b, op.padding)
    require(-1 not in amounts, "an amount of padding is unknown")
    indices = [arith.as_value(b, amount) for amount in amounts]
    type = TensorType(tosa.dims(op.output, source.rank), source.element)
    return tensor.pad(b, source, indices[::2], indices[1::2], value, type=type)


@lowering
def concat_to_tensor(op: tosa.Concat, b: Builder) -> Value:
    sizes, axis = tensor.sizes(b, op.input1[0]), op.axis
    offsets: list[Mixed] = [0, sizes[axis]]
    for part in op.input1[1:]:
        length, end = tensor.size(b, part, axis), offsets[-1]
        is_known = isinstance(length, int) and isinstance(end, int)
        offsets.append(sum(static_part([end, length])) if is_known else compute(b, arith.AddI, end, length))
    sizes[axis] = offsets.pop()
    known = zip(sizes, tosa.dims(op.output, len(sizes)), strict=True)
    whole = tensor.empty(b, [size if given == DYNAMIC else given for size, given in known], op.output.element)
    for part, offset in zip(op.input1, offsets, strict=True):
        window = Window.at([offset if dim == axis else 0 for dim in range(part.rank)], tensor.sizes(b, part))
        whole = tensor.insert_slice(b, part, whole, window)
    return whole
