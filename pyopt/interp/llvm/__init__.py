"""What the ops of the llvm dialect do."""

from typing import Final

from pyopt.interp.llvm import (
    arithmetic,
    atomics,
    control,
    elements,
    float_intrinsics,
    integer_intrinsics,
    masked,
    matrices,
    memory,
    predicated,
    symbols,
)
from pyopt.interp.machine import Rules

RULES: Final[Rules] = {
    **arithmetic.RULES,
    **atomics.RULES,
    **control.RULES,
    **elements.RULES,
    **float_intrinsics.RULES,
    **integer_intrinsics.RULES,
    **masked.RULES,
    **matrices.RULES,
    **memory.RULES,
    **predicated.RULES,
    **symbols.RULES,
}
