module {
  func.func @loops(%arg0: index, %arg1: i32, %arg2: f32, %arg3: i1) -> f32 {
    scf.for %arg4 = %arg0 to %arg0 step %arg0 {
    } {note}
    %0 = scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1 iter_args(%arg5 = %arg2) -> (f32)  : i32 {
      %2 = arith.addf %arg5, %arg2 : f32
      scf.yield %2 : f32
    }
    %1:2 = scf.while (%arg4 = %0) : (f32) -> (f32, i32) {
      scf.condition(%arg3) %arg4, %arg1 : f32, i32
    } do {
    ^bb0(%arg4: f32, %arg5: i32):
      scf.yield %arg4 : f32
    } attributes {note}
    return %1#0 : f32
  }
  func.func @conditionals(%arg0: index, %arg1: f32, %arg2: i1) -> f32 {
    scf.if %arg2 {
    } else {
    }
    %0 = scf.if %arg2 -> (f32) {
      scf.yield %arg1 : f32
    } else {
      scf.yield %arg1 : f32
    }
    scf.index_switch %arg0 
    case -1 {
      scf.yield
    }
    default {
    }
    %1 = scf.index_switch %arg0 -> f32 
    case 2 {
      scf.yield %0 : f32
    }
    default {
      scf.yield %arg1 : f32
    }
    %2 = scf.execute_region -> f32 no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %1 : f32
    }
    return %2 : f32
  }
  func.func @parallel(%arg0: index, %arg1: f32, %arg2: tensor<1xf32>, %arg3: tensor<8xf32>) {
    scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
      scf.reduce 
    }
    %0 = scf.parallel (%arg4) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
      scf.reduce(%arg1 : f32) {
      ^bb0(%arg5: f32, %arg6: f32):
        %2 = arith.addf %arg5, %arg6 : f32
        scf.reduce.return %2 : f32
      }
    }
    scf.forall (%arg4, %arg5) = (1, 0) to (%arg0, 4) step (2, %arg0) {
    }
    %1 = scf.forall (%arg4) in (8) shared_outs(%arg5 = %arg3) -> (tensor<8xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg5[%arg4] [1] [1] : tensor<1xf32> into tensor<8xf32>
      }
    }
    return
  }
}

