"""Vectorization."""

from steps.core import ELEMENTWISE
from steps.layers import Step

_TILED = "--convert-elementwise-to-linalg --linalg-tile=sizes=2"

STEPS = {
    "linalg-vectorize": Step(ELEMENTWISE, after=_TILED),
    "fold-tensor-subset-ops": Step(ELEMENTWISE, after=f"{_TILED} --linalg-vectorize"),
}
