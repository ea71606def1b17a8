"""The passes that reshape loops and generic ops."""

from steps.layers import Layer, Step

TENSOR = "tensor<?xf32>"
TILED = Layer(
    TENSOR,
    """%_0 = arith.constant 0 : index
    %_4 = arith.constant 4 : index
    %_n = tensor.dim %IN, %_0 : $T
    %OUT = scf.for %_i = %_0 to %_n step %_4 iter_args(%_t = %IN) -> ($T) {
      %_m = tensor.dim %_t, %_0 : $T
      %_s = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%_i)[%_m]
      %_a = tensor.extract_slice %_t[0] [1] [1] : $T to tensor<1xf32>
      %_b = tensor.insert_slice %_a into %_t[0] [1] [1] : tensor<1xf32> into $T
      scf.yield %_b : $T
    }""",
)
SUM = Layer(
    "tensor<1x?xf32>",
    """%_1 = arith.constant 1 : index
    %_n = tensor.dim %IN, %_1 : $T
    %_e = tensor.empty(%_n) : $T
    %OUT = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]
    } ins(%IN, %IN : $T, $T) outs(%_e : $T) {
    ^bb0(%_a: f32, %_b: f32, %_c: f32):
      %_s = arith.addf %_a, %_b : f32
      linalg.yield %_s : f32
    } -> $T""",
)
PARALLEL = Layer(
    "memref<?xf32>",
    """%_0 = arith.constant 0 : index
    %_1 = arith.constant 1 : index
    %_n = affine.min affine_map<()[s0] -> (8, s0)>()[%n]
    %OUT = memref.alloc(%n) : $T
    scf.parallel (%_i) = (%_0) to (%_n) step (%_1) {
      %_a = memref.load %IN[%_i] : $T
      memref.store %_a, %OUT[%_i] : $T
    }
    scf.parallel (%_j) = (%_0) to (%_n) step (%_1) {
      %_b = memref.load %OUT[%_j] : $T
      %_c = arith.negf %_b : f32
      memref.store %_c, %OUT[%_j] : $T
    }""",
)

STEPS = {
    "scf-parallel-loop-tiling": Step(PARALLEL, "parallel-loop-tile-sizes=4"),
    "scf-parallel-loop-fusion": Step(PARALLEL),
    "scf-parallel-loop-specialization": Step(PARALLEL),
    "scf-for-loop-peeling": Step(TILED),
    "scf-for-loop-canonicalization": Step(TILED),
    "loop-invariant-subset-hoisting": Step(TILED),
    "linalg-fold-unit-extent-dims": Step(SUM),
    "linalg-specialize-generic-ops": Step(SUM),
    "resolve-shaped-type-result-dims": Step(SUM),
    "resolve-ranked-shaped-type-result-dims": Step(SUM),
}
