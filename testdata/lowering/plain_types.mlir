// RUN: pyopt %s --convert-to-plain-types
func.func @prints_unsigned(%i: index) -> i8 {
  %table = arith.constant dense<[200, 3]> : tensor<2xui8>
  %x = tensor.extract %table[%i] : tensor<2xui8>
  vector.print %x : ui8
  %y = builtin.unrealized_conversion_cast %x : ui8 to i8
  return %y : i8
}

func.func private @spaces(memref<2xsi8, "cache">, memref<2xf32, 1>)
