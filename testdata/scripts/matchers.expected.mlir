module {
  func.func @by_structure(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>, %arg2: f32) -> tensor<2x4xf32> {
    %0 = tensor.empty() : tensor<2x4xf32>
    %1 = linalg.fill {fill, matched} ins(%arg2 : f32) outs(%0 : tensor<2x4xf32>) -> tensor<2x4xf32>
    %2 = linalg.matmul {depth = 3 : i64, matched} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%1 : tensor<2x4xf32>) -> tensor<2x4xf32>
    return %2 : tensor<2x4xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @is_fill(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
      transform.match.operation_name %arg0 ["linalg.fill"] : !transform.any_op
      transform.yield %arg0 : !transform.any_op
    }
    transform.named_sequence @is_product(%arg0: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.param<i64>) {
      %0 = transform.match.structured %arg0 : (!transform.any_op) -> !transform.param<i64> {
      ^bb0(%arg1: !transform.any_op):
        %1 = transform.match.structured.rank %arg1 : (!transform.any_op) -> !transform.param<i64>
        %2 = transform.match.structured.num_inputs %arg1 : (!transform.any_op) -> !transform.param<i64>
        %3 = transform.match.structured.num_inits %arg1 : (!transform.any_op) -> !transform.param<i64>
        %4 = transform.param.constant 3 : i64 -> !transform.param<i64>
        transform.match.param.cmpi eq %1, %4 : !transform.param<i64>
        transform.match.param.cmpi gt %2, %3 : !transform.param<i64>
        transform.match.structured.dim %arg1[except(-1)] {parallel} : !transform.any_op
        %5 = transform.match.structured.dim %arg1[-1] {reduction} : (!transform.any_op) -> !transform.param<i64>
        transform.match.structured.yield %5 : !transform.param<i64>
      }
      transform.yield %arg0, %0 : !transform.any_op, !transform.param<i64>
    }
    transform.named_sequence @note_depth(%arg0: !transform.any_op {transform.readonly}, %arg1: !transform.param<i64> {transform.readonly}) -> !transform.any_op {
      transform.annotate %arg0 "depth" = %arg1 : !transform.any_op, !transform.param<i64>
      transform.yield %arg0 : !transform.any_op
    }
    transform.named_sequence @note_fill(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
      transform.annotate %arg0 "fill" : !transform.any_op
      transform.yield %arg0 : !transform.any_op
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %updated_root, %yielded = transform.foreach_match in %arg0 
          @is_product -> @note_depth, 
          @is_fill -> @note_fill : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.annotate %yielded "matched" : !transform.any_op
      transform.yield 
    }
  }
}

// -----
module {
  func.func @through_values(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>, %arg2: f32) -> tensor<2x4xf32> {
    %0 = tensor.empty() {of = f32} : tensor<2x4xf32>
    %1 = linalg.fill ins(%arg2 : f32) outs(%0 : tensor<2x4xf32>) -> tensor<2x4xf32>
    %2 = linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%1 : tensor<2x4xf32>) -> tensor<2x4xf32>
    return %2 : tensor<2x4xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @is_fill(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
      transform.match.operation_name %arg0 ["linalg.fill"] : !transform.any_op
      transform.yield %arg0 : !transform.any_op
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.collect_matching @is_fill in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.get_operand %0[-1] : (!transform.any_op) -> !transform.any_value
      %2 = transform.get_defining_op %1 : (!transform.any_value) -> !transform.any_op
      %3 = transform.get_result %2[all] : (!transform.any_op) -> !transform.any_value
      %4 = transform.get_type elemental %3 : (!transform.any_value) -> !transform.type
      transform.annotate %2 "of" = %4 : !transform.any_op, !transform.type
      %5 = transform.select "linalg.copy" in %0 : (!transform.any_op) -> !transform.any_op
      transform.match.operation_empty %5 : !transform.any_op
      transform.yield 
    }
  }
}

// -----
module attributes {script.reached} {
  func.func @with_no_root(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>, %arg2: f32) -> tensor<2x4xf32> {
    %0 = tensor.empty() : tensor<2x4xf32>
    %1 = linalg.fill ins(%arg2 : f32) outs(%0 : tensor<2x4xf32>) -> tensor<2x4xf32>
    %2 = linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%1 : tensor<2x4xf32>) -> tensor<2x4xf32>
    return %2 : tensor<2x4xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      transform.sequence  failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        transform.match.operation_name %arg1 ["func.func"] : !transform.any_op
        annotate %arg1 "script.reached" : !transform.any_op
      }
      transform.yield 
    }
  }
}

