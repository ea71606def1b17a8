"""The clean-up passes and the core transformations."""

from steps.layers import Layer, Step

IMAGE, MATRIX = "tensor<1x2x2x2xf32>", "tensor<4x4xf32>"
ZERO = "tensor<1xf32>"


TOSA = Layer(
    IMAGE,
    f"""%_w = "tosa.const"() <{{values = dense<0.5> : tensor<2x1x1x2xf32>}}> : () -> tensor<2x1x1x2xf32>
    %_z = "tosa.const"() <{{values = dense<0.0> : {ZERO}}}> : () -> {ZERO}
    %_c = tosa.conv2d %IN, %_w, %_z, %_z, %_z {{acc_type = f32, dilation = array<i64: 1, 1>,
      pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}}
      : ($T, tensor<2x1x1x2xf32>, {ZERO}, {ZERO}, {ZERO}) -> $T
    %OUT = tosa.tanh %_c : ($T) -> $T""",
)
TRANSPOSES = Layer(
    MATRIX,
    """%_t = tosa.transpose %IN {perms = array<i32: 1, 0>} : ($T) -> $T
    %_e = tosa.tanh %_t : ($T) -> $T
    %OUT = tosa.transpose %_e {perms = array<i32: 1, 0>} : ($T) -> $T""",
)
CASTS = Layer(
    "index",
    """%_i = builtin.unrealized_conversion_cast %IN : index to i64
    %OUT = builtin.unrealized_conversion_cast %_i : i64 to index""",
)
REDUNDANT = Layer(
    "index",
    """%_0 = arith.constant 0 : index
    %_dead = arith.muli %IN, %IN : index
    %_same = arith.addi %IN, %_0 : index
    %OUT = affine.apply affine_map<(d0) -> (d0 + 1)>(%_same)""",
)
CALL = Layer(MATRIX, "%OUT = func.call @callee(%IN) : ($T) -> $T")
ELEMENTWISE = Layer(MATRIX, "%OUT = math.tanh %IN : $T")
MATMUL = Layer(MATRIX, "%OUT = linalg.matmul ins(%IN, %IN : $T, $T) outs(%IN : $T) -> $T")
CONVOLUTION = Layer(
    "tensor<1x4x4x1xf32>",
    """%_w = arith.constant dense<[[[[1.0], [2.0], [3.0]]]]> : tensor<1x1x3x1xf32>
    %_e = tensor.empty() : tensor<1x4x2x1xf32>
    %_c = linalg.conv_2d_nhwc_fhwc ins(%IN, %_w : $T, tensor<1x1x3x1xf32>) outs(%_e : tensor<1x4x2x1xf32>)
      -> tensor<1x4x2x1xf32>
    %OUT = tensor.insert_slice %_c into %IN[0, 0, 0, 0] [1, 4, 2, 1] [1, 1, 1, 1] : tensor<1x4x2x1xf32> into $T""",
)
SCAN = Layer(
    "vector<2xi32>",
    """%_0 = arith.constant dense<0> : vector<i32>
    %OUT, %_sum = vector.scan <add>, %IN, %_0 {inclusive = true, reduction_dim = 0} : $T, vector<i32>""",
)
VECTOR_TRANSPOSE = Layer("vector<2x2xf32>", "%OUT = vector.transpose %IN, [1, 0] : $T to $T")


_TILE, _WINOGRAD = "--linalg-tile=sizes=3,0,3", "--winograd-conv2d='m=2 remarks=false'"
_SCRIPT = """module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %found tile_sizes [2]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}"""
STEPS = {
    "canonicalize": Step(REDUNDANT),
    "reconcile-unrealized-casts": Step(CASTS),
    "cse": Step(REDUNDANT),
    "loop-invariant-code-motion": Step(REDUNDANT),
    "lower-affine": Step(REDUNDANT),
    "strip-debuginfo": Step(REDUNDANT),
    "print-op-stats": Step(REDUNDANT),
    "view-op-graph": Step(REDUNDANT),
    "inline": Step(CALL),
    "symbol-dce": Step(CALL),
    "lower-tosa": Step(TOSA),
    "tosa-to-linalg-pipeline": Step(TOSA),
    "tosa-to-linalg-named": Step(TOSA),
    "tosa-to-linalg": Step(TRANSPOSES),
    "tosa-to-arith": Step(TOSA),
    "tosa-to-scf": Step(TOSA),
    "tosa-to-tensor": Step(TOSA),
    "tosa-optional-decompositions": Step(TOSA),
    "tosa-attach-target": Step(TOSA),
    "tosa-validate": Step(TOSA),
    "tosa-make-broadcastable": Step(TOSA),
    "tosa-infer-shapes": Step(TRANSPOSES),
    "tosa-layerwise-constant-fold": Step(TRANSPOSES),
    "tosa-reduce-transposes": Step(TRANSPOSES),
    "convert-elementwise-to-linalg": Step(ELEMENTWISE),
    "linalg-fuse-elementwise-ops": Step(ELEMENTWISE, after="--convert-elementwise-to-linalg"),
    "linalg-generalize-named-ops": Step(MATMUL),
    "linalg-tile": Step(MATMUL, "sizes=3,0,3"),
    "linalg-pad": Step(MATMUL, after=_TILE),
    "hoist-padding": Step(MATMUL, "loops=2 operands=1", after=f"{_TILE} --linalg-pad"),
    "winograd-conv2d": Step(CONVOLUTION, "m=2 remarks=false"),
    "decompose-winograd-ops": Step(CONVOLUTION, after=_WINOGRAD),
    "lower-vector-scan": Step(SCAN),
    "test-vector-scan-lowering": Step(SCAN),
    "test-linalg-transform-patterns": Step(CONVOLUTION, "test-decompose-winograd-ops", after=_WINOGRAD),
    "test-transform-dialect-erase-schedule": Step(MATMUL, script=_SCRIPT),
    "transform-preload-library": Step(MATMUL),
    "transform-interpreter": Step(MATMUL, script=_SCRIPT),
    "lower-vector-to-matrix-intrinsics": Step(VECTOR_TRANSPOSE),
    "lower-matrix-intrinsics": Step(VECTOR_TRANSPOSE, after="--lower-vector-to-matrix-intrinsics"),
}
