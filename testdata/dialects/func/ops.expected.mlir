module {
  func.func private @declared(i32 {test.note}) -> (i32 {test.note})
  func.func @calls(%arg0: i32) -> i64 attributes {no_inline} {
    %f = constant @declared : (i32) -> i32
    %0 = call_indirect %f(%arg0) : (i32) -> i32
    %1 = call @declared(%0) {no_inline} : (i32) -> i32
    %2 = builtin.unrealized_conversion_cast %0, %1 : i32, i32 to i64
    return %2 : i64
  }
}

