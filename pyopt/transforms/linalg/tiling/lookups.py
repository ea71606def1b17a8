"""Reads inputs in the body of a structured op, for indices such as `9 - i` or `i floordiv 3 + j mod 2`."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, memref, tensor
from pyopt.ir import Builder, Value


def look_up_inputs(op: linalg.Structured, b: Builder, indices: Collection[tuple[int, int]]) -> linalg.Generic:
    """A copy of the op in whose maps these dimensions of these inputs are 0. They stay, to give the loops' bounds."""
    maps = [
        map.with_results(0 if (k, dim) in indices else expr for dim, expr in enumerate(map.results))
        for k, map in enumerate(op.maps)
    ]

    def payload(*scalars: Value) -> Sequence[Value]:
        position = [b(linalg.Index(loop)) for loop in range(len(op.iterators))]
        elements = list(scalars)
        for k in sorted({k for k, _ in indices}):
            at = [arith.as_value(b, affine.apply(b, expr, position)) for expr in op.maps[k].results]
            source = op.operands[k]
            elements[k] = b(
                memref.Load(source, at) if isinstance(source.type, ir.MemRefType) else tensor.Extract(source, at)
            )
        return b.clone_body(op.scalar_body, elements)

    generic = linalg.Generic(op.sources, op.destinations, maps, op.iterators)
    generic.build_body(b, payload)
    return b.insert(generic)
