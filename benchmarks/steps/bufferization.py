"""From tensors to buffers."""

from steps.layers import Layer, Step

UPDATE = Layer(
    "tensor<8xf32>",
    """%_part = tensor.extract_slice %IN[%n] [2] [1] : $T to tensor<2xf32>
    %_old = tensor.extract %_part[%n] : tensor<2xf32>
    %_new = tensor.insert %_old into %_part[%n] : tensor<2xf32>
    %OUT = tensor.insert_slice %_new into %IN[%n] [2] [1] : tensor<2xf32> into $T""",
)
INSERTED = Layer(
    "tensor<8xf32>",
    """%_one = arith.constant 1.0 : f32
    %_empty = tensor.empty() : tensor<2xf32>
    %_new = linalg.fill ins(%_one : f32) outs(%_empty : tensor<2xf32>) -> tensor<2xf32>
    %OUT = tensor.insert_slice %_new into %IN[%n] [2] [1] : tensor<2xf32> into $T""",
)

STEPS = {
    "one-shot-bufferize": Step(
        UPDATE, "bufferize-function-boundaries allow-return-allocs-from-loops allow-unknown-ops"
    ),
    "eliminate-empty-tensors": Step(INSERTED),
    "empty-tensor-to-alloc-tensor": Step(INSERTED),
}
