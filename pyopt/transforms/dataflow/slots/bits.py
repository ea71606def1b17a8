"""What storing an LLVM value as one type and loading it as another does, on a little-endian machine."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import Builder, Operation, Type, Value, constant_int
from pyopt.rewrite import build_folded


def is_dense(type: Type) -> bool:
    """Whether every bit of the type's place in memory belongs to the value."""
    pending = [type]
    for each in pending:
        if isinstance(each, llvm.ArrayType):
            pending.append(each.member)
        elif isinstance(each, llvm.StructType):
            pending += each.members
        elif not _is_plain(each) or llvm.bit_count(each) != 8 * llvm.layout_of(each).size:
            return False
    structs = (each for each in pending if isinstance(each, llvm.StructType))
    return all(_size(each) == sum(map(_size, each.members)) for each in structs)


def can_reinterpret(whole: Type, part: Type, access: Operation) -> bool:
    """Whether a value of one type can be had from the first bytes of another."""
    if part is whole:
        return True
    if not all(_is_plain(type) and is_dense(type) for type in (whole, part)) or _is_big_endian(access):
        return False
    if _size(part) == _size(whole):
        return not (isinstance(part, llvm.PointerType) and isinstance(whole, llvm.PointerType))
    # As one integer, a whole vector is poison if any lane is.
    return _size(part) < _size(whole) and not isinstance(whole, ir.VectorType)


def reinterpret(b: Builder, value: Value, type: Type) -> Value:
    """The first bytes of the value as another type."""
    if value.type is type:
        return value
    has_pointer = isinstance(value.type, llvm.PointerType) or isinstance(type, llvm.PointerType)
    if _size(value.type) == _size(type) and not has_pointer:
        return build_folded(b, llvm.Bitcast(value, result_type=type))
    bits = _as_integer(b, value)
    if _size(type) < _size(value.type):
        bits = b(llvm.Trunc(bits, result_type=ir.IntegerType(llvm.bit_count(type))))
    return _from_integer(b, bits, type)


def overwritten(b: Builder, whole: Value, part: Value) -> Value:
    """A value with a shorter one in place of its first bytes."""
    old, new = _as_integer(b, whole), _as_integer(b, part)
    widened = b(llvm.ZExt(new, result_type=old.type))
    rest = b(llvm.And(old, llvm.constant(b, -1 << new.type.width, old.type)))
    return _from_integer(b, b(llvm.Or(rest, widened)), whole.type)


def repeated_byte(b: Builder, byte: Value, width: int) -> Value:
    type = ir.IntegerType(width)
    if type is byte.type:
        return byte
    if (known := constant_int(byte)) is not None:
        return llvm.constant(b, int.from_bytes(bytes([known % 256]) * (width // 8), signed=True), type)
    bits, filled = b(llvm.ZExt(byte, result_type=type)), 8
    while filled < width:
        bits = b(llvm.Or(bits, b(llvm.Shl(bits, llvm.constant(b, filled, type)))))
        filled *= 2
    return bits


def _is_plain(type: Type) -> bool:
    """A number, a pointer, or a vector of a fixed count of numbers."""
    if isinstance(type, ir.VectorType):
        return not any(type.scalable) and isinstance(type.element, ir.IntegerType | ir.FloatType)
    return isinstance(type, ir.IntegerType | ir.FloatType | llvm.PointerType)


def _is_big_endian(op: Operation) -> bool:
    return any('"big"' in str(each.attrs.get("dlti.dl_spec")) for each in op.ancestors())


def _size(type: Type) -> int:
    return llvm.layout_of(type).size


def _as_integer(b: Builder, value: Value) -> Value:
    type = ir.IntegerType(llvm.bit_count(value.type))
    cast = llvm.PtrToInt if isinstance(value.type, llvm.PointerType) else llvm.Bitcast
    return value if value.type is type else build_folded(b, cast(value, result_type=type))


def _from_integer(b: Builder, bits: Value, type: Type) -> Value:
    cast = llvm.IntToPtr if isinstance(type, llvm.PointerType) else llvm.Bitcast
    return bits if bits.type is type else build_folded(b, cast(bits, result_type=type))
