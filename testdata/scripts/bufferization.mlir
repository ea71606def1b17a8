// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
func.func @in_place(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %empty = tensor.empty() : tensor<2xf32>
  %part = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %0 = tensor.insert_slice %part into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %0, %t : tensor<4xf32>, tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.bufferization.eliminate_empty_tensors %target : !transform.any_op
    %0 = transform.bufferization.one_shot_bufferize %target {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @signature(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %empty = tensor.empty() : tensor<2xf32>
  %part = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %0 = tensor.insert_slice %part into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %0, %t : tensor<4xf32>, tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %0 = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %root {bufferize_function_boundaries = true} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @allocated(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %empty = tensor.empty() : tensor<2xf32>
  %part = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %0 = tensor.insert_slice %part into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %0, %t : tensor<4xf32>, tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["tensor.empty"]} in %root : (!transform.any_op) -> !transform.any_op
    %empty = transform.cast %target : !transform.any_op to !transform.op<"tensor.empty">
    %0 = transform.bufferization.empty_tensor_to_alloc_tensor %empty
      : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
    transform.yield
  }
}

// -----

func.func @insertion(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %empty = tensor.empty() : tensor<2xf32>
  %part = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %0 = tensor.insert_slice %part into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %0, %t : tensor<4xf32>, tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["tensor.insert_slice"]} in %root : (!transform.any_op) -> !transform.any_op
    %buffer, %new = transform.structured.bufferize_to_allocation %target {memory_space = 3} : !transform.any_op
    %allocation = transform.get_defining_op %buffer : (!transform.any_value) -> !transform.any_op
    transform.annotate %allocation "placed" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @destination(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %empty = tensor.empty() : tensor<2xf32>
  %part = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %0 = tensor.insert_slice %part into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %0, %t : tensor<4xf32>, tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %buffer, %new = transform.structured.bufferize_to_allocation %target {bufferize_destination_only} : !transform.any_op
    %allocation = transform.get_defining_op %buffer : (!transform.any_value) -> !transform.any_op
    transform.annotate %allocation "placed" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @pad(%t: tensor<?xindex>) -> tensor<?xindex> {
  %seven = arith.constant 7 : index
  %0 = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %seven : index
  } : tensor<?xindex> to tensor<?xindex>
  return %0 : tensor<?xindex>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %buffer, %new = transform.structured.bufferize_to_allocation %target {memcpy_op = "memref.copy"} : !transform.any_op
    %allocation = transform.get_defining_op %buffer : (!transform.any_value) -> !transform.any_op
    transform.annotate %allocation "placed" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @pad_with_indices(%t: tensor<?xindex>) -> tensor<?xindex> {
  %seven = arith.constant 7 : index
  %0 = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  return %0 : tensor<?xindex>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %buffer, %new = transform.structured.bufferize_to_allocation %target : !transform.any_op
    %allocation = transform.get_defining_op %buffer : (!transform.any_value) -> !transform.any_op
    transform.annotate %allocation "placed" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @masked(%t: tensor<4xf32>, %v: vector<4xf32>, %mask: vector<4xi1>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %mask { vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<4xf32> } : vector<4xi1> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["vector.mask"]} in %root : (!transform.any_op) -> !transform.any_op
    %buffer, %new = transform.structured.bufferize_to_allocation %target : !transform.any_op
    %allocation = transform.get_defining_op %buffer : (!transform.any_value) -> !transform.any_op
    transform.annotate %allocation "placed" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @keeps_contents(%t: tensor<4xf32>) -> f32 {
  %c1 = arith.constant 1 : index
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<4xf32>
  %0 = tensor.extract %copy[%c1] : tensor<4xf32>
  return %0 : f32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["bufferization.alloc_tensor"]} in %root : (!transform.any_op) -> !transform.any_op
    %buffer, %new = transform.structured.bufferize_to_allocation %target {alloc_op = "memref.alloca"} : !transform.any_op
    %allocation = transform.get_defining_op %buffer : (!transform.any_value) -> !transform.any_op
    transform.annotate %allocation "placed" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @one_buffer(%out: memref<2xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %scratch = memref.alloca() : memref<2xf32>
    linalg.fill ins(%x : f32) outs(%scratch : memref<2xf32>)
    memref.copy %scratch, %out : memref<2xf32> to memref<2xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.bufferization.buffer_loop_hoisting %target : !transform.any_op
    transform.verify %target : !transform.any_op
    transform.yield
  }
}
