"""The expansions, and the lowerings of math and complex numbers."""

from steps.layers import Layer, Step

VIEW = Layer(
    "memref<8xindex>",
    """%_0 = arith.constant 0 : index
    %_i = memref.load %IN[%_0] : $T
    %_v = memref.subview %IN[%_i] [2] [1] : $T to memref<2xindex, strided<[1], offset: ?>>
    memref.store %_i, %_v[%_0] : memref<2xindex, strided<[1], offset: ?>>
    %OUT = memref.alloc() : $T""",
)
RESHAPE = Layer(
    "memref<?xf32>",
    "%_s = memref.alloc() : memref<1xindex>\n%OUT = memref.reshape %IN(%_s) : ($T, memref<1xindex>) -> $T",
)
MULTIPLY_ADD = Layer(
    "f32", "%_p = arith.mulf %IN, %IN fastmath<contract> : $T\n%OUT = arith.addf %_p, %IN fastmath<contract> : $T"
)
TAN = Layer("f32", "%OUT = math.tan %IN : $T")

STEPS = {
    "expand-strided-metadata": Step(VIEW),
    "fold-memref-alias-ops": Step(VIEW),
    "memref-expand": Step(RESHAPE),
    "affine-expand-index-ops": Step(Layer("index", "%OUT = affine.linearize_index [%IN, %IN] by (4, 8) : $T")),
    "arith-expand": Step(Layer("i32", "%_c = arith.constant 3 : $T\n%OUT = arith.maxsi %IN, %_c : $T")),
    "math-expand-ops": Step(TAN),
    "math-uplift-to-fma": Step(MULTIPLY_ADD),
    "convert-math-to-funcs": Step(Layer("i32", "%OUT = math.ipowi %IN, %IN : $T")),
    "convert-math-to-libm": Step(TAN),
    "convert-complex-to-standard": Step(Layer("complex<f32>", "%OUT = complex.mul %IN, %IN : $T")),
}

TOSA = Layer("tensor<4xf32>", "%OUT = tosa.add %IN, %IN : ($T, $T) -> $T")
QUANTIZED = Layer(
    "f32",
    """%_q = quant.qcast %IN : f32 to !quant.uniform<i8:f32, 0.5>
    %OUT = quant.dcast %_q : !quant.uniform<i8:f32, 0.5> to f32""",
)
SOFTMAX = Layer("tensor<4xf32>", "%OUT = linalg.softmax dimension(0) ins(%IN : $T) outs(%IN : $T) -> $T")
STRIDED = Layer("memref<4xf32, strided<[2]>>", "%OUT = memref.alloc() : $T\nmemref.copy %IN, %OUT : $T to $T")
SCOPE = Layer("index", "%OUT = memref.alloca_scope -> $T { memref.alloca_scope.return %IN : $T }")

STEPS |= {
    "lower-to-llvm": Step(TOSA, knows_every_op=True),
    "tosa-to-mlprogram": Step(TOSA),
    "lower-quant-ops": Step(QUANTIZED),
    "convert-to-plain-types": Step(QUANTIZED, after="--lower-quant-ops"),
    "decompose-aggregates": Step(SOFTMAX),
    "bufferize-program": Step(TOSA, after="--lower-tosa --convert-elementwise-to-linalg", knows_every_op=True),
    "lower-strided-buffers": Step(STRIDED),
    "emulate-small-floats": Step(Layer("bf16", "%OUT = arith.addf %IN, %IN : $T")),
    "reserve-libm-names": Step(TAN),
    "lower-allocation-scopes": Step(SCOPE),
    "require-llvm": Step(TAN, after="--lower-to-llvm", knows_every_op=True),
}

PARALLEL = Layer(
    "index", "scf.parallel (%_i) = (%IN) to (%IN) step (%IN) { scf.reduce }\n%OUT = arith.muli %IN, %IN : $T"
)
STEPS |= {
    "convert-scf-to-openmp": Step(PARALLEL),
    "convert-openmp-to-llvm": Step(PARALLEL, after="--convert-scf-to-openmp"),
}
