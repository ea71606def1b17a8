"""Of the tensor ops, only a pad does work that is worth dividing."""

from typing import Final

from pyopt.dialects import tensor
from pyopt.transforms.linalg.tiling.pad import PadTiling

MODELS: Final = {tensor.Pad: PadTiling}
