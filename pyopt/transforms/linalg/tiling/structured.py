"""How structured ops are tiled: each indexing map carries a box of the loops to a box of its operand.

The ops built here are mlir-opt's, one for one, unused ones too: its tests match them by position.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pyopt import ir
from pyopt.analysis.bounds import largest
from pyopt.dialects import affine, arith, linalg, memref, tensor
from pyopt.interfaces.base import Model
from pyopt.interfaces.tiling import IteratorType, Tile, TileCode, Tiling
from pyopt.ir import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineMap, Builder, Operation, Value
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.tiling.coverage import is_multiple
from pyopt.transforms.linalg.tiling.lookups import look_up_inputs
from pyopt.transforms.linalg.tiling.tiles import build_tile

_D0, _D1 = ir.affine_dims(2)
(_S0,) = ir.affine_symbols(1)


def size_of(b: Builder, value: Value, dim: int) -> Mixed:
    return (memref.size if isinstance(value.type, ir.MemRefType) else tensor.size)(b, value, dim)


def operand_sizes(op: linalg.Structured, b: Builder) -> list[list[Mixed]]:
    return [[size_of(b, value, dim) for dim in range(len(linalg.indexed_shape(value)))] for value in op.operands]


class StructuredTiling(Model[linalg.Structured], Tiling):
    def iterator_types(self) -> Sequence[IteratorType]:
        return self.op.iterators

    def extents(self, b: Builder) -> list[Mixed]:
        exprs = [expr for map in self.op.maps for expr in map.results]
        sizes = [size for sizes in operand_sizes(self.op, b) for size in sizes]
        return [affine.apply(b, _D0, [sizes[exprs.index(loop)]]) for loop in ir.affine_dims(len(self.op.iterators))]

    def objection(self, sizes: Sequence[Mixed]) -> str | None:
        tiled = {loop: size for loop, size in enumerate(sizes) if size != 0}
        op = self.op
        for k, dim in irregular_indices(op, tiled):
            if k >= len(op.sources):
                return f"the index {op.maps[k].results[dim]} does not run through a window in each tile"
        is_empty = any(0 in linalg.indexed_shape(value) for value in self.op.operands)
        if tiled and is_empty and not self.allows_empty_tiles():
            return "an operand has no elements for a window to slide over"
        return None

    def allows_empty_tiles(self) -> bool:
        return all(isinstance(expr, AffineDim | AffineConstant) for map in self.op.maps for expr in map.results)

    def operand_windows(self, b: Builder, tile: Tile) -> list[Window | None]:
        return self._windows(b, tile, self.op.operands)

    def source_windows(self, b: Builder, tile: Tile) -> list[Window | None]:
        return self._windows(b, tile, self.op.sources)

    def _windows(self, b: Builder, tile: Tile, operands: Sequence[Value]) -> list[Window | None]:
        op, lasts = self.op, _last_positions(b, tile.sizes)
        written = len(op.sources) if op.results else len(op.operands)
        return [
            _window(b, value, map, tile.offsets, lasts) if k >= written or linalg.used_loops(map) else None
            for k, (value, map) in enumerate(zip(operands, op.maps, strict=False))
        ]

    def result_windows(self, b: Builder, tile: Tile) -> list[Window]:
        pairs = zip(self.op.destinations, self.op.maps[len(self.op.sources) :], strict=True)
        return [_window(b, value, map, tile.offsets, _last_positions(b, tile.sizes)) for value, map in pairs]

    def result_loops(self, position: int) -> list[int] | None:
        exprs = self.op.maps[self.op.destination_positions[position]].results
        loops = [expr.position for expr in exprs if isinstance(expr, AffineDim)]
        return loops if len(set(loops)) == len(exprs) else None

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile | None:
        loops = self.result_loops(position)
        if loops is None:
            return None
        sizes = self.extents(b)
        offsets: list[Mixed] = [0] * len(sizes)
        for loop, offset, size in zip(loops, window.offsets, window.sizes, strict=True):
            offsets[loop], sizes[loop] = offset, size
        return Tile(offsets, sizes)

    def build_tile(self, b: Builder, tile: Tile) -> TileCode | None:
        """An input whose elements do not form a window is not sliced: the body looks them up."""
        if all(is_growing_sum(expr) for map in self.op.maps for expr in map.results):
            return None
        steps = {loop: _step_of(*span) for loop, span in enumerate(zip(*tile, strict=True)) if span[0] != 0}
        irregular = [(k, dim) for k, dim in irregular_indices(self.op, steps) if k < len(self.op.sources)]
        if not irregular:
            return None
        stand_in = look_up_inputs(self.op, b, irregular)
        code = build_tile(stand_in, b, tile)
        b.erase(stand_in)
        unread = [code.op.operands[k] for k, _ in irregular]
        return code._replace(slices=[part for part in code.slices if part not in unread])

    def shift(self, b: Builder, tiled: Operation, tile: Tile) -> None:
        assert isinstance(tiled, linalg.Structured)
        for index in tiled.indices:
            users = list(index.result.users)
            with b.at(tiled.scalar_body, index.next):
                shifted = arith.as_value(b, affine.apply(b, _D0 + _D1, [index.result, tile.offsets[index.dim]]))
            if shifted is not index.result:
                b.replace_uses(index.result, shifted, users)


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


def irregular_indices(op: linalg.Structured, steps: Mapping[int, Mixed | None]) -> list[tuple[int, int]]:
    """Each operand and dimension whose index, in tiles of these sizes, does not run through a window."""
    return [
        (k, dim)
        for k, map in enumerate(op.maps)
        for dim, expr in enumerate(map.results)
        if expr.dims & steps.keys() and not is_growing_sum(expr) and not _is_aligned(expr, steps)
    ]


def _step_of(offset: Mixed, size: Mixed) -> int | None:
    """The size of a full tile, if this one starts at a multiple of it."""
    bound = largest(size)
    return bound if bound and bound > 0 and is_multiple(offset, bound) else None


def _is_aligned(expr: AffineExpr, tiled: Mapping[int, Mixed | None]) -> bool:
    """Whether a quotient or a remainder of one loop behaves in every tile as it does in the first."""
    match expr:
        case AffineBinary(operator, AffineDim(loop), AffineConstant(divisor)) if divisor > 0:
            if isinstance(size := tiled[loop], int):
                is_within_a_run = divisor % size == 0 and operator in ("floordiv", "mod")
                return is_within_a_run or (size % divisor == 0 and operator in ("floordiv", "ceildiv"))
    return False
