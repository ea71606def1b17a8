module {
  func.func @through_loop(%arg0: index) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    return %c1_i32 : i32
  }
  func.func @through_blocks(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%c1_i32, %c1_i32 : i32, i32)
  ^bb1(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %1, %arg0 : i32
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = arith.addi %1, %c1_i32 : i32
    cf.br ^bb1(%c1_i32, %3 : i32, i32)
  ^bb3:  // pred: ^bb1
    return %c2_i32 : i32
  }
  func.func private @scale(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %c3_i32 = arith.constant 3 : i32
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.muli %arg0, %c3_i32 : i32
    return %0, %c9_i32 : i32, i32
  }
  func.func @through_calls(%arg0: i32) -> i32 {
    %c18_i32 = arith.constant 18 : i32
    %c9_i32 = arith.constant 9 : i32
    %c3_i32 = arith.constant 3 : i32
    %0:2 = call @scale(%arg0, %c3_i32) : (i32, i32) -> (i32, i32)
    %1:2 = call @scale(%0#0, %c3_i32) : (i32, i32) -> (i32, i32)
    %2 = arith.addi %1#0, %c18_i32 : i32
    return %2 : i32
  }
  func.func @may_not_run(%arg0: index) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = affine.for %arg1 = 0 to %arg0 iter_args(%arg2 = %c1_i32) -> (i32) {
      affine.yield %c2_i32 : i32
    }
    %1 = arith.muli %0, %c1_i32 : i32
    return %1 : i32
  }
  func.func @switches() -> i32 {
    %c30_i32 = arith.constant 30 : i32
    %false = arith.constant false
    %c20_i32 = arith.constant 20 : i32
    %c10_i32 = arith.constant 10 : i32
    %c4 = arith.constant 4 : index
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %c-1_i8 : i8, [
      default: ^bb1(%c20_i32 : i32),
      255: ^bb1(%c10_i32 : i32)
    ]
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    %1 = scf.while (%arg0 = %c20_i32) : (i32) -> i32 {
      scf.condition(%false) %c20_i32 : i32
    } do {
    ^bb0(%arg0: i32):
      scf.yield %c10_i32 : i32
    }
    return %c30_i32 : i32
  }
  func.func @signed_zeros(%arg0: i1) -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    cf.cond_br %arg0, ^bb1(%cst_0 : f32), ^bb1(%cst : f32)
  ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
    return %0 : f32
  }
  func.func @from_the_type(%arg0: memref<?x4xf32>) -> (index, index) {
    %c16 = arith.constant 16 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
    return %sizes#0, %c16 : index, index
  }
}

