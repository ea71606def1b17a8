"""The passes that transform `scf.parallel` loops."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.transforms.scf.parallel.fusion import fuse_parallel_loops
from pyopt.transforms.scf.parallel.specialization import specialize_parallel_loops
from pyopt.transforms.scf.parallel.tiling import tile_parallel_loops


class SCFParallelLoopTiling(Pass):
    """Splits each innermost `scf.parallel` without reductions into a loop over tiles and one over a tile."""

    example = "--scf-parallel-loop-tiling=parallel-loop-tile-sizes=4,8"

    parallel_loop_tile_sizes: tuple[int, ...] = option((), "The size for each dimension, and 1 for any further ones")
    no_min_max_bounds: bool = option(False, "Give all tiles the same bounds, and test each point instead")

    def check_options(self) -> None:
        if any(size <= 0 for size in self.parallel_loop_tile_sizes):
            raise ValueError("each of parallel-loop-tile-sizes must be positive")

    def run(self, op: Operation) -> None:
        tile_parallel_loops(op, self.parallel_loop_tile_sizes, with_tests=self.no_min_max_bounds)


class SCFParallelLoopFusion(Pass):
    """Fuses `scf.parallel` loops with equal ranges, if only ops without effects lie between them.

    No iteration of one may depend on a different iteration of the other.
    """

    def run(self, op: Operation) -> None:
        fuse_parallel_loops(op)


class SCFParallelLoopSpecialization(Pass):
    """Copies each `scf.parallel` that `affine.min` ops bound, for the case that their constants win."""

    def run(self, op: Operation) -> None:
        specialize_parallel_loops(op)
