module {
  func.func @inserted(%arg0: tensor<4xi32>, %arg1: i32) -> tensor<4xi32> {
    %extracted_slice = tensor.extract_slice %arg0[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %0 = tensor.empty() : tensor<2xi32>
    %1 = linalg.fill ins(%arg1 : i32) outs(%extracted_slice : tensor<2xi32>) -> tensor<2xi32>
    %inserted_slice = tensor.insert_slice %1 into %arg0[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
    return %inserted_slice : tensor<4xi32>
  }
  func.func @destination_comes_later(%arg0: i32) -> tensor<4xi32> {
    %0 = tensor.empty() : tensor<2xi32>
    %cst = arith.constant dense<0> : tensor<4xi32>
    %extracted_slice = tensor.extract_slice %cst[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %1 = linalg.fill ins(%arg0 : i32) outs(%extracted_slice : tensor<2xi32>) -> tensor<2xi32>
    %inserted_slice = tensor.insert_slice %1 into %cst[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
    return %inserted_slice : tensor<4xi32>
  }
  func.func @destination_needs_the_source(%arg0: i32) -> tensor<4xi32> {
    %0 = tensor.empty() : tensor<2xi32>
    %1 = linalg.fill ins(%arg0 : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
    %concat = tensor.concat dim(0) %1, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
    %inserted_slice = tensor.insert_slice %1 into %concat[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
    return %inserted_slice : tensor<4xi32>
  }
  func.func @materialized(%arg0: memref<2xi32>, %arg1: i32) {
    %0 = bufferization.to_tensor %arg0 restrict writable : memref<2xi32> to tensor<2xi32>
    %1 = tensor.empty() : tensor<2xi32>
    %2 = linalg.fill ins(%arg1 : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
    bufferization.materialize_in_destination %2 in writable %arg0 : (tensor<2xi32>, memref<2xi32>) -> ()
    return
  }
}

