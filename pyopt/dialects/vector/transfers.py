"""Transfers: reads and writes of a box that may be permuted, masked and partly out of bounds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.vector.shapes import row_bits
from pyopt.dialects.vector.types import MASK, UNIT_DIM, Maskable, dims_of, mask_over
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import AffineMap, Type, Value
from pyopt.opdef import (
    AFFINE_MAP,
    BOOLEAN,
    INDEX,
    MEMREF,
    TENSOR,
    VECTOR,
    Access,
    ArrayKind,
    Effect,
    FoldResult,
    element_of,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.buffers import fold_buffer_casts
from pyopt.shapes.mixed import require_indices
from pyopt.support.diagnostics import Invalid, require

_BASE: Final = (MEMREF | TENSOR).called("memref or ranked tensor")
_BROADCAST: Final = ir.AffineConstant(0)


def minor_identity(rank: int, count: int) -> AffineMap:
    """The map that picks the last `count` dimensions."""
    return AffineMap.projection(rank, range(rank - count, rank))


def _default_map(base: Type, vector: Type) -> AffineMap:
    if not base.rank and vector.shape == (1,):
        return AffineMap.of(0, [0])
    count = vector.rank - base.element.rank
    require(0 <= count <= base.rank, "expected a custom permutation_map when rank(source) != rank(destination)")
    return minor_identity(base.rank, count)


def _axes(permutation: AffineMap) -> list[int | None]:
    return [each.position if isinstance(each, ir.AffineDim) else None for each in permutation.results]


def _mask_type(vector: Type, permutation: AffineMap) -> Type:
    """A mask has the order of the base's dimensions, and none for those that are broadcast."""
    along = {axis: dim for axis, dim in zip(_axes(permutation), dims_of(vector), strict=False) if axis is not None}
    return mask_over([along[axis] for axis in sorted(along)] or [UNIT_DIM])


