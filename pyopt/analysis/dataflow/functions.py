"""Which functions can be followed into, and of which every caller is in sight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pyopt.interfaces.calls import CallableLike, CallLike, find_callee
from pyopt.ir import Operation, Region, Symbols, SymbolTable, UnregisteredOp, symbol_references, visibility
from pyopt.opdef import ReturnLike, Terminator


class Functions:
    def __init__(self, ops: Sequence[Operation]) -> None:
        """`ops` are an op and all inside it."""
        self.bodies: dict[Operation, Region] = {
            op: op.callable_body for op in ops if isinstance(op, CallableLike) and _can_be_followed(op)
        }
        self.callees: dict[Operation, Operation] = {}
        """For each plain call of one of those, what it calls."""
        self.callers: dict[Operation, list[Operation]] = {
            op: [] for op in self.bodies if op is not ops[0] and _is_hidden(op)
        }
        """For each function that nothing can run but these calls, the calls."""
        symbols = Symbols()
        for op in ops:
            named = list(_symbols_named_by(op, symbols))
            callee = find_callee(op, symbols) if _is_plain_call(op) else None
            if callee and callee in self.bodies:
                self.callees[op] = callee
                if callee in self.callers:
                    self.callers[callee].append(op)
                if callee in named:
                    named.remove(callee)
            for escaped in named:
                self.callers.pop(escaped, None)


def returns_in(body: Region) -> list[Operation]:
    return [block.last for block in body.blocks if block.last and block.last.has(ReturnLike)]


def has_known_ends(region: Region) -> bool:
    """An unregistered terminator might leave the region, and give any values."""
    return not any(isinstance(block.last, UnregisteredOp) for block in region.blocks)


def _can_be_followed(function: CallableLike) -> bool:
    body = function.callable_body
    return bool(body.blocks) and has_known_ends(body) and not function.is_opaque


def _is_hidden(function: Operation) -> bool:
    """A `nested` symbol is seen by all who see its table."""
    table = function.parent
    if not table or not table.has(SymbolTable) or CallableLike.required_of(function).is_exported:
        return False
    return visibility(function) == "private" or (visibility(function) == "nested" and not table.parent)


def _is_plain_call(op: Operation) -> bool:
    return isinstance(op, CallLike) and op.is_plain and not op.has(Terminator)


def _symbols_named_by(op: Operation, symbols: Symbols) -> Iterator[Operation]:
    """The attributes of a table may also mean its own members."""
    for reference in symbol_references(op):
        own = symbols.lookup_in(op, reference.root) if op.has(SymbolTable) else None
        yield from filter(None, (symbols.lookup(op, reference), own))
