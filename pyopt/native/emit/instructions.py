"""The instruction for each op that is no intrinsic and no call."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from pyopt.dialects import llvm
from pyopt.dialects.arith import Overflow
from pyopt.ir import Operation
from pyopt.native.emit.attributes import fast_math
from pyopt.native.emit.body import Body, Writers
from pyopt.native.emit.spelling import address_space, keyword, quoted, words
from pyopt.support.integers import signed

_SWITCHES: Final = {"isExact": "exact", "isDisjoint": "disjoint", "nonNeg": "nneg"}
_WRAPPING: Final = {
    Overflow.NONE: "",
    Overflow.NSW: "nsw",
    Overflow.NUW: "nuw",
    Overflow.NSW | Overflow.NUW: "nuw nsw",
}
_BINARY: Final = (
    *(llvm.Add, llvm.Sub, llvm.Mul, llvm.UDiv, llvm.SDiv, llvm.URem, llvm.SRem),
    *(llvm.And, llvm.Or, llvm.XOr, llvm.Shl, llvm.LShr, llvm.AShr),
    *(llvm.FAdd, llvm.FSub, llvm.FMul, llvm.FDiv, llvm.FRem),
)
_CASTS: Final = (
    *(llvm.SExt, llvm.ZExt, llvm.Trunc, llvm.SIToFP, llvm.UIToFP, llvm.FPToSI, llvm.FPToUI, llvm.FPExt, llvm.FPTrunc),
    *(llvm.PtrToInt, llvm.IntToPtr, llvm.AddrSpaceCast, llvm.Bitcast),
)


def _opcode(op: Operation) -> str:
    """With the flags that follow it."""
    parts = [op.name.removeprefix("llvm."), *(word for key, word in _SWITCHES.items() if key in op.props)]
    if isinstance(op, llvm.WithOverflowFlags):
        parts.append(_WRAPPING[op.overflow_flags])
    elif isinstance(op, llvm.WithFastMath):
        parts.append(fast_math(op.fastmath))
    return words(*parts)


def _plain(op: Operation, body: Body) -> str:
    return words(_opcode(op), body.typed(*op.operands))


def _compare(op: llvm.ICmp | llvm.FCmp, body: Body) -> str:
    return f"{_opcode(op)} {op.predicate.name.lower()} {body.typed(op.lhs)}, {body[op.rhs]}"


def _member(op: llvm.InsertValue | llvm.ExtractValue, body: Body) -> str:
    if not op.position:  # LLVM wants an index, where MLIR means the whole.
        whole = body.typed(op.operands[-1])
        return f"select i1 true, {whole}, {whole}"
    return f"{op.name.removeprefix('llvm.')} {body.typed(*op.operands)}, {', '.join(map(str, op.position))}"


def _shuffle(op: llvm.ShuffleVector, body: Body) -> str:
    lanes = ", ".join(f"i32 {lane if lane >= 0 else 'poison'}" for lane in op.mask)
    type = body.types[op.res.type].rpartition(" x ")[0] + " x i32>"
    return f"{_plain(op, body)}, {type} {f'<{lanes}>' if any(op.mask) else 'zeroinitializer'}"


def _address(op: llvm.GetElementPtr, body: Body) -> str:
    flags = op.no_wrap_flags
    signed_flag = "inbounds" if llvm.NoWrap.INBOUNDS_FLAG in flags else llvm.NoWrap.NUSW in flags and "nusw"
    opcode = words("getelementptr", signed_flag, llvm.NoWrap.NUW in flags and "nuw")
    indices = [f"i32 {each}" if isinstance(each, int) else body.typed(each) for each in op.indices]
    return ", ".join([f"{opcode} {body.types[op.elem_type]}", body.typed(op.base), *indices])


def _clauses(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def _aligned(op: llvm.Alloca | llvm.MemoryAccess) -> str:
    return f"align {op.alignment}" if op.alignment else ""


def _scope(op: llvm.MemoryAccess | llvm.Fence) -> str:
    return f"syncscope({quoted(op.syncscope)})" if op.syncscope else ""


def _alloca(op: llvm.Alloca, body: Body) -> str:
    assert isinstance(op.res.type, llvm.PointerType)
    start = words("alloca", op.inalloca and "inalloca", body.types[op.elem_type])
    return _clauses(start, body.typed(op.array_size), _aligned(op), address_space(op.res.type.address_space))


def _access(op: llvm.Load | llvm.Store, body: Body) -> str:
    is_load, ordering = isinstance(op, llvm.Load), keyword(op.ordering)
    opcode = words("load" if is_load else "store", ordering and "atomic", op.volatile and "volatile")
    what = body.types[op.results[0].type] if is_load else body.typed(op.operands[0])
    return _clauses(
        f"{opcode} {what}",
        words(body.typed(op.addr), _scope(op), ordering),
        _aligned(op),
        op.nontemporal and f"!nontemporal {body.unit.node('i32 1')}",
        isinstance(op, llvm.Load) and op.invariant and f"!invariant.load {body.unit.node()}",
    )


def _update(op: llvm.AtomicRMW, body: Body) -> str:
    start = words("atomicrmw", op.volatile and "volatile", op.bin_op.name.lower(), body.typed(*op.operands))
    return _clauses(words(start, _scope(op), keyword(op.ordering)), _aligned(op))


def _exchange(op: llvm.AtomicCmpXchg, body: Body) -> str:
    start = words("cmpxchg", op.weak and "weak", op.volatile and "volatile", body.typed(*op.operands))
    orderings = map(keyword, (op.success_ordering, op.failure_ordering))
    return _clauses(words(start, _scope(op), *orderings), _aligned(op))


def _weights(weights: Sequence[int] | None, body: Body) -> str:
    items = [f"i32 {weight}" for weight in weights or ()]
    return "!prof " + body.unit.node('!"branch_weights"', *items) if items else ""


def _branch(op: llvm.CondBr, body: Body) -> str:
    targets = body.target(op, 0), body.target(op, 1)
    return _clauses(f"br {body.typed(op.condition)}", *targets, _weights(op.branch_weights, body))


def _switch(op: llvm.Switch, body: Body) -> str:
    type, values = op.flag.type, op.case_values.bits() if op.case_values else []
    cases = [
        f"    {body.types[type]} {signed(bits, type.width)}, {body.target(op, k)}\n" for k, bits in enumerate(values, 1)
    ]
    text = f"switch {body.typed(op.flag)}, {body.target(op, 0)} [\n{''.join(cases)}  ]"
    return _clauses(text, _weights(op.branch_weights, body))


def _indirect_branch(op: llvm.IndirectBr, body: Body) -> str:
    targets = [body.target(op, k) for k in range(len(op.successors))]
    return f"indirectbr {body.typed(op.addr)}, [{', '.join(targets)}]"


def _landing_pad(op: llvm.LandingPad, body: Body) -> str:
    clauses = [
        f"{'filter' if isinstance(each.type, llvm.ArrayType) else 'catch'} {body.typed(each)}" for each in op.clauses
    ]
    return words("landingpad", body.types[op.res.type], op.cleanup and "cleanup", *clauses)


def _cast(op: Any, body: Body) -> str:
    return f"{_plain(op, body)} to {body.types[op.res.type]}"


WRITERS: Final[Writers] = {
    **dict.fromkeys(_BINARY, lambda op, body: f"{_opcode(op)} {body.typed(op.lhs)}, {body[op.rhs]}"),
    **dict.fromkeys(_CASTS, _cast),
    **dict.fromkeys([llvm.FNeg, llvm.Select, llvm.Freeze, llvm.ExtractElement, llvm.InsertElement], _plain),
    **dict.fromkeys([llvm.Unreachable, llvm.Resume], _plain),
    llvm.ICmp: _compare,
    llvm.FCmp: _compare,
    llvm.InsertValue: _member,
    llvm.ExtractValue: _member,
    llvm.ShuffleVector: _shuffle,
    llvm.GetElementPtr: _address,
    llvm.Alloca: _alloca,
    llvm.Load: _access,
    llvm.Store: _access,
    llvm.AtomicRMW: _update,
    llvm.AtomicCmpXchg: _exchange,
    llvm.Fence: lambda op, body: words("fence", _scope(op), keyword(op.ordering)),
    llvm.VaArg: lambda op, body: f"{_plain(op, body)}, {body.types[op.res.type]}",
    llvm.Br: lambda op, body: f"br {body.target(op, 0)}",
    llvm.CondBr: _branch,
    llvm.Switch: _switch,
    llvm.IndirectBr: _indirect_branch,
    llvm.LandingPad: _landing_pad,
    llvm.Return: lambda op, body: f"ret {body.typed(*op.operands) or 'void'}",
}
