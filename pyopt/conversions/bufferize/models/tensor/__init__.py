"""The tensor dialect."""

from typing import Final

from pyopt.conversions.bufferize.models.tensor import access, creation, views
from pyopt.dialects import tensor

MODELS: Final = {
    tensor.Cast: views.Cast,
    tensor.CollapseShape: views.CollapseShape,
    tensor.Concat: creation.Concat,
    tensor.Dim: access.Query,
    tensor.Empty: creation.Empty,
    tensor.ExpandShape: views.ExpandShape,
    tensor.Extract: access.Extract,
    tensor.ExtractSlice: views.ExtractSlice,
    tensor.FromElements: creation.FromElements,
    tensor.Generate: creation.Generate,
    tensor.Insert: access.Insert,
    tensor.InsertSlice: access.InsertSlice,
    tensor.Pad: creation.Pad,
    tensor.ParallelInsertSlice: access.ParallelInsertSlice,
    tensor.Rank: access.Query,
    tensor.Reshape: views.Reshape,
    tensor.Splat: creation.Splat,
}
