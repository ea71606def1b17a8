// RUN: pyopt %s --split-input-file --transform-interpreter
func.func @by_structure(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %x: f32) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<2x4xf32>
  %start = linalg.fill ins(%x : f32) outs(%empty : tensor<2x4xf32>) -> tensor<2x4xf32>
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%start : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @is_fill(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["linalg.fill"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @is_product(%op: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.param<i64>) {
    %depth = transform.match.structured %op : (!transform.any_op) -> !transform.param<i64> {
    ^bb0(%it: !transform.any_op):
      %rank = transform.match.structured.rank %it : (!transform.any_op) -> !transform.param<i64>
      %inputs = transform.match.structured.num_inputs %it : (!transform.any_op) -> !transform.param<i64>
      %inits = transform.match.structured.num_inits %it : (!transform.any_op) -> !transform.param<i64>
      %three = transform.param.constant 3 : i64 -> !transform.param<i64>
      transform.match.param.cmpi eq %rank, %three : !transform.param<i64>
      transform.match.param.cmpi gt %inputs, %inits : !transform.param<i64>
      transform.match.structured.dim %it[except(-1)] {parallel} : !transform.any_op
      %size = transform.match.structured.dim %it[-1] {reduction} : (!transform.any_op) -> !transform.param<i64>
      transform.match.structured.yield %size : !transform.param<i64>
    }
    transform.yield %op, %depth : !transform.any_op, !transform.param<i64>
  }
  transform.named_sequence @note_depth(%op: !transform.any_op {transform.readonly}, %depth: !transform.param<i64> {transform.readonly}) -> !transform.any_op {
    transform.annotate %op "depth" = %depth : !transform.any_op, !transform.param<i64>
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @note_fill(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.annotate %op "fill" : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %0, %1 = transform.foreach_match in %root @is_product -> @note_depth, @is_fill -> @note_fill : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %1 "matched" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @through_values(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %x: f32) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<2x4xf32>
  %start = linalg.fill ins(%x : f32) outs(%empty : tensor<2x4xf32>) -> tensor<2x4xf32>
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%start : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @is_fill(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["linalg.fill"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %fill = transform.collect_matching @is_fill in %root : (!transform.any_op) -> !transform.any_op
    %dest = transform.get_operand %fill[-1] : (!transform.any_op) -> !transform.any_value
    %empty = transform.get_defining_op %dest : (!transform.any_value) -> !transform.any_op
    %result = transform.get_result %empty[all] : (!transform.any_op) -> !transform.any_value
    %element = transform.get_type elemental %result : (!transform.any_value) -> !transform.type
    transform.annotate %empty "of" = %element : !transform.any_op, !transform.type
    %none = transform.select "linalg.copy" in %fill : (!transform.any_op) -> !transform.any_op
    transform.match.operation_empty %none : !transform.any_op
    transform.yield
  }
}

// -----

func.func @with_no_root(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %x: f32) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<2x4xf32>
  %start = linalg.fill ins(%x : f32) outs(%empty : tensor<2x4xf32>) -> tensor<2x4xf32>
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%start : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.sequence failures(suppress) {
    ^bb0(%top: !transform.any_op):
      transform.match.operation_name %top ["func.func"] : !transform.any_op
      transform.annotate %top "script.reached" : !transform.any_op
    }
    transform.yield
  }
}
