"""The passes that turn tensors into buffers."""

from __future__ import annotations

from pyopt.conversions.bufferize.empty_tensors import eliminate_empty_tensors, empty_tensors_to_alloc_tensors
from pyopt.conversions.bufferize.one_shot import bufferize
from pyopt.conversions.bufferize.options import Heuristic, Layout, Options
from pyopt.ir import Operation
from pyopt.passmanager import ModulePass, Pass, option, statistic


class OneShotBufferizePass(ModulePass):
    """Replaces tensors by buffers. An op writes in place unless that would destroy what is read later.

    `--explain` names the read behind each copy. `--buffer-deallocation-pipeline` frees the new buffers.
    """

    example = "--one-shot-bufferize=bufferize-function-boundaries"

    allow_return_allocs_from_loops: bool = option(False, "Let a loop yield another buffer than it was given")
    allow_unknown_ops: bool = option(False, "Leave the ops that cannot be bufferized on tensors")
    analysis_fuzzer_seed: int = option(0, "Decide for the ops in a random order, with this seed")
    analysis_heuristic: Heuristic = option("bottom-up", "The order in which ops may claim buffers")
    buffer_alignment: int = option(64, "Of new buffers and globals, in bytes; 0 for none")
    bufferize_function_boundaries: bool = option(False, "Also bufferize signatures, calls and returns")
    check_parallel_regions: bool = option(True, "Give each iteration of a parallel loop the buffers that it writes")
    copy_before_write: bool = option(False, "Skip the analysis, and copy before every write")
    dialect_filter: tuple[str, ...] = option((), "Bufferize only the ops of these dialects")
    dump_alias_sets: bool = option(False, "With test-analysis-only, list the tensors that may share a buffer")
    function_boundary_type_conversion: Layout = option("infer-layout-map", "The layout of buffers in signatures")
    must_infer_memory_space: bool = option(False, "Fail where the memory space of a buffer is not given")
    no_analysis_func_filter: tuple[str, ...] = option((), "The functions in which to copy before every write")
    print_conflicts: bool = option(False, "With test-analysis-only, mark the ops that take part in each conflict")
    test_analysis_only: bool = option(False, "Only mark which operands would be used in place")
    unknown_type_conversion: Layout = option("fully-dynamic-layout-map", "The layout of buffers from other ops")
    use_encoding_for_memory_space: bool = option(False, "Take the memory space from the encoding of a tensor")

    allocations: int = statistic("num-buffer-alloc", "Number of buffer allocations")
    in_place: int = statistic("num-tensor-in-place", "Number of in-place tensor OpOperands")
    out_of_place: int = statistic("num-tensor-out-of-place", "Number of out-of-place tensor OpOperands")

    def check_options(self) -> None:
        self._options().check()

    def run(self, op: Operation) -> None:
        counts = bufferize(op, self._options())
        self.allocations += counts.allocations
        self.in_place += counts.in_place
        self.out_of_place += counts.out_of_place

    def _options(self) -> Options:
        return Options._make(getattr(self, name) for name in Options._fields)


class EmptyTensorToAllocTensorPass(Pass):
    """Replaces each `tensor.empty` by a `bufferization.alloc_tensor`, which `--cse` does not merge with another."""

    def run(self, op: Operation) -> None:
        empty_tensors_to_alloc_tensors(op)


class EmptyTensorEliminationPass(Pass):
    """Where a tensor is computed into a `tensor.empty` and then inserted into another, computes it there at once.

    That saves a buffer and a copy in `--one-shot-bufferize`.
    """

    def run(self, op: Operation) -> None:
        eliminate_empty_tensors(op)
