module {
  func.func @known_ways(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.muli %0, %arg1 : i32
    return %1 : i32
  }
  func.func @chain(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %0, %arg0 : i32
    %2 = arith.muli %1, %arg0 : i32
    return %2 : i32
  }
}

