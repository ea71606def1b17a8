"""Which blocks and values are sure to have been reached before others."""

from __future__ import annotations

from pyopt.ir.graph import Block, Operation, Region, Value


class DominatorTree:
    """The dominators of one region's blocks, by the iteration of Cooper, Harvey and Kennedy."""

    def __init__(self, region: Region) -> None:
        order = _reverse_post_order(region.entry)
        parents = _immediate_dominators(order)
        self.children: dict[Block, list[Block]] = {block: [] for block in order}
        """The blocks that each block dominates immediately. Unreachable blocks are not in it."""
        for block, parent in zip(order[1:], parents[1:], strict=True):
            self.children[order[parent]].append(block)
        sizes = dict.fromkeys(order, 1)
        for block in reversed(order):
            sizes[block] += sum(sizes[child] for child in self.children[block])
        self._subtrees = {region.entry: range(len(order))}  # Numbered in pre-order.
        for block in order:
            start = self._subtrees[block].start + 1
            for child in self.children[block]:
                self._subtrees[child] = range(start, start + sizes[child])
                start += sizes[child]

    def is_reachable(self, block: Block) -> bool:
        return block in self._subtrees

    def dominates(self, first: Block, second: Block) -> bool:
        """Every block dominates itself, and one that cannot be reached."""
        return second not in self._subtrees or self._subtrees[second].start in self._subtrees.get(first, ())


class Dominance:
    """Answers for a whole module. It stays right for as long as no branch changes, and no region moves to another."""

    def __init__(self) -> None:
        self._trees: dict[Region, DominatorTree] = {}
        self._holders: dict[tuple[Region, Region], Operation | None] = {}

    def tree(self, region: Region) -> DominatorTree:
        if region not in self._trees:
            self._trees[region] = DominatorTree(region)
        return self._trees[region]

    def is_available(self, value: Value, op: Operation) -> bool:
        """Whether `op` could use `value`."""
        home = value.block
        user = self._holder_in(home.region, op) if home and home.region else None
        if not (home and home.region and user and user.block):
            return False
        if user.block is home:
            return value.op is None or value.op.is_before(user)
        return self.tree(home.region).dominates(home, user.block)

    def _holder_in(self, outer: Region, op: Operation) -> Operation | None:
        """The op of the region that is or holds this one. No way up a deep nest is climbed twice."""
        holder: Operation | None = op
        climbed = []
        while holder and (inner := holder.block.region if holder.block else None) is not outer:
            if inner is None:
                holder = None
            elif (inner, outer) in self._holders:
                holder = self._holders[inner, outer]
            else:
                climbed.append((inner, outer))
                holder = inner.parent
        self._holders.update(dict.fromkeys(climbed, holder))
        return holder


def dominance_frontiers(tree: DominatorTree) -> dict[Block, list[Block]]:
    """For each block that can be reached, those where its dominance ends: the first that another way leads to."""
    parents = {child: parent for parent, children in tree.children.items() for child in children}
    frontiers: dict[Block, list[Block]] = {block: [] for block in tree.children}
    for block, dominator in parents.items():
        for runner in filter(tree.is_reachable, block.predecessors):
            while runner is not dominator and frontiers[runner][-1:] != [block]:
                frontiers[runner].append(block)
                runner = parents[runner]
    return frontiers


def _reverse_post_order(entry: Block) -> list[Block]:
    order: list[Block] = []
    seen, path = {entry}, [(entry, iter(entry.successors))]
    while path:
        block, successors = path[-1]
        if following := next((each for each in successors if each not in seen), None):
            seen.add(following)
            path.append((following, iter(following.successors)))
        else:
            order.append(block)
            path.pop()
    return order[::-1]


def _immediate_dominators(order: list[Block]) -> list[int]:
    """For each block, the position in `order` of its immediate dominator."""
    position = {block: k for k, block in enumerate(order)}
    predecessors = {block: block.predecessors for block in order}
    parents = {0: 0}
    changed = True
    while changed:
        changed = False
        for k, block in enumerate(order[1:], 1):
            common, *others = sorted(
                (position[each] for each in predecessors[block] if position.get(each) in parents), reverse=True
            )
            for other in others:
                while other != common:
                    other, common = min(other, common), parents[max(other, common)]
            changed |= parents.get(k) != common
            parents[k] = common
    return [parents[k] for k in range(len(order))]
