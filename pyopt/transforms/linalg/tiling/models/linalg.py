"""A row for a family serves all its ops."""

from typing import Final

from pyopt.dialects import linalg
from pyopt.transforms.linalg.tiling import winograd
from pyopt.transforms.linalg.tiling.structured import StructuredTiling

MODELS: Final = {
    linalg.Structured: StructuredTiling,
    linalg.WinogradFilterTransform: winograd.FilterTiling,
    linalg.WinogradInputTransform: winograd.InputTiling,
    linalg.WinogradOutputTransform: winograd.OutputTiling,
}
