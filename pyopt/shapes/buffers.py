"""What the ops on buffers have in common."""

from __future__ import annotations

from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.ir import MemRefType, Operation, StridedLayout, Value
from pyopt.opdef import MEMREF, FoldResult, IntegerKind, NumberedEnum
from pyopt.support.diagnostics import Invalid, require
from pyopt.verifier import admits

STRIDED_MEMREF: Final = MEMREF.where("strided", lambda type: isinstance(type, MemRefType) and type.strided is not None)

ALIGNMENT: Final = IntegerKind(ir.i64, power_of_two=True)


class AtomicRMWKind(Enum):
    """How a new value is combined with the one in memory."""

    ADDF = 0
    ADDI = 1
    ANDI = 2
    ASSIGN = 3
    MAXIMUMF = 4
    MAXNUMF = 5
    MAXS = 6
    MAXU = 7
    MINIMUMF = 8
    MINNUMF = 9
    MINS = 10
    MINU = 11
    MULF = 12
    MULI = 13
    ORI = 14
    XORI = 15

    def applies_to(self, type: ir.Type) -> bool:
        wanted = ir.FloatType if self.name.endswith("F") else ir.IntegerType
        return self is AtomicRMWKind.ASSIGN or isinstance(type, wanted)


ATOMIC_RMW_KIND: Final = NumberedEnum(AtomicRMWKind)


def memref_type(buffer: Value) -> MemRefType:
    """The type of a value that is known to be a ranked memref."""
    assert isinstance(buffer.type, MemRefType)
    return buffer.type


def memory_space(buffer: Value) -> ir.Attribute | None:
    assert isinstance(buffer.type, ir.AnyMemRefType)
    return buffer.type.memory_space


def strides_of(type: MemRefType) -> StridedLayout:
    if type.strided is None:
        raise Invalid(f"expected a strided layout, but got '{type}'")
    return type.strided


def require_same_memory(source: Value, result: Value) -> None:
    require(source.element is result.element, "different element types in '{}' and '{}'", source.type, result.type)
    require_same_space(source, result)


def require_same_space(source: Value, result: Value) -> None:
    is_same = memory_space(source) is memory_space(result)
    require(is_same, "different memory spaces in '{}' and '{}'", source.type, result.type)


def require_identity_layouts(*buffers: Value) -> None:
    for buffer in buffers:
        has_layout = isinstance(buffer.type, MemRefType) and not buffer.type.has_identity_layout
        require(not has_layout, "expected the identity layout, but got '{}'", buffer.type)


def before_buffer_cast(value: Value) -> Value:
    """The source of the `memref.cast` that made the value, if that source is ranked; otherwise the value itself."""
    op = value.op
    return op.operands[0] if op and op.name == "memref.cast" and op.operands[0].type.is_ranked else value


def fold_buffer_casts(op: Operation, *, but: Value | None = None) -> FoldResult:
    """The fold of an op that can work on any buffer, whatever its type says of sizes and strides."""
    needs_rows = op.dialect == "vector" and not op.name.startswith("vector.transfer")
    operands = [
        each if each is but or (needs_rows and _is_cast_to_dense_rows(each)) else before_buffer_cast(each)
        for each in op.operands
    ]
    if operands == op.operands or not admits(op, ir.types_of(operands), ir.types_of(op.results)):
        return None
    op.set_operands(operands)
    return op.results


def _is_cast_to_dense_rows(value: Value) -> bool:
    """Whether only a cast says that the last stride is one, which a vector's load or store depends on."""
    source = before_buffer_cast(value)
    layout = memref_type(source).strided if source is not value else None
    return layout is not None and layout.strides[-1:] == (ir.DYNAMIC,)
