module {
  func.func @round_trip(%arg0: i64) -> i64 {
    return %arg0 : i64
  }
  func.func @one_way(%arg0: i64) -> index {
    %0 = builtin.unrealized_conversion_cast %arg0 : i64 to index
    return %0 : index
  }
}

