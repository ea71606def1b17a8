"""Reads the new shape of a `memref.reshape` out of its buffer."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, memref
from pyopt.ir import DYNAMIC, Builder, Operation
from pyopt.rewrite import Rewrite, convert, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.canonical.folding import fold_other_dialects


def expand_reshapes(root: Operation) -> None:
    fold_other_dialects(root, "arith", "memref")
    convert(root, [expand_reshape], lambda op: isinstance(op, memref.Reshape) and op.result.type.is_ranked)


@pattern
def expand_reshape(op: memref.Reshape, b: Builder) -> Rewrite:
    sizes: list[Mixed] = []
    strides: list[Mixed] = []
    stride: Mixed = 1
    for dim, known in reversed(list(enumerate(op.result.shape))):
        size = _loaded_size(b, op, dim) if known == DYNAMIC else arith.constant(b, known)
        sizes.insert(0, size if known == DYNAMIC else known)
        strides.insert(0, stride)
        if isinstance(stride, int) and known != DYNAMIC:
            stride *= known
        elif dim:
            stride = b(arith.MulI(arith.as_value(b, stride), size))
    return [b(memref.ReinterpretCast(op.source, **Window([0], sizes, strides).fields(), result_type=op.result.type))]


def _loaded_size(b: Builder, op: memref.Reshape, dim: int) -> ir.Value:
    size = b(memref.Load(op.shape, [arith.constant(b, dim)]))
    return size if size.type is ir.index else b(arith.IndexCast(size, result_type=ir.index))
