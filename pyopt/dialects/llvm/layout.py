"""Where values lie in memory, on a little-endian machine with 64-bit pointers."""

from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects.llvm.types import ArrayType, PointerType, StructType
from pyopt.ir import Type

_POINTER_BITS: Final = 64
_LARGEST_SCALAR_ALIGNMENT: Final = 16


class Layout(NamedTuple):
    """All in bytes."""

    size: int
    """The distance between neighbours in an array."""
    alignment: int
    offsets: tuple[int, ...] = ()
    """Of the members of a struct."""


def bit_count(type: Type) -> int:
    """The bits of a scalar or a vector. The elements of a vector are packed."""
    return type.element_count * (_POINTER_BITS if isinstance(type.element, PointerType) else type.element.width)


@cache
def layout_of(type: Type) -> Layout:
    if isinstance(type, ArrayType):
        member = layout_of(type.member)
        return Layout(type.length * member.size, member.alignment)
    if isinstance(type, StructType):
        return _struct_layout(type)
    size = max(-(-bit_count(type) // 8), 1)
    alignment = 1 << (size - 1).bit_length()
    if not isinstance(type, ir.VectorType):
        alignment = min(alignment, _LARGEST_SCALAR_ALIGNMENT)
    return Layout(_round_up(size, alignment), alignment)


def _struct_layout(type: StructType) -> Layout:
    end, alignment, offsets = 0, 1, []
    for member in map(layout_of, type.members):
        own = 1 if type.is_packed else member.alignment
        offsets.append(_round_up(end, own))
        end, alignment = offsets[-1] + member.size, max(alignment, own)
    return Layout(_round_up(end, alignment), alignment, tuple(offsets))


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment
