"""Tiling, fusion, padding and the hoisting of padding, without a script."""

from __future__ import annotations

from collections.abc import Iterable

from pyopt.dialects import linalg, scf, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.tiling import IteratorType, Tiling
from pyopt.ir import Builder, Operation
from pyopt.passmanager import FunctionPass, option
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, Rewrite, remark, rewrite_op
from pyopt.rewrite.tidying import NewOps
from pyopt.transforms.linalg.hoist_padding import enclosing_loops, hoist, plan_hoisting
from pyopt.transforms.linalg.padding.neutral import neutral_padding, tolerates_any_value
from pyopt.transforms.linalg.padding.operands import Padding, loop_bound, pad_operands
from pyopt.transforms.linalg.shapes import is_permutation
from pyopt.transforms.linalg.tiling.chains import replace_and_fuse
from pyopt.transforms.linalg.tiling.forall import tile_to_forall
from pyopt.transforms.linalg.tiling.nest import tile


class _SelectivePass(FunctionPass):
    op_name: tuple[str, ...] = option((), "Only the ops of these names, such as linalg.matmul")

    def _selects(self, op: Operation) -> bool:
        return not self.op_name or op.name in self.op_name

    def _rewrite_each(self, ops: Iterable[Operation], pattern: Pattern, *, remarks: bool) -> None:
        new = NewOps()
        for op in ops:
            if op.block and isinstance(refusals := rewrite_op(op, [pattern], new), list) and remarks:
                remark(op, f"--{self.name} left this {op.name} alone: {refusals[0]}")
        new.tidy()


class _TilingPass(_SelectivePass):
    sizes: tuple[int, ...] = option((), "The tile size of each loop; 0, or none, leaves a loop whole")
    interchange: tuple[int, ...] = option((), "The op's loops in the order in which they nest, outermost first")

    is_exact = False

    def check_options(self) -> None:
        if not any(self.sizes) or min(self.sizes) < 0:
            raise ValueError("sizes must list one size for each loop, none negative and not all 0, as in sizes=5,0,7")
        if not is_permutation(self.interchange):
            raise ValueError(f"interchange must be a permutation, not {list(self.interchange)}")

    def _targets(self, root: Operation) -> list[Operation]:
        """A pad is tiled only if it is named: its tiles are of use where it is fused."""
        ops = [op for op in root.walk() if Tiling.of(op) and self._selects(op)]
        return [op for op in ops if self.op_name or isinstance(op, DestinationStyle)]


class LinalgTile(_TilingPass):
    """Turns each linalg op into `scf.for` loops around the same op on slices of its operands.

    An op that cannot be tiled stays, with a remark that says why. One with fewer loops than there are sizes gets the
    remark only if `op-name` asked for it.
    """

    example = '--linalg-tile="sizes=5,0,7 op-name=linalg.matmul"'

    def run(self, op: Operation) -> None:
        targets = [each for each in self._targets(op) if self.op_name or _loop_count(each) >= len(self.sizes)]
        self._rewrite_each(targets, Pattern("tile", (), self._tile), remarks=True)

    def _tile(self, op: Operation, b: Builder) -> Rewrite:
        tiled = tile(op, b, self.sizes, self.interchange)
        return tiled if isinstance(tiled, NoMatch) else tiled.results


class LinalgTileAndFuse(_TilingPass):
    """Tiles the last op of each chain of linalg ops, and computes the others a tile at a time in the same loops.

    A producer stays outside if something else needs all of its result, or if it has a reduction that the loops would
    repeat. Sizes past an op's last loop are ignored.
    """

    forall: bool = option(False, "Make one scf.forall, in which reductions stay whole, in place of scf.for loops")

    example = '--linalg-tile-and-fuse="sizes=8,16"'

    def run(self, op: Operation) -> None:
        targets = [each for each in reversed(self._targets(op)) if any(self._sizes_for(each))]
        self._rewrite_each(targets, Pattern("tile_and_fuse", (), self._tile_and_fuse), remarks=True)

    def _sizes_for(self, op: Operation) -> list[int]:
        tiling = Tiling.required_of(op)
        kinds = tiling.iterator_types()
        serial = [loop for loop, kind in enumerate(kinds) if self.forall and kind is IteratorType.REDUCTION]
        whole = {*serial, *tiling.whole_loops()}
        return [0 if loop in whole else size for loop, size in enumerate(self.sizes[: len(kinds)])]

    def _tile_and_fuse(self, op: Operation, b: Builder) -> Rewrite:
        order = [loop for loop in self.interchange if loop < _loop_count(op)]
        tiled = (tile_to_forall if self.forall else tile)(op, b, self._sizes_for(op), order)
        if isinstance(tiled, NoMatch):
            return tiled
        replace_and_fuse(op, tiled, b)
        return IN_PLACE


