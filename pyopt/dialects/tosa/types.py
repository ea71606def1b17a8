"""TOSA's own types, and the tensors that its operators take."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects.quant import QuantizedType
from pyopt.ir import DialectType, Speller, Type
from pyopt.opdef import ANY_TENSOR, BOOL, FLOAT, Constraint, Reader, instance_of
from pyopt.support.diagnostics import require


class ShapeType(DialectType):
    """The type of a list of sizes that is known at compile time."""

    length: int

    mnemonic = "!tosa.shape"

    @staticmethod
    def parse_body(reader: Reader) -> ShapeType:
        reader.expect("<")
        length = reader.int64()
        reader.expect(">")
        return ShapeType(length)

    def validate(self) -> None:
        require(self.length >= 0, "invalid rank (must be >= 0): {}", self.length)

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{self.length}>"


class MxInt8Type(DialectType):
    """An 8-bit integer that stands for a multiple of 1/64, as an element of a scaled block."""

    mnemonic = "!tosa.mxint8"

    @staticmethod
    def parse_body(reader: Reader) -> MxInt8Type:
        return MxInt8Type()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


def storage_type(type: Type) -> Type:
    """The element type, or if that is quantized, the integers that hold it."""
    element = type.element
    if isinstance(element, QuantizedType) and element.storage:
        return ir.IntegerType(element.storage.width, "" if element.storage.is_signed else "u")
    return element


def tensor_of(element: Constraint) -> Constraint:
    """Ranked or not. TOSA has no empty tensors."""
    return ANY_TENSOR.of(element).where("non-empty", lambda type: not type.is_ranked or 0 not in type.shape)


def of_rank(rank: int, tensor: Constraint) -> Constraint:
    return tensor.where(f"{rank}-d", lambda type: not type.is_ranked or type.rank == rank)


def with_axes(tensor: Constraint) -> Constraint:
    return tensor.where("at least 1-d", lambda type: not type.is_ranked or type.rank > 0)


def one_value(element: Constraint) -> Constraint:
    return ANY_TENSOR.of(element).where("size-1, 1-d", lambda type: not type.is_ranked or type.shape == (1,))


def any_of(*types: Type) -> Constraint:
    return Constraint(" or ".join(map(str, types)), lambda type: type in types)


def shape_of_length(length: int) -> Constraint:
    return Constraint(f"tosa shape of rank {length}", lambda type: type is ShapeType(length))


def _is_quantized(type: Type) -> bool:
    return isinstance(type, QuantizedType) and storage_type(type).width in (4, 8, 16, 32)


SHAPE: Final = instance_of("tosa shape", ShapeType)
INTEGER_NUMBER: Final = Constraint("integer", lambda type: ir.is_signless(type) or ir.is_unsigned(type))
NUMBER: Final = (INTEGER_NUMBER | FLOAT | Constraint("quantized", _is_quantized) | any_of(MxInt8Type())).called(
    "number"
)
NUMBERS: Final = tensor_of(NUMBER)
BOOLEANS: Final = tensor_of(BOOL)
NUMBERS_WITH_AXES: Final = with_axes(NUMBERS)
ZERO_POINT: Final = one_value(INTEGER_NUMBER | FLOAT)
BLOCK_DATA: Final = tensor_of(
    any_of(*map(ir.FloatType, ("f8E4M3FN", "f8E5M2", "f4E2M1FN", "f6E2M3FN", "f6E3M2FN")), MxInt8Type())
)
BLOCK_SCALES: Final = tensor_of(any_of(ir.FloatType("f8E8M0FNU")))
