"""The steps that pack, lower packs, and break ops into simpler ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, TypeVar

from pyopt.dialects import linalg, transform
from pyopt.ir import Builder, Operation
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.script.sizes import require_available, single_sizes
from pyopt.script.state import Failure, Handler, Payload, State, builder_at, failed, fatal, for_each, note
from pyopt.shapes.mixed import mix
from pyopt.transforms.linalg.decomposition import decompose_softmax, drop_unit_window
from pyopt.transforms.linalg.destination_style import rewrite_in_destination_style
from pyopt.transforms.linalg.img2col import convert_to_img2col
from pyopt.transforms.linalg.packing.lowering import lower_pack, lower_unpack
from pyopt.transforms.linalg.packing.operands import pack
from pyopt.transforms.linalg.packing.transposing import transpose_packing

T = TypeVar("T")


def _applied(step: Operation, target: Operation, outcome: T | NoMatch) -> T:
    if isinstance(outcome, NoMatch):
        raise failed(step, target, outcome)
    return outcome


def _pack(step: transform.Pack, state: State) -> Sequence[Payload]:
    targets = state.ops(step.target)
    if not targets:
        return [[]]
    if len(targets) != 1 or not isinstance(target := targets[0], linalg.Structured):
        raise Failure(f"requires target to map to exactly 1 LinalgOp (got {len(targets)})")
    sizes, loops = single_sizes(mix(step.static_packed_sizes, step.packed_sizes), state), len(target.iterators)
    if len(sizes) != loops:
        raise Failure(f"requires number of packed sizes match the number of loops ({len(sizes)} vs {loops})")
    require_available(sizes, target)
    if isinstance(packed := pack(target, builder_at(step, target, state), sizes), NoMatch):
        raise fatal(step, f"data tiling failed: {packed}", note(target, "target op"))
    return [[packed]]


def _pack_transpose(step: transform.PackTranspose, state: State) -> Sequence[Payload]:
    targets, computations = state.ops(step.target), state.ops(step.target_linalg_op)
    if not targets:
        return [[], [], []]
    if (len(targets), len(computations)) != (1, 1):
        message = "requires target to map to exactly 1 packing op and 1 packed op"
        raise Failure(f"{message} (got {len(targets)} and {len(computations)})")
    (target,), (op,) = targets, computations
    if not isinstance(target, linalg.Relayout):
        raise Failure("requires target to map to a linalg.pack or linalg.unpack")
    if not isinstance(op, linalg.Structured):
        raise Failure("requires a LinalgOp target")
    packing = _pack_for(target, op)
    ranks = ("outer_perm", step.outer_perm, target.unpacked.rank), ("inner_perm", step.inner_perm, len(target.tiles))
    for name, order, rank in ranks:
        if len(order) not in (0, rank):
            raise Failure(f"invalid {name}: it must have {rank} entries", note(target, "target op"))
    unpack = target if isinstance(target, linalg.UnPack) else None
    b = builder_at(step, op, state)
    return _columns(step, [transpose_packing(b, packing, op, unpack, step.outer_perm, step.inner_perm)])


def _pack_for(target: linalg.Relayout, op: linalg.Structured) -> linalg.Pack:
    if isinstance(target, linalg.Pack):
        if not (target.result.has_one_use and op in target.result.users):
            raise Failure("not a single use by the LinalgOp target")
        return target
    if target.source.op is not op:
        raise Failure("not produced by the LinalgOp target")
    packing = op.destinations[target.source.index].defined_by(linalg.Pack)
    if not (packing and packing.result.has_one_use and len(packing.tiles) == len(target.tiles)):
        raise Failure("could not find matching pack op")
    return packing


def _columns(step: Operation, rows: Iterable[Sequence[Operation | None]]) -> Sequence[Payload]:
    """A handle for each place in the rows, less the ops that were not needed."""
    columns: list[list[Operation]] = [[] for _ in step.results]
    for row in rows:
        for column, op in zip(columns, row, strict=True):
            column += [op] if op else []
    return columns


def _targets(step: transform.Targeted, state: State, kind: type[T]) -> Iterator[tuple[T, Builder]]:
    for target in state.ops(step.target):
        if not isinstance(target, kind):
            raise Failure("transform applied to the wrong op kind", note(target, "when applied to this op"))
        yield target, builder_at(step, target, state)


def _lower_pack(step: transform.LowerPack, state: State) -> Sequence[Payload]:
    inserts = bool(step.pads_by_insertion)
    targets = _targets(step, state, linalg.Pack)
    return _columns(step, (_applied(step, op, lower_pack(op, b, pads_by_insertion=inserts)) for op, b in targets))


def _lower_unpack(step: transform.LowerUnPack, state: State) -> Sequence[Payload]:
    extracts = bool(step.unpads_by_extraction)
    targets = _targets(step, state, linalg.UnPack)
    return _columns(step, (lower_unpack(op, b, unpads_by_extraction=extracts) for op, b in targets))


@for_each(linalg.Structured)
def _img2col(step: transform.ConvertConv2DToImg2Col, op: Operation, b: Builder) -> Sequence[Operation]:
    return _applied(step, op, convert_to_img2col(op, b))


@for_each(linalg.Structured)
def _decompose(step: transform.Decompose, op: linalg.Structured, b: Builder) -> Sequence[Operation]:
    return [_applied(step, op, drop_unit_window(op, b))]


@for_each(Operation)
def _decompose_interface(step: transform.DecomposeInterface, op: Operation, b: Builder) -> Sequence[Operation]:
    if not isinstance(op, linalg.Softmax):
        raise failed(step, op, "payload is not a decomposable op")
    return [_applied(step, op, decompose_softmax(op, b))]


@for_each(Operation)
def _to_destination_style(
    step: transform.RewriteInDestinationPassingStyle, op: Operation, b: Builder
) -> Sequence[Operation]:
    return [_applied(step, op, rewrite_in_destination_style(op, b))]


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.Pack: _pack,
    transform.PackTranspose: _pack_transpose,
    transform.LowerPack: _lower_pack,
    transform.LowerUnPack: _lower_unpack,
    transform.ConvertConv2DToImg2Col: _img2col,
    transform.Decompose: _decompose,
    transform.DecomposeInterface: _decompose_interface,
    transform.RewriteInDestinationPassingStyle: _to_destination_style,
}
