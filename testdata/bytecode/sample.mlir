// RUN: pyopt %s --allow-unregistered-dialect
#tiles = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module @outer attributes {sample.distinct = [distinct[0]<1 : i8>, distinct[0]<1 : i8>, distinct[1]<>]} {
  "sample.attributes"() <{inherent = @outer::@inner}> {
    arrays = [array<i1: true, false>, array<i32: -1, 2>, array<f64: 0.5>, array<i64>],
    booleans = [dense<true> : tensor<9xi1>, dense<[true, false, true, true, false, true, true, true, false]> : tensor<9xi1>],
    constants = [dense<[[1, -2], [3, 4]]> : tensor<2x2xi16>, dense<(1.0, 2.0)> : tensor<3xcomplex<f32>>, dense<> : tensor<0xf32>],
    floats = [1.5 : f16, -0.0 : bf16, 0x7FC00001 : f32, 1.0e100, 2.0 : f80, 3.0 : f128, 0.5 : f8E5M2, 1.0 : tf32],
    integers = [true, -128 : i8, -1 : i33, 18446744073709551615 : ui64, -5 : i128, 7 : index],
    map = #tiles, opaque = #sample.anything<[1, 2]>, sparse = sparse<[[0, 1]], [2.0]> : tensor<2x2xf32>,
    strings = ["\FF\00", "typed" : i32, dense<["a", "b"]> : tensor<2x!sample.text>], unit
  } : () -> () loc(fused<"why">["first.py":1:2 to 3:4, callsite("f"("first.py":5:6 to :9) at unknown)])

  func.func private @types(si4, none, tuple<i1, f64>, vector<2x[4]xf16>, tensor<*xf32>, tensor<?x2xf32, "encoded">,
    memref<2x?xf32, strided<[?, 1], offset: ?>, 1>, memref<*xi8, 2>, memref<f32>, !quant.uniform<i8:f32, 0.5:-3>)

  func.func @main(%x: tensor<4xf32>, %n: index, %c: i1) -> tensor<2xf32> {
    %weights = arith.constant dense_resource<weights> : tensor<4xf32>
    cf.br ^defines
  ^uses(%sum: tensor<4xf32>):
    %part = tensor.extract_slice %sum[%one] [2] [1] : tensor<4xf32> to tensor<2xf32>
    return %part : tensor<2xf32>
  ^defines:
    %one = arith.constant 1 : index
    %0 = scf.for %i = %one to %n step %one iter_args(%acc = %x) -> tensor<4xf32> {
      %next = arith.addf %acc, %weights fastmath<nnan> : tensor<4xf32>
      scf.yield %next : tensor<4xf32>
    }
    %unused = affine.linearize_index disjoint [%n, %one] by (8, 2) : index
    cf.cond_br %c, ^uses(%0 : tensor<4xf32>), ^uses(%x : tensor<4xf32>)
  }
}

{-#
  dialect_resources: {builtin: {weights: "0x100000000000803F000000400000404000008040"}},
  external_resources: {sample: {blob: "0x0400000001020304", flag: true, text: "words"}}
#-}
