// RUN: pyopt %s --inline
// NO-RESULTS: one callee has no body, and one never returns.
func.func private @declared(i32) -> i32
func.func private @kept(%x: i32) -> i32 attributes {no_inline} {
  return %x : i32
}
func.func private @forever(%x: i32) -> i32 {
  %0 = call @forever(%x) : (i32) -> i32
  return %0 : i32
}
func.func @public(%x: i32) -> i32 {
  return %x : i32
}
func.func @calls_that_stay(%x: i32) -> i32 {
  %0 = call @declared(%x) : (i32) -> i32
  %1 = call @kept(%0) : (i32) -> i32
  %2 = call @forever(%1) : (i32) -> i32
  %3 = call @public(%2) {no_inline} : (i32) -> i32
  %4 = call @public(%3) : (i32) -> i32
  return %4 : i32
}
