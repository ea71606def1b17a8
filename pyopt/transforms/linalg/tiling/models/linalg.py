"""A row for a family serves all its ops."""

from typing import Final

from pyopt.dialects import linalg
from pyopt.transforms.linalg.tiling import relayout, winograd
from pyopt.transforms.linalg.tiling.softmax import SoftmaxTiling
from pyopt.transforms.linalg.tiling.structured import StructuredTiling

MODELS: Final = {
    linalg.Structured: StructuredTiling,
    linalg.Pack: relayout.PackTiling,
    linalg.UnPack: relayout.UnPackTiling,
    linalg.Softmax: SoftmaxTiling,
    linalg.WinogradFilterTransform: winograd.FilterTiling,
    linalg.WinogradInputTransform: winograd.InputTiling,
    linalg.WinogradOutputTransform: winograd.OutputTiling,
}
