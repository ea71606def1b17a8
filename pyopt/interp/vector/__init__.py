"""What the ops of the vector dialect do. A scalable dimension is `VSCALE` times as long as its type says."""

from typing import Final

from pyopt.interp.machine import Rules
from pyopt.interp.vector import masks, memory, movement, printing, reductions

RULES: Final[Rules] = {**masks.RULES, **memory.RULES, **movement.RULES, **printing.RULES, **reductions.RULES}
