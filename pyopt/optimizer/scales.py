"""Folds batch norms, scales and biases into the weights of the convolution or matmul before them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.folding.columns import Array
from pyopt.ir import AffineMap, Builder, Operation, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.layers import FLOATS
from pyopt.optimizer.layouts import Layout
from pyopt.optimizer.views import LoopSpace, is_plain, view_of
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern, rewrite_once
from pyopt.rewrite.dead_code import erase_unused


class _Line(NamedTuple):
    """`scale * sum + shift`, in doubles, for each element of a contraction's result."""

    scale: Array
    shift: Array


_Rule = Callable[[_Line, Array], _Line]

_RULES: Final[Mapping[tuple[type[Operation], int], _Rule]] = {
    (arith.AddF, 0): lambda line, c: _Line(line.scale, line.shift + c),
    (arith.AddF, 1): lambda line, c: _Line(line.scale, line.shift + c),
    (arith.SubF, 0): lambda line, c: _Line(line.scale, line.shift - c),
    (arith.SubF, 1): lambda line, c: _Line(-line.scale, c - line.shift),
    (arith.MulF, 0): lambda line, c: _Line(line.scale * c, line.shift * c),
    (arith.MulF, 1): lambda line, c: _Line(line.scale * c, line.shift * c),
    (arith.DivF, 0): lambda line, c: _Line(line.scale / c, line.shift / c),
}
"""By the op, and the position of its operand that is not constant."""


def fold_scales(root: Operation) -> None:
    with np.errstate(all="ignore"):
        rewrite_once(root, [fold_into_weights])
    erase_unused(root)


@pattern
def fold_into_weights(op: linalg.Structured, b: Builder) -> Rewrite:
    if not _is_contraction(op):
        return NoMatch("it is no sum of products of f32 or f64 tensors")
    (result,) = op.results
    position = next((k for k in (1, 0) if _are_weights(op, k)), None)
    if position is None or not (place := arrays.locate(op.operands[position])):
        return NoMatch("its weights are not constant")
    if not (init := arrays.locate(op.operands[2])):
        return NoMatch("its initial values are not constant")
    weights_map, result_map = op.maps[position], op.maps[2]
    channels = [dim for dim, expr in enumerate(result_map.results) if expr in weights_map.results]
    line, followers = _follow(result, _Line(np.ones([1] * result.rank), arrays.decode(*init).astype(float)), channels)
    if not followers:
        return NoMatch("no constant scale or shift for each channel follows it")
    if (line.scale != 1).any():
        scaled = _scaled_weights(arrays.decode(*place), _along(line.scale, result_map, weights_map))
        if scaled is None:
            return NoMatch("a scaled weight would overflow or vanish")
        shape = op.operands[position].shape
        whole = scaled if scaled.size == 1 else np.broadcast_to(scaled, shape)
        b.set_operand(op, position, arrays.constant(b, whole, result.element, shape))
    b.set_operand(op, 2, _broadcast(b, line.shift, result))
    for follower, source in reversed(followers):
        b.replace(follower, [source])
    return IN_PLACE


def _is_contraction(op: linalg.Structured) -> bool:
    ops = list(op.scalar_body)
    if [type(each) for each in ops] != [arith.MulF, arith.AddF, linalg.Yield] or len(op.sources) != 2:
        return False
    product, total, terminator = ops
    *factors, old = op.scalar_body.arguments
    return (
        set(product.operands) == set(factors)
        and set(total.operands) == {old, *product.results}
        and terminator.operands == list(total.results)
        and all(is_plain(each) and each.element in FLOATS for each in op.operands)
        and op.maps[2].projected_dims is not None
    )


def _are_weights(op: linalg.Structured, position: int) -> bool:
    value = op.operands[position]
    place = arrays.locate(value)
    if not place or op.maps[position].projected_dims is None:
        return False
    data, layout = place
    return data.is_splat or layout.footprint == value.type.element_count


