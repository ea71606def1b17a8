"""Masks, and `vector.mask`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import numpy as np

from pyopt.dialects import vector
from pyopt.interp.arith import select
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Datum, Frame, Rules, checked_shape
from pyopt.interp.numbers import VSCALE, Array, shape_of
from pyopt.ir import Operation, Type


def outer_mask(op: Operation, frame: Frame) -> Array | None:
    """That of the `vector.mask` around the op."""
    return frame.array(op.parent.mask) if isinstance(op.parent, vector.Mask) else None


def in_vector_order(mask: Array, op: vector.Transfer) -> Array:
    """A transfer's mask has the order of the base's dimensions. The result broadcasts against the vector."""
    axes = [axis for axis in op.axes if axis is not None]
    permuted = mask.transpose(np.argsort(np.argsort(axes)).tolist()) if axes else mask.reshape(())
    return np.expand_dims(permuted, [k for k, axis in enumerate(op.axes) if axis is None])


def _box(sizes: Sequence[int], type: Type) -> Data:
    shape = checked_shape(shape_of(type))
    mask = np.zeros(shape or 1, bool)
    mask[tuple(slice(max(size, 0)) for size in sizes)] = True
    return Data(mask.reshape(shape))


def _constant_mask(op: vector.ConstantMask, frame: Frame) -> Data:
    dims = zip(op.mask_dim_sizes, vector.dims_of(op.result) or [vector.UNIT_DIM], strict=True)
    return _box([size * VSCALE if dim.is_scalable else size for size, dim in dims], op.result.type)


def _mask(op: vector.Mask, frame: Frame) -> Sequence[Datum]:
    results = frame.run_to_data(op.mask_region, [])
    if not op.passthru:
        return results
    mask, masked = frame.array(op.mask), op.masked
    if isinstance(masked, vector.TransferRead):
        mask = in_vector_order(mask, masked)
    elif mask.shape != results[0].shape:
        raise Unsupported("has a passthru whose lanes are not those of its mask")
    return [select(Data(mask), results[0], frame[op.passthru])]


RULES: Final[Rules] = {
    vector.ConstantMask: _constant_mask,
    vector.CreateMask: lambda op, frame: _box(frame.integers(op.sizes), op.result.type),
    vector.Mask: _mask,
}
