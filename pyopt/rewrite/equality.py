"""Keys that are equal exactly when two ops do the same. Locations do not count."""

from __future__ import annotations

from collections.abc import Hashable

from pyopt.ir import Operation, UnregisteredOp, types_of
from pyopt.opdef import Commutative


def op_signature(op: Operation) -> Hashable:
    """All of an op but its operands, successors and regions."""
    properties = op.properties if isinstance(op, UnregisteredOp) else frozenset(op.props.items())
    return op.name, properties, frozenset(op.attrs.items()) if op.attrs else None, types_of(op.results)


def op_key(op: Operation) -> Hashable:
    """All of an op, as it is now."""
    operands = tuple(sorted(op.operands, key=id) if Commutative in op.traits else op.operands)
    return op_signature(op), operands, _Regions(op) if op.regions else None


class _Regions:
    """The hash reads only one level, so that hashing a whole nest stays linear."""

    def __init__(self, op: Operation) -> None:
        self._op = op
        self._hash = hash(
            tuple(
                (op_signature(child), frozenset(each for each in child.operands if each.block is not child.block))
                for child in op.children()
            )
        )

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Regions) and self._contents() == other._contents()

    def _contents(self) -> list[object]:
        ops = self._op.walk()
        blocks = [block for op in ops for region in op.regions for block in region.blocks]
        values = [*(each for block in blocks for each in block.arguments), *(each for op in ops for each in op.results)]
        numbers: dict[object, int] = {each: -1 - k for k, each in enumerate([*blocks, *values])}
        contents: list[object] = [(block.argument_types, len(list(block))) for block in blocks]
        contents += [len(region.blocks) for op in ops for region in op.regions]
        for op in ops[1:]:
            inputs = [numbers.get(each, id(each)) for each in (*op.operands, *op.successors)]
            contents.append((op_signature(op), sorted(inputs) if Commutative in op.traits else inputs))
        return contents
