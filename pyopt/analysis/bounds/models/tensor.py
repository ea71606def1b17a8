"""The sizes of tensors."""

from typing import Final

from pyopt import ir
from pyopt.dialects import tensor
from pyopt.interfaces.base import Model
from pyopt.interfaces.bounds import Extent, Facts, Term, ValueBounds
from pyopt.ir import Value
from pyopt.shapes.windows import dropped_dims


class _Dim(Model[tensor.Dim], ValueBounds):
    def about_index(self, value: Value) -> Facts | None:
        return None if self.op.position is None else Facts.same_as(Extent(self.op.source, self.op.position))


class _ExtractSlice(Model[tensor.ExtractSlice], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts:
        dropped = dropped_dims(self.op.static_sizes, value.shape) or ()
        return Facts.same_as([size for k, size in enumerate(self.op.window.sizes) if k not in dropped][dim])


class _Empty(Model[tensor.Empty], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts:
        return Facts.same_as(self.op.sizes[dim])


class _Pad(Model[tensor.Pad], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts:
        low, size, high = ir.affine_symbols(3)
        return Facts(
            Term(low + size + high, [self.op.mixed_low[dim], Extent(self.op.source, dim), self.op.mixed_high[dim]])
        )


class _Cast(Model[tensor.Cast], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts | None:
        return Facts.same_as(Extent(self.op.source, dim)) if self.op.source.type.is_ranked else None


MODELS: Final = {
    tensor.Dim: _Dim,
    tensor.ExtractSlice: _ExtractSlice,
    tensor.Empty: _Empty,
    tensor.Pad: _Pad,
    tensor.Cast: _Cast,
}