def _follow(result: Value, line: _Line, channels: list[int]) -> tuple[_Line, list[tuple[Operation, Value]]]:
    """What the elementwise ops after the result make of it, and each of those ops with the tensor that it takes."""
    followers = []
    value, view = result, Layout.dense(result.shape)
    while value.has_one_use:
        (user,) = value.users
        if (step := view_of(user)) and step.source is value and (viewed := step.apply(view)):
            view = viewed
        elif (new := _extended(line, user, value, view, result)) and _is_foldable(new, channels, result):
            line = new
            followers.append((user, value))
        else:
            break
        value = user.results[0]
    return line, followers


def _extended(line: _Line, op: Operation, value: Value, view: Layout, result: Value) -> _Line | None:
    """The line after an elementwise op on `value`, which is a view of the result."""
    if not (isinstance(op, linalg.Structured) and op.result_types == (value.type,)):
        return None
    space, body, position = LoopSpace.of(op, op.results[0]), op.scalar_body, op.operands.index(value)
    if not (space and space.shape == value.shape and (seen := space.view(value, op.maps[position]))):
        return None
    if seen.apply(Layout.dense(value.shape)) != Layout.dense(value.shape):
        return None
    current: Value = body.arguments[position]
    for each in list(body)[:-1]:
        if each.constant:
            continue
        side = each.operands.index(current) if current in each.operands else -1
        if not (rule := _RULES.get((type(each), side))):
            return None
        if (number := _constant(op, space, each.operands[1 - side], view, result)) is None:
            return None
        line, current = rule(line, number), each.results[0]
    return line if body.terminator.operands == [current] else None


def _constant(op: linalg.Structured, space: LoopSpace, scalar: Value, view: Layout, result: Value) -> Array | None:
    """What a value in the op's body is for each element of the result."""
    if isinstance(number := scalar.constant, ir.FloatAttr):
        return np.full([1] * result.rank, number.value)
    if scalar not in op.scalar_body.arguments:
        return None
    operand = op.operands[scalar.index]
    seen = space.view(operand, op.maps[scalar.index])
    if not (seen and (place := arrays.locate(operand, seen))):
        return None
    data, layout = place
    pulled = layout.pulled_back(view, result.shape)
    return arrays.decode(data, pulled).astype(float) if pulled else None


def _is_foldable(line: _Line, channels: list[int], result: Value) -> bool:
    """An infinite scale would turn terms of both signs into a NaN."""
    varying = {dim for part in line for dim, size in enumerate(part.shape) if size > 1}
    is_finite = all(np.isfinite(part.astype(arrays.dtype_of(result.element))).all() for part in line)
    return varying <= set(channels) and is_finite


def _along(scale: Array, result_map: AffineMap, weights_map: AffineMap) -> Array:
    """The scale, with the dimensions of the weights in place of the result's."""
    result_loops, weights_loops = result_map.projected_dims or (), weights_map.projected_dims or ()
    sizes = dict(zip(result_loops, scale.shape, strict=True))
    shared = [result_loops.index(loop) for loop in weights_loops if loop in sizes]
    return np.moveaxis(scale, shared, range(len(shared))).reshape([sizes.get(loop, 1) for loop in weights_loops])


def _scaled_weights(weights: Array, scale: Array) -> Array | None:
    scaled: Array = weights * scale.astype(weights.dtype)
    vanishes = ((scaled == 0) & (weights != 0) & (scale != 0)).any()
    return scaled if np.isfinite(scaled).all() and not vanishes else None


def _broadcast(b: Builder, shift: Array, result: Value) -> Value:
    varying = [dim for dim, size in enumerate(shift.shape) if size > 1]
    if not varying:
        return linalg.filled(b, result.shape, shift.item(), result.element)
    bias = arrays.constant(b, shift.squeeze(), result.element)
    added = [dim for dim in range(result.rank) if dim not in varying]
    return b(linalg.Broadcast(bias, tensor.empty(b, result.shape, result.element), added))
