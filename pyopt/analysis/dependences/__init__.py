"""Which iterations of loops touch the same memory. Exact where subscripts and bounds are affine, and else cautious."""

from pyopt.analysis.dependences.accesses import Access, Memory
from pyopt.analysis.dependences.integer_sets import Undecided, budget
from pyopt.analysis.dependences.orders import (
    Dependence,
    carried_by,
    exposed_reads,
    reversed_by_interchange,
    reversed_by_jamming,
    reversed_by_tiling,
)

__all__ = [
    "Access",
    "Dependence",
    "Memory",
    "Undecided",
    "budget",
    "carried_by",
    "exposed_reads",
    "reversed_by_interchange",
    "reversed_by_jamming",
    "reversed_by_tiling",
]
