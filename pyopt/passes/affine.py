"""The passes that transform affine loops."""

from __future__ import annotations

from typing import Literal

from pyopt.analysis.dependences import Memory
from pyopt.interfaces.functions import Function
from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_ANALYZED_DEPTH
from pyopt.support.memo import cached_property
from pyopt.transforms.affine.coalescing import coalesce_loops
from pyopt.transforms.affine.functions import Callers
from pyopt.transforms.affine.fusion import FusionOptions, fuse_loops
from pyopt.transforms.affine.invariants import hoist_affine_invariants
from pyopt.transforms.affine.jamming import unroll_and_jam
from pyopt.transforms.affine.layouts import normalize_layouts
from pyopt.transforms.affine.loops import loops_among
from pyopt.transforms.affine.normalization import normalize_loops
from pyopt.transforms.affine.parallelization import parallelize_loops
from pyopt.transforms.affine.scalars import replace_scalars
from pyopt.transforms.affine.structures import simplify_structures
from pyopt.transforms.affine.tiling import tile_nest
from pyopt.transforms.affine.unrolling import FULLY, unroll_innermost, unroll_short_loops
from pyopt.transforms.affine.vectorization import vectorize_loops
from pyopt.transforms.verdicts import report


def _require(is_met: bool, message: str) -> None:
    if not is_met:
        raise ValueError(message)


class _MemoryPass(Pass):
    """Asks what the accesses of each function depend on."""

    @cached_property
    def _callers(self) -> Callers:
        return Callers()

    def run(self, op: Operation) -> None:
        for function, memory in self._callers.functions(op):
            self.run_on(function, memory)

    def run_on(self, function: Function, memory: Memory) -> None:
        raise NotImplementedError


class AffineLoopTiling(_MemoryPass):
    """Tiles each outermost band of perfectly nested loops.

    Where a dependence forbids that, only the outer loops that it allows are tiled.
    """

    example = "--affine-loop-tile=tile-size=32"

    cache_size: int = option(512, "Without tile sizes, make a tile fit in so many KiB")
    separate: bool = option(False, "Give full tiles a copy of the nest with constant trip counts")
    tile_size: int = option(0, "The size for all loops")
    tile_sizes: tuple[int, ...] = option((), "The size for each loop of a band, and 4 for any further ones")

    def check_options(self) -> None:
        _require(min(self.cache_size, self.tile_size) >= 0, "a size cannot be negative")
        _require(all(size > 0 for size in self.tile_sizes), "each of tile-sizes must be positive")

    def run_on(self, function: Function, memory: Memory) -> None:
        sizes = [self.tile_size] * MAX_ANALYZED_DEPTH if self.tile_size else self.tile_sizes
        for loop in loops_among(function.children()):
            tile_nest(memory, loop, sizes, self.cache_size * 1024, separate=self.separate)


class AffineLoopUnroll(Pass):
    """Unrolls the innermost affine loops. A second loop takes the iterations that are left over."""

    cleanup_unroll: bool = option(False, "Unroll that second loop in full, if its trip count is known")
    unroll_factor: int = option(4, "How many iterations become one; -1 for all")
    unroll_full_threshold: int = option(1, "If given with a factor of -1, take all loops of at most so many trips")
    unroll_num_reps: int = option(1, "How often to unroll the loops that are then innermost")
    unroll_up_to_factor: bool = option(False, "Unroll in full a loop with fewer iterations than the factor")

    def __init__(self, **settings: object) -> None:
        super().__init__(**settings)
        self._has_threshold = "unroll_full_threshold" in settings

    def check_options(self) -> None:
        _require(self.unroll_factor > 0 or self.unroll_factor == FULLY, "unroll-factor must be positive, or -1")

    def run(self, op: Operation) -> None:
        factor, rounds = self.unroll_factor, self.unroll_num_reps
        if factor == FULLY and self._has_threshold:
            unroll_short_loops(op, self.unroll_full_threshold)
        else:
            unroll_innermost(op, factor, rounds, up_to_factor=self.unroll_up_to_factor, with_rest=self.cleanup_unroll)


class AffineLoopUnrollAndJam(_MemoryPass):
    """Unrolls the loop that a function starts with, and merges the copies of its inner loops."""

    unroll_jam_factor: int = option(4, "How many iterations become one")

    def check_options(self) -> None:
        _require(self.unroll_jam_factor > 0, "unroll-jam-factor must be positive")

    def run_on(self, function: Function, memory: Memory) -> None:
        first = function.body.entry.first
        for loop in loops_among(function.children()):
            if loop is first:
                report("unroll and jam", loop, unroll_and_jam(memory, loop, self.unroll_jam_factor))
            else:
                report("unroll and jam", loop, NoMatch("it is not the first op of its function"))


