"""Two reshapes in a row become one, be they of tensors or of buffers."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from math import prod
from typing import TYPE_CHECKING, Generic, TypeVar

from pyopt.dialects import arith
from pyopt.ir import Builder, MemRefType, Operation, Type, Value
from pyopt.rewrite import NoMatch, Rewrite
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.reassociation import Reassociation
from pyopt.shapes.reshaping import compose_groups, groups_across_collapse, regroup

if TYPE_CHECKING:
    from pyopt.dialects import memref, tensor

_Expansion = TypeVar("_Expansion", bound="tensor.ExpandShape | memref.ExpandShape")
_Collapse = TypeVar("_Collapse", bound="tensor.CollapseShape | memref.CollapseShape")


class Reshapes(Generic[_Expansion, _Collapse]):
    """The two ops of one dialect, and its way to cast."""

    def __init__(
        self, expansion: type[_Expansion], collapse: type[_Collapse], cast: Callable[[Builder, Value, Type], Value]
    ) -> None:
        self._expansion, self._collapse, self._cast = expansion, collapse, cast

    def merge_expansion(self, op: _Expansion, b: Builder) -> Rewrite:
        if (same := op.src.defined_by(self._expansion)) and _is_dense(op, same):
            return self._expand(b, op, same.src, compose_groups(same.reassociation, op.reassociation), op.sizes)
        inner, rank = op.src.defined_by(self._collapse), op.result.rank
        if not inner or inner.src.rank == rank or not _is_dense(op, inner):
            return NoMatch("its operand is not a reshape from another rank")
        before, after = (inner.src.shape, inner.reassociation), (op.result.shape, op.reassociation)
        if inner.src.rank > rank and (groups := groups_across_collapse(*before, *after)) is not None:
            return self._shrink(b, op, inner.src, groups)
        if inner.src.rank < rank and (groups := groups_across_collapse(*after, *before)) is not None:
            return self._expand(b, op, inner.src, groups, op.sizes)
        return NoMatch("no single reshape is sure to do the same")

    def merge_collapse(self, op: _Collapse, b: Builder) -> Rewrite:
        if (same := op.src.defined_by(self._collapse)) and _is_dense(op, same):
            return self._shrink(b, op, same.src, compose_groups(op.reassociation, same.reassociation))
        inner, rank = op.src.defined_by(self._expansion), op.result.rank
        if inner and inner.reassociation == op.reassociation and _is_dense(op, inner):
            return [self._cast(b, inner.src, op.result.type)]
        if not inner or inner.src.rank == rank or not _is_dense(op, inner):
            return NoMatch("its operand is not a reshape from another rank")
        if inner.src.rank > rank and (groups := regroup(inner.reassociation, op.reassociation)) is not None:
            return self._shrink(b, op, inner.src, groups)
        if inner.src.rank < rank and (groups := regroup(op.reassociation, inner.reassociation)) is not None:
            sizes = [_product(b, [inner.sizes[dim] for dim in group]) for group in op.reassociation]
            return self._expand(b, op, inner.src, groups, sizes)
        return NoMatch("its groups cut across those of the expansion")

    def _expand(self, b: Builder, op: Operation, source: Value, groups: Reassociation, sizes: list[Mixed]) -> Rewrite:
        type = op.results[0].type
        return [b(self._expansion(source, groups, dynamic_part(sizes), static_part(sizes), result_type=type))]

    def _shrink(self, b: Builder, op: Operation, source: Value, groups: Reassociation) -> Rewrite:
        return [b(self._collapse(source, groups, result_type=op.results[0].type))]


def _is_dense(outer: Operation, inner: Operation) -> bool:
    types = inner.operands[0].type, inner.results[0].type, outer.results[0].type
    return all(type.has_identity_layout for type in types if isinstance(type, MemRefType))


def _product(b: Builder, sizes: list[Mixed]) -> Mixed:
    known, unknown = prod(size for size in sizes if isinstance(size, int)), dynamic_part(sizes)
    if not unknown:
        return known
    product = reduce(lambda x, y: b(arith.MulI(x, y)), unknown)
    return product if known == 1 else b(arith.MulI(product, arith.constant(b, known)))
