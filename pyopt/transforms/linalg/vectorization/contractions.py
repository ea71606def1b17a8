"""Turns a named contraction into one `vector.contract`, on vectors that have the shapes of its operands."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith, linalg, vector
from pyopt.ir import Builder, Value
from pyopt.transforms.linalg.vectorization.boxes import read_box, require_lanes_of, write_box
from pyopt.transforms.linalg.vectorization.reductions import apply_cast, cast_of, find_product, find_reduction
from pyopt.transforms.linalg.vectorization.space import Space, Vectorization


def is_contraction(op: linalg.Structured) -> bool:
    """Of the kind that `vector.contract` takes: the factors share every reduction, and span all loops between them."""
    reduction = find_reduction(op, 0) if isinstance(op, linalg.Contraction) else None
    if not reduction or not find_product(op, reduction.term):
        return False
    lhs, rhs, acc = map(linalg.used_loops, op.maps)
    summed = set(range(len(op.iterators))) - acc
    return bool(summed) and summed <= lhs & rhs and acc <= lhs | rhs


def vectorize_contraction(op: linalg.Structured, b: Builder, how: Vectorization) -> Sequence[Value]:
    for value in op.operands:
        require_lanes_of(value.element)
    reduction = find_reduction(op, 0)
    assert reduction and reduction.term.op
    space = Space(op, b, how)
    lhs, rhs, acc = (
        read_box(b, value, [space.dims[loop] for loop in map.projected_dims or ()], arith.constant(b, 0, value.element))
        for value, map in zip(op.operands, op.maps, strict=True)
    )
    casts = [cast_of(argument, reduction.term.op) for argument in op.scalar_body.arguments[:2]]
    is_implied = lhs.element is rhs.element and all(isinstance(cast, arith.ExtF | arith.ExtSI) for cast in casts)
    if not is_implied:
        lhs, rhs = apply_cast(b, casts[0], lhs), apply_cast(b, casts[1], rhs)
    iterators = [vector.IteratorType[kind.name] for kind in op.iterators]
    start = acc if acc.rank else vector.extract(b, acc, [])
    (total,) = vector.under_mask(b, vector.Contract(lhs, rhs, start, op.maps, iterators, reduction.kind), space.mask())
    return write_box(b, total if acc.rank else vector.broadcast(b, total, acc.type), op.destinations[0])
