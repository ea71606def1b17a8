"""The passes that place allocations and frees."""

from steps.layers import Layer, Step

BUFFER = "memref<4xf32>"
COPY = Layer(BUFFER, "%OUT = memref.alloc() : $T\nmemref.copy %IN, %OUT : $T to $T")
CLONE = Layer(BUFFER, "%OUT = bufferization.clone %IN : $T to $T")
REALLOC = Layer(BUFFER, "%OUT = memref.realloc %IN : $T to $T")
SCRATCH = Layer(
    "f32",
    """%_a = memref.alloc() : memref<f32>
    %_b = memref.alloc() : memref<f32>
    memref.store %IN, %_a[] : memref<f32>
    memref.copy %_a, %_b : memref<f32> to memref<f32>
    %OUT = memref.load %_b[] : memref<f32>""",
)

_OWNERSHIP = "--ownership-based-buffer-deallocation"
STEPS = {
    "buffer-deallocation-pipeline": Step(SCRATCH),
    "ownership-based-buffer-deallocation": Step(SCRATCH),
    "buffer-deallocation-simplification": Step(SCRATCH, after=_OWNERSHIP),
    "bufferization-lower-deallocations": Step(SCRATCH, after=_OWNERSHIP),
    "optimize-allocation-liveness": Step(SCRATCH, after="--buffer-deallocation-pipeline"),
    "expand-realloc": Step(REALLOC),
    "convert-bufferization-to-memref": Step(CLONE),
    "buffer-hoisting": Step(COPY),
    "buffer-loop-hoisting": Step(SCRATCH),
    "promote-buffers-to-stack": Step(SCRATCH),
    "buffer-results-to-out-params": Step(COPY, "modify-public-functions"),
    "drop-equivalent-buffer-results": Step(COPY),
}
