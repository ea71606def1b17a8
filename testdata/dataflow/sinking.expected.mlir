#map = affine_map<(d0) -> (d0)>
module {
  func.func @sinks(%arg0: i1, %arg1: index, %arg2: i32) -> i32 {
    %0 = arith.addi %arg2, %arg2 : i32
    %1 = scf.if %arg0 -> (i32) {
      %2 = scf.index_switch %arg1 -> i32 
      case 1 {
        %3 = arith.muli %arg2, %arg2 : i32
        %4 = arith.addi %3, %3 : i32
        scf.yield %4 : i32
      }
      default {
        scf.yield %0 : i32
      }
      scf.yield %2 : i32
    } else {
      %2 = arith.subi %0, %arg2 : i32
      scf.yield %2 : i32
    }
    return %1 : i32
  }
  func.func @reads_first(%arg0: i1, %arg1: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %alloca = memref.alloca() : memref<i32>
    memref.store %arg1, %alloca[] : memref<i32>
    %0 = memref.load %alloca[] : memref<i32>
    memref.store %c0_i32, %alloca[] : memref<i32>
    %1 = scf.if %arg0 -> (i32) {
      scf.yield %0 : i32
    } else {
      scf.yield %c0_i32 : i32
    }
    return %1 : i32
  }
  func.func @in_a_loop(%arg0: i1, %arg1: i32, %arg2: tensor<4x4xi32>) -> i32 {
    %0 = linalg.matmul ins(%arg2, %arg2 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%arg2 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %1 = llvm.freeze %arg1 : i32
    %2 = arith.muli %arg1, %arg1 : i32
    %3 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg1) -> (i32) {
      %4 = scf.if %arg0 -> (i32) {
        %6 = arith.addi %arg1, %arg1 : i32
        %extracted = tensor.extract %0[%arg3, %arg3] : tensor<4x4xi32>
        %7 = arith.addi %extracted, %6 : i32
        %8 = arith.addi %7, %1 : i32
        scf.yield %8 : i32
      } else {
        scf.yield %arg4 : i32
      }
      %5 = arith.addi %4, %2 : i32
      affine.yield %5 : i32
    }
    return %3 : i32
  }
  func.func @affine_symbols(%arg0: i1, %arg1: i32, %arg2: index, %arg3: memref<?xi32>) {
    %0 = arith.index_cast %arg1 : i32 to index
    scf.if %arg0 {
      %1 = arith.addi %0, %arg2 : index
      affine.store %arg1, %arg3[symbol(%1)] : memref<?xi32>
    }
    return
  }
  func.func @position(%arg0: i1, %arg1: tensor<4xindex>) -> tensor<4xindex> {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<4xindex>) {
    ^bb0(%out: index):
      %1 = linalg.index 0 : index
      %2 = scf.if %arg0 -> (index) {
        scf.yield %1 : index
      } else {
        scf.yield %out : index
      }
      linalg.yield %2 : index
    } -> tensor<4xindex>
    return %0 : tensor<4xindex>
  }
  func.func @may_not_end(%arg0: i1, %arg1: i1, %arg2: i32) -> i32 {
    %0 = scf.while : () -> i32 {
      scf.condition(%arg1) %arg2 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield
    }
    %1 = scf.if %arg0 -> (i32) {
      scf.yield %0 : i32
    } else {
      scf.yield %arg2 : i32
    }
    return %1 : i32
  }
}

