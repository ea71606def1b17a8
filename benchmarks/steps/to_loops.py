"""The lowerings to loops and to branches."""

from steps.layers import Layer, Step

BUFFER = "memref<4x4xf32>"
PRODUCT = Layer(BUFFER, "%OUT = memref.alloc() : $T\nlinalg.matmul ins(%IN, %IN : $T, $T) outs(%OUT : $T)")
PAD = Layer(
    "tensor<?xf32>",
    """%_0 = arith.constant 0.0 : f32
    %OUT = tensor.pad %IN low[1] high[1] { ^bb0(%_i: index): tensor.yield %_0 : f32 } : $T to $T""",
)
FORALL = Layer(
    BUFFER, "%OUT = memref.alloc() : $T\nscf.forall (%_i, %_j) in (2, 2) { memref.copy %IN, %OUT : $T to $T }"
)

STEPS = {
    "convert-linalg-to-loops": Step(PRODUCT),
    "convert-linalg-to-affine-loops": Step(PRODUCT),
    "convert-linalg-to-parallel-loops": Step(PRODUCT),
    "convert-tensor-to-linalg": Step(PAD),
    "scf-forall-to-for": Step(FORALL),
    "scf-forall-to-parallel": Step(FORALL),
    "convert-scf-to-cf": Step(FORALL),
}
