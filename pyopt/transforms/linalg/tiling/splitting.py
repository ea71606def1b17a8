"""Splits one loop of a structured op in two, and so the op."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import affine, linalg, scf
from pyopt.interfaces.tiling import Tile
from pyopt.ir import Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import Mixed
from pyopt.transforms.linalg.tiling.producers import are_positive
from pyopt.transforms.linalg.tiling.structured import StructuredTiling
from pyopt.transforms.linalg.tiling.tiles import destinations_of, insert_results, place_tile

_D0, _D1 = ir.affine_dims(2)


def split(op: linalg.Structured, b: Builder, loop: int, point: Mixed) -> list[Operation] | NoMatch:
    """Replace the op by one for the iterations before a point and one for the rest. Returns the op if one is empty."""
    tiling = StructuredTiling(op)
    if (constant_int(point) or 0) < 0:
        return NoMatch("the split point is negative")
    # The second part may start anywhere, like a tile of unknown size.
    if objection := tiling.objection([0] * loop + [op.operands[0]]):
        return NoMatch("{}", objection)
    extents = tiling.extents(b)
    first = affine.minimum(b, [_D0, _D1], [point, extents[loop]])
    rest = affine.apply(b, _D0 - _D1, [extents[loop], first])
    if rest == 0:
        return [op]
    parts, results = [], destinations_of(op, b)
    for offset, size in (0, first), (first, rest):
        offsets: list[Mixed] = [0] * len(extents)
        sizes = list(extents)
        offsets[loop], sizes[loop] = offset, size
        part, results = _build_part(op, b, Tile(offsets, sizes), size, results)
        parts.append(part)
    b.replace(op, results)
    return parts


def _build_part(
    op: linalg.Structured, b: Builder, tile: Tile, size: Mixed, destinations: Sequence[Value]
) -> tuple[Operation, Sequence[Value]]:
    built = []

    def compute() -> Sequence[Value]:
        code, windows = place_tile(op, b, tile, destinations)
        built.append(code.op)
        return insert_results(b, code.results, destinations, windows)

    if isinstance(size, int) or StructuredTiling(op).allows_empty_tiles():
        results = compute()
    else:
        results = scf.if_(b, are_positive(b, [size]), compute, lambda: destinations)
    return built[0], results
