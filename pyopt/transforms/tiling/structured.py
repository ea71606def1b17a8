"""How structured ops are tiled: each indexing map carries a box of the loops to a box of its operand.

The ops built here are mlir-opt's, one for one, unused ones too: its tests match them by position.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, memref, tensor
from pyopt.dialects.shared.mixed import Mixed
from pyopt.dialects.shared.slices import Window
from pyopt.ir import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineMap, Builder, Value
from pyopt.rewrite import NoMatch
from pyopt.transforms.tiling.interface import Tiler

_D0, _D1 = ir.affine_dims(2)
(_S0,) = ir.affine_symbols(1)


def size_of(b: Builder, value: Value, dim: int) -> Mixed:
    return (memref.size if isinstance(value.type, ir.MemRefType) else tensor.size)(b, value, dim)


def operand_sizes(op: linalg.Structured, b: Builder) -> list[list[Mixed]]:
    return [[size_of(b, value, dim) for dim in range(len(linalg.indexed_shape(value)))] for value in op.operands]


def _extents(op: linalg.Structured, b: Builder) -> list[Mixed]:
    exprs = [expr for map in op.maps for expr in map.results]
    sizes = [size for sizes in operand_sizes(op, b) for size in sizes]
    return [affine.apply(b, _D0, [sizes[exprs.index(loop)]]) for loop in ir.affine_dims(len(op.iterators))]


def _operand_windows(
    op: linalg.Structured, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> list[Window | None]:
    lasts = _last_positions(b, sizes)
    written = len(op.sources) if op.results else len(op.operands)
    return [
        _window(b, value, map, offsets, lasts) if k >= written or any(expr.dims for expr in map.results) else None
        for k, (value, map) in enumerate(zip(op.operands, op.maps, strict=True))
    ]


def _result_windows(
    op: linalg.Structured, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> list[Window]:
    pairs = zip(op.destinations, op.maps[len(op.sources) :], strict=True)
    return [_window(b, value, map, offsets, _last_positions(b, sizes)) for value, map in pairs]


def _last_positions(b: Builder, sizes: Sequence[Mixed]) -> list[Mixed]:
    return [affine.apply(b, _D0 - 1, [size]) for size in sizes]


def _window(b: Builder, value: Value, map: AffineMap, offsets: Sequence[Mixed], lasts: Sequence[Mixed]) -> Window:
    starts: list[Mixed] = []
    sizes: list[Mixed] = []
    for dim, expr in enumerate(map.results):
        is_whole = not is_growing_sum(expr) and all(offsets[loop] == 0 for loop in expr.dims)
        if is_whole or not expr.dims:
            starts.append(0)
            sizes.append(size_of(b, value, dim))
        else:  # The tile's own map adds the constant term again, so the window starts that much earlier.
            starts.append(affine.apply(b, expr - expr.evaluate([0] * map.dim_count), offsets))
            sizes.append(affine.apply(b, _S0 + 1, symbols=[affine.apply(b, expr, lasts)]))
    return Window.at(starts, sizes)


def is_growing_sum(expr: AffineExpr) -> bool:
    """Whether it is like `2 * d0 + d1 + 3`."""
    terms, _ = ir.linear_form(expr)
    return all(isinstance(term, AffineDim) and factor > 0 for term, factor in terms.items())


def _check(op: linalg.Structured, sizes: Sequence[Mixed]) -> NoMatch | None:
    tiled = {loop: size for loop, size in enumerate(sizes) if size != 0}
    for expr in (expr for map in op.maps for expr in map.results):
        if expr.dims & tiled.keys() and not is_growing_sum(expr) and not _is_aligned(expr, tiled):
            return NoMatch("the index {} does not run through a window in each tile", expr)
    return None


def _is_aligned(expr: AffineExpr, tiled: dict[int, Mixed]) -> bool:
    """Whether a quotient or a remainder of one loop behaves in every tile as it does in the first."""
    match expr:
        case AffineBinary(operator, AffineDim(loop), AffineConstant(divisor)) if divisor > 0:
            if isinstance(size := tiled[loop], int):
                is_within_a_run = divisor % size == 0 and operator in ("floordiv", "mod")
                return is_within_a_run or (size % divisor == 0 and operator in ("floordiv", "ceildiv"))
    return False


def _shift(op: linalg.Structured, b: Builder, offsets: Sequence[Mixed]) -> None:
    for index in [each for each in op.scalar_body if isinstance(each, linalg.Index)]:
        users = list(index.result.users)
        with b.at(op.scalar_body, index.next):
            shifted = arith.as_value(b, affine.apply(b, _D0 + _D1, [index.result, offsets[index.dim]]))
        if shifted is not index.result:
            b.replace_uses(index.result, shifted, users)


STRUCTURED: Final = Tiler(_extents, _operand_windows, _result_windows, _check, _shift)
