module {
  func.func private @declared(i32) -> i32
  func.func private @kept(%arg0: i32) -> i32 attributes {no_inline} {
    return %arg0 : i32
  }
  func.func private @forever(%arg0: i32) -> i32 {
    %0 = call @forever(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func @public(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @calls_that_stay(%arg0: i32) -> i32 {
    %0 = call @declared(%arg0) : (i32) -> i32
    %1 = call @kept(%0) : (i32) -> i32
    %2 = call @forever(%1) : (i32) -> i32
    %3 = call @public(%2) {no_inline} : (i32) -> i32
    return %3 : i32
  }
}

