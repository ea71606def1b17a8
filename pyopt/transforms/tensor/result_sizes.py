"""The sizes of an op's result, in terms of its operands. Asking for those lets the result itself become unused."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from pyopt import ir
from pyopt.analysis.size_trail import SizeTrail
from pyopt.dialects import affine, arith, bufferization, linalg, memref, scf, tensor
from pyopt.interfaces.bounds import Extent
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import DYNAMIC, AffineDim, Builder, Operation, Value, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, Rewrite, pattern, rewrite_greedily
from pyopt.shapes.mixed import Mixed, mix
from pyopt.shapes.windows import dropped_dims
from pyopt.transforms.canonical import with_folds


def result_size(b: Builder, value: Value, dim: int) -> Mixed | None:
    """None, with nothing built, if the op does not tell."""
    if value.shape[dim] != DYNAMIC:
        return value.shape[dim]
    if given := _given_sizes(value):
        return given[dim]
    op = value.op
    match op:
        case linalg.Structured():
            loop = op.maps[op.destination_positions[value.index]].results[dim]
            if isinstance(loop, AffineDim):
                source, source_dim = op.loop_bounds()[loop.position][0]
                if source in op.sources:
                    return tensor.size(b, source, source_dim)
            return tensor.size(b, op.destinations[value.index], dim)
        case linalg.Softmax():
            return tensor.size(b, op.operands[0], dim)
        case bufferization.AllocTensor() if op.copied:
            return tensor.size(b, op.copied, dim)
        case tensor.Pad():
            terms = [tensor.size(b, op.source, dim), op.mixed_low[dim], op.mixed_high[dim]]
            return affine.apply(b, ir.as_expr(sum(ir.affine_dims(3))), terms)
        case tensor.CollapseShape():
            factors = [tensor.size(b, op.src, each) for each in op.reassociation[dim]]
            return affine.apply(b, ir.as_expr(prod(ir.affine_symbols(len(factors)))), symbols=factors)
        case tensor.Concat():
            return _concatenated_size(b, op, dim)
        case tensor.InsertSlice() | linalg.Pack() | linalg.UnPack() | bufferization.MaterializeInDestination():
            assert isinstance(op, DestinationStyle)
            return tensor.size(b, op.destinations[0], dim)
    return None


def size_without(b: Builder, value: Value, dim: int) -> Mixed:
    """From the tensor itself only if there is no other way."""
    size = result_size(b, value, dim)
    return tensor.size(b, value, dim) if size is None else size


def dynamic_sizes_without(b: Builder, value: Value) -> list[Value]:
    return [arith.as_value(b, size_without(b, value, dim)) for dim, size in enumerate(value.shape) if size == DYNAMIC]


def _given_sizes(value: Value) -> Sequence[Mixed]:
    match value.op:
        case tensor.Empty() | tensor.ExpandShape() | memref.ExpandShape() as op:
            return op.sizes
        case tensor.Splat() | bufferization.AllocTensor() as op if op.dynamic_sizes:
            return mix(value.shape, op.dynamic_sizes)
        case tensor.Generate() as op:
            return mix(value.shape, op.dynamic_extents)
        case tensor.ExtractSlice() as op:
            dropped = dropped_dims(op.static_sizes, value.shape) or ()
            return [size for dim, size in enumerate(op.window.sizes) if dim not in dropped]
    return ()


def _concatenated_size(b: Builder, op: tensor.Concat, dim: int) -> Mixed:
    if dim != op.dim:
        known = op.inferred_shape[dim]
        return tensor.size(b, op.inputs[0], dim) if known == DYNAMIC else known
    terms = [tensor.size(b, each, dim) for each in op.inputs]
    return affine.apply(b, ir.as_expr(sum(ir.affine_dims(len(terms)))), terms)


@pattern
def resolve_result_size(op: tensor.Dim | memref.Dim, b: Builder, *, trail: SizeTrail | None = None) -> Rewrite:
    dim = constant_int(op.index)
    if dim is None or not op.source.type.is_ranked or not 0 <= dim < op.source.rank:
        return NoMatch("does not measure a known dimension")
    asked = Extent(op.source, dim)
    if trail and (earliest := trail.earliest(asked)) != asked:
        return [arith.as_value(b, tensor.size(b, *earliest))]
    if (size := result_size(b, op.source, dim)) is None:
        return NoMatch("does not measure the result of an op whose operands give its sizes")
    made = size.defined_by(tensor.Dim) if isinstance(size, Value) and not size.users else None
    if trail and made and made.position is not None:
        trail.add(asked, Extent(made.source, made.position))
    return [arith.as_value(b, size)]


@pattern
def measure_shared_output(op: tensor.Dim, b: Builder) -> Rewrite:
    loop = op.source.owner
    if op.source.op or not isinstance(loop, scf.Forall):
        return NoMatch("does not measure a shared output of an scf.forall")
    b.set_operand(op, 0, loop.outputs[op.source.index - loop.rank])
    return IN_PLACE


def resolutions(trail: SizeTrail | None = None) -> list[Pattern]:
    return [resolve_result_size.with_options(trail=trail), measure_shared_output]


def resolve_result_sizes(root: Operation) -> None:
    rewrite_greedily(root, with_folds(root, resolutions(SizeTrail())))
