from typing import Final

TITLE: Final = "Bufferization"
PASSES: Final = {
    "one-shot-bufferize": ("bufferization:OneShotBufferizePass", "Replace tensors by buffers, in place where possible"),
    "eliminate-empty-tensors": ("bufferization:EmptyTensorEliminationPass", "Compute slices where they are inserted"),
    "empty-tensor-to-alloc-tensor": ("bufferization:EmptyTensorToAllocTensorPass", "Give each empty tensor a buffer"),
}
