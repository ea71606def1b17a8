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
from pyopt.analysis.dependences.parallel import between_points

__all__ = [
    "Access",
    "Dependence",
    "Memory",
    "Undecided",
    "between_points",
    "budget",
    "carried_by",
    "exposed_reads",
    "reversed_by_interchange",
    "reversed_by_jamming",
    "reversed_by_tiling",
]