class AffineLoopFusion(_MemoryPass):
    """Moves a loop nest into one that reads what it writes or reads, and shrinks the buffers between them."""

    compute_tolerance: float = option(0.3, "The share of extra work that a fusion may cost")
    fast_mem_space: int = option(0, "The memory space for small private buffers")
    local_buf_threshold: int = option(0, "The KiB up to which a private buffer goes there")
    maximal: bool = option(False, "Fuse as deep as is legal, whatever it costs")
    mode: Literal["greedy", "producer", "sibling"] = option("greedy", "Fuse producers, other readers, or both")

    def run_on(self, function: Function, memory: Memory) -> None:
        options = FusionOptions(
            with_producers=self.mode != "sibling",
            with_siblings=self.mode != "producer",
            is_maximal=self.maximal,
            tolerance=self.compute_tolerance,
            fast_space=self.fast_mem_space,
            most_fast_bytes=self.local_buf_threshold * 1024,
        )
        fuse_loops(memory, function, options)


class AffineLoopNormalize(Pass):
    """Makes each `affine.for` and `affine.parallel` count from zero in steps of one."""

    promote_single_iter: bool = option(False, "Replace a loop that runs once by its body")

    def run(self, op: Operation) -> None:
        normalize_loops(op, promote_single=self.promote_single_iter)


class LoopCoalescing(Pass):
    """Merges perfectly nested `affine.for` or `scf.for` loops with independent bounds into one."""

    def run(self, op: Operation) -> None:
        coalesce_loops(op)


class AffineLoopInvariantCodeMotion(_MemoryPass):
    """Moves out of each `affine.for` what is the same on every iteration, with loads, stores and inner loops."""

    def run_on(self, function: Function, memory: Memory) -> None:
        hoist_affine_invariants(memory, function)


class AffineScalarReplacement(_MemoryPass):
    """Forwards affine stores to loads, merges equal loads, and drops stores and buffers that nothing reads."""

    def run_on(self, function: Function, memory: Memory) -> None:
        replace_scalars(memory, function)


class AffineParallelize(_MemoryPass):
    """Turns each `affine.for` whose iterations are independent into an `affine.parallel`."""

    max_nested: int = option(2**32 - 1, "How many parallel loops may be one inside the other")
    parallel_reductions: bool = option(False, "Take loops that reduce, which reorders their terms")

    def __init__(self, **settings: object) -> None:
        super().__init__(**settings)
        self.is_exact = not self.parallel_reductions

    def run_on(self, function: Function, memory: Memory) -> None:
        parallelize_loops(memory, function, max_nested=self.max_nested, reductions=self.parallel_reductions)


class SimplifyAffineStructures(Pass):
    """Simplifies affine maps and sets, and canonicalizes the affine ops alone."""

    def run(self, op: Operation) -> None:
        simplify_structures(op)


class AffineVectorize(_MemoryPass):
    """Makes parallel affine loops work on vectors. A last, partial vector is masked."""

    example = "--affine-super-vectorize=virtual-vector-size=8"

    test_fastest_varying: tuple[int, ...] = option((), "The dimension that each loop must walk along; 0 is the last")
    vectorize_reductions: bool = option(False, "Take loops that reduce, which reorders their terms")
    virtual_vector_size: tuple[int, ...] = option((), "The shape of the vectors")

    def __init__(self, **settings: object) -> None:
        super().__init__(**settings)
        self.is_exact = not self.vectorize_reductions

    def check_options(self) -> None:
        shape = self.virtual_vector_size
        _require(all(size > 0 for size in shape), "each virtual-vector-size must be positive")
        _require(len(self.test_fastest_varying) in (0, len(shape)), "test-fastest-varying needs a number for each size")
        _require(len(shape) == 1 or not self.vectorize_reductions, "reductions take vectors of one dimension")

    def run_on(self, function: Function, memory: Memory) -> None:
        shape, dims = self.virtual_vector_size, self.test_fastest_varying
        vectorize_loops(memory, function, shape, dims, reductions=self.vectorize_reductions)


class NormalizeMemRefsPass(Pass):
    """Gives buffers the identity layout, and moves their old layout into the subscripts, across calls too."""

    def run(self, op: Operation) -> None:
        normalize_layouts(op)
