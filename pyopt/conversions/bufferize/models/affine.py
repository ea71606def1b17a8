"""Affine loops and conditionals that carry tensors."""

from __future__ import annotations

from typing import Final

from pyopt.conversions.bufferize.models.base import CarryingLoop, Structure, Yield
from pyopt.dialects import affine

MODELS: Final = {affine.For: CarryingLoop, affine.If: Structure, affine.Yield: Yield}
