"""The rules that hold for every op: blocks end properly, and each use can see its definition."""

from __future__ import annotations

from collections.abc import Iterator

from pyopt.ir import Block, Dominance, Operation, Region, UnregisteredOp, Value, diagnose
from pyopt.opdef import GraphRegions, IsolatedFromAbove, NoTerminator, Terminator
from pyopt.support.diagnostics import PyoptError


class StructureCheck:
    """One walk, with constant work for each operand however deep the nest."""

    def __init__(self) -> None:
        self.ops: list[Operation] = []
        """Every op that was met, inner ones before the op that holds them."""
        self._open: dict[Region | None, tuple[Block, Operation, set[Value]]] = {}
        """For each region around the current op: the block we are in, the innermost isolated op, and the values that
        the block has defined so far."""
        self._dominance = Dominance()

    def run(self, root: Operation) -> None:
        walks = [self._walk_regions(root, root)]
        while walks:
            if nested := next(walks[-1], None):
                walks.append(self._walk_regions(*nested))
            else:
                walks.pop()
        self.ops.append(root)

    def _walk_regions(self, owner: Operation, isolated: Operation) -> Iterator[tuple[Operation, Operation]]:
        isolated, met = owner if IsolatedFromAbove in owner.traits else isolated, self.ops
        for region in owner.regions:
            for block in region.blocks:
                _check_block(block, region, owner)
                defined: set[Value] = {*block.arguments}
                self._open[region] = block, isolated, defined
                op = block.first
                while op:
                    for operand in op.operands:
                        if operand not in defined:
                            self._check_use(op, operand, isolated)
                    following = op.next
                    if following and (op.successors or Terminator in op.traits):
                        raise op.error("must be the last operation in the parent block")
                    if op.regions:
                        yield op, isolated
                    defined.update(op.results)
                    met.append(op)
                    op = following
            self._open.pop(region, None)

    def _check_use(self, op: Operation, operand: Value, isolated: Operation) -> None:
        home = operand.block
        if home and home.region in self._open:
            block, home_isolated, defined = self._open[home.region]
            if home_isolated is not isolated:
                raise _with_note(
                    op.error("using value defined outside the region"),
                    isolated,
                    "required by region isolation constraints",
                )
            if operand in defined or self._reaches(home, block):
                return
        error = op.error(f"operand #{op.operands.index(operand)} does not dominate this use")
        raise _with_note(error, operand, "operand defined here")

    def _reaches(self, home: Block, block: Block) -> bool:
        """Whether a value of `home` may be used in `block`, of the same region, which has not defined it so far."""
        assert home.region and home.parent
        if len(home.region.blocks) == 1:
            return home.parent.has(GraphRegions) or isinstance(home.parent, UnregisteredOp)
        tree = self._dominance.tree(home.region)
        return not tree.is_reachable(block) if home is block else tree.dominates(home, block)


def _check_block(block: Block, region: Region, owner: Operation) -> None:
    last = block.last
    if last and Terminator in last.traits and not last.successors:
        return
    if not (len(region.blocks) == 1 and (owner.has(NoTerminator) or isinstance(owner, UnregisteredOp))):
        if last is None:
            raise owner.error("has an empty block: expect at least a terminator")
        if not last.has(Terminator) and not isinstance(last, UnregisteredOp):
            raise last.error("ends a block with no terminator")
    for successor in block.successors:
        if successor.region is not region:
            raise block.terminator.error("branches to a block of a different region")
        if successor is region.entry:
            raise block.terminator.error("branches to the entry block, which may not have predecessors")


def _with_note(error: PyoptError, about: Operation | Value, note: str) -> PyoptError:
    return PyoptError(error.diagnostics[0]._replace(notes=(diagnose(about.loc, note, "note"),)))
