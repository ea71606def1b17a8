// RUN: pyopt %s --reconcile-unrealized-casts
// EVAL: @round_trip(5) == 5
func.func @round_trip(%x: i64) -> i64 {
  %0 = builtin.unrealized_conversion_cast %x : i64 to index
  %1 = builtin.unrealized_conversion_cast %0 : index to ui64
  %2 = builtin.unrealized_conversion_cast %1 : ui64 to i64
  return %2 : i64
}

func.func @one_way(%x: i64) -> index {
  %0 = builtin.unrealized_conversion_cast %x : i64 to index
  return %0 : index
}
