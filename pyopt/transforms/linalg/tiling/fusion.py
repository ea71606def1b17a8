"""Tiles an op, and computes each of its operands a tile at a time in the same loops."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile

from pyopt.dialects import scf, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.tiling import TileCode, Tiling
from pyopt.ir import Builder, Dominance, Listener, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.shapes.windows import Window
from pyopt.support.limits import MAX_FUSED_TILES
from pyopt.transforms.linalg.tiling.coverage import are_same_window
from pyopt.transforms.linalg.tiling.nest import Tiled
from pyopt.transforms.linalg.tiling.producers import compute_slice, is_fusible
from pyopt.transforms.linalg.tiling.slices import simplify_slices
from pyopt.transforms.linalg.tiling.tiles import result_windows, slice_of

Policy = Callable[[Operation, tensor.ExtractSlice], bool]
"""Whether a producer is worth fusing in place of a slice."""


def fuse_producers(
    op: Operation,
    tiled: Tiled,
    listener: Listener,
    *,
    simplifies: bool = False,
    shares: bool = False,
    is_wanted: Policy = lambda producer, part: True,
) -> list[Operation]:
    """Fuse into the loops of a tiled op all that leads to it, and return the originals, which stay.

    So do the slices of their results, unused. `simplifies` looks through casts, reshapes and other slices. With
    `shares`, a window that is needed twice is computed once.
    """

    def slices_of(code: TileCode) -> list[tensor.ExtractSlice]:
        parts = [part for value in code.slices if (part := value.defined_by(tensor.ExtractSlice))]
        return list(reversed(simplify_slices(parts, listener) if simplifies else parts))

    fusion = _Fusion(op, tiled, Builder.before(op, listener), is_wanted, shares=shares)
    pending, budget = slices_of(tiled.code), MAX_FUSED_TILES
    while pending and budget:
        part = pending.pop()  # The earliest, so that what it computes is there for the others.
        if code := fusion.fuse(part):
            pending += slices_of(code)
            budget -= 1
    return list(fusion.producers)


class _Fusion:
    def __init__(self, op: Operation, tiled: Tiled, b: Builder, is_wanted: Policy, *, shares: bool) -> None:
        self._op, self._loops, self._grid, self._b = op, tiled.loops, tiled.grid, b
        self._is_wanted, self._shares = is_wanted, shares
        self._computed: dict[Value, list[tuple[Window, Value]]] = {}
        self.producers: dict[Operation, None] = {}

    def fuse(self, part: tensor.ExtractSlice) -> TileCode | None:
        for level, loop in enumerate(self._loops, 1):
            if part.source in _carried(loop):
                return self._fuse_destination(part, _carried(loop).index(part.source), level)
        if self._reuse(part, part.source) or not self._takes(part.source.op, part):
            return None
        return self._replace(part, part.source)

    def _reuse(self, part: tensor.ExtractSlice, result: Value) -> bool:
        for window, tile in self._computed.get(result, ()) if self._shares else ():
            is_usable = tile.type is part.result.type and Dominance().is_available(tile, part)
            if is_usable and are_same_window(window, part.window):
                self._b.replace(part, [tile])
                return True
        return False

    def _takes(self, producer: Operation | None, part: tensor.ExtractSlice) -> bool:
        return producer is not None and is_fusible(producer) and self._is_wanted(producer, part)

    def _replace(
        self, part: tensor.ExtractSlice, result: Value, destinations: Sequence[Value] | None = None
    ) -> TileCode | None:
        assert result.op
        self._b.loc = result.op.loc
        if isinstance(code := compute_slice(self._b, part, result, destinations), NoMatch):
            return None
        self._b.replace_uses(part.result, code.results[0])
        self._computed.setdefault(result, []).append((part.window, code.results[0]))
        self.producers[result.op] = None
        return code

    def _fuse_destination(self, part: tensor.ExtractSlice, position: int, level: int) -> TileCode | None:
        """The producer must run once for each element, so it enters no loop that returns to the same ones."""
        outermost = self._loops[0]
        operand = len(outermost.operands) - len(outermost.results) + position
        initial = outermost.operands[operand]
        producer, depth = initial.op, self._depth_of_first_visits(position)
        if not (producer and self._takes(producer, part) and depth):
            return None
        if level > depth:
            part = self._slice_before(self._loops[depth], position)
        if self._reuse(part, initial):  # The loops overwrite all that they start from.
            while isinstance(initial.op, DestinationStyle) and initial.op in self.producers:
                initial = initial.op.destinations[initial.index]
            self._b.set_operand(outermost, operand, initial)
            return None
        if not isinstance(producer, DestinationStyle):
            return self._replace(part, initial)
        destinations = list(producer.destinations)
        destinations[initial.index] = part.source
        if code := self._replace(part, initial, destinations):
            self._b.set_operand(outermost, operand, producer.destinations[initial.index])
        return code

    def _depth_of_first_visits(self, position: int) -> int:
        """How many of the loops, from the outermost on, meet each element of a result exactly once."""
        indexing = Tiling.required_of(self._op).result_loops(position)
        if indexing is None:
            return 0
        grid = self._grid
        count = len(list(takewhile(lambda loop: loop in indexing or loop in grid.whole, grid.steps)))
        if isinstance(self._loops[0], scf.Forall):
            return 1 if count == len(grid.steps) else 0
        return count

    def _slice_before(self, inner: scf.For | scf.Forall, position: int) -> tensor.ExtractSlice:
        """Take out, and put back, the part of a destination that one run of an inner loop works on."""
        b = self._b
        b.move_before(inner)
        indices = [loop.induction_variables[0] for loop in self._loops[: self._loops.index(inner)]]
        window = result_windows(self._op, b, self._grid.tile_at(b, indices))[position]
        operand = len(inner.operands) - len(inner.results) + position
        part = slice_of(b, inner.operands[operand], window)
        assert isinstance(part.op, tensor.ExtractSlice)
        b.set_operand(inner, operand, tensor.insert_slice(b, part, part.op.source, part.op.window))
        return part.op


def _carried(loop: scf.For | scf.Forall) -> Sequence[Value]:
    return loop.carried if isinstance(loop, scf.For) else loop.shared
