"""What is made of empty tensors alone is an empty tensor."""

from __future__ import annotations

from pyopt.dialects import tensor
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.tensor.result_sizes import dynamic_sizes_without


@pattern
def rearrange_empty(
    op: tensor.ExtractSlice | tensor.ExpandShape | tensor.CollapseShape | tensor.Concat, b: Builder
) -> Rewrite:
    sources = op.inputs if isinstance(op, tensor.Concat) else op.operands[:1]
    if not all(source.defined_by(tensor.Empty) for source in sources):
        return NoMatch("its source is no tensor.empty")
    return [b(tensor.Empty(dynamic_sizes_without(b, op.result), result_type=op.result.type))]
