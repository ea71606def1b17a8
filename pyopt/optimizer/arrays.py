"""Constants as NumPy arrays. A dimension along which one does not vary has size 1, so no splat is expanded."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

import numpy as np
from numpy.lib.stride_tricks import as_strided

from pyopt import ir
from pyopt.dialects import arith
from pyopt.folding.columns import Array, fits_column
from pyopt.ir import Builder, DenseElements, Type, Value
from pyopt.optimizer.layouts import Layout
from pyopt.optimizer.views import View, is_plain, look_through, trace, uniform_value


def has_dtype(element: Type) -> bool:
    is_number = isinstance(element, ir.FloatType | ir.IntegerType | ir.IndexType)
    return is_number and fits_column(element) and ir.element_size(element) in (1, 2, 4, 8)


def dtype_of(element: Type) -> str:
    """Only f32 and f64 are numbers to NumPy. Of every other type it holds the bits."""
    return f"<{'f' if element in (ir.f32, ir.f64) else 'u'}{ir.element_size(element)}"


def decode(data: DenseElements, layout: Layout) -> Array:
    flat = np.frombuffer(bytes(data.data), dtype_of(data.type.element))
    if data.is_splat:
        return flat.reshape([1] * len(layout.dims))
    dims = [dim if layout.varies(k) else () for k, dim in enumerate(layout.dims)]
    runs = [run for dim in dims for run in dim]
    view = as_strided(flat[layout.offset :], [run.size for run in runs], [run.stride * flat.itemsize for run in runs])
    return view.reshape([prod(run.size for run in dim) for dim in dims])


def encode(array: Array, element: Type, shape: Iterable[int] | None = None) -> DenseElements:
    """The array has all the elements of the shape, or one for all of them."""
    type = ir.TensorType(array.shape if shape is None else tuple(shape), element)
    return DenseElements.from_bytes(type, array.astype(dtype_of(element), copy=False).tobytes())


def constant(b: Builder, array: Array, element: Type, shape: Iterable[int] | None = None) -> Value:
    return b(arith.Constant(encode(array, element, shape)))


def data_of(value: Value) -> DenseElements | None:
    """What a constant or a filled tensor holds. It is not decoded."""
    if not (is_plain(value) and has_dtype(value.element)):
        return None
    if data := ir.as_dense(value.constant):
        return data
    number = uniform_value(value)
    return DenseElements.splat(value.type, number) if number else None


def locate(value: Value, *more: View) -> tuple[DenseElements, Layout] | None:
    """The constant that the value is a view of, and where the value lies in it, seen through some `more` views."""
    base, views = trace(value)
    data = data_of(base)
    layout = look_through(Layout.dense(base.shape), [*views, *more]) if data else None
    return (data, layout) if data and layout else None
