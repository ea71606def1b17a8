"""Hoisting a `tensor.pad` out of loops, so that each tile is padded once however often it is used.

`plan_hoisting` decides, and changes nothing. `hoist` carries a plan out, and cannot fail.
"""

from pyopt.transforms.linalg.hoist_padding.analysis import Plan, enclosing_loops, plan_hoisting
from pyopt.transforms.linalg.hoist_padding.guarding import guard
from pyopt.transforms.linalg.hoist_padding.hoisting import hoist
from pyopt.transforms.linalg.hoist_padding.packing import pack

__all__ = ["Plan", "enclosing_loops", "guard", "hoist", "pack", "plan_hoisting"]
