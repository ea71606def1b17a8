"""What the ops of the linalg dialect compute."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import linalg
from pyopt.interp.linalg import packing, softmax, structured, winograd
from pyopt.interp.machine import Rules

RULES: Final[Rules] = {
    linalg.Structured: structured.run,
    linalg.Index: structured.index,
    **packing.RULES,
    **softmax.RULES,
    **winograd.RULES,
}

ON_LANES: Final = (linalg.Index,)
