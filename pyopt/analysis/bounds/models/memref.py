"""The sizes of buffers."""

from typing import Final

from pyopt.dialects import memref
from pyopt.interfaces.base import Model
from pyopt.interfaces.bounds import Extent, Facts, ValueBounds
from pyopt.ir import Value


class _Dim(Model[memref.Dim], ValueBounds):
    def about_index(self, value: Value) -> Facts | None:
        return None if self.op.position is None else Facts.same_as(Extent(self.op.source, self.op.position))


class _Allocation(Model[memref.Allocation], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts:
        return Facts.same_as(self.op.sizes[dim])


class _SubView(Model[memref.SubView], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts:
        dropped = self.op.dropped_dims
        return Facts.same_as([size for k, size in enumerate(self.op.window.sizes) if k not in dropped][dim])


class _Cast(Model[memref.Cast], ValueBounds):
    def about_extent(self, value: Value, dim: int) -> Facts | None:
        return Facts.same_as(Extent(self.op.source, dim)) if self.op.source.type.is_ranked else None


MODELS: Final = {memref.Dim: _Dim, memref.Allocation: _Allocation, memref.SubView: _SubView, memref.Cast: _Cast}
