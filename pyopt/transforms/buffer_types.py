"""Gives a buffer another type: by a cast where that cannot fail, and otherwise by a copy."""

from __future__ import annotations

from pyopt.dialects import arith, memref
from pyopt.interfaces.views import viewed
from pyopt.ir import DYNAMIC, Builder, MemRefType, Type, Value
from pyopt.opdef import Access, own_effects


def is_sure_to_cast(source: Type, dest: Type) -> bool:
    """Whether a `memref.cast` is valid, and assumes nothing of the strides or the offset."""
    if not memref.can_cast(source, dest):
        return False
    if not isinstance(source, MemRefType) or not isinstance(dest, MemRefType):
        return source.is_ranked
    known, told = source.strided, dest.strided
    if not known or not told:
        return source.layout is dest.layout
    pairs = zip((known.offset, *known.strides), (told.offset, *told.strides), strict=True)
    return all(old != DYNAMIC or new == DYNAMIC for old, new in pairs)


def can_convert(source: Type, dest: Type) -> bool:
    """Whether `convert_buffer` can do its work."""
    if source is dest or is_sure_to_cast(source, dest):
        return True
    if not isinstance(source, MemRefType) or not isinstance(dest, MemRefType):
        return False
    is_alike = source.element is dest.element and source.rank == dest.rank
    return is_alike and (_can_allocate(dest) or is_sure_to_cast(_dense(dest), dest))


def convert_buffer(b: Builder, buffer: Value, type: Type, alignment: int | None = None) -> Value:
    """The buffer or a copy of it, with this type. `alignment` is that of a copy."""
    if buffer.type is type or is_sure_to_cast(buffer.type, type):
        return memref.cast(b, buffer, type)
    assert isinstance(type, MemRefType)
    dims = [dim for dim, size in enumerate(type.shape) if size == DYNAMIC]
    sizes = [b(memref.Dim(buffer, arith.as_value(b, dim))) for dim in dims]
    copy = b(memref.Alloc(sizes, alignment=alignment, result_type=type if _can_allocate(type) else _dense(type)))
    b.insert(memref.Copy(buffer, copy))
    return memref.cast(b, copy, type)


def _dense(type: MemRefType) -> MemRefType:
    return MemRefType(type.shape, type.element, None, type.memory_space)


def _can_allocate(type: MemRefType) -> bool:
    """Without symbols for the layout."""
    if not type.layout:
        return True
    return type.strided is not None and DYNAMIC not in (type.strided.offset, *type.strided.strides)


def is_written(buffer: Value) -> bool:
    """Whether some op is known to write to the buffer, or to a view of it."""
    handles = [buffer]
    for handle in handles:
        for user in handle.users:
            if any(effect.value is handle and Access.WRITE in effect.access for effect in own_effects(user)):
                return True
            handles += [result for result in user.results if viewed(result) is handle]
    return False
