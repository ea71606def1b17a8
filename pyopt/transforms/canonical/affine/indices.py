"""Conversions between flat and multi-dimensional indices that do nothing, or undo each other."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import compress
from math import prod
from operator import mul
from typing import Any

from pyopt.dialects import affine, arith
from pyopt.ir import Builder, Value, affine_symbols, constant_int, index
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.support.integers import fits_int64

_Sizes = Sequence[Mixed | None]
"""One for each index. The first is None where the outermost dimension has no bound."""


def _sizes(op: affine.IndexConversion) -> _Sizes:
    return op.basis if op.has_outer_bound else [None, *op.basis]


def _basis(sizes: _Sizes) -> dict[str, Any]:
    basis = [size for size in sizes if size is not None]
    return {"dynamic_basis": dynamic_part(basis), "static_basis": static_part(basis)}


def _delinearize(b: Builder, flat: Value, sizes: _Sizes) -> Sequence[Value]:
    if not sizes:
        return ()
    op = affine.DelinearizeIndex(linear_index=flat, **_basis(sizes), result_types=[index] * len(sizes))
    return b.insert(op).results


def _linearize(b: Builder, indices: Sequence[Value], sizes: _Sizes, *, disjoint: bool) -> Value:
    if not indices:
        return arith.constant(b, 0)
    return b(affine.LinearizeIndex(multi_index=indices, **_basis(sizes), disjoint=disjoint))


@pattern
def drop_unit_results(op: affine.DelinearizeIndex, b: Builder) -> Rewrite:
    if all(kept := [size != 1 for size in _sizes(op)]):
        return NoMatch("no dimension has size one")
    zero = arith.constant(b, 0)
    rest = iter(_delinearize(b, op.linear_index, list(compress(_sizes(op), kept))))
    return [next(rest) if is_kept else zero for is_kept in kept]


@pattern
def cancel_common_tail(op: affine.DelinearizeIndex, b: Builder) -> Rewrite:
    source = op.linear_index.defined_by(affine.LinearizeIndex)
    if not source or not source.disjoint:
        return NoMatch("does not split a disjoint affine.linearize_index")
    pairs = list(zip(reversed(source.basis), reversed(op.basis), strict=False))
    if not (count := next((k for k, (first, second) in enumerate(pairs) if first != second), len(pairs))):
        return NoMatch("the last dimensions differ")
    flat = _linearize(b, source.multi_index[:-count], _sizes(source)[:-count], disjoint=True)
    return [*_delinearize(b, flat, _sizes(op)[:-count]), *source.multi_index[-count:]]


@pattern
def split_last_index(op: affine.DelinearizeIndex, b: Builder) -> Rewrite:
    """Where the last few dimensions together make up the last index of a linearization, they need only that."""
    source = op.linear_index.defined_by(affine.LinearizeIndex)
    if not source or not source.disjoint or not source.basis:
        return NoMatch("does not split a disjoint affine.linearize_index")
    for count in range(1, len(op.basis) + 1):
        if not dynamic_part(tail := op.basis[-count:]) and prod(static_part(tail)) == source.basis[-1]:
            if count == 1:
                break
            flat = _linearize(b, source.multi_index[:-1], _sizes(source)[:-1], disjoint=True)
            return [*_delinearize(b, flat, _sizes(op)[:-count]), *_delinearize(b, source.multi_index[-1], tail)]
    return NoMatch("no run of dimensions spans the last index")


@pattern
def cancel_delinearization(op: affine.LinearizeIndex, b: Builder) -> Rewrite:
    """Neighbouring results of a delinearization that are joined again need not be split."""
    indices, sizes = list(op.multi_index), list(_sizes(op))
    run = next((run for start in range(len(indices)) if len(run := _rejoined(op, start)) > 1), None)
    if not run:
        return NoMatch("does not undo any part of an affine.delinearize_index")
    source, first, here = indices[run.start].op, indices[run.start].index, slice(run.start, run.stop)
    assert isinstance(source, affine.DelinearizeIndex)
    there, coarse = slice(first, first + len(run)), list(_sizes(source))
    parts = coarse[there] if first else [_outer_bound(source, op, run.start), *coarse[1 : len(run)]]
    if not all(fits_int64(prod(size for size in each if isinstance(size, int))) for each in (parts, sizes[here])):
        return NoMatch("no index holds the product of the sizes")
    with b.at(source.block or b.block, source):
        merged = _product(b, parts)
        coarse[there] = [merged]
        results = list(_delinearize(b, source.linear_index, coarse)) if len(coarse) > 1 else [source.linear_index]
        indices[here] = [results[first]]
        if len(coarse) > 1:
            results[first : first + 1] = _delinearize(b, results[first], parts)
    sizes[here] = [merged if parts == sizes[here] else _product(b, sizes[here])]
    b.replace(op, [_linearize(b, indices, sizes, disjoint=op.disjoint)])
    if len(coarse) > 1:
        b.replace(source, results)
    return IN_PLACE


def _rejoined(op: affine.LinearizeIndex, start: int) -> range:
    """The places, from `start` on, that hold successive results of one delinearization and give them its sizes."""
    head = op.multi_index[start]
    if not (source := head.defined_by(affine.DelinearizeIndex)):
        return range(0)
    ours, theirs = _sizes(op), _sizes(source)
    is_bound_free = head.index == 0 and (start == 0 or (op.disjoint and not source.has_outer_bound))
    if ours[start] != theirs[head.index] and not is_bound_free:
        return range(0)
    stop = start + 1
    for result, index_here in zip(source.results[head.index + 1 :], op.multi_index[stop:], strict=False):
        if result is not index_here or theirs[result.index] != ours[stop]:
            break
        stop += 1
    return range(start, stop)


def _outer_bound(source: affine.DelinearizeIndex, op: affine.LinearizeIndex, start: int) -> Mixed | None:
    """A delinearization may lose its bound. It gains one only if that is promised wherever its results are used."""
    bound = _sizes(op)[start]
    is_promised = op.disjoint and start > 0 and all(result.users.keys() <= {op} for result in source.results)
    return bound if bound is None or (is_promised and isinstance(bound, int) and bound > 0) else _sizes(source)[0]


def _product(b: Builder, sizes: _Sizes) -> Mixed | None:
    if len(known := [size for size in sizes if size is not None]) < len(sizes):
        return None
    return affine.apply(b, reduce(mul, affine_symbols(len(known))), (), known)


@pattern
def drop_leading_zero(op: affine.LinearizeIndex, b: Builder) -> Rewrite:
    if not op.multi_index or constant_int(op.multi_index[0]) != 0:
        return NoMatch("its first index is not zero")
    return [_linearize(b, op.multi_index[1:], _sizes(op)[1:], disjoint=op.disjoint)]


@pattern
def drop_unit_indices(op: affine.LinearizeIndex, b: Builder) -> Rewrite:
    pairs = zip(op.multi_index, _sizes(op), strict=True)
    if all(kept := [size != 1 or not (op.disjoint or constant_int(value) == 0) for value, size in pairs]):
        return NoMatch("no index is sure to be zero")
    return [_linearize(b, list(compress(op.multi_index, kept)), list(compress(_sizes(op), kept)), disjoint=op.disjoint)]
