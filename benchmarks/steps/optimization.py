"""`--optimize` and its steps."""

from steps.layers import Layer, Step

DENSE = Layer(
    "tensor<1x3x2xf32>",
    """%_zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
    %_matrix = "tosa.const"() {values = dense<[[[1.0, 2.0], [3.0, 4.0]]]> : tensor<1x2x2xf32>} : () -> tensor<1x2x2xf32>
    %_variance = "tosa.const"() {values = dense<[[[2.0, 3.0]]]> : tensor<1x1x2xf32>} : () -> tensor<1x1x2xf32>
    %_bias = tosa.rsqrt %_variance : (tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    %_product = tosa.matmul %IN, %_matrix, %_zero, %_zero : ($T, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> $T
    %_sum = tosa.add %_product, %_bias : ($T, tensor<1x1x2xf32>) -> $T
    %OUT = tosa.tanh %_sum : ($T) -> $T""",
)

STEPS = {
    "optimize": Step(DENSE),
    "fold-weights": Step(DENSE, after="--lower-tosa"),
    "fold-scales": Step(DENSE, after="--lower-tosa --fold-weights"),
    "emit-kernels": Step(DENSE, after="--lower-tosa --fold-weights"),
    "approximate-math": Step(DENSE, after="--lower-tosa"),
    "plan-arena": Step(DENSE, after="--lower-tosa --fold-weights --emit-kernels"),
}
