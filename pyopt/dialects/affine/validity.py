"""Which values may be the dimensions and the symbols of an affine op."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt import ir
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.sizes import AsksSize, BufferCast, GivenSizes
from pyopt.interfaces.speculation import KeepsSymbols, is_speculatable
from pyopt.ir import DYNAMIC, AffineMap, IntegerSet, Operation, Trait, Value, constant_int
from pyopt.opdef import AffineScope, is_effect_free
from pyopt.support.diagnostics import require

_Premises = Sequence[Value] | None
"""The values on whose validity that of another rests; None if it is invalid whatever they are."""


class AffineLoop(Loop):
    """A loop whose induction variables are valid dimensions."""


class KeepsDims(Trait):
    """The op's results are valid dimensions if all its operands are."""


def is_valid_symbol(value: Value) -> bool:
    """Whether the value stays the same throughout any nest of affine loops."""
    return _follows(value, _symbol_premises)


def is_valid_dim(value: Value) -> bool:
    """Whether the value is a symbol, or an affine function of the counters of affine loops."""
    return _follows(value, _dim_premises)


def is_symbol_anywhere(value: Value) -> bool:
    """Whether the value would be a valid symbol even if it were not defined at the top of its function."""
    premises = _symbol_premises(value) if value.type is ir.index else None
    return premises is not None and all(map(is_valid_symbol, premises))


def require_input_count(form: AffineMap | IntegerSet, operands: Sequence[Value]) -> None:
    count = len(operands)
    require(count == form.input_count, "expects {} operands for {}, but got {}", form.input_count, form, count)


def require_valid_inputs(operands: Sequence[Value], dim_count: int) -> None:
    for k, value in enumerate(operands):
        is_valid, role = (is_valid_dim, "dimension id") if k < dim_count else (is_valid_symbol, "symbol")
        require(is_valid(value), "operand cannot be used as a {}", role)


def _follows(value: Value, premises_of: Callable[[Value], _Premises]) -> bool:
    pending, seen = [value], {value}
    for each in pending:
        if each.type is not ir.index:
            return False
        if _is_top_level(each):
            continue
        if (premises := premises_of(each)) is None:
            return False
        pending += [premise for premise in premises if premise not in seen]
        seen.update(premises)
    return True


def _owner(value: Value) -> Operation | None:
    return value.block.parent if value.block else None


def _is_top_level(value: Value) -> bool:
    owner = _owner(value)
    return owner is not None and owner.has(AffineScope)


def _dim_premises(value: Value) -> _Premises:
    if (op := value.op) is None:
        owner = _owner(value)
        return () if isinstance(owner, AffineLoop) and value in owner.induction_variables else None
    if op.has(KeepsDims):
        return op.operands
    return () if is_valid_symbol(value) else None


def _symbol_premises(value: Value) -> _Premises:
    if (op := value.op) is None:
        return None
    if op.has(AsksSize):
        return _size_premises(*op.operands)
    if op.has(KeepsSymbols):
        return op.operands
    return op.operands if not op.regions and is_effect_free(op) and is_speculatable(op) else None


def _size_premises(shaped: Value, dim: Value) -> _Premises:
    if _is_top_level(shaped):
        return ()
    while shaped.op and shaped.op.has(BufferCast):
        (shaped,) = shaped.op.operands
    source, k = shaped.op, constant_int(dim)
    if not isinstance(source, GivenSizes) or k is None or not 0 <= k < shaped.rank:
        return None
    if shaped.shape[k] != DYNAMIC:
        return ()
    return source.given_sizes[shaped.shape[:k].count(DYNAMIC) :][:1]