class TransferSyntax(Directive):
    """`%vector, %base[%i], %padding, %mask {...} : type, type`, less what the op lacks and what can be inferred."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        is_read = draft.definition is TransferRead
        if not is_read:
            draft.names["value_to_store"] = [p.operand()]
            p.expect(",")
        draft.names |= {"base": [p.operand()], "indices": p.bracketed("[", p.operand)}
        if is_read:
            p.expect(",")
            draft.names["padding"] = [p.operand()]
        if p.accept(","):
            draft.names["mask"] = [p.operand()]
        p.attr_dict(draft)
        p.expect(":")
        types = p.types()
        require(len(types) == 2, "requires two types")
        base, vector = types if is_read else reversed(types)
        self._infer(draft, base, vector)
        if is_read:
            draft.types |= {"padding": [base.element], "vector": [vector]}
        else:
            draft.types |= {"value_to_store": [vector], "result": [base] * TENSOR.accepts(base)}

    def _infer(self, draft: Draft, base: Type, vector: Type) -> None:
        require(_BASE.accepts(base), "requires memref or ranked tensor type")
        require(VECTOR.accepts(vector), "requires vector type")
        permutation = draft.props.get("permutation_map") or _default_map(base, vector)
        if not isinstance(permutation, AffineMap):
            raise Invalid("attribute 'permutation_map' must be an affine map")
        draft.set("permutation_map", permutation)
        if "in_bounds" not in draft.props:
            draft.set("in_bounds", [False] * len(permutation.results))
        draft.types["base"] = [base]
        if "mask" in draft.names:
            draft.types["mask"] = [_mask_type(vector, permutation)]

    def print(self, p: OpPrinter, op: TransferRead | TransferWrite) -> None:
        place, mask = f"{p.value(op.base)}[{p.values(op.indices)}]", f", {p.value(op.mask)}" if op.mask else ""
        implied = ["permutation_map"] * op.is_minor_identity + ["in_bounds"] * (not any(op.in_bounds))
        if isinstance(op, TransferRead):
            head, types = f"{place}, {p.value(op.padding)}", p.types([op.base, op.vector])
        else:
            head, types = f"{p.value(op.vector)}, {place}", p.types([op.vector, op.base])
        p.write(f" {head}{mask}{p.attr_dict(op, implied)} : {types}")


class Transfer(Speculatable):
    """Dimension k of the vector runs along the dimension of the base that result k of the map names."""

    base: Value
    indices: Sequence[Value]
    permutation_map: AffineMap
    mask: Value | None
    in_bounds: Sequence[bool]

    @property
    def vector_type(self) -> Type:
        raise NotImplementedError

    @property
    def axes(self) -> list[int | None]:
        """The dimension of the base for each of the vector, or None where the vector repeats one element."""
        return _axes(self.permutation_map)

    @property
    def is_minor_identity(self) -> bool:
        rank, count = self.base.rank, len(self.permutation_map.results)
        return count <= rank and self.permutation_map is minor_identity(rank, count)

    @property
    def is_on_tensor(self) -> bool:
        return isinstance(self.base.type, ir.TensorType)

    @property
    def mask_type(self) -> Type:
        return _mask_type(self.vector_type, self.permutation_map)

    def is_speculatable(self) -> bool:
        return self.is_on_tensor

    def _verify_transfer(self) -> None:
        base, vector, permutation = self.base.type, self.vector_type, self.permutation_map
        require_indices(base, self.indices)
        require(
            row_bits(vector) % row_bits(base.element) == 0,
            "requires the bitwidth of the minor 1-D vector to be an integral multiple of that of {}",
            base.element,
        )
        count = vector.rank - base.element.rank
        require(count >= 0, "requires source vector element and vector result ranks to match")
        require(len(permutation.results) == count, "requires a permutation_map with {} result dims", count)
        require(not permutation.symbol_count, "requires permutation_map without symbols")
        require(permutation.dim_count == base.rank, "requires a permutation_map with {} input dims", base.rank)
        picked = permutation.with_results(each for each in permutation.results if each is not _BROADCAST)
        require(picked.projected_dims is not None, "requires a permutation_map of distinct dims and zeros")
        require(len(self.in_bounds) == count, "expects the in_bounds attr of same rank as permutation_map results")
        if self.mask:
            require(not VECTOR.accepts(base.element), "does not support masks with vector element type")
            require(self.mask.type is self.mask_type, "inferred mask type ({}) does not match", self.mask_type)


class TransferRead(Transfer, Maskable, name="vector.transfer_read"):
    """Reads a vector from a buffer or a tensor. Lanes that are masked off or out of bounds get the padding."""

    base: Value = operand(_BASE)
    indices: Sequence[Value] = operands(INDEX)
    permutation_map: AffineMap = prop(AFFINE_MAP)
    padding: Value = operand(element_of("base"))
    mask: Value | None = operand(MASK, default=None, kw_only=True)
    in_bounds: Sequence[bool] = prop(ArrayKind(BOOLEAN))
    vector: Value = output(VECTOR)

    syntax = TransferSyntax()

    @property
    def vector_type(self) -> Type:
        return self.vector.type

    def effects(self) -> Sequence[Effect]:
        return () if self.is_on_tensor else (Effect(Access.READ, self.base),)

    def verify_signature(self) -> None:
        self._verify_transfer()
        is_element = not isinstance(self.padding.type, ir.ComplexType | ir.AnyMemRefType)
        require(is_element, "requires valid padding vector elemental type")

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class TransferWrite(Transfer, Maskable, DestinationStyle, name="vector.transfer_write"):
    """Writes a vector to a buffer, or to a copy of a tensor, but for lanes that are masked off or out of bounds."""

    value_to_store: Value = operand(VECTOR)
    base: Value = operand(_BASE)
    indices: Sequence[Value] = operands(INDEX)
    permutation_map: AffineMap = prop(AFFINE_MAP)
    mask: Value | None = operand(MASK, default=None, kw_only=True)
    in_bounds: Sequence[bool] = prop(ArrayKind(BOOLEAN))
    result: Value | None = output(TENSOR, optional=True)

    syntax = TransferSyntax()

    @property
    def vector(self) -> Value:
        return self.value_to_store

    @property
    def vector_type(self) -> Type:
        return self.value_to_store.type

    def infer_result_types(self) -> Sequence[Type]:
        return [self.base.type] * self.is_on_tensor

    def effects(self) -> Sequence[Effect]:
        return () if self.is_on_tensor else (Effect(Access.WRITE, self.base),)

    def verify_signature(self) -> None:
        self._verify_transfer()
        require(None not in self.axes, "should not have broadcast dimensions")

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)
