module {
  func.func @prints_unsigned(%arg0: index) -> i8 {
    %cst = arith.constant dense<[-56, 3]> : tensor<2xi8>
    %extracted = tensor.extract %cst[%arg0] : tensor<2xi8>
    %0 = builtin.unrealized_conversion_cast %extracted : i8 to ui8
    vector.print %0 : ui8
    return %extracted : i8
  }
  func.func private @spaces(memref<2xi8>, memref<2xf32, 1>)
}