def _loop_count(op: Operation) -> int:
    return len(Tiling.required_of(op).iterator_types())


class LinalgPad(_SelectivePass):
    """Pads the operands of each structured op to the largest size that they can have, and cuts its results back.

    The padding is what leaves the results unchanged: 0 for a sum of products, -inf for a maximum, and so on.
    A loop that has no such value, or no constant bound, keeps its size.
    """

    dims: tuple[int, ...] = option((), "The loops to pad; by default, all that can be")
    multiples: tuple[int, ...] = option(
        (), "For each of the op's loops, a number to round its size up to a multiple of"
    )
    nofold: tuple[int, ...] = option((), "The operands that get a tensor.pad, for hoisting, even if they need none")

    is_exact = False
    example = '--linalg-tile=sizes=5,0,7 --linalg-pad="op-name=linalg.matmul nofold=0,1"'

    def check_options(self) -> None:
        if min((*self.dims, *self.nofold), default=0) < 0 or min(self.multiples, default=1) < 1:
            raise ValueError("dims and nofold count from 0, and multiples must be positive")

    def run(self, op: Operation) -> None:
        targets = filter(self._selects, op.find(linalg.Structured))
        self._rewrite_each(targets, Pattern("pad", (), self._pad), remarks=bool(self.op_name))

    def _pad(self, op: linalg.Structured, b: Builder) -> Rewrite:
        if not op.is_on_tensors or not op.results:
            return NoMatch("it makes no tensor")
        if not tolerates_any_value(op):
            return NoMatch("its body could fault on the padding")
        neutral = neutral_padding(op)
        if stray := [loop for loop in self.dims if loop not in neutral.loops]:
            return NoMatch("no padding of loop {} is sure to leave its results unchanged", stray[0])
        loops = self.dims or [loop for loop in neutral.loops if loop_bound(op, loop) is not None]
        multiples = {loop: self.multiples[loop] if loop < len(self.multiples) else 1 for loop in loops}
        nofold = [k in self.nofold for k in range(len(op.operands))]
        if isinstance(padded := pad_operands(op, b, Padding(multiples, neutral.values, nofold)), NoMatch):
            return padded
        return padded.results if padded.op.operands != op.operands else NoMatch("no operand needs padding to a bound")


class HoistPadding(_SelectivePass):
    """Moves each `tensor.pad` out of the `scf.for` loops around it, so that every tile is padded only once.

    Tiles that differ between iterations are packed into one tensor ahead of the loops. A tile that the loops
    update is carried through them padded. A pad that cannot move safely stays, with a remark that says why.
    """

    loops: int = option(1, "How many loops a pad leaves, or all of them if it is in fewer")
    transpose: tuple[int, ...] = option((), "The order in which a packed tile stores its dimensions")
    op_name: tuple[str, ...] = option((), "Only the pads that ops of these names use")
    operands: tuple[int, ...] = option((), "Only the pads that are these operands of their users")

    example = '--linalg-tile=sizes=5,5,7 --linalg-pad --hoist-padding="loops=2 transpose=1,0 operands=0"'

    def check_options(self) -> None:
        if self.loops < 1:
            raise ValueError("loops must be at least 1")
        if not is_permutation(self.transpose):
            raise ValueError(f"transpose must be a permutation, not {list(self.transpose)}")

    def run(self, op: Operation) -> None:
        pads = [pad for pad in op.find(tensor.Pad) if self._is_wanted(pad) and pad.enclosing(scf.For)]
        self._rewrite_each(pads, Pattern("hoist", (), self._hoist), remarks=True)

    def _is_wanted(self, pad: tensor.Pad) -> bool:
        return any(self._selects(user) and k in (self.operands or [k]) for user, k in pad.result.uses())

    def _hoist(self, pad: tensor.Pad, b: Builder) -> Rewrite:
        if isinstance(plan := plan_hoisting(pad, enclosing_loops(pad, self.loops), self.transpose), NoMatch):
            return plan
        hoist(plan, b.listener)
        return IN_PLACE
