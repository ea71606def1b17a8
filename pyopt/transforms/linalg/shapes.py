"""What tiling, padding and hoisting need to know and do about the shapes of tensors."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.analysis.bounds import Extent, Term
from pyopt.dialects import affine, arith, tensor
from pyopt.ir import DYNAMIC, Attribute, Builder, TensorType, Type, Value, affine_dims
from pyopt.shapes.mixed import Mixed, static_part
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import require


def pad_high(b: Builder, source: Value, shape: Sequence[Mixed | None], value: Value, *, nofold: bool = False) -> Value:
    """Append `value` along each dimension until it has the size in `shape`. None leaves a dimension as it is."""
    require(len(shape) == source.rank, "cannot pad {} to {} dimensions", source.type, len(shape))
    for wanted, actual in zip(shape, source.shape, strict=True):
        is_negative = isinstance(wanted, int) and wanted < max(actual, 0)
        require(not is_negative, "padding {} to a size of {} would be negative", source.type, wanted)
    d0, d1 = affine_dims(2)
    high = [
        0 if wanted is None else affine.apply(b, d0 - d1, [wanted, tensor.size(b, source, dim)])
        for dim, wanted in enumerate(shape)
    ]
    padded = static_part(
        actual if wanted is None else wanted for wanted, actual in zip(shape, source.shape, strict=True)
    )
    return tensor.pad(b, source, [0] * source.rank, high, value, nofold=nofold, type=TensorType(padded, source.element))


def build_constant(b: Builder, value: Attribute, type: Type) -> Value:
    constant = tensor.materialize_constant(value, type)
    assert constant
    return b(constant)


def is_permutation(numbers: Sequence[int]) -> bool:
    return sorted(numbers) == list(range(len(numbers)))


def transposed_type(type: Type, permutation: Sequence[int]) -> Type:
    """The type whose dimension k is dimension `permutation[k]` of this one. An empty permutation changes nothing."""
    if not permutation:
        return type
    assert isinstance(type, TensorType)
    fits = is_permutation(permutation) and len(permutation) == type.rank
    require(fits, "{} is not a permutation of the dimensions of {}", list(permutation), type)
    return TensorType(tuple(type.shape[dim] for dim in permutation), type.element, type.encoding)


def build_term(b: Builder, term: Term) -> Mixed:
    """Compute a bound that the analysis has found."""
    operands = [
        0 if k not in term.expr.symbols else tensor.size(b, *each) if isinstance(each, Extent) else each
        for k, each in enumerate(term.symbols)
    ]
    return affine.apply(b, term.expr, symbols=operands)


def padded_sizes(b: Builder, op: tensor.Pad) -> list[Mixed]:
    """The sizes of a pad's result, from its operands. A size is a number just where the type gives one."""
    d0, d1, d2 = affine_dims(3)
    sizes: list[Mixed] = list(op.result.shape)
    for dim, (low, high) in enumerate(zip(op.mixed_low, op.mixed_high, strict=True)):
        if sizes[dim] == DYNAMIC:
            sizes[dim] = arith.as_value(b, affine.apply(b, d0 + d1 + d2, [tensor.size(b, op.source, dim), low, high]))
    return sizes


def window_in(b: Builder, value: Value, window: Window) -> Window:
    """The verifier takes any static offset into an empty dimension, even 0, to be out of bounds."""
    pairs = zip(window.offsets, value.shape, strict=True)
    return window._replace(offsets=[arith.as_value(b, offset) if size == 0 else offset for offset, size in pairs])
