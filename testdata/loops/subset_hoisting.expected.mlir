module {
  func.func @in_bounds(%arg0: tensor<4xf32>, %arg1: index) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %arg0[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %0:2 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %extracted_slice) -> (tensor<4xf32>, tensor<2xf32>) {
      %1 = arith.addf %arg4, %arg4 : tensor<2xf32>
      scf.yield %arg3, %1 : tensor<4xf32>, tensor<2xf32>
    }
    %inserted_slice = tensor.insert_slice %0#1 into %0#0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return %inserted_slice : tensor<4xf32>
  }
  func.func @under_a_test(%arg0: tensor<?xf32>, %arg1: index) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.cmpi slt, %c0, %arg1 : index
    %1 = scf.if %0 -> (tensor<?xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[1] [2] [1] : tensor<?xf32> to tensor<2xf32>
      %2:2 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %extracted_slice) -> (tensor<?xf32>, tensor<2xf32>) {
        %3 = arith.addf %arg4, %arg4 : tensor<2xf32>
        scf.yield %arg3, %3 : tensor<?xf32>, tensor<2xf32>
      }
      %inserted_slice = tensor.insert_slice %2#1 into %2#0[1] [2] [1] : tensor<2xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    } else {
      scf.yield %arg0 : tensor<?xf32>
    }
    return %1 : tensor<?xf32>
  }
  func.func @moving(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %arg0) -> (tensor<4xf32>) {
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %1 = arith.addf %extracted_slice, %extracted_slice : tensor<2xf32>
      %inserted_slice = tensor.insert_slice %1 into %arg2[%arg1] [2] [1] : tensor<2xf32> into tensor<4xf32>
      scf.yield %inserted_slice : tensor<4xf32>
    }
    return %0 : tensor<4xf32>
  }
  func.func @padded(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 1.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0], %cst : tensor<1xf32>, vector<2xf32>
    %c1_0 = arith.constant 1 : index
    %1 = arith.subi %c1_0, %c0 : index
    %2 = vector.create_mask %1 : vector<2xi1>
    %3 = vector.broadcast %cst : f32 to vector<2xf32>
    %4:2 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %arg0, %arg3 = %0) -> (tensor<1xf32>, vector<2xf32>) {
      %6 = arith.select %2, %arg3, %3 : vector<2xi1>, vector<2xf32>
      %7 = arith.addf %6, %6 : vector<2xf32>
      %8 = vector.shuffle %7, %7 [1, 0] : vector<2xf32>, vector<2xf32>
      scf.yield %arg2, %8 : tensor<1xf32>, vector<2xf32>
    }
    %5 = vector.transfer_write %4#1, %4#0[%c0] : vector<2xf32>, tensor<1xf32>
    return %5 : tensor<1xf32>
  }
  func.func @read_after_write(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) -> (tensor<4xf32>, tensor<2xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (tensor<4xf32>, tensor<2xf32>) {
      %inserted_slice = tensor.insert_slice %arg1 into %arg3[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
      %extracted_slice = tensor.extract_slice %inserted_slice[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
      scf.yield %inserted_slice, %extracted_slice : tensor<4xf32>, tensor<2xf32>
    }
    return %0#0, %0#1 : tensor<4xf32>, tensor<2xf32>
  }
  func.func @affine_nest(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %extracted_slice = tensor.extract_slice %arg0[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0, %arg3 = %extracted_slice) -> (tensor<4xf32>, tensor<2xf32>) {
      %1:2 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (tensor<4xf32>, tensor<2xf32>) {
        %2 = arith.addf %arg6, %arg6 : tensor<2xf32>
        affine.yield %arg5, %2 : tensor<4xf32>, tensor<2xf32>
      }
      affine.yield %1#0, %1#1 : tensor<4xf32>, tensor<2xf32>
    }
    %inserted_slice = tensor.insert_slice %0#1 into %0#0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return %inserted_slice : tensor<4xf32>
  }
}

