"""Deep copies of ops and regions."""

from __future__ import annotations

from pyopt.ir.graph import Block, Operation, OpT, Region, Value, types_of
from pyopt.ir.locations import Origin

ValueMap = dict[Value, Value]
"""Originals and their stand-ins. Cloning reads it for operands, and adds every value that it copies."""


def clone(op: OpT, mapping: ValueMap | None = None) -> OpT:
    mapping = {} if mapping is None else mapping
    copy = _shallow_copy(op, mapping)
    _fill(list(zip(op.regions, copy.regions, strict=True)), mapping)
    return copy


def clone_region(region: Region, mapping: ValueMap | None = None) -> Region:
    copy = Region()
    _fill([(region, copy)], {} if mapping is None else mapping)
    return copy


def clone_flat(block: Block, loc: Origin) -> Block:
    """A copy, all at one location, of a block that has no regions, no branches and no use of a value from outside."""
    copy = Block(block.argument_types, loc)
    mapping: ValueMap = dict(zip(block.arguments, copy.arguments, strict=True))
    for op in block:
        new = copy.insert(op.create(map(mapping.__getitem__, op.operands), types_of(op.results), op.props, loc=loc))
        for result in op.results:
            mapping[result] = new.results[result.index]
    return copy


def _shallow_copy(op: OpT, mapping: ValueMap) -> OpT:
    operands = [mapping.get(operand, operand) for operand in op.operands]
    copy = op.copy(operands, types_of(op.results), [Region() for _ in op.regions])
    mapping.update(zip(op.results, copy.results, strict=True))
    return copy


def _fill(regions: list[tuple[Region, Region]], mapping: ValueMap) -> None:
    copies: list[tuple[Operation, Operation]] = []
    for region, new_region in regions:
        blocks = {block: new_region.append(Block()) for block in region.blocks}
        for block, new_block in blocks.items():
            for argument in block.arguments:
                mapping[argument] = new_block.add_argument(argument.type, argument.loc)
            for op in block:
                copy = new_block.insert(_shallow_copy(op, mapping))
                if op.successors:
                    copy.set_successors(blocks[successor] for successor in op.successors)
                regions += zip(op.regions, copy.regions, strict=True)
                copies.append((op, copy))
    for op, copy in copies:  # A use may come before its definition.
        if (operands := [mapping.get(operand, operand) for operand in op.operands]) != copy.operands:
            copy.set_operands(operands)
