// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// Each op of the body runs once, on vectors that have a lane for every iteration.
// EVAL: @counts([[1, 2, 3], [4, 5, 6]], [0, 10]) == [3, 13]
// EVAL: @largest_and_total([3, -7, 5], 0, 100) == 5, 101

func.func @transposed_sum(%a: tensor<3x2xf32>, %row: tensor<3xf32>, %scale: f32, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %row, %scale : tensor<3x2xf32>, tensor<3xf32>, f32) outs(%out : tensor<2x3xf32>) {
  ^bb0(%x: f32, %y: f32, %s: f32, %unused: f32):
    %two = arith.constant 2.0 : f32
    %factor = arith.mulf %s, %two : f32
    %sum = arith.addf %x, %y : f32
    %scaled = arith.mulf %sum, %factor : f32
    linalg.yield %scaled : f32
  } -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// The term is the same in every iteration, and still is added once for each.
func.func @counts(%a: tensor<2x3xi32>, %out: tensor<2xi32>) -> tensor<2xi32> {
  %one = arith.constant 1 : i32
  %0 = linalg.reduce ins(%a : tensor<2x3xi32>) outs(%out : tensor<2xi32>) dimensions = [1] (%x: i32, %total: i32) {
    %next = arith.addi %total, %one : i32
    linalg.yield %next : i32
  }
  return %0 : tensor<2xi32>
}

func.func @largest_and_total(%a: tensor<3xi32>, %largest: tensor<i32>, %total: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0:2 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a : tensor<3xi32>) outs(%largest, %total : tensor<i32>, tensor<i32>) {
  ^bb0(%x: i32, %most: i32, %sum: i32):
    %1 = arith.maxsi %x, %most : i32
    %2 = arith.addi %x, %sum : i32
    linalg.yield %1, %2 : i32, i32
  } -> (tensor<i32>, tensor<i32>)
  return %0#0, %0#1 : tensor<i32>, tensor<i32>
}

func.func @positions(%out: memref<2x3xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : memref<2x3xindex>) {
  ^bb0(%unused: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %flat = affine.apply affine_map<(i, j) -> (i * 2 + j)>(%i, %j)
    linalg.yield %flat : index
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 : !transform.any_op
    transform.yield
  }
}
