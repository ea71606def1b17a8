"""The passes that decide where buffers are allocated and freed."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.passmanager import ModulePass, Pass, option
from pyopt.transforms.buffers.clones import convert_bufferization_to_memref
from pyopt.transforms.buffers.early_frees import free_early
from pyopt.transforms.buffers.hoisting import hoist_buffers
from pyopt.transforms.buffers.loop_hoisting import hoist_buffers_from_loops
from pyopt.transforms.buffers.lowering import lower_deallocations
from pyopt.transforms.buffers.ownership import insert_deallocations
from pyopt.transforms.buffers.pipeline import deallocate_buffers
from pyopt.transforms.buffers.realloc import expand_reallocs
from pyopt.transforms.buffers.results import OutParams, drop_equivalent_results, results_to_out_params
from pyopt.transforms.buffers.simplification import simplify_deallocations
from pyopt.transforms.buffers.stack import promote_buffers_to_stack


class _Deallocating(Pass):
    private_function_dynamic_ownership: bool = option(
        False, "Let a private function return a flag with each buffer, so that it never has to copy one"
    )


class BufferDeallocationPipeline(_Deallocating):
    """Frees every buffer of a program that frees none.

    It expands `memref.realloc`, inserts deallocations, simplifies and lowers them, and canonicalizes between the steps.
    """

    example = "--one-shot-bufferize=bufferize-function-boundaries --buffer-deallocation-pipeline"

    def run(self, op: Operation) -> None:
        deallocate_buffers(op, dynamic_ownership=self.private_function_dynamic_ownership)


class OwnershipBasedBufferDeallocationPass(_Deallocating):
    """Ends each block with a `bufferization.dealloc` of what it owns, and passes ownership on as `i1` values.

    A function never frees an argument, and its caller frees each result.
    """

    def run(self, op: Operation) -> None:
        insert_deallocations(op, dynamic_ownership=self.private_function_dynamic_ownership)


class BufferDeallocationSimplificationPass(Pass):
    """Splits and shortens each `bufferization.dealloc`, as far as it is known which buffers alias."""

    def run(self, op: Operation) -> None:
        simplify_deallocations(op)


class LowerDeallocationsPass(Pass):
    """Turns `bufferization.dealloc` into `memref.dealloc`. One that lists several buffers calls `@dealloc_helper`."""

    def run(self, op: Operation) -> None:
        lower_deallocations(op)


class ExpandReallocPass(Pass):
    """Turns `memref.realloc` into an allocation and a copy if the buffer grows, and into a view if not."""

    emit_deallocs: bool = option(True, "Free the old buffer after the copy")

    @property
    def may_leak(self) -> bool:  # type: ignore[override]
        return not self.emit_deallocs

    def run(self, op: Operation) -> None:
        expand_reallocs(op, frees_source=self.emit_deallocs)


class ConvertBufferizationToMemRefPass(Pass):
    """Lowers `bufferization.clone` and `bufferization.dealloc`. Any other op of that dialect is an error."""

    def run(self, op: Operation) -> None:
        convert_bufferization_to_memref(op)


class BufferHoistingPass(Pass):
    """Moves each allocation out of branches, to where it dominates all that its buffer flows to. None leaves a loop."""

    def run(self, op: Operation) -> None:
        hoist_buffers(op)


class BufferLoopHoistingPass(Pass):
    """Moves an allocation out of sequential loops if its buffer is done with when the iteration ends.

    A `memref.dealloc` in the same block moves behind the loops.
    """

    def run(self, op: Operation) -> None:
        hoist_buffers_from_loops(op)


class PromoteBuffersToStackPass(Pass):
    """Turns each small `memref.alloc` that is not freed, and does not outlive its scope, into a `memref.alloca`."""

    max_alloc_size_in_bytes: int = option(1024, "The size of the largest buffer to put on the stack")
    max_rank_of_allocated_memref: int = option(1, "The greatest rank of a buffer whose sizes come from memref.rank")

    def check_options(self) -> None:
        if min(self.max_alloc_size_in_bytes, self.max_rank_of_allocated_memref) < 0:
            raise ValueError("a limit cannot be negative")

    def run(self, op: Operation) -> None:
        promote_buffers_to_stack(op, self.max_alloc_size_in_bytes, self.max_rank_of_allocated_memref)


class OptimizeAllocationLivenessPass(Pass):
    """Moves each `memref.dealloc` to just after the last use of its buffer, which lowers the peak of memory."""

    example = "--buffer-deallocation-pipeline --optimize-allocation-liveness"

    def run(self, op: Operation) -> None:
        free_early(op)


class BufferResultsToOutParamsPass(ModulePass):
    """Makes each private function write its buffer results into new arguments, which its callers allocate."""

    example = "--buffer-results-to-out-params='hoist-static-allocs modify-public-functions'"

    add_result_attr: bool = option(False, "Mark the new arguments with bufferize.result")
    hoist_static_allocs: bool = option(False, "Use the argument in place of a returned allocation of static size")
    hoist_dynamic_allocs: bool = option(False, "Do the same for an allocation whose sizes are arguments")
    modify_public_functions: bool = option(False, "Change public functions too")

    def run(self, op: Operation) -> None:
        options = OutParams(
            marks_arguments=self.add_result_attr,
            hoists_static=self.hoist_static_allocs,
            hoists_dynamic=self.hoist_dynamic_allocs,
            changes_public=self.modify_public_functions,
        )
        results_to_out_params(op, options)


class DropEquivalentBufferResultsPass(ModulePass):
    """Removes the results of private functions that are always one of their arguments, or a cast of it."""

    def run(self, op: Operation) -> None:
        drop_equivalent_results(op)
