#distinct = distinct[0]<1 : i8>
#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module @outer attributes {sample.distinct = [#distinct, #distinct, distinct[1]<>]} {
  "sample.attributes"() <{inherent = @outer::@inner}> {arrays = [array<i1: true, false>, array<i32: -1, 2>, array<f64: 5.000000e-01>, array<i64>], booleans = [dense<true> : tensor<9xi1>, dense<[true, false, true, true, false, true, true, true, false]> : tensor<9xi1>], constants = [dense<[[1, -2], [3, 4]]> : tensor<2x2xi16>, dense<(1.000000e+00,2.000000e+00)> : tensor<3xcomplex<f32>>, dense<> : tensor<0xf32>], floats = [1.500000e+00 : f16, -0.000000e+00 : bf16, 0x7FC00001 : f32, 1.000000e+100, 2.000000e+00 : f80, 3.000000e+00 : f128, 5.000000e-01 : f8E5M2, 1.000000e+00 : tf32], integers = [true, -128 : i8, -1 : i33, 18446744073709551615 : ui64, -5 : i128, 7 : index], map = #map, opaque = #sample.anything<[1, 2]>, sparse = sparse<[[0, 1]], 2.000000e+00> : tensor<2x2xf32>, strings = ["\FF\00", "typed" : i32, dense<["a", "b"]> : tensor<2x!sample.text>], unit} : () -> ()
  func.func private @types(si4, none, tuple<i1, f64>, vector<2x[4]xf16>, tensor<*xf32>, tensor<?x2xf32, "encoded">, memref<2x?xf32, strided<[?, 1], offset: ?>, 1>, memref<*xi8, 2>, memref<f32>, !quant.uniform<i8:f32, 5.000000e-01:-3>)
  func.func @main(%arg0: tensor<4xf32>, %arg1: index, %arg2: i1) -> tensor<2xf32> {
    %cst = arith.constant dense_resource<weights> : tensor<4xf32>
    cf.br ^bb2
  ^bb1(%0: tensor<4xf32>):  // 2 preds: ^bb2, ^bb2
    %extracted_slice = tensor.extract_slice %0[%c1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    return %extracted_slice : tensor<2xf32>
  ^bb2:  // pred: ^bb0
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg3 = %c1 to %arg1 step %c1 iter_args(%arg4 = %arg0) -> (tensor<4xf32>) {
      %3 = arith.addf %arg4, %cst fastmath<nnan> : tensor<4xf32>
      scf.yield %3 : tensor<4xf32>
    }
    %2 = affine.linearize_index disjoint [%arg1, %c1] by (8, 2) : index
    cf.cond_br %arg2, ^bb1(%1 : tensor<4xf32>), ^bb1(%arg0 : tensor<4xf32>)
  }
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x100000000000803F000000400000404000008040"
    }
  },
  external_resources: {
    sample: {
      blob: "0x0400000001020304",
      flag: true,
      text: "words"
    }
  }
#-}

