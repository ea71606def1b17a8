"""The `linalg.generic` of an elementwise operator. A size of one broadcasts, even if that shows only at run time."""

from collections.abc import Sequence
from functools import reduce

from pyopt import ir
from pyopt.dialects import arith, linalg, scf, tensor
from pyopt.ir import DYNAMIC, AffineMap, Builder, Shape, Type, Value
from pyopt.shapes.mixed import Mixed


def broadcast(b: Builder, inputs: Sequence[Value], element: Type, payload: linalg.Payload) -> Value:
    """`payload` takes one element of each input."""
    stretched, sizes = _stretched(b, inputs)
    empty = tensor.empty(b, sizes, element)
    maps = [_repeating_map(value.shape, empty.shape) for value in (*stretched, empty)]
    return linalg.generic(b, stretched, [empty], maps, lambda *items: payload(*items[:-1])).results[0]


def _stretched(b: Builder, inputs: Sequence[Value]) -> tuple[Sequence[Value], Sequence[Mixed]]:
    """The inputs, with no size of one left that only shows at run time, and the sizes of the result."""
    if all(value.type.is_static for value in inputs):
        return inputs, [max(sizes) for sizes in zip(*(value.shape for value in inputs), strict=True)]
    sizes: list[Mixed] = []
    stretched = list(inputs)
    open_dims: list[list[int]] = [[] for _ in inputs]
    for dim in range(inputs[0].rank):
        size, undecided = _common_size(b, inputs, dim)
        sizes.append(size)
        for k in undecided:
            open_dims[k].append(dim)
    for k, dims in enumerate(open_dims):
        for dim in dims:
            stretched[k] = stretch(b, stretched[k], dim, sizes[dim])
    return stretched, sizes


def _common_size(b: Builder, inputs: Sequence[Value], dim: int) -> tuple[Mixed, list[int]]:
    """The size of the result, and which inputs may or may not have to be stretched to it."""
    dynamic = [k for k, value in enumerate(inputs) if value.shape[dim] == DYNAMIC]
    if (static := max(value.shape[dim] for value in inputs)) > 1 or not dynamic:
        return static, dynamic
    if len({inputs[k] for k in dynamic}) == 1:
        return tensor.size(b, inputs[dynamic[0]], dim), []
    sizes = (arith.as_value(b, tensor.size(b, inputs[k], dim)) for k in dynamic)
    return reduce(lambda largest, size: b(arith.MaxUI(largest, size)), sizes), dynamic


def stretch(b: Builder, value: Value, dim: int, size: Mixed) -> Value:
    """Repeat the value along a dynamic dimension, if that turns out to have size one."""

    def repeat() -> list[Value]:
        sizes = [size if k == dim else tensor.size(b, value, k) for k in range(value.rank)]
        source = AffineMap.of(value.rank, (0 if k == dim else ir.AffineDim(k) for k in range(value.rank)))
        maps, empty = [source, AffineMap.identity(value.rank)], tensor.empty(b, sizes, value.element)
        return [tensor.cast(b, linalg.generic(b, [value], [empty], maps, lambda x, _: x).results[0], value.type)]

    one = arith.constant(b, 1)
    is_single = b(arith.CmpI(arith.IntPredicate.EQ, arith.as_value(b, tensor.size(b, value, dim)), one))
    return scf.if_(b, is_single, repeat, lambda: [value])[0]


def _repeating_map(shape: Shape, result: Shape) -> AffineMap:
    if shape == result:
        return AffineMap.identity(len(shape))
    rows = zip(ir.affine_dims(len(result)), shape, result, strict=True)
    return AffineMap.of(len(result), (0 if size == 1 != full else dim for dim, size, full in rows))
