"""Loads and stores: whole, masked, compressed, or at a vector of indices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects.vector.types import MASK, ND_VECTOR, Maskable, dims_of, is_scalable, mask_over
from pyopt.interfaces.views import ViewLike
from pyopt.ir import MemRefType, Type, Value
from pyopt.opdef import (
    BOOLEAN,
    INDEX,
    INTEGER,
    MEMREF,
    TENSOR,
    VECTOR,
    Access,
    FoldResult,
    IntegerKind,
    Op,
    Pure,
    SameType,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.buffers import before_buffer_cast, fold_buffer_casts
from pyopt.shapes.mixed import require_indices
from pyopt.support.diagnostics import require

_FIXED_MASK: Final = MASK.where("fixed-length", lambda type: not is_scalable(type))
_INDEX_VECTOR: Final = ND_VECTOR.of(INTEGER | INDEX)


def _fold_cast(op: Op, base: Value) -> FoldResult:
    """A cast stays if only it says that the last stride is one."""
    loses_stride = has_dense_rows(base) and not has_dense_rows(before_buffer_cast(base))
    return None if loses_stride else fold_buffer_casts(op)


class _Aligned(Op):
    alignment: int | None = prop(IntegerKind(ir.i64, power_of_two=True), default=None, kw_only=True)

    def _verify_access(self, base: Value, indices: Sequence[Value], vector: Value) -> None:
        require(base.element.element is vector.element, "base and vector element types should match")
        require_indices(base.type, indices)


class _Contiguous(_Aligned):
    nontemporal: bool = prop(BOOLEAN, default=False, implied=True, kw_only=True)

    def _verify_contiguous(self, base: Value, indices: Sequence[Value], vector: Value) -> None:
        self._verify_access(base, indices, vector)
        if is_scalable(vector.type) or vector.type.element_count > 1:
            require(has_dense_rows(base), "most minor memref dim must have unit stride")
        if isinstance(base.element, ir.VectorType):
            require(base.element is vector.type, "base memref and vector types should match")
        require(base.rank >= vector.rank, "the memref has lower rank than the vector")


class Load(_Contiguous, name="vector.load"):
    """The box of a buffer that starts at the indices."""

    base: Value = operand(MEMREF, access=Access.READ)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(VECTOR)

    syntax = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)"

    def verify_signature(self) -> None:
        self._verify_contiguous(self.base, self.indices, self.result)

    def fold(self) -> FoldResult:
        return _fold_cast(self, self.base)


class Store(_Contiguous, name="vector.store"):
    """Overwrites the box of a buffer that starts at the indices."""

    value_to_store: Value = operand(VECTOR)
    base: Value = operand(MEMREF, access=Access.WRITE)
    indices: Sequence[Value] = operands(INDEX)

    syntax = "$value_to_store `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($value_to_store)"

    def verify_signature(self) -> None:
        self._verify_contiguous(self.base, self.indices, self.value_to_store)

    def fold(self) -> FoldResult:
        return _fold_cast(self, self.base)


class _Lanewise(_Aligned):
    def _verify_lanes(self, base: Value, indices: Sequence[Value], vector: Value, *alike: Value) -> None:
        self._verify_access(base, indices, vector)
        require(base.element is vector.element, "base and vector element types should match")
        for other in alike:
            require(other.shape == vector.shape, "expected {} to have the shape of {}", other.type, vector.type)


class _LoadOfLanes(_Lanewise):
    T: ClassVar[SameType] = SameType(ND_VECTOR)

    base: Value = operand(MEMREF, access=Access.READ)
    indices: Sequence[Value] = operands(INDEX)
    mask: Value = operand(MASK)
    pass_thru: Value = operand(T)
    result: Value = output(T)

    syntax = """
        $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
        `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)
    """

    def verify_signature(self) -> None:
        self._verify_lanes(self.base, self.indices, self.result, self.mask)


class _StoreOfLanes(_Lanewise):
    base: Value = operand(MEMREF, access=Access.WRITE)
    indices: Sequence[Value] = operands(INDEX)
    mask: Value = operand(MASK)
    value_to_store: Value = operand(ND_VECTOR)

    syntax = """
        $base `[` $indices `]` `,` $mask `,` $value_to_store attr-dict
        `:` type($base) `,` type($mask) `,` type($value_to_store)
    """

    def verify_signature(self) -> None:
        self._verify_lanes(self.base, self.indices, self.value_to_store, self.mask)


class MaskedLoad(_LoadOfLanes, name="vector.maskedload"):
    """Loads the lanes where the mask is true, and takes the others from `pass_thru`."""

    def fold(self) -> FoldResult:
        return _fold_cast(self, self.base)


class MaskedStore(_StoreOfLanes, name="vector.maskedstore"):
    """Stores the lanes where the mask is true."""

    def fold(self) -> FoldResult:
        return _fold_cast(self, self.base)


class ExpandLoad(_LoadOfLanes, name="vector.expandload"):
    """Spreads consecutive elements over the lanes where the mask is true."""

    mask: Value = operand(_FIXED_MASK)


class CompressStore(_StoreOfLanes, name="vector.compressstore"):
    """Stores the lanes where the mask is true, with no gaps between them."""

    mask: Value = operand(_FIXED_MASK)


class Gather(_Lanewise, Maskable, name="vector.gather"):
    """Loads each lane where the mask is true from its own distance past `offsets`."""

    T: ClassVar[SameType] = SameType(ND_VECTOR)

    base: Value = operand(TENSOR | MEMREF, access=Access.READ)
    offsets: Sequence[Value] = operands(INDEX)
    indices: Value = operand(_INDEX_VECTOR)
    mask: Value = operand(MASK)
    pass_thru: Value = operand(T)
    result: Value = output(T)

    syntax = """
        $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
        `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)
    """

    @property
    def mask_type(self) -> Type:
        return mask_over(dims_of(self.indices))

    def verify_signature(self) -> None:
        self._verify_lanes(self.base, self.offsets, self.result, self.indices, self.mask)


class Scatter(_Lanewise, name="vector.scatter"):
    """Stores each lane where the mask is true at its own distance past `offsets`."""

    base: Value = operand(TENSOR | MEMREF, access=Access.WRITE)
    offsets: Sequence[Value] = operands(INDEX)
    indices: Value = operand(_INDEX_VECTOR)
    mask: Value = operand(MASK)
    value_to_store: Value = operand(ND_VECTOR)
    result: Value | None = output(TENSOR, optional=True)

    syntax = """
        $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $value_to_store attr-dict
        `:` type($base) `,` type($indices) `,` type($mask) `,` type($value_to_store) (`->` type($result)^)?
    """

    def verify_signature(self) -> None:
        self._verify_lanes(self.base, self.offsets, self.value_to_store, self.indices, self.mask)
        require(
            not self.result or self.result.type is self.base.type, "expected the result to have the type of the base"
        )


class TypeCast(Op, ViewLike, name="vector.type_cast", traits=(Pure,)):
    """Views the trailing dimensions of a buffer as vectors, or the reverse."""

    memref: Value = operand(MEMREF.where("statically shaped", lambda type: type.is_static))
    result: Value = output(MEMREF)

    syntax = "$memref attr-dict `:` type($memref) `to` type($result)"

    def verify_signature(self) -> None:
        source, result = self.memref.type, self.result.type
        assert isinstance(source, MemRefType) and isinstance(result, MemRefType)
        for type in source, result:
            is_dense = type.strided is ir.StridedLayout(ir.row_major_strides(type.shape))
            require(is_dense, "expects {} to have an identity layout", type)
        require(source.memory_space is result.memory_space, "expects result in same memory space")
        require(source.element.element is result.element.element, "expects the same underlying scalar type")
        fits = source.shape + source.element.shape == result.shape + result.element.shape
        require(fits, "expects concatenated result and operand shapes to be equal")


def has_dense_rows(base: Value) -> bool:
    """Whether it is a buffer whose last dimension has a stride of one."""
    layout = base.type.strided if isinstance(base.type, MemRefType) else None
    return layout is not None and layout.strides[-1:] in ((), (1,))
