"""Transfers: reads and writes of a box that may be permuted, masked and partly out of bounds."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects import tensor
from pyopt.dialects.vector.chains import updates
from pyopt.dialects.vector.permutations import TRANSFER_BASE, Transfer, default_transfer_map, transfer_mask_type
from pyopt.dialects.vector.types import MASK, Maskable
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import AffineMap, Type, Value
from pyopt.opdef import (
    AFFINE_MAP,
    BOOLEAN,
    INDEX,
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
from pyopt.support.diagnostics import Invalid, require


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
            draft.types |= {"value_to_store": [vector], "result": [base] if TENSOR.accepts(base) else []}

    def _infer(self, draft: Draft, base: Type, vector: Type) -> None:
        require(TRANSFER_BASE.accepts(base), "requires memref or ranked tensor type")
        require(VECTOR.accepts(vector), "requires vector type")
        permutation = draft.props.get("permutation_map") or default_transfer_map(base, vector)
        if not isinstance(permutation, AffineMap):
            raise Invalid("attribute 'permutation_map' must be an affine map")
        draft.set("permutation_map", permutation)
        if "in_bounds" not in draft.props:
            draft.set("in_bounds", [False] * len(permutation.results))
        draft.types["base"] = [base]
        if "mask" in draft.names:
            draft.types["mask"] = [transfer_mask_type(vector, permutation)]

    def print(self, p: OpPrinter, op: TransferRead | TransferWrite) -> None:
        place, mask = f"{p.value(op.base)}[{p.values(op.indices)}]", f", {p.value(op.mask)}" if op.mask else ""
        is_implied = {"permutation_map": op.is_minor_identity, "in_bounds": not any(op.in_bounds)}
        implied = [key for key in is_implied if is_implied[key]]
        if isinstance(op, TransferRead):
            head, types = f"{place}, {p.value(op.padding)}", p.types([op.base, op.vector])
        else:
            head, types = f"{p.value(op.vector)}, {place}", p.types([op.vector, op.base])
        p.write(f" {head}{mask}{p.attr_dict(op, implied)} : {types}")


class TransferRead(Transfer, Maskable, name="vector.transfer_read"):
    """Reads a vector from a buffer or a tensor. Lanes that are masked off or out of bounds get the padding."""

    base: Value = operand(TRANSFER_BASE)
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
        if written := self._written_before():
            return written
        return self.results if self._simplify() else fold_buffer_casts(self) or tensor.fold_operand_casts(self)

    def _written_before(self) -> Value | None:
        write = next((each for each in updates(self.base, TransferWrite) if not each.is_apart_from(self)), None)
        if self.is_masked or not write or not write.is_in_bounds or not write.is_at_place_of(self):
            return None
        if not self.mask:
            return None if write.mask else write.vector
        is_all_padding = self.padding.constant is not None and ir.splat_of(write.vector) is self.padding.constant
        return write.vector if is_all_padding and write.mask in (None, self.mask) else None


class TransferWrite(Transfer, Maskable, DestinationStyle, name="vector.transfer_write"):
    """Writes a vector to a buffer, or to a copy of a tensor, but for lanes that are masked off or out of bounds."""

    value_to_store: Value = operand(VECTOR)
    base: Value = operand(TRANSFER_BASE)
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
        return [self.base.type] if self.is_on_tensor else []

    def effects(self) -> Sequence[Effect]:
        return () if self.is_on_tensor else (Effect(Access.WRITE, self.base),)

    def verify_signature(self) -> None:
        self._verify_transfer()
        require(None not in self.axes, "should not have broadcast dimensions")

    def fold(self) -> FoldResult:
        return self._tensor_read_before() or (self.results if self._simplify() else fold_buffer_casts(self))

    def _tensor_read_before(self) -> Value | None:
        """The tensor that the vector was read from, if writing it makes that again. Padding would not."""
        read = self.vector.defined_by(TransferRead)
        if not read or not self.is_on_tensor or read.mask or self.has_any_mask:
            return None
        if read.base is self.base and read.is_at_place_of(self):
            return read.base
        is_whole = read.base.type is self.base.type and self.vector.shape == self.base.shape and self.vector.rank
        is_plain = all(each.is_minor_identity and each.is_in_bounds for each in (read, self))
        at_origin = all(ir.constant_int(index) == 0 for index in (*read.indices, *self.indices))
        return read.base if is_whole and is_plain and at_origin else None
