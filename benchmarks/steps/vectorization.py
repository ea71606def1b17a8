"""Vectorization."""

from steps.core import ELEMENTWISE
from steps.layers import Layer, Step

_TILED = "--convert-elementwise-to-linalg --linalg-tile=sizes=2"
_THROUGH_SLICES = Layer(
    "tensor<8xf32>",
    """%_0 = arith.constant 0 : index
    %_zero = arith.constant 0.0 : f32
    %_part = tensor.extract_slice %IN[1] [4] [1] : $T to tensor<4xf32>
    %_read = vector.transfer_read %_part[%_0], %_zero {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
    %_next = math.tanh %_read : vector<4xf32>
    %_written = vector.transfer_write %_next, %_part[%_0] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
    %_negated = arith.negf %IN : $T
    %OUT = tensor.insert_slice %_written into %_negated[2] [4] [1] : tensor<4xf32> into $T""",
)

STEPS = {
    "linalg-vectorize": Step(ELEMENTWISE, after=_TILED),
    "fold-tensor-subset-ops": Step(_THROUGH_SLICES),
}
