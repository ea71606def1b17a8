module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
  memref.global @exported : memref<2xi32>
  func.func private @named_in_an_attribute()
  func.func private @second() -> i32 {
    %c1 = arith.constant 1 : index
    %0 = memref.get_global @table : memref<2xi32>
    %1 = memref.load %0[%c1] : memref<2xi32>
    return %1 : i32
  }
  func.func @main() -> i32 attributes {uses = [{deep = @named_in_an_attribute}, @library::@wanted]} {
    %0 = call @second() : () -> i32
    return %0 : i32
  }
  module @library attributes {sym_visibility = "private"} {
    func.func nested @wanted()
  }
  module {
  }
}

