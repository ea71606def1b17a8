"""The filter transform of constant weights, computed at compile time."""

from __future__ import annotations

import operator
from base64 import b16encode
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, reduce
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith
from pyopt.ir import Builder, DenseElements, Operation, Type, Value
from pyopt.opdef import is_dead
from pyopt.support.blob import Blob, DeferredBlob
from pyopt.transforms.linalg.winograd.variants import Variant

if TYPE_CHECKING:
    from numpy.typing import NDArray

# By name, so that a program without TOSA does not load that dialect.
_TRANSPOSES: Final = {"linalg.transpose": "permutation", "tosa.transpose": "perms"}
_RESHAPES: Final = {"tensor.cast", "tensor.collapse_shape", "tensor.expand_shape", "tensor.reshape", "tosa.reshape"}

_DTYPES: Final[dict[ir.Type, str]] = {ir.f16: "<f2", ir.f32: "<f4", ir.f64: "<f8"}
_LARGEST_COMPUTED_AT_ONCE: Final = 1 << 16
_BLOCK: Final = 1 << 13  # Filters transformed at a time: few enough to stay in the cache.


class Weights(NamedTuple):
    """A constant, and the way from it to an FHWC filter."""

    data: DenseElements
    resource_name: str | None
    views: Sequence[tuple[Sequence[int], Sequence[int]]]
    """Each step reshapes, and then permutes."""

    def decode(self) -> NDArray[Any]:
        import numpy as np

        if (element := self.data.type.element) is ir.bf16:  # The upper half of an f32.
            array = (np.frombuffer(bytes(self.data.data), "<u2").astype(np.uint32) << 16).view(np.float32)
        else:
            array = np.frombuffer(bytes(self.data.data), _DTYPES[element])
        for shape, permutation in self.views:
            array = array.reshape(shape).transpose(permutation)
        return array


def find_weights(filter: Value, to_fhwc: Sequence[int]) -> Weights | None:
    """Look through transposes and reshapes for a constant. A splat does not count: folding would expand it."""
    views = [(filter.shape, to_fhwc)]
    while (op := filter.op) and (op.name in _TRANSPOSES or op.name in _RESHAPES):
        filter = op.operands[0]
        if op.name in _TRANSPOSES:
            if not filter.type.is_static:
                return None
            views.append((filter.shape, getattr(op, _TRANSPOSES[op.name])))
    constant = filter.constant
    if isinstance(constant, ir.DenseResource) and (data := constant.resource.data):
        is_whole = len(data) == constant.type.element_count * ir.element_size(constant.type.element)
        return Weights(DenseElements(constant.type, data), constant.resource.name, views[::-1]) if is_whole else None
    return (
        Weights(constant, None, views[::-1]) if isinstance(constant, DenseElements) and not constant.is_splat else None
    )


def fold_filter(b: Builder, weights: Weights, variant: Variant, type: Type) -> Value:
    """A constant of this type, (alpha, alpha, C, F). A large one is computed only as it is printed."""
    size = ir.element_size(type.element)
    data = DeferredBlob(size * type.element_count, lambda: _transform(weights.decode(), variant, _DTYPES[type.element]))
    if weights.resource_name is not None:
        return b(arith.Constant(ir.DenseResource(type, ir.Resource(f"{weights.resource_name}_winograd", data, size))))
    is_large = type.element_count > _LARGEST_COMPUTED_AT_ONCE
    return b(arith.Constant(DenseElements(type, data) if is_large else DenseElements.from_bytes(type, bytes(data))))


def _transform(filters: NDArray[Any], variant: Variant, dtype: str) -> Iterator[Blob]:
    """In f64, rounded once. It uses no BLAS, whose last bits would differ from one machine to the next."""
    g = filters.transpose(1, 2, 3, 0).reshape(*filters.shape[1:3], -1).copy()
    for left in variant.rows.matrices.filter:
        blocks = [
            _combine(left, g[..., start : start + _BLOCK].astype("<f8")) for start in range(0, g.shape[2], _BLOCK)
        ]
        for right in variant.columns.matrices.filter:
            yield from (_in_hex(_combine(right, block, dtype)) for block in blocks)


def _combine(factors: Sequence[Fraction], terms: NDArray[Any], dtype: str = "<f8") -> NDArray[Any]:
    import numpy as np

    with np.errstate(all="ignore"):
        products = (float(factor) * term for factor, term in zip(factors, terms, strict=True) if factor)
        return np.asarray(reduce(operator.iadd, products), dtype)


def _in_hex(array: NDArray[Any]) -> Blob:
    """Printing is what most often follows, and this is several times as fast as `bytes.hex` and `upper`."""
    return Blob(_hex_digits().take(array.view("<u2")).tobytes(), is_hex=True)


@cache
def _hex_digits() -> NDArray[Any]:
    """The four digits of each pair of bytes."""
    import numpy as np

    return np.frombuffer(b16encode(np.arange(1 << 16, dtype="<u2").tobytes()), "<u4")


def drop_unused(b: Builder, op: Operation | None) -> None:
    """Erase an op if nothing uses it, and then likewise those that made its operands."""
    pending = [op]
    while pending:
        if (op := pending.pop()) and op.block and is_dead(op):
            pending += [value.op for value in op.operands]
            b.erase(op)
