module {
  ml_program.global public mutable @state(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
  func.func @doubled() -> tensor<2xi32> {
    %state = ml_program.global_load @state : tensor<2xi32>
    %0 = tosa.add %state, %state : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    ml_program.global_store @state = %0 : tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}

