"""The lowerings to the llvm dialect."""

from steps.layers import Layer, Step

NUMBERS = Layer("f32", "%_sum = arith.addf %IN, %IN : $T\n%OUT = math.exp %_sum : $T")
INDICES = Layer("index", "%_any = ub.poison : $T\n%OUT = index.ceildivs %IN, %_any")
COMPLEX = Layer("complex<f32>", "%OUT = complex.mul %IN, %IN : $T")
ASSERTIONS = Layer("i1", 'cf.assert %IN, "failed"\n%OUT = arith.andi %IN, %IN : $T')
BUFFERS = Layer("memref<4xf32>", "%OUT = memref.alloc() : $T\nmemref.copy %IN, %OUT : $T to $T")

STEPS = {
    "convert-arith-to-llvm": Step(NUMBERS),
    "convert-math-to-llvm": Step(NUMBERS),
    "convert-index-to-llvm": Step(INDICES),
    "convert-ub-to-llvm": Step(INDICES),
    "convert-complex-to-llvm": Step(COMPLEX),
    "convert-cf-to-llvm": Step(ASSERTIONS),
    "convert-func-to-llvm": Step(BUFFERS),
    "finalize-memref-to-llvm": Step(BUFFERS),
    "convert-to-llvm": Step(BUFFERS),
    "llvm-request-c-wrappers": Step(NUMBERS),
}
