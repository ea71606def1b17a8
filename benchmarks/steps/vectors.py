"""The lowerings of the vector dialect."""

from steps.layers import Layer, Step

TILE = "vector<2x3xf32>"

TRANSFERS = Layer(
    TILE,
    """%_0 = arith.constant 0 : index
    %_pad = arith.constant 0.0 : f32
    %_buffer = memref.alloc() : memref<2x2xf32>
    %_mask = vector.constant_mask [2, 1] : vector<2x3xi1>
    vector.transfer_write %IN, %_buffer[%_0, %_0] : $T, memref<2x2xf32>
    %OUT = vector.transfer_read %_buffer[%_0, %_0], %_pad, %_mask : memref<2x2xf32>, $T""",
)
MASKED_READ = Layer(
    TILE,
    """%_0 = arith.constant 0 : index
    %_pad = vector.extract %IN[0, 0] : f32 from $T
    %_source = tensor.splat %_pad : tensor<2x2xf32>
    %_mask = vector.constant_mask [2, 1] : vector<2x3xi1>
    %OUT = vector.mask %_mask {
      vector.transfer_read %_source[%_0, %_0], %_pad : tensor<2x2xf32>, $T
    } : vector<2x3xi1> -> $T""",
)
SUMS = Layer(
    "vector<3xf32>",
    f"""%_rows = vector.broadcast %IN : $T to {TILE}
    %OUT = vector.multi_reduction <add>, %_rows, %IN [0] : {TILE} to $T""",
)
PRODUCTS = Layer(
    TILE,
    """%_row = vector.extract %IN[0] : vector<3xf32> from $T
    %_column = vector.shuffle %_row, %_row [2, 0] : vector<3xf32>, vector<3xf32>
    %OUT = vector.outerproduct %_column, %_row, %IN : vector<2xf32>, vector<3xf32>""",
)

STEPS = {
    "lower-vector-mask": Step(MASKED_READ),
    "lower-vector-multi-reduction": Step(SUMS),
    "convert-vector-to-scf": Step(TRANSFERS),
    "lower-vector-to-rows": Step(TRANSFERS),
    "convert-vector-to-llvm": Step(PRODUCTS),
}
