"""Loads and stores of rows."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import Descriptor
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.vector.movement import require_row
from pyopt.dialects import llvm, vector
from pyopt.ir import Builder, MemRefType, Operation, Type, Value, VectorType
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.diagnostics import require

_Load = vector.Load | vector.MaskedLoad | vector.ExpandLoad | vector.Gather
_Store = vector.Store | vector.MaskedStore | vector.CompressStore | vector.Scatter


class _Access:
    """A buffer gives each element whole bytes, and LLVM's vectors pack them. So narrow ones are moved widened."""

    def __init__(self, op: _Load | _Store, b: Builder, lowering: Lowering, row: Value, align_vectors: bool) -> None:
        require_row(row)
        require(isinstance(op.base.type, MemRefType), "it is on a tensor")
        require(not isinstance(op.parent, vector.Mask), "--lower-vector-mask must first give it its mask")
        self._b, self._lowering = b, lowering
        element = lowering.convert(op.base.element)
        self._type = self.stored_type = lowering.convert(row.type)
        if isinstance(element, ir.IntegerType):
            self.stored_type = self._type.with_element(ir.IntegerType(8 * llvm.layout_of(element).size))
        aligned = self.stored_type if align_vectors else element
        self.alignment = op.alignment or llvm.layout_of(aligned).alignment
        if isinstance(op, vector.Gather | vector.Scatter):
            require(vector.has_dense_rows(op.base), "the last stride of its buffer is not one")
            start, distances = lowering.address(b, op.base, op.offsets), lowering.value(op.indices)
            self.address = llvm.offset_pointer(b, start, element, distances)
            b.set_type(self.address, distances.type.with_element(start.type))
        else:
            require(
                vector.has_dense_rows(op.base) or row.type.element_count == 1,
                "the last stride of its buffer is not one",
            )
            self.address = lowering.address(b, op.base, op.indices)

    def widened(self, row: Value) -> Value:
        return self._lowering.resize(self._b, self._lowering.value(row), self.stored_type, is_signed=False)

    def narrowed(self, load: Operation) -> Sequence[Value]:
        return [self._lowering.resize(self._b, self._b(load), self._type)]


def _aligned_argument(alignment: int | None, position: int) -> list[ir.Attributes] | None:
    if not alignment:
        return None
    return [{"llvm.align": ir.IntegerAttr(alignment, ir.i64)} if k == position else {} for k in range(3)]


@pattern
def lower_load(op: _Load, b: Builder, lowering: Lowering, *, align_vectors: bool = False) -> Rewrite:
    access = _Access(op, b, lowering, op.result, align_vectors)
    address, alignment, type = access.address, access.alignment, access.stored_type
    if isinstance(op, vector.Load):
        return access.narrowed(llvm.Load(address, alignment=alignment, nontemporal=op.nontemporal, result_type=type))
    others = access.widened(op.pass_thru)
    if isinstance(op, vector.MaskedLoad):
        return access.narrowed(llvm.MaskedLoad(address, op.mask, others, alignment=alignment, result_type=type))
    if isinstance(op, vector.Gather):
        return access.narrowed(llvm.MaskedGather(address, op.mask, [others], alignment, result_type=type))
    return access.narrowed(
        llvm.MaskedExpandLoad(address, op.mask, others, arg_attrs=_aligned_argument(op.alignment, 0))
    )


@pattern
def lower_store(op: _Store, b: Builder, lowering: Lowering, *, align_vectors: bool = False) -> Rewrite:
    access = _Access(op, b, lowering, op.value_to_store, align_vectors)
    row, address, alignment = access.widened(op.value_to_store), access.address, access.alignment
    match op:
        case vector.Store():
            b.insert(llvm.Store(row, address, alignment=alignment, nontemporal=op.nontemporal))
        case vector.MaskedStore():
            b.insert(llvm.MaskedStore(row, address, op.mask, alignment))
        case vector.Scatter():
            b.insert(llvm.MaskedScatter(row, address, op.mask, alignment))
        case vector.CompressStore():
            b.insert(llvm.MaskedCompressStore(row, address, op.mask, arg_attrs=_aligned_argument(op.alignment, 1)))
    return []


@pattern
def lower_type_cast(op: vector.TypeCast, b: Builder, lowering: Lowering) -> Rewrite:
    old, new = op.memref.type, op.result.type
    if not _is_laid_out_alike(lowering, old, new):
        return NoMatch("LLVM pads or packs the rows of {}, so its elements lie elsewhere than in {}", new, old)
    source, result = lowering.descriptor(b, op.memref), Descriptor.poison(b, lowering, new)
    result.set_allocated(source.allocated())
    result.set_aligned(source.aligned())
    result.set_offset(0)
    for dim, stride in enumerate(ir.row_major_strides(new.shape)):
        result.set_size(dim, new.shape[dim])
        result.set_stride(dim, stride)
    return [result.value]


def _is_laid_out_alike(lowering: Lowering, old: Type, new: Type) -> bool:
    if bool(old.element.rank) == bool(new.element.rank):
        return True
    of_vectors = old if old.element.rank else new
    row = lowering.convert(VectorType(of_vectors.element.shape[-1:], old.element.element))
    scalar_size = llvm.layout_of(row.element).size
    is_only_row = of_vectors.element_count * of_vectors.element.element_count == row.element_count
    is_packed = llvm.bit_count(row.element) < 8 * scalar_size
    return not is_packed and (is_only_row or llvm.layout_of(row).size == row.element_count * scalar_size)
