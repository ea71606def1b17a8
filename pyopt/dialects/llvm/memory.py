"""Allocations, addresses, loads and stores."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.llvm.flags import NO_WRAP, ORDERING, NoWrap, Ordering
from pyopt.dialects.llvm.layout import bit_count
from pyopt.dialects.llvm.metadata import (
    ACCESS_GROUP,
    ALIAS_SCOPE,
    DEREFERENCEABLE,
    DEREFERENCEABLE_CLAUSE,
    TBAA_TAG,
    Metadata,
)
from pyopt.dialects.llvm.types import INTEGERS, POINTER, VALUE, ArrayType, StructType, scalar_or_vector
from pyopt.interfaces.views import ViewLike
from pyopt.ir import Attributes, Builder, Type, Value
from pyopt.opdef import (
    FLAG,
    I32_ARRAY,
    I64,
    SIGNLESS,
    TEXT,
    Access,
    ArrayKind,
    Effect,
    FoldResult,
    Op,
    Pure,
    TypeKind,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.mixed import Mixed, dynamic_part, parse_mixed, spell_mixed
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.memo import memoized

_DYNAMIC_INDEX: Final = -(1 << 31)
_CONSTANT_INDEX_BITS: Final = 29


class Alloca(Op, name="llvm.alloca"):
    """Room for `array_size` values, until the function returns."""

    array_size: Value = operand(SIGNLESS)
    elem_type: Type = prop(TypeKind(VALUE))
    alignment: int | None = prop(I64, default=None)
    inalloca: bool = prop(FLAG, default=False)
    res: Value = output(POINTER)

    syntax = "(`inalloca` $inalloca^)? $array_size `x` $elem_type attr-dict `:` functional-type(operands, results)"

    def effects(self) -> Sequence[Effect]:
        return (Effect(Access.ALLOCATE, self.res, on_stack=True),)


class GepIndices(Directive):
    def parse(self, p: OpParser, draft: Draft) -> None:
        numbers, draft.names["dynamic_indices"] = parse_mixed(p)
        for number in numbers:
            is_small = abs(number) < 1 << _CONSTANT_INDEX_BITS - 1
            require(is_small or number == ir.DYNAMIC, "a constant index must fit in {} bits", _CONSTANT_INDEX_BITS)
        draft.set("raw_constant_indices", [max(number, _DYNAMIC_INDEX) for number in numbers])

    def print(self, p: OpPrinter, op: GetElementPtr) -> None:
        p.write(f"[{spell_mixed(p, op.indices)}]")


class GetElementPtr(Op, ViewLike, name="llvm.getelementptr", traits=(Pure,)):
    """An address. The first index counts values of `elem_type`, and each further one selects within the last."""

    base: Value = operand(scalar_or_vector(POINTER))
    dynamic_indices: Sequence[Value] = operands(INTEGERS)
    raw_constant_indices: Sequence[int] = prop(I32_ARRAY, key="rawConstantIndices")
    elem_type: Type = prop(TypeKind(VALUE))
    no_wrap_flags: NoWrap = prop(NO_WRAP, default=NoWrap.NONE, key="noWrapFlags", encoding="number")
    res: Value = output(scalar_or_vector(POINTER))

    syntax = """
        ($no_wrap_flags^)? $base `` custom<GepIndices>($dynamic_indices, $raw_constant_indices) attr-dict
        `:` functional-type(operands, results) `,` $elem_type
    """
    directives = (GepIndices,)

    @property
    def indices(self) -> list[Mixed]:
        values = iter(self.dynamic_indices)
        return [next(values) if index == _DYNAMIC_INDEX else index for index in self.raw_constant_indices]

    def indexed_types(self) -> list[Type]:
        """What each index selects from. For the first, that is an array of `elem_type`."""
        types: list[Type] = [ArrayType(0, self.elem_type)]
        for k, index in enumerate(self.raw_constant_indices):
            match types[-1]:
                case StructType(members):
                    require(0 <= index < len(members), "index {} must be a constant below {}", k, len(members))
                    types.append(members[index])
                case ArrayType(_, member) | ir.VectorType(_, member):
                    types.append(member)
                case other:
                    raise Invalid(f"type {other} cannot be indexed (index #{k})")
        return types[:-1]

    def verify_signature(self) -> None:
        gaps = self.raw_constant_indices.count(_DYNAMIC_INDEX)
        require(gaps == len(self.dynamic_indices), "expected as many dynamic indices as in 'rawConstantIndices'")
        shapes = {value.shape for value in self.operands} - {()} or {()}
        require(shapes == {self.res.shape}, "expected a result with one pointer for each lane of the operands")
        self.indexed_types()

    def fold(self) -> FoldResult:
        indices = [_as_constant_index(index) for index in self.indices]
        if indices == [0] and self.base.type is self.res.type:
            return self.base
        if indices == self.indices:
            return None
        self.dynamic_indices, self.raw_constant_indices = dynamic_part(indices), _raw_indices(indices)
        return self.results


def _as_constant_index(index: Mixed) -> Mixed:
    number = ir.constant_int(index)
    return number if number is not None and abs(number) < 1 << _CONSTANT_INDEX_BITS - 1 else index


def _raw_indices(indices: Sequence[Mixed]) -> list[int]:
    return [index if isinstance(index, int) else _DYNAMIC_INDEX for index in indices]


def element_pointer(
    b: Builder, base: Value, element: Type, indices: Sequence[Mixed], flags: NoWrap = NoWrap.NONE
) -> Value:
    return b(GetElementPtr(base, dynamic_part(indices), _raw_indices(indices), element, flags, result_type=base.type))


def offset_pointer(b: Builder, base: Value, element: Type, count: Value, flags: NoWrap = NoWrap.NONE) -> Value:
    """The address of the value that lies `count` values on."""
    return b(GetElementPtr.create((base, count), (base.type,), _offset_properties(element, flags)))


@memoized
def _offset_properties(element: Type, flags: NoWrap) -> Attributes:
    return GetElementPtr.schema.encode(
        {"raw_constant_indices": [_DYNAMIC_INDEX], "elem_type": element, "no_wrap_flags": flags}
    )


class WithAliasHints(Op):
    access_groups: Sequence[Metadata] | None = prop(ArrayKind(ACCESS_GROUP), default=None, kw_only=True)
    alias_scopes: Sequence[Metadata] | None = prop(ArrayKind(ALIAS_SCOPE), default=None, kw_only=True)
    noalias_scopes: Sequence[Metadata] | None = prop(ArrayKind(ALIAS_SCOPE), default=None, kw_only=True)
    tbaa: Sequence[Metadata] | None = prop(ArrayKind(TBAA_TAG), default=None, kw_only=True)


class MemoryAccess(WithAliasHints):
    alignment: int | None = prop(I64, default=None, kw_only=True)
    volatile: bool = prop(FLAG, default=False, key="volatile_", kw_only=True)
    syncscope: str | None = prop(TEXT, default=None, kw_only=True)


def require_atomic_type(type: Type) -> None:
    bits = bit_count(type)
    require(not type.rank and bits >= 8 and bits.bit_count() == 1, "unsupported type {} for atomic access", type)


class _Access(MemoryAccess):
    nontemporal: bool = prop(FLAG, default=False, kw_only=True)
    invariant_group: bool = prop(FLAG, default=False, key="invariantGroup", kw_only=True)
    ordering: Ordering = prop(ORDERING, default=Ordering.NOT_ATOMIC, kw_only=True)

    ATOMIC: ClassVar[str] = "(`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?"

    def effects(self) -> Sequence[Effect] | None:
        is_plain = not self.volatile and not self.ordering.is_monotonic
        return super().effects() if is_plain else None

    def _verify_atomic(self, type: Type, unsupported: Ordering) -> None:
        if self.ordering is Ordering.NOT_ATOMIC:
            require(self.syncscope is None, "expected syncscope to be null for non-atomic access")
            return
        require_atomic_type(type)
        is_supported = self.ordering not in (unsupported, Ordering.ACQ_REL)
        require(is_supported, "unsupported ordering '{}'", ORDERING.keyword(self.ordering))
        require(self.alignment, "expected alignment for atomic access")


class Load(_Access, name="llvm.load"):
    """The value at an address."""

    addr: Value = operand(POINTER, access=Access.READ)
    invariant: bool = prop(FLAG, default=False, kw_only=True)
    dereferenceable: Metadata | None = prop(DEREFERENCEABLE, default=None, kw_only=True)
    res: Value = output(VALUE)

    syntax = f"""
        (`volatile` $volatile^)? $addr {_Access.ATOMIC} (`invariant` $invariant^)?
        (`invariant_group` $invariant_group^)? {DEREFERENCEABLE_CLAUSE} attr-dict `:` type($addr) `->` type($res)
    """

    def verify_signature(self) -> None:
        self._verify_atomic(self.res.type, Ordering.RELEASE)


class Store(_Access, name="llvm.store"):
    """Writes a value at an address."""

    value: Value = operand(VALUE)
    addr: Value = operand(POINTER, access=Access.WRITE)

    syntax = f"""
        (`volatile` $volatile^)? $value `,` $addr {_Access.ATOMIC}
        (`invariant_group` $invariant_group^)? attr-dict `:` type($value) `,` type($addr)
    """

    def verify_signature(self) -> None:
        self._verify_atomic(self.value.type, Ordering.ACQUIRE)


def load(b: Builder, address: Value, type: Type) -> Value:
    return b(Load(address, result_type=type))
