"""Fuses affine loop nests: each iteration of one runs the slice of another that it needs."""

from pyopt.transforms.affine.fusion.greedy import fuse_loops
from pyopt.transforms.affine.fusion.planning import FusionOptions

__all__ = ["FusionOptions", "fuse_loops"]
