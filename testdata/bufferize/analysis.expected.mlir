module {
  func.func @f(%arg0: tensor<2xi32> {bufferization.access = "read"}, %arg1: tensor<2xi32> {bufferization.access = "read-write"}, %arg2: i32, %arg3: index) -> (tensor<2xi32>, tensor<2xi32>, i32) attributes {"C_0[DEF: bbArg 0]", __bbarg_alias_set_attr__ = [[[["%arg0"], ["%inserted_0", "%arg1"]]]]} {
    %inserted = tensor.insert %arg2 into %arg0[%arg3] {"C_0[CONFL-WRITE: 1]", __inplace_operands_attr__ = ["none", "false", "none"], __opresult_alias_set_attr__ = [["%inserted"]]} : tensor<2xi32>
    %extracted = tensor.extract %arg0[%arg3] {"C_0[READ: 0]", __inplace_operands_attr__ = ["true", "none"]} : tensor<2xi32>
    %inserted_0 = tensor.insert %arg2 into %arg1[%arg3] {__inplace_operands_attr__ = ["none", "true", "none"], __opresult_alias_set_attr__ = [["%inserted_0", "%arg1"]]} : tensor<2xi32>
    %cst = arith.constant {"W_0[NOT-WRITABLE: result 0]", __opresult_alias_set_attr__ = [["%cst"]]} dense<1> : tensor<2xi32>
    %inserted_1 = tensor.insert %arg2 into %cst[%arg3] {__inplace_operands_attr__ = ["none", "false", "none"], __opresult_alias_set_attr__ = [["%inserted_1"]]} : tensor<2xi32>
    return {__equivalent_func_args__ = [-1, 1, -1], __inplace_operands_attr__ = ["true", "true", "none"]} %inserted, %inserted_0, %extracted : tensor<2xi32>, tensor<2xi32>, i32
  }
}

