"""Constant attributes as arrays."""

from __future__ import annotations

from math import prod

import numpy as np

from pyopt import ir
from pyopt.interp.faults import LimitReached, Unsupported
from pyopt.interp.numbers import Array, dtype_of, from_bits, shape_of, stored
from pyopt.ir import Attribute, Type
from pyopt.support.limits import MAX_RUN_SPLAT


def array_of(attribute: Attribute, element: Type | None = None) -> Array:
    """The array is read-only, and a splat is not expanded. `element` reads the bits as another type of their width."""
    if isinstance(attribute, ir.ScalarAttr):
        return from_bits(np.array(attribute.bits, object), element or attribute.type)
    if isinstance(attribute, ir.SparseElements):
        return _from_sparse(attribute)
    if (dense := ir.as_dense(attribute)) is None:
        is_elided = isinstance(attribute, ir.DenseResource)
        raise Unsupported("has a constant whose data is not in the file" if is_elided else "has no numeric value")
    numbers, shape = _decoded(dense, stored(element or dense.type.element)), shape_of(dense.type)
    if not dense.is_splat:
        return numbers.reshape(shape)
    _expect_room("a splat", shape)
    return np.broadcast_to(numbers[0, ...], shape)


def _expect_room(what: str, shape: ir.Shape) -> None:
    if prod(shape) > MAX_RUN_SPLAT:
        raise LimitReached(f"has {what} of {prod(shape)} elements, and the limit for a run is {MAX_RUN_SPLAT}")


def _decoded(dense: ir.DenseElements, element: Type) -> Array:
    dtype = dtype_of(element)
    if isinstance(element, ir.ComplexType):
        return np.frombuffer(bytes(dense.data), dtype)
    if ir.element_size(element) == dtype.itemsize and not dtype.hasobject:
        return from_bits(np.frombuffer(bytes(dense.data), f"<u{dtype.itemsize}"), element)
    return from_bits(np.array(dense.stored_bits(), object), element)


def _from_sparse(sparse: ir.SparseElements) -> Array:
    _expect_room("a sparse constant", sparse.type.shape)
    array = np.zeros(sparse.type.shape, dtype_of(sparse.type.element))
    if sparse.indices.type.element_count:
        array[tuple(array_of(sparse.indices).reshape(-1, array.ndim).T)] = array_of(sparse.values)
    return array
