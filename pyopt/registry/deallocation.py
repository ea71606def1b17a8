from typing import Final

TITLE: Final = "Deallocation"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "buffer-deallocation-pipeline": ("deallocation:BufferDeallocationPipeline", "Free every buffer"),
    "ownership-based-buffer-deallocation": (
        "deallocation:OwnershipBasedBufferDeallocationPass",
        "Insert bufferization.dealloc at the end of each block",
    ),
    "buffer-deallocation-simplification": (
        "deallocation:BufferDeallocationSimplificationPass",
        "Simplify bufferization.dealloc by what is known of aliases",
    ),
    "bufferization-lower-deallocations": (
        "deallocation:LowerDeallocationsPass",
        "Lower bufferization.dealloc to memref.dealloc",
    ),
    "expand-realloc": ("deallocation:ExpandReallocPass", "Spell out memref.realloc"),
    "convert-bufferization-to-memref": (
        "deallocation:ConvertBufferizationToMemRefPass",
        "Lower clones and deallocations to memref",
    ),
    "buffer-hoisting": ("deallocation:BufferHoistingPass", "Move allocations out of branches"),
    "buffer-loop-hoisting": ("deallocation:BufferLoopHoistingPass", "Move allocations out of loops"),
    "promote-buffers-to-stack": ("deallocation:PromoteBuffersToStackPass", "Put small buffers on the stack"),
    "optimize-allocation-liveness": (
        "deallocation:OptimizeAllocationLivenessPass",
        "Free each buffer after its last use",
    ),
    "buffer-results-to-out-params": ("deallocation:BufferResultsToOutParamsPass", "Turn buffer results into arguments"),
    "drop-equivalent-buffer-results": (
        "deallocation:DropEquivalentBufferResultsPass",
        "Remove results that are arguments",
    ),
}
