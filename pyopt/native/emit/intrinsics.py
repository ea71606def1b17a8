"""Calls of intrinsics. Each has the name of its op, and a suffix for each type in which it is overloaded."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import Operation, Type, Value, types_of
from pyopt.native.emit.body import Body, Writer, Writers
from pyopt.native.emit.calls import bundles, flags_of
from pyopt.native.emit.spelling import mangled, words

_RESULT: Final = -1
_RENAMED: Final = {"llvm.vastart": "llvm.va_start", "llvm.vaend": "llvm.va_end", "llvm.vacopy": "llvm.va_copy"}


class _Literal(NamedTuple):
    type: Type | None
    """None for metadata."""
    text: str


class _Aligned(NamedTuple):
    pointer: Value
    alignment: int | None


_Argument = Value | _Literal | _Aligned


def _intrinsic(*overloaded: int, arguments: Callable[[Any], Sequence[_Argument]] = lambda op: op.operands) -> Writer:
    """The numbers are positions among the arguments."""

    def write(op: Operation, body: Body) -> str:
        given = arguments(op)
        types = [each.pointer.type if isinstance(each, _Aligned) else each.type for each in given]
        suffixes = [mangled(type) for k in overloaded for type in _overloads(op, types, k)]
        stem = op.name.replace(".intr.", ".")
        callee = f"{body.types.returned(types_of(op.results))} @{'.'.join([_RENAMED.get(stem, stem), *suffixes])}"
        spelled = [body.types[type] if type else "metadata" for type in types]
        body.unit.intrinsics[callee] = f"declare {callee}({', '.join(spelled)})"
        passed = ", ".join(f"{type} {_spell(each, body)}" for type, each in zip(spelled, given, strict=True))
        flags = flags_of(op) if isinstance(op, llvm.WithFastMath) else ""
        return words("call", flags, f"{callee}({passed})", isinstance(op, llvm.Assume) and bundles(op, body))

    return write


def _overloads(op: Operation, types: Sequence[Type | None], position: int) -> Iterator[Type]:
    type = op.results[0].type if position == _RESULT else types[position]
    assert type
    yield from type.members if position == _RESULT and isinstance(type, llvm.StructType) else [type]


def _spell(argument: _Argument, body: Body) -> str:
    if isinstance(argument, _Aligned):
        return words(argument.alignment and f"align {argument.alignment}", body[argument.pointer])
    return argument.text if isinstance(argument, _Literal) else body[argument]


def _number(number: int, type: Type = ir.i32) -> _Literal:
    return _Literal(type, str(bool(number)).lower() if type is ir.i1 else str(number))


def _then(type: Type, *fields: str) -> Callable[[Any], Sequence[_Argument]]:
    """The operands, and after them these properties."""
    return lambda op: [*op.operands, *(_number(getattr(op, field), type) for field in fields)]


def _promised(op: llvm.WithValueAttributes) -> list[_Argument]:
    """The operands, with the alignments that their attributes promise."""
    lists = op.arg_attrs or [{}] * len(op.operands)
    promises = [attributes.get("llvm.align") for attributes in lists]
    return [
        _Aligned(value, promise.value) if isinstance(promise, ir.IntegerAttr) else value
        for value, promise in zip(op.operands, promises, strict=False)
    ]


def _block(op: Any) -> list[_Argument]:
    length = [] if isinstance(op.len, Value) else [_number(op.len.value, op.len.type)]
    return [*_promised(op), *length, _number(op.is_volatile, ir.i1)]


def _masked_read(op: llvm.MaskedLoad | llvm.MaskedGather) -> list[_Argument]:
    source, mask, *others = op.operands
    return [_Aligned(source, op.alignment), mask, others[0] if others else _Literal(op.res.type, "poison")]


def _masked_write(op: llvm.MaskedStore | llvm.MaskedScatter) -> list[_Argument]:
    return [op.value, _Aligned(op.operands[1], op.alignment), op.mask]


def _matrix_access(op: llvm.MatrixColumnMajorLoad | llvm.MatrixColumnMajorStore) -> list[_Argument]:
    place: list[_Argument] = [_Aligned(op.data, op.alignment), op.stride, _number(op.is_volatile, ir.i1)]
    return [*op.operands[:-2], *place, _number(op.rows), _number(op.columns)]


def _constrained(op: Any) -> list[_Argument]:
    settings = [] if isinstance(op, llvm.ConstrainedFPExt) else [f"round.{op.roundingmode.name.lower()}"]
    settings.append(f"fpexcept.{op.exceptions.name.lower()}")
    return [op.arg, *(_Literal(None, f'!"{each}"') for each in settings)]


BY_FIRST_OPERAND: Final = _intrinsic(0)
"""For each intrinsic that the table lacks."""

_CONVERSIONS: Final = (llvm.LRound, llvm.LLRound, llvm.LRint, llvm.LLRint, llvm.SCmp, llvm.UCmp)
_CONSTRAINED: Final = (llvm.ConstrainedFPExt, llvm.ConstrainedFPTrunc, llvm.ConstrainedSIToFP, llvm.ConstrainedUIToFP)

WRITERS: Final[Writers] = {
    **dict.fromkeys(_CONVERSIONS, _intrinsic(_RESULT, 0)),
    **dict.fromkeys(_CONSTRAINED, _intrinsic(_RESULT, 0, arguments=_constrained)),
    **dict.fromkeys([llvm.PowI, llvm.LoadExp, llvm.PtrMask], _intrinsic(0, 1)),
    **dict.fromkeys([llvm.FractionExp, llvm.StackSave, llvm.VScale, llvm.StepVector], _intrinsic(_RESULT)),
    **dict.fromkeys([llvm.OrderedReduction, llvm.PredicatedReduction], _intrinsic(1)),
    **dict.fromkeys([llvm.Trap, llvm.DebugTrap], _intrinsic()),
    **dict.fromkeys([llvm.Memcpy, llvm.Memmove, llvm.MemcpyInline], _intrinsic(0, 1, 2, arguments=_block)),
    **dict.fromkeys([llvm.Memset, llvm.MemsetInline], _intrinsic(0, 2, arguments=_block)),
    **dict.fromkeys([llvm.MaskedLoad, llvm.MaskedGather], _intrinsic(_RESULT, 0, arguments=_masked_read)),
    **dict.fromkeys([llvm.MaskedStore, llvm.MaskedScatter], _intrinsic(0, 1, arguments=_masked_write)),
    llvm.MaskedExpandLoad: _intrinsic(_RESULT, arguments=_promised),
    llvm.MaskedCompressStore: _intrinsic(0, arguments=_promised),
    llvm.Abs: _intrinsic(0, arguments=_then(ir.i1, "is_int_min_poison")),
    llvm.CountLeadingZeros: _intrinsic(0, arguments=_then(ir.i1, "is_zero_poison")),
    llvm.CountTrailingZeros: _intrinsic(0, arguments=_then(ir.i1, "is_zero_poison")),
    llvm.IsFPClass: _intrinsic(0, arguments=_then(ir.i32, "bit")),
    llvm.Prefetch: _intrinsic(0, arguments=_then(ir.i32, "rw", "hint", "cache")),
    llvm.Assume: _intrinsic(arguments=lambda op: [op.cond]),
    llvm.GetActiveLaneMask: _intrinsic(_RESULT, 0),
    llvm.VectorInsert: _intrinsic(_RESULT, 1, arguments=_then(ir.i64, "pos")),
    llvm.VectorExtract: _intrinsic(_RESULT, 0, arguments=_then(ir.i64, "pos")),
    llvm.Interleave2: _intrinsic(_RESULT),
    llvm.MatrixMultiply: _intrinsic(_RESULT, 0, 1, arguments=_then(ir.i32, "lhs_rows", "lhs_columns", "rhs_columns")),
    llvm.MatrixTranspose: _intrinsic(_RESULT, arguments=_then(ir.i32, "rows", "columns")),
    llvm.MatrixColumnMajorLoad: _intrinsic(_RESULT, 1, arguments=_matrix_access),
    llvm.MatrixColumnMajorStore: _intrinsic(0, 2, arguments=_matrix_access),
}
