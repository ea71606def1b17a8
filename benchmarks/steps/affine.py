"""The passes on affine loops."""

from steps.layers import Layer, Step

NESTS = Layer(
    "memref<8x8xf32>",
    """%_t = memref.alloc() : $T
    %OUT = memref.alloc() : $T
    affine.for %_i = 0 to 8 {
      affine.for %_j = 0 to 8 {
        %_a = affine.load %IN[%_i, %_j] : $T
        %_b = affine.load %IN[%_i, %_j] : $T
        %_p = arith.mulf %_a, %_b : f32
        affine.store %_p, %_t[%_i, %_j] : $T
      }
    }
    affine.for %_i = 1 to 8 {
      affine.for %_j = 0 to 8 {
        %_one = arith.constant 1.0 : f32
        %_a = affine.load %_t[%_i, %_j] : $T
        %_s = arith.addf %_a, %_one : f32
        affine.store %_s, %OUT[%_i, %_j] : $T
      }
    }""",
)

STEPS = {
    "affine-loop-tile": Step(NESTS, "tile-size=4"),
    "affine-loop-unroll": Step(NESTS),
    "affine-loop-unroll-jam": Step(NESTS),
    "affine-loop-fusion": Step(NESTS),
    "affine-loop-normalize": Step(NESTS),
    "affine-loop-coalescing": Step(NESTS),
    "affine-loop-invariant-code-motion": Step(NESTS),
    "affine-scalrep": Step(NESTS),
    "affine-parallelize": Step(NESTS),
    "affine-simplify-structures": Step(NESTS),
    "affine-super-vectorize": Step(NESTS, "virtual-vector-size=4"),
    "normalize-memrefs": Step(NESTS),
}
