"""Turns an op on whole tensors or buffers into transfers, and arithmetic on vectors between them."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import linalg, tensor
from pyopt.ir import Builder, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.linalg.vectorization.contractions import is_contraction, vectorize_contraction
from pyopt.transforms.linalg.vectorization.convolutions import vectorize_convolution
from pyopt.transforms.linalg.vectorization.generic import vectorize_generic
from pyopt.transforms.linalg.vectorization.packing import vectorize_pack, vectorize_unpack
from pyopt.transforms.linalg.vectorization.padding import vectorize_pad
from pyopt.transforms.linalg.vectorization.slices import vectorize_insert_slice
from pyopt.transforms.linalg.vectorization.space import Vectorization
from pyopt.transforms.linalg.vectorization.windows import find_sliding_window

__all__ = ["Vectorizable", "Vectorization", "vectorize"]

Vectorizable = linalg.Structured | linalg.Pack | linalg.UnPack | tensor.Pad | tensor.InsertSlice


def vectorize(op: Operation, b: Builder, how: Vectorization) -> Sequence[Value] | NoMatch:
    """Returns the values of the op's results. The op itself stays, for the caller to replace.

    Every function below raises `Invalid` to refuse its op, and does so before it builds anything.
    """
    try:
        match op:
            case linalg.Structured():
                return _vectorize_structured(op, b, how)
            case linalg.Pack():
                return vectorize_pack(op, b, how.sizes)
            case linalg.UnPack():
                return vectorize_unpack(op, b, how.sizes)
            case tensor.Pad():
                return vectorize_pad(op, b, how.sizes)
            case tensor.InsertSlice():
                return vectorize_insert_slice(op, b, how.sizes)
    except Invalid as fault:
        return NoMatch("{}", fault)
    return NoMatch("{} has no vector form", op.name)


def _vectorize_structured(op: linalg.Structured, b: Builder, how: Vectorization) -> Sequence[Value]:
    require(op.destinations, "it has no destination")
    require(not any(0 in linalg.indexed_shape(value) for value in op.operands), "an operand is empty")
    if window := find_sliding_window(op):
        return vectorize_convolution(window, b, how)
    if how.keeps_contractions and is_contraction(op):
        return vectorize_contraction(op, b, how)
    return vectorize_generic(op, b, how)
