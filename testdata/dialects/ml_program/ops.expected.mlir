#extern = #ml_program.extern : tensor<4xi32>
module {
  ml_program.global private @weights(dense<[10, 20]> : tensor<2xi32>) : tensor<2xi32>
  ml_program.global private mutable @total(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
  ml_program.global nested @elsewhere(#extern) : tensor<?xi32>
  ml_program.global public mutable @unset : tensor<?xi32> {origin = "test"}
  func.func @count(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %total = ml_program.global_load @total : tensor<2xi32>
    %0 = arith.addi %total, %arg0 : tensor<2xi32>
    ml_program.global_store @total = %0 : tensor<2xi32>
    %total_0 = ml_program.global_load @total : tensor<2xi32>
    %weights = ml_program.global_load_const @weights : tensor<2xi32>
    %1 = arith.addi %total_0, %weights : tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  ml_program.subgraph @exchange(%arg0: tensor<?xi32>) -> tensor<?xi32> {
    %0 = ml_program.token
    %1 = ml_program.global_store_graph @unset = %arg0 ordering(%0, %produceToken -> !ml_program.token) : tensor<?xi32>
    %result, %produceToken = ml_program.global_load_graph @unset ordering(() -> !ml_program.token) : tensor<?xi32>
    ml_program.output %result : tensor<?xi32>
  }
  ml_program.func private @declared(i32) -> i32
  ml_program.func @same(%arg0: i32) -> i32 {
    ml_program.return %arg0 : i32
  }
}

