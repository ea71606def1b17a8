"""Bounds on indices and sizes."""

from pyopt.analysis.bounds.solver import are_equal, constant_bound, is_never_negative, largest, upper_bound
from pyopt.interfaces.bounds import Extent, Quantity, Term

__all__ = ["Extent", "Quantity", "Term", "are_equal", "constant_bound", "is_never_negative", "largest", "upper_bound"]
