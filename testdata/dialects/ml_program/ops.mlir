// RUN: pyopt %s
// EVAL: @count([1, 2]) == [12, 24]
ml_program.global private @weights(dense<[10, 20]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private mutable @total(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global nested @elsewhere(#ml_program.extern : tensor<4xi32>) : tensor<?xi32>
ml_program.global public mutable @unset : tensor<?xi32> {origin = "test"}

func.func @count(%step: tensor<2xi32>) -> tensor<2xi32> {
  %old = ml_program.global_load @total : tensor<2xi32>
  %new = arith.addi %old, %step : tensor<2xi32>
  ml_program.global_store @total = %new : tensor<2xi32>
  %now = ml_program.global_load @total : tensor<2xi32>
  %weights = ml_program.global_load_const @weights : tensor<2xi32>
  %sum = arith.addi %now, %weights : tensor<2xi32>
  return %sum : tensor<2xi32>
}

ml_program.subgraph @exchange(%new: tensor<?xi32>) -> tensor<?xi32> {
  %start = ml_program.token
  %stored = ml_program.global_store_graph @unset = %new ordering(%start, %loaded -> !ml_program.token) : tensor<?xi32>
  %old, %loaded = ml_program.global_load_graph @unset ordering(() -> !ml_program.token) : tensor<?xi32>
  ml_program.output %old : tensor<?xi32>
}

ml_program.func private @declared(i32) -> i32

ml_program.func @same(%x: i32) -> i32 {
  ml_program.return %x : i32
}
