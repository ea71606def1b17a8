"""What TOSA's operators compute, by version 1.0 of the specification and not by their lowering."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import tosa
from pyopt.interp.machine import Rules
from pyopt.interp.rules import constant
from pyopt.interp.tosa import control, conversions, elementwise, layout, reductions, resizing, shapes, windows

RULES: Final[Rules] = {
    tosa.Const: constant,
    **control.RULES,
    **conversions.RULES,
    **elementwise.RULES,
    **layout.RULES,
    **reductions.RULES,
    **resizing.RULES,
    **shapes.RULES,
    **windows.RULES,
}

ON_LANES: Final = (tosa.ApplyScale,)
