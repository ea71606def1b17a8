"""Asking for a size or an element where it comes from."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import AnyTensorType, Builder
from pyopt.opdef import is_effect_free
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, fold_pattern, pattern


@pattern
def measure_before_cast(op: tensor.Dim, b: Builder) -> Rewrite:
    cast = op.source.defined_by(tensor.Cast)
    if not cast or (cast.source.type.is_ranked and cast.source.rank == 0):
        return NoMatch("does not measure a cast of a tensor with dimensions")
    return [b(tensor.Dim(cast.source, op.index))]


@pattern
def measure_destination(op: tensor.Dim, b: Builder) -> Rewrite:
    if not isinstance(writer := op.source.op, DestinationStyle):
        return NoMatch("does not measure the result of an op with a destination")
    op.source = [each for each in writer.destinations if isinstance(each.type, AnyTensorType)][op.source.index]
    return IN_PLACE


@pattern
def read_size_from_shape(op: tensor.Dim, b: Builder) -> Rewrite:
    if not (reshape := op.source.defined_by(tensor.Reshape)):
        return NoMatch("does not measure a tensor.reshape")
    size = b(tensor.Extract(reshape.shape, [op.index]))
    return [size if size.type is ir.index else b(arith.IndexCast(size, result_type=ir.index))]


@fold_pattern
def take_size_of_empty(op: tensor.Dim, b: Builder) -> Rewrite:
    empty = op.source.defined_by(tensor.Empty)
    if not empty or op.position is None:
        return NoMatch("does not measure a known dimension of a tensor.empty")
    return [arith.as_value(b, empty.sizes[op.position])]


@pattern
def extract_before_cast(op: tensor.Extract, b: Builder) -> Rewrite:
    cast = op.tensor.defined_by(tensor.Cast)
    if not cast or not cast.source.type.is_ranked:
        return NoMatch("does not read a cast of a ranked tensor")
    return [b(tensor.Extract(cast.source, op.indices))]


@pattern
def extract_before_index_cast(op: tensor.Extract, b: Builder) -> Rewrite:
    if not (cast := op.tensor.defined_by(arith.IndexCast)):
        return NoMatch("does not read an arith.index_cast")
    return [b(arith.IndexCast(b(tensor.Extract(cast.source, op.indices)), result_type=op.result.type))]


@pattern
def generate_one_element(op: tensor.Extract, b: Builder) -> Rewrite:
    if not (generate := op.tensor.defined_by(tensor.Generate)):
        return NoMatch("does not read a tensor.generate")
    if not is_effect_free(generate):
        return NoMatch("the body of the tensor.generate touches memory")
    return b.clone_body(generate.body.entry, op.indices)
