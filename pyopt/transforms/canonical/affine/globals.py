"""Loads from global buffers that never change."""

from __future__ import annotations

from weakref import WeakKeyDictionary, WeakValueDictionary

from pyopt.dialects import affine, arith, memref
from pyopt.ir import Builder, DenseElements, Operation, Symbols, row_major_strides, symbol_name
from pyopt.rewrite import NoMatch, Rewrite, fold_pattern

# A pattern keeps no `Symbols` from one op to the next, and reading the whole table for each load would be quadratic.
_LAST_SEEN: WeakKeyDictionary[Operation, WeakValueDictionary[str | None, Operation]] = WeakKeyDictionary()


@fold_pattern
def load_constant(op: affine.Load, b: Builder) -> Rewrite:
    address = op.memref.defined_by(memref.GetGlobal)
    found = _definition(address) if address else None
    if not isinstance(found, memref.Global) or not found.is_constant:
        return NoMatch("does not read a constant memref.global")
    contents, shape, position = found.initial_value, op.memref.shape, 0
    if not isinstance(contents, DenseElements) or not op.result.type.width:
        return NoMatch("the global does not list plain numbers")
    if not contents.is_splat:
        indices = op.map.constants
        if not indices or not all(0 <= index < size for index, size in zip(indices, shape, strict=True)):
            return NoMatch("its subscripts are not numbers within the bounds")
        position = sum(index * stride for index, stride in zip(indices, row_major_strides(shape), strict=True))
    constant = arith.materialize_constant(contents.item(position), op.result.type)
    return [b(constant)] if constant else NoMatch("no arith.constant has its type")


def _definition(address: memref.GetGlobal) -> Operation | None:
    if not (table := Symbols().table_around(address)):
        return None
    found = _LAST_SEEN[table].get(address.symbol) if table in _LAST_SEEN else None
    if found and found.parent is table and symbol_name(found) == address.symbol:
        return found
    _LAST_SEEN[table] = WeakValueDictionary({symbol_name(each): each for each in table.children()})
    return _LAST_SEEN[table].get(address.symbol)
