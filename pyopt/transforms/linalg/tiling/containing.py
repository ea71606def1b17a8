"""Fuses a producer into a loop, or any other op with a region, that already uses its result."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import linalg, scf, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import Builder, Listener, Operation, Use, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import NoMatch
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.tiling.coverage import are_same_window, shares_out
from pyopt.transforms.linalg.tiling.producers import compute_slice


def uses_within(producer: Operation, container: Operation) -> list[Use]:
    """Newest first. The container's own operands count."""
    uses = [use for result in producer.results for use in reversed(result.uses())]
    return [use for use in uses if use.owner is container or container.encloses(use.owner)]


def fuse_into(producer: Operation, container: Operation, listener: Listener) -> list[Operation] | NoMatch:
    """Compute each use of the producer where it is: only the slice if it is one, or else all. Returns the new ops."""
    if not is_effect_free(producer):
        return NoMatch("it touches memory, so it cannot run again or later")
    if container.encloses(producer):
        return NoMatch("it is in there already")
    b = Builder.before(producer, listener)
    fused: list[Operation] = []
    for user, _ in uses_within(producer, container):
        if isinstance(user, tensor.ExtractSlice) and user.source.op is producer and user is not container:
            fused += _fuse_slice(b, user, container)
    for user, position in uses_within(producer, container):
        if user is container:
            inside = _fuse_shared_output(b, user, position) if isinstance(user, scf.Forall) else []
            if not inside:
                return NoMatch("it is an operand of the containing op, and no slice of it can be computed inside")
            fused += inside
    for user, position in uses_within(producer, container):
        if user is not container:
            parent = user.parent
            b.move_before(parent if isinstance(parent, scf.InParallel) else user)
            copy = b.clone(producer)
            fused.append(copy)
            b.set_operand(user, position, copy.results[user.operands[position].index])
    return fused


def _fuse_slice(b: Builder, part: tensor.ExtractSlice, container: Operation) -> list[Operation]:
    result, window = part.source, part.window
    code = compute_slice(b, part, result, _reused_destinations(part))
    if isinstance(code, NoMatch):
        return []
    is_in_every_thread = part.parent is container and part.result.rank == result.rank
    b.replace(part, code.results)
    if isinstance(container, scf.Forall) and is_in_every_thread:
        _yield_result(b, container, result, code.results[0], window)
    return [code.op]


def _reused_destinations(part: tensor.ExtractSlice) -> Sequence[Value] | None:
    """A producer that overwrites the tensor which the loop starts from may as well write where the loop will."""
    producer, loop = part.source.op, part.parent
    if not isinstance(producer, linalg.Structured) or not isinstance(loop, scf.For | scf.Forall):
        return None
    position = part.source.index
    if producer.reads(producer.destination_positions[position]):
        return None
    destinations = list(producer.destinations)
    count = len(loop.results)
    for argument in loop.body.entry.arguments[len(loop.body.entry.arguments) - count :]:
        if _origin(argument) is destinations[position] and _is_written(argument, part.window):
            destinations[position] = argument
    return destinations


def _origin(value: Value) -> Value:
    """The tensor that some nested loops started from."""
    while value.op is None and isinstance(loop := value.owner, scf.For | scf.Forall):
        value = loop.operands[value.index - len(loop.body.entry.arguments)]
    return value


def _is_written(argument: Value, window: Window) -> bool:
    writes = [user for user in argument.users if isinstance(user, tensor.SliceInsertion) and user.dest is argument]
    return any(are_same_window(write.window, window) for write in writes)


def _yield_result(b: Builder, loop: scf.Forall, result: Value, tile: Value, window: Window) -> None:
    """If the threads compute all of a result between them, the ops after the loop take it from there."""
    producer = result.op
    later = [user for user in result.users if _comes_after(user, loop)]
    if not later or not isinstance(producer, linalg.Generic) or not shares_out(loop, window, result):
        return
    destination = producer.destinations[result.index]
    loop.outputs = [*loop.outputs, destination]
    shared = loop.body.entry.add_argument(destination.type, destination.loc)
    own = tile.op.destinations[result.index].op if isinstance(tile.op, linalg.Generic) else None
    if isinstance(own, tensor.ExtractSlice) and own.source is destination:
        b.set_operand(own, 0, shared)
    writes = loop.body.entry.terminator.regions[0].entry
    with b.at(writes, writes.first):
        b.insert(tensor.ParallelInsertSlice(tile, shared, **window.fields()))
    b.replace_uses(result, b.add_result(loop, result.type), later)


def _comes_after(user: Operation, loop: Operation) -> bool:
    beside = next((op for op in (user, *user.ancestors()) if op.block is loop.block), None)
    return beside is not None and beside is not loop and loop.is_before(beside)


def _fuse_shared_output(b: Builder, loop: scf.Forall, operand: int) -> list[Operation]:
    """The loop starts from the producer's destination only if the tiles are sure to make up all of its result."""
    result = loop.operands[operand]
    producer = result.op
    if operand not in loop.destination_positions:
        return []
    shared = loop.shared[operand - loop.destination_positions.start]
    parts = [user for user in reversed(shared.users) if isinstance(user, tensor.ExtractSlice)]
    destinations = None
    if isinstance(producer, DestinationStyle) and len(parts) == 1 and _takes_over(loop, shared, parts[0], result):
        destinations = list(producer.destinations)
        destinations[result.index] = shared
    fused = []
    for part in parts:
        code = compute_slice(b, part, result, destinations)
        if not isinstance(code, NoMatch):
            b.replace(part, code.results)
            fused.append(code.op)
    if fused and destinations and isinstance(producer, DestinationStyle):
        b.set_operand(loop, operand, producer.destinations[result.index])
    return fused


def _takes_over(loop: scf.Forall, shared: Value, part: tensor.ExtractSlice, result: Value) -> bool:
    """Whether nothing sees a shared output but through this slice, and all of it is overwritten."""
    others = [user for user in shared.users if user is not part and not isinstance(user, tensor.Dim)]
    if not all(isinstance(user, tensor.ParallelInsertSlice) and user.source is not shared for user in others):
        return False
    return any(
        isinstance(user, tensor.ParallelInsertSlice) and shares_out(loop, user.window, result) for user in others
    )
