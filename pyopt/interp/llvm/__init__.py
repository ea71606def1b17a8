"""What the ops of the llvm dialect do."""

from typing import Final

from pyopt.interp.llvm import matrices, memory, predicated, values
from pyopt.interp.machine import Rules

RULES: Final[Rules] = {**matrices.RULES, **memory.RULES, **predicated.RULES, **values.RULES}
